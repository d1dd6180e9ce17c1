#include "solver/judge/generate.h"
#include "solver/stress/answer_lines.h"
#include "solver/stress/slips.h"
#include "solver/text/text.h"

#include <QRegularExpression>

#include <numeric>

namespace dunzou {
namespace {

using Outcome = Trial::Outcome;

bool endedWell(const Trial& trial) {
    return trial.outcome == Outcome::WrongAnswer || trial.outcome == Outcome::BadFormat;
}

/// A file of a few cases that have routes.
Cases anotherInput(const Evidence& evidence) {
    const Problem& problem = *evidence.referee.problem;
    return generateIfPossible(
        {.problem = &problem, .style = Style::Maze, .cases = casesPerFile(problem, 3), .longestSide = 7},
        evidence.random, evidence.referee.stop);
}

/// Whether `holds` is true of the failure and of runs on three other inputs.
bool holdsEverywhere(const Evidence& evidence, const std::function<bool(const Trial&)>& holds) {
    return holds(evidence.failure) && std::ranges::all_of(std::array<int, 3>(), [&](int) {
               const Cases cases = anotherInput(evidence);
               return !cases.empty() && holds(evidence.probe(cases));
           });
}

std::optional<Remark> lineThatOpensAFile(const Build& build, const std::stop_token& stop) {
    static const QRegularExpression opensFile(
        R"(\b(freopen|fopen|open|[io]?fstream\s+\w+|new\s+(java\.io\.)?File\w*|Paths?\.(get|of))\s*\(\s*[rL]?["'](?!/dev/))");
    const QMap<int, QString> lines = build.liveLines(stop);
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (const QRegularExpressionMatch match = opensFile.match(*line); match.hasMatch())
            return Remark{build.source().path, line.key(), match.captured(1)};
    }
    return std::nullopt;
}

std::optional<Cause> fileLeftIn(const Evidence& evidence) {
    const Trial& failure = evidence.failure;
    const Build* build = evidence.contestant.build();
    const auto line = build != nullptr ? lineThatOpensAFile(*build, evidence.referee.stop) : std::nullopt;
    const auto isUnmoved = [&](const Trial& trial) {
        constexpr std::size_t compared = 200;
        return trial.outcome != Outcome::Passed &&
               trial.actual.substr(0, compared) == failure.actual.substr(0, compared);
    };
    const bool isSilent = failure.actual.empty() && endedWell(failure);
    if ((!line && !isSilent) || !holdsEverywhere(evidence, isUnmoved))
        return std::nullopt;
    if (!line)
        return Cause{"no-output",
                     Text::tr("It prints nothing, whatever the input, as when a freopen is left in."),
                     Text::tr("Read from standard input, and print to standard output.")};
    return Cause{"file-left-in",
                 Text::tr("%1:%2: %3 is left in, so a file takes the place of the judge's input or output.")
                     .arg(line->file, QString::number(line->line), line->text),
                 Text::tr("Read from standard input, and print to standard output.")};
}

bool endsAPrompt(char byte) {
    return std::string_view(" \t:?>=").find(byte) != std::string_view::npos ||
           static_cast<unsigned char>(byte) >= 0x80;
}

/// The first text that is no part of the answer, if the output is right without all such text.
std::optional<std::string_view> surplusIn(const Trial& trial, const Referee& referee, bool mayHavePrompts) {
    const std::vector<AnswerLine> wanted = answerLinesOf(trial.expected, *referee.problem);
    std::vector<AnswerLine> kept = linesOf(trial.actual);
    auto next = wanted.begin();
    std::optional<std::string_view> surplus;
    for (const auto [line, number] : answerLinesOf(trial.actual, *referee.problem)) {
        const bool endsInAnswer = next != wanted.end() && line.ends_with(next->text);
        const std::string_view before = line.substr(0, line.size() - (endsInAnswer ? next->text.size() : 0));
        // A prompt with no line end runs into the answer, but 15 is no 5.
        const bool isAnswer =
            endsInAnswer && (before.empty() || (mayHavePrompts && endsAPrompt(before.back())));
        if (!surplus && (!isAnswer || !before.empty()))
            surplus = isAnswer ? before : line;
        kept[number - 1] = isAnswer ? *next++ : AnswerLine();
    }
    std::string rest;
    for (const auto [line, number] : kept)
        rest += number > 0 ? std::string(line) + '\n' : "";
    return next == wanted.end() && !referee.judge(trial.cases, rest).failed() ? surplus : std::nullopt;
}

std::optional<Cause> extraOutput(const Evidence& evidence) {
    const Problem& problem = *evidence.referee.problem;
    const Trial& failure = evidence.failure;
    const auto hasTheAnswer = [&](const Trial& trial) {
        return !trial.failed() || (endedWell(trial) && surplusIn(trial, evidence.referee, true));
    };
    if (!holdsEverywhere(evidence, hasTheAnswer))
        return std::nullopt;
    const auto hasOneMore = [&](const Trial& trial) {
        return statedAnswers(problem, trial.actual).size() == trial.cases.size() + 1 &&
               trial.expectedLine > std::ssize(linesOf(trial.expected));
    };
    if (problem.count != Problem::Count::One && holdsEverywhere(evidence, hasOneMore))
        return Cause{
            "one-case-too-many",
            Text::tr("One more case is answered after the last; look at how the input's end is found.")};
    const std::string_view surplus =
        surplusIn(failure, evidence.referee, false).value_or(*surplusIn(failure, evidence.referee, true));
    return Cause{
        "extra-output",
        Text::tr("The answer is right, but there is more, such as %1. Remove prompts and debug lines.")
            .arg(surplus.empty() ? Text::tr("an empty line") : quotedLine(surplus))};
}

int editDistance(const QString& a, const QString& b) {
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar fromA : a) {
        int diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j)
            diagonal = std::exchange(
                row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (fromA == b[j - 1] ? 0 : 1)}));
    }
    return row.back();
}

