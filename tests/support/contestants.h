#pragma once

#include "solver/stress/stress.h"
#include "solver/stress/toolchain.h"
#include "tests/support/files.h"

namespace dunzou::test {

inline QString programFile(const QString& name) {
    return TEST_DATA "/../programs/" + name;
}

inline bool canBuild(const QString& source) {
    try {
        return !compilerFor(*languageOf(source)).path.isEmpty();
    } catch (const CannotRun&) {
        return false;
    }
}

/// On Debian, `./run test` installs them all.
#define REQUIRE_COMPILER_FOR(source)                                                                         \
    if (!canBuild(source))                                                                                   \
    QSKIP("its compiler is not installed")

/// A user's problem, made of a shipped one. Lower limits keep a slow language's round short.
inline Problem edited(const QString& id, const QByteArray& before, const QByteArray& after) {
    return parseProblem(viewOf(QByteArray::fromStdString(shipped(id)->json).replace(before, after)));
}

/// One whole round, with budgets too wide for a slow machine to change the outcome.
inline Report stressOnce(const QStringList& words, Referee referee, Duration shrinkBudget = Duration(600)) {
    Contestant contestant(words);
    referee.timeLimit = referee.timeLimit.value_or(Duration(120));
    return stress(contestant, referee, {.budget = Duration(6000), .shrinkBudget = shrinkBudget, .rounds = 1});
}

inline QString causeOf(const Report& report) {
    return report.cause ? report.cause->id : QString();
}

} // namespace dunzou::test
