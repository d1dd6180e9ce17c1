#include "solver/stress/trial.h"

#include "solver/io/formats/decoding.h"
#include "solver/judge/aiming.h"
#include "solver/problems/answers.h"
#include "solver/stress/answer_lines.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using End = ProcessResult::End;
using Outcome = Trial::Outcome;

/// Sets the outcome if the program did not end well.
void judgeEnd(Trial& trial, const ProcessResult& result, const Limits& limits) {
    const auto [outcome, detail] = [&]() -> std::pair<Outcome, QString> {
        switch (result.end) {
        case End::Crashed: return {Outcome::Crash, result.detail};
        case End::TimedOut:
            return {Outcome::TimeLimit,
                    Text::tr("still running after %1 s of CPU time").arg(limits.cpu.count())};
        case End::Idled:
            return {Outcome::TimeLimit, Text::tr("asleep or waiting for %1 s").arg(limits.idle.count())};
        case End::OutOfMemory:
            return {Outcome::MemoryLimit, Text::tr("stopped at %1 MiB").arg(limits.memory / mebibyte)};
        case End::Flooded:
            return {Outcome::EndlessOutput, Text::tr("stopped after %1 MiB").arg(limits.output / mebibyte)};
        default: return {trial.outcome, trial.detail};
        }
    }();
    trial.outcome = outcome;
    trial.detail = detail;
}

void compareWithReference(Trial& trial, const Problem& problem) {
    const std::vector<AnswerLine> wanted = answerLinesOf(trial.expected, problem);
    const std::vector<AnswerLine> given = answerLinesOf(trial.actual, problem);
    const auto [want, give] = std::ranges::mismatch(wanted, given, {}, &AnswerLine::text, &AnswerLine::text);
    if (want == wanted.end() && give == given.end())
        return;
    const auto numberOf = [](auto line, const std::vector<AnswerLine>& lines) {
        return line != lines.end() ? line->number : lines.empty() ? 1 : lines.back().number + 1;
    };
    const auto shown = [](auto line, const std::vector<AnswerLine>& lines) {
        return line != lines.end() ? quotedLine(line->text) : Text::tr("the end of the output");
    };
    trial.expectedLine = numberOf(want, wanted);
    trial.verdict = {.type = Verdict::Type::WrongAnswer, .line = numberOf(give, given)};
    trial.outcome = Outcome::WrongAnswer;
    trial.detail = Text::tr("line %1: the reference gives %2, found %3")
                       .arg(QString::number(trial.verdict.line), shown(want, wanted), shown(give, given));
}

void check(Trial& trial, const Referee& referee) {
    const Problem& problem = *referee.problem;
    trial.verdict = checkOutput(trial.cases, problem, trial.actual, referee.stop);
    if (trial.verdict.type == Verdict::Type::Accepted)
        return;
    trial.outcome =
        trial.verdict.type == Verdict::Type::WrongAnswer ? Outcome::WrongAnswer : Outcome::BadFormat;
    trial.detail = trial.verdict.message();
    // Earlier cases may have been answered with other routes, and so in other numbers of lines.
    const Cases earlier(trial.cases.begin(), trial.cases.begin() + trial.verdict.caseIndex);
    trial.expectedLine =
        static_cast<int>(std::ranges::count(judgeOutput(earlier, problem, referee.stop), '\n')) + 1 +
        trial.verdict.line - trial.verdict.firstLine;
}

void judgeOutputOf(Trial& trial, const Referee& referee) {
    if (auto decoded = decodedByMark(trial.actual))
        trial.actual = std::move(*decoded);
    if (referee.reference != nullptr)
        compareWithReference(trial, *referee.problem);
    else
        check(trial, referee);
}

} // namespace