std::optional<Cause> misspelling(const Evidence& evidence) {
    static const QRegularExpression number(R"(-?\d+)");
    static const QRegularExpression noLetter(R"(\P{L})");
    const Trial& failure = evidence.failure;
    const std::vector<AnswerLine> lines = linesOf(failure.actual);

    if (failure.outcome != Outcome::BadFormat || failure.verdict.line < 1 ||
        failure.verdict.line > std::ssize(lines))
        return std::nullopt;
    const auto withoutNumbers = [](std::string_view line) {
        return QString::fromUtf8(QByteArrayView(line.substr(0, 300))).replace(number, "0");
    };
    const auto lettersOf = [](QString line) { return line.remove(noLetter).toLower(); };
    const std::string_view given = lines[failure.verdict.line - 1].text;
    const QString shape = withoutNumbers(given);

    // The line of the same number comes first, but on another route the same sentence may stand elsewhere.
    std::vector<AnswerLine> wanted = linesOf(failure.expected);
    std::ranges::stable_sort(
        wanted, {}, [&](const AnswerLine& line) { return std::abs(line.number - failure.expectedLine); });
    wanted.resize(std::min<std::size_t>(wanted.size(), 50));
    for (const auto [right, place] : wanted) {
        const QString rightShape = withoutNumbers(right);
        const QString letters = lettersOf(rightShape);
        if (rightShape == shape) {
            const bool isNumbering =
                place == failure.expectedLine && evidence.referee.problem->output.states(Slot::Case);
            return isNumbering
                       ? std::optional(Cause{"case-number",
                                             Text::tr("The cases must be numbered from 1: %1 should be %2.")
                                                 .arg(quotedLine(given), quotedLine(right))})
                       : std::nullopt;
        }
        if (!letters.isEmpty() && !lettersOf(shape).isEmpty() &&
            editDistance(letters, lettersOf(shape)) <= (letters.size() + 7) / 12 + letters.size() / 6)
            return Cause{
                "misspelt",
                Text::tr("A sentence is misspelt. Copy it from the statement: %1").arg(quotedLine(right))};
    }
    return std::nullopt;
}

