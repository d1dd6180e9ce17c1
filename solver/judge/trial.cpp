#include "solver/judge/trial.h"

#include "solver/formats/decoding.h"
#include "solver/problems/answers.h"
#include "solver/text/text.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace dunzou {
namespace {

using End = ProcessResult::End;

void judge(Trial& trial, const Problem& problem, const std::stop_token& stop) {
    trial.verdict = checkOutput(trial.cases, problem, trial.actual, stop);
    if (auto decoded = decodedByMark(trial.actual))
        trial.actual = std::move(*decoded);
    if (trial.verdict.type == Verdict::Type::Accepted)
        return;
    trial.outcome = trial.verdict.type == Verdict::Type::WrongAnswer ? Trial::Outcome::WrongAnswer
                                                                     : Trial::Outcome::BadFormat;
    trial.detail = trial.verdict.message();
}

void requireStarted(const Program& program, const ProcessResult& result) {
    if (result.end == End::NotStarted)
        throw CannotRun{Text::tr("%1 cannot be started: %2").arg(program.path, result.detail), {}};
}

} // namespace

QString Trial::message() const {
    switch (outcome) {
    case Outcome::Passed: return Text::tr("Accepted: %1").arg(Text::cases(std::ssize(cases)));
    case Outcome::WrongAnswer: return Text::tr("Wrong answer: %1").arg(detail);
    case Outcome::BadFormat: return Text::tr("Bad format: %1").arg(detail);
    case Outcome::Crash: return Text::tr("Crash: %1").arg(detail);
    case Outcome::TimeLimit: return Text::tr("Time limit: %1").arg(detail);
    case Outcome::EndlessOutput: break;
    }
    return Text::tr("Endless output: %1").arg(detail);
}

Trial judgeTrial(const Cases& cases, const Problem& problem, std::string output,
                 const std::stop_token& stop) {
    Trial trial{.cases = cases, .expected = judgeOutput(cases, problem, stop), .actual = std::move(output)};
    judge(trial, problem, stop);
    return trial;
}

Trial runTrial(const Program& program, const Cases& cases, const Problem& problem, Seconds timeLimit,
               const std::stop_token& stop) {
    Trial trial{.cases = cases, .expected = judgeOutput(cases, problem, stop)};
    // Room for a far slower route, so that this is still told from output that never ends.
    const qsizetype outputLimit = 8 * std::ssize(trial.expected) + (4 << 20);
    const ProcessResult result =
        runProcess(program, writeMaps(cases, &problem), timeLimit, outputLimit, stop);
    requireStarted(program, result);
    trial.actual = result.output.toStdString();
    trial.errors = result.errors;
    trial.time = result.time;
    judge(trial, problem, stop);
    if (result.end == End::Crashed) {
        trial.outcome = Trial::Outcome::Crash;
        trial.detail = result.detail;
    } else if (result.end == End::TimedOut) {
        trial.outcome = Trial::Outcome::TimeLimit;
        trial.detail = Text::tr("still running after %1 s").arg(timeLimit.count());
    } else if (result.end == End::Flooded) {
        trial.outcome = Trial::Outcome::EndlessOutput;
        trial.detail = Text::tr("stopped after %1 MiB").arg(outputLimit >> 20);
    }
    return trial;
}

PreparedProgram::PreparedProgram(const QString& path, const std::stop_token& stop) {
    const QFileInfo file(path);
    if (!file.isFile())
        throw CannotRun{Text::tr("%1 is not a file").arg(path), {}};
    program_ = {file.absoluteFilePath(), {}};
    const QString suffix = file.suffix().toLower();
    if (suffix == "py") {
        program_ = {QStandardPaths::findExecutable("python3").isEmpty() ? "python" : "python3",
                    {program_.path}};
    } else if (QStringList{"cpp", "cc", "cxx", "c++", "c"}.contains(suffix)) {
        constexpr Seconds compileTimeLimit{120};
        const QString executable = folder_.filePath("program.exe");
        const QStringList words = QProcess::splitCommand(qEnvironmentVariable("CXX"));
        const Program compiler{words.value(0, "c++"),
                               words.mid(1) +
                                   QStringList{"-O2", "-DONLINE_JUDGE", "-o", executable, program_.path}};
        const ProcessResult result = runProcess(compiler, {}, compileTimeLimit, 1 << 20, stop);
        requireStarted(compiler, result);
        if (result.end != End::Finished)
            throw CannotRun{Text::tr("%1 does not compile").arg(file.fileName()), result.errors};
        program_.path = executable;
    }
}

} // namespace dunzou
