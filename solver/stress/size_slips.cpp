#include "solver/judge/generate.h"
#include "solver/stress/slips.h"
#include "solver/text/text.h"

#include <utility>

namespace dunzou {
namespace {

int longerSide(Size size) {
    return std::max({size.rowsPerFloor(), size.columns, size.floors});
}

int longerSide(const Trial& trial) {
    return longerSide(trial.cases.back()->size());
}

/// Legal maps of this size, with their ends far apart; none if the judge has no such size.
Cases mazesOf(Size size, int count, const Evidence& evidence) {
    const Problem& problem = *evidence.referee.problem;
    Cases cases;
    for (int i = 0; i < count && problem.ranges.at("rows").contains(size.rows) &&
                    problem.ranges.at("columns").contains(size.columns);
         ++i)
        std::ranges::copy(
            generateIfPossible({&problem, i % 2 == 0 ? Style::Maze : Style::Scatter, size}, evidence.random),
            std::back_inserter(cases));
    return cases;
}

std::optional<Cause> swappedSides(const Evidence& evidence) {
    constexpr int oblongsTried = 12;
    constexpr int leastFailures = 5;
    const Problem& problem = *evidence.referee.problem;
    if (const Size size = evidence.failure.cases.back()->size();
        size.rowsPerFloor() == size.columns || isLarge(evidence.failure))
        return std::nullopt;
    const auto fails = [&](const Cases& cases) {
        return std::ranges::any_of(filesOf(cases, problem),
                                   [&](const Cases& file) { return evidence.probe(file).failed(); });
    };
    for (int tried = 0, failures = 0; failures < leastFailures; ++tried) {
        if (failures + oblongsTried - tried < leastFailures)
            return std::nullopt;
        failures += fails(mazesOf(tried % 2 == 0 ? Size{4, 7} : Size{7, 4}, 1, evidence)) ? 1 : 0;
    }
    for (const int side : {7, 5, 4}) {
        if (fails(mazesOf({side, side}, 8, evidence)))
            return std::nullopt;
    }
    return Cause{
        "rows-columns-swapped",
        Text::tr(
            "It is right on square maps and wrong on others, so rows and columns are swapped somewhere."),
        Text::tr("Check which side the input gives first, and that each bound uses its own side.")};
}

/// Whether a search that gets past an array of this length on this input would get past one of any length.
bool runsAway(std::int64_t length, const Trial& failure, const Problem& problem) {
    // An array that is about as long as the longest side holds every coordinate, so the search left the map.
    const int longestSide = longerSide(largestOf(problem));
    if (length >= longestSide && length <= longestSide + std::max(5, longestSide / 10))
        return true;
    // A long queue that a small map fills is being fed without end.
    constexpr std::int64_t longQueue = 5000;
    constexpr std::size_t mostStatesPerCell = 1024;
    return length > longQueue &&
           (!isLarge(failure) || std::cmp_greater(length, mostStatesPerCell * cellsIn(failure.cases)));
}

std::optional<Cause> smallArray(const Evidence& evidence) {
    const Trial& failure = evidence.failure;
    const std::optional<CrashSite>& site = evidence.site;
    // An index just past the map's edge is a missing check, which no larger array would mend.
    const bool overruns =
        site && site->index && site->index > longerSide(failure) + 1 && site->index < 2 * *site->length;
    if (overruns && runsAway(*site->length, failure, *evidence.referee.problem))
        return std::nullopt;
    const bool breaksMemory = site ? site->isPastTheEnd : failure.touchedBadMemory;
    if (evidence.largestRightAnswer < 0 || !(overruns || (breaksMemory && isLarge(failure))))
        return std::nullopt;
    if (!site)
        return Cause{
            "array-too-small",
            Text::tr("It crashes only on large maps, so an array is too small, or a recursion too deep."),
            Text::tr("Size each array for the largest map, and a queue for every state of it.")};
    return Cause{"array-too-small", Text::tr("An array is too small for what the problem allows."),
                 Text::tr("Size each array for the largest map, and a queue for every state of it.")};
}

std::optional<Cause> smallInfinity(const Evidence& evidence) {
    constexpr std::int64_t leastInfinity = 50;
    const Problem& problem = *evidence.referee.problem;
    const Trial& failure = evidence.failure;
    const std::vector<std::int64_t> right = statedAnswers(problem, failure.expected);
    const std::vector<std::int64_t> given = statedAnswers(problem, failure.actual);
    if (failure.outcome != Trial::Outcome::WrongAnswer || right.size() != 1 || given.size() != 1 ||
        evidence.largestRightAnswer < 0 ||
        right[0] < std::max(leastInfinity, evidence.largestRightAnswer + 1) || given[0] >= right[0])
        return std::nullopt;
    // An array that is too small would fail on any map of that size.
    const Cases open = generateIfPossible(extremeRecipe(problem, Extreme::Open, failure.cases[0]->size()),
                                          evidence.random, evidence.referee.stop);
    if (open.empty() || evidence.probe(open).failed())
        return std::nullopt;
    return Cause{
        "infinity-too-small",
        Text::tr(
            "It is right for answers up to %1 and wrong for %2, so the value that stands for infinity is too small, or its type is.")
            .arg(evidence.largestRightAnswer)
            .arg(right[0]),
        Text::tr("Use an int, and a value such as 1000000000 for infinity.")};
}

} // namespace

bool isLarge(const Trial& failure) {
    return failure.cases.back()->size().area() > 48 || longerSide(failure) > 12;
}

std::optional<Cause> slipInSizes(const Evidence& evidence) {
    if (evidence.referee.reference != nullptr)
        return smallArray(evidence);
    for (const auto find : {smallArray, smallInfinity, swappedSides}) {
        if (auto cause = find(evidence))
            return cause;
    }
    return std::nullopt;
}

} // namespace dunzou