QString Trial::message() const {
    switch (outcome) {
    case Outcome::Passed: return Text::tr("Accepted: %1").arg(Text::cases(std::ssize(cases)));
    case Outcome::WrongAnswer: return Text::tr("Wrong answer: %1").arg(detail);
    case Outcome::BadFormat: return Text::tr("Bad format: %1").arg(detail);
    case Outcome::Crash: return Text::tr("Crash: %1").arg(detail);
    case Outcome::TimeLimit: return Text::tr("Time limit: %1").arg(detail);
    case Outcome::MemoryLimit: return Text::tr("Memory limit: %1").arg(detail);
    case Outcome::EndlessOutput: break;
    }
    return Text::tr("Endless output: %1").arg(detail);
}

void Referee::requireFit(const Cases& cases) const {
    if (const Misfits misfits = findMisfits(cases, problem, stop);
        hasMisfit(misfits, Misfit::Severity::Blocking))
        throw CannotRun{
            Text::tr("%1 cannot hold this file: %2").arg(problem->title(), describe(misfits.front())), {}};
}

Limits Referee::limitsFor(const Contestant& contestant, const Cases& cases) const {
    // On a large map, a slow program is told from one that hangs by letting it finish.
    const std::size_t area = largestIn(cases).area();
    const auto shares = static_cast<double>(area <= 1000 ? 1 : std::max<std::size_t>(area / 500'000, 4));
    return {.cpu = timeLimit.value_or(Duration(2) * contestant.slowness() * shares), .memory = memoryLimit};
}

Trial Referee::run(const Contestant& contestant, const Cases& cases) const {
    return run(contestant, cases, limitsFor(contestant, cases));
}

Trial Referee::run(const Contestant& contestant, const Cases& cases, Limits limits) const {
    Trial trial{.cases = cases};
    const bool needsRightOutput = reference != nullptr || problem->output.statesRoute();
    if (needsRightOutput)
        trial.expected = rightOutput(cases);
    // Room for a far slower route or a line for each cell, so that those are told from output that never
    // ends.
    limits.output += 8 * std::ssize(trial.expected) + 16 * static_cast<qsizetype>(cellsIn(cases));
    const ProcessResult result = contestant.run(writeMaps(cases, problem), limits, stop);
    trial.actual = result.output.toStdString();
    trial.errors = result.errors;
    trial.touchedBadMemory = result.touchedBadMemory;
    trial.usage = result.usage;
    if (result.end == End::Finished || result.end == End::Flooded)
        judgeOutputOf(trial, *this);
    judgeEnd(trial, result, limits);
    if (trial.failed() && !needsRightOutput)
        trial.expected = rightOutput(cases);
    // A source in another encoding loses the text in its strings, which is no fault of the program.
    if (trial.failed() && trial.actual.find("\uFFFD") != std::string::npos &&
        std::ranges::any_of(trial.expected, [](char byte) { return (byte & 0x80) != 0; }))
        throw CannotRun{
            Text::tr("%1 prints text that is not UTF-8; save its source as UTF-8").arg(contestant.name()),
            {}};
    return trial;
}

Trial Referee::judge(const Cases& cases, std::string output) const {
    Trial trial{.cases = cases, .expected = rightOutput(cases), .actual = std::move(output)};
    judgeOutputOf(trial, *this);
    return trial;
}

std::string Referee::rightOutput(const Cases& cases) const {
    if (reference == nullptr)
        return judgeOutput(cases, *problem, stop);
    // A reference is often a plain and slow solution, and is not what is being judged.
    Limits limits{.cpu = std::max(5 * limitsFor(*reference, cases).cpu, Duration(10)),
                  .memory = std::max(memoryLimit, defaultMemoryLimit),
                  .output = 256 * mebibyte};
    const ProcessResult result = reference->run(writeMaps(cases, problem), limits, stop);
    Trial trial;
    judgeEnd(trial, result, limits);
    if (trial.failed())
        throw CannotRun{Text::tr("The reference, %1, failed on a legal input. %2")
                            .arg(reference->name(), trial.message()),
                        result.errors};
    return result.output.toStdString();
}

} // namespace dunzou
