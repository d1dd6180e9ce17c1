#pragma once

#include "solver/io/files/destination.h"
#include "solver/io/formats/format.h"
#include "solver/problems/answers.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"
#include "solver/problems/read_maps.h"
#include "tests/support/effort.h"

#include <QFile>
#include <QStandardPaths>
#include <QTest>

namespace dunzou::test {

inline QString dataFile(const QString& name) {
    return TEST_DATA "/" + name;
}

/// Other people's data stays outside the repository, so tests that need it skip without it.
#define REQUIRE_PUBLIC_DATA()                                                                                \
    if (qEnvironmentVariableIsEmpty("DUNZOU_PUBLIC_DATA"))                                                   \
    QSKIP("DUNZOU_PUBLIC_DATA is not set")

/// On Debian, `./run test` installs them all.
#define REQUIRE_PROGRAM(name)                                                                                \
    if (QStandardPaths::findExecutable(name).isEmpty())                                                      \
    QSKIP(name " is not installed")

inline QString publicFile(const QString& name) {
    return qEnvironmentVariable("DUNZOU_PUBLIC_DATA") + '/' + name;
}

inline const Problem* shipped(const QString& id) {
    return formatNamed(id)->problem();
}

/// A row of test data for each, with the column `id`; or for every so many.
inline void addEveryProblem(int stride = 1) {
    QTest::addColumn<QString>("id");
    for (int index = 0; const Problem* problem : allProblems()) {
        if (index++ % stride == 0)
            QTest::newRow(qPrintable(problem->id())) << problem->id();
    }
}

inline const Problem* hdu3442() {
    return shipped("hdu3442");
}

inline const Problem* hdu1026() {
    return shipped("hdu1026");
}

inline QString writeFile(const QString& path, const QByteArray& bytes) {
    if (const auto error = writeAtomically(path, viewOf(bytes)))
        qFatal("%s", qPrintable(*error));
    return path;
}

inline Cases casesOf(std::initializer_list<Level> maps) {
    Cases cases;
    for (const Level& map : maps)
        cases.push_back(std::make_shared<const Level>(map));
    return cases;
}

inline bool haveSameMaps(const Cases& a, const Cases& b) {
    return std::ranges::equal(a, b, [](const LevelPointer& x, const LevelPointer& y) { return *x == *y; });
}

/// A level with sixteen keys, in which the tower at (1,0) is all that blocks the route. Where keys can be
/// lost, no tours guide the search, which then meets its memory bound without that tower.
inline Level sixteenKeysBehindATower(bool canLoseKeys) {
    Level level = *readMapFile(dataFile("faults/what-if-incomplete.dunzou")).file.cases.front();
    if (canLoseKeys) {
        level.legend = level.legend.with('z', {.dropsKeys = true});
        level.cells[{19, 0}] = 'z';
    }
    return level;
}

} // namespace dunzou::test