std::optional<Cause> troubleBetweenCases(const Evidence& evidence) {
    const Trial& failure = evidence.failure;
    const Cases& cases = failure.cases;
    if (cases.size() < 2 || failure.metALimit() || casesPerFile(*evidence.referee.problem, 1) > 1)
        return std::nullopt;
    if (endedWell(failure) && !evidence.referee.judge({cases.front()}, failure.actual).failed())
        return Cause{"first-case-only",
                     Text::tr("Only the first case is answered, but a file holds several."),
                     Text::tr("Put the reading and the search in a loop over the cases.")};
    if (evidence.probe({cases.back()}).failed() ||
        evidence.probe(Cases(cases.begin(), cases.end() - 1)).failed())
        return std::nullopt;
    if (failure.outcome == Outcome::WrongAnswer)
        return Cause{
            "stale-state",
            Text::tr("The last case passes on its own, so look for state left over from the case before."),
            Text::tr("Clear every array, queue and counter at the start of each case.")};
    return Cause{
        "between-cases",
        Text::tr(
            "The last case passes on its own, so look at how the next case is read, and for state left over from the one before.")};
}

} // namespace

std::optional<Cause> characterAgainstNumber(const Evidence& evidence) {
    const Problem& problem = *evidence.referee.problem;
    if (problem.alphabet.isSpaced || problem.legend().symbols() != "01" ||
        evidence.referee.reference != nullptr)
        return std::nullopt;
    Cases maps;
    for (int i = 0; i < 12; ++i)
        std::ranges::copy(
            generateIfPossible({&problem, i % 2 == 0 ? Style::Maze : Style::Scatter, middlingOf(problem, 7)},
                               evidence.random),
            std::back_inserter(maps));
    std::vector<Cases> files = filesOf(maps, problem);
    files.insert(files.begin(), evidence.failure.cases);

    // Such a program is right once the grid holds the bytes 0 and 1 in place of the digits.
    const auto passesWithBytesFor = [&](const std::string& digits, const Cases& cases) {
        std::string input = writeMaps(cases, &problem);
        std::size_t at = 0;
        for (const LevelPointer& map : cases) {
            std::string grid;
            for (int row = 0; row < map->size().rows; ++row)
                grid.append("\n").append(map->cells.row(row).begin(), map->cells.row(row).end());
            at = input.find(grid + '\n', at);
            if (at == std::string::npos)
                return false;
            for (const Symbol symbol : grid)
                input[at++] =
                    digits.find(symbol) == std::string::npos ? symbol : static_cast<char>(symbol - '0');
        }
        const ProcessResult result = evidence.contestant.run(input, evidence.limits, evidence.referee.stop);
        return result.end == ProcessResult::End::Finished &&
               !evidence.referee.judge(cases, result.output.toStdString()).failed();
    };
    for (const std::string digits : {"0", "1", "01"}) {
        if (std::ranges::all_of(files, [&](const Cases& cases) { return passesWithBytesFor(digits, cases); }))
            return Cause{
                "char-against-number",
                Text::tr(
                    "The map is read as characters, but a cell is compared with the number %1, which is not the character '%1'.")
                    .arg(digits.front()),
                Text::tr("Compare it with '%1', in quotes, or subtract '0' from each cell as you read it.")
                    .arg(digits.front())};
    }
    return std::nullopt;
}

std::optional<Cause> slipInInputOrOutput(const Evidence& evidence) {
    if (evidence.referee.reference != nullptr)
        return fileLeftIn(evidence);
    for (const auto find : {fileLeftIn, extraOutput, misspelling, troubleBetweenCases}) {
        if (auto cause = find(evidence))
            return cause;
    }
    return std::nullopt;
}

} // namespace dunzou
