#include "solver/judge/check.h"
#include "solver/judge/furnishing.h"
#include "solver/judge/generate.h"
#include "solver/stress/slips.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

/// A map with its ends far apart, of floor wherever `isOpen` says so and of obstacles elsewhere.
Level openWhere(Size size, const Evidence& evidence, const std::function<bool(Position)>& isOpen) {
    const Problem& problem = *evidence.referee.problem;
    const Cast cast(problem);
    Grid<Symbol> cells(size.stacked(static_cast<int>(problem.floors.least)), cast.obstacle);
    for (const Position at : Positions(size))
        cells[at] = isOpen(at) ? cast.floor : cast.obstacle;
    Level map = withEndsApart(std::move(cells), problem);
    // Each map gets the same numbers and counted pieces.
    Random random(1);
    furnishing::addRarePieces(map, problem, cast, random, furnishing::Plenty::None);
    furnishing::chooseFields(map, problem, random);
    furnishing::setFieldsToExtreme(map, problem, &Range::most);
    return map;
}

/// A search that marks on leaving the queue does work for every shortest route, and one that backtracks or
/// marks nothing for every route. An open square has very many of both. A bent band has few shortest routes,
/// but very many others, and more cells than the square, so that a short array would fail on it too.
std::optional<Cause> markedOnPop(const Evidence& evidence) {
    const Problem& problem = *evidence.referee.problem;
    const Trial& failure = evidence.failure;
    if ((!failure.metALimit() && failure.outcome != Trial::Outcome::Crash) || evidence.largestRightAnswer < 0)
        return std::nullopt;
    const auto tryOn = [&](int side, const std::function<bool(Position)>& isOpen) -> std::optional<Trial> {
        Level map = openWhere(middlingOf(problem, side), evidence, isOpen);
        if (!makeLegal(map, problem))
            return std::nullopt;
        return evidence.probe(filesOf({std::make_shared<const Level>(std::move(map))}, problem).front());
    };
    const auto blowsUp = [](const Trial& trial) {
        return trial.metALimit() || trial.outcome == Trial::Outcome::Crash;
    };
    constexpr int side = 18;
    const int margin = problem.frame ? 1 : 0;
    const Size large = middlingOf(problem, 100);
    const auto isInBand = [&](Position at) {
        return at.row < 2 + margin || at.column >= large.columns - 2 - margin;
    };
    const auto square = tryOn(side + 2 * margin, [](Position) { return true; });
    const auto band = square && blowsUp(*square) ? tryOn(100, isInBand) : std::nullopt;
    if (!band || blowsUp(*band) || std::min(large.rows, large.columns) < side ||
        (!square->metALimit() && 2 * (large.rows + large.columns) < side * side))
        return std::nullopt;
    return Cause{
        "marked-on-pop",
        Text::tr(
            "A cell enters the queue once for each shortest way to it, as when it is marked visited only on leaving the queue. On an open map that is billions of times."),
        Text::tr("Mark a cell as visited when you put it into the queue.")};
}

/// With the goal in the last corner, such a program never finds a route, and its answers tell nothing. But
/// walls on a line that it never enters leave the number of its steps as it is, unlike walls on the line
/// before.
std::optional<Cause> shortBound(const Evidence& evidence) {
    const Problem& problem = *evidence.referee.problem;
    const Size size = middlingOf(problem, 8);
    if (evidence.failure.outcome != Trial::Outcome::WrongAnswer || evidence.referee.reference != nullptr ||
        problem.start.from != Problem::End::From::Corner || problem.goal.from != Problem::End::From::Corner ||
        size.area() < 25 || problem.floors.most > 1)
        return std::nullopt;
    const auto stepsOn = [&](const std::function<bool(Position)>& isOpen) {
        const Cases file =
            filesOf({std::make_shared<const Level>(openWhere(size, evidence, isOpen))}, problem).front();
        return evidence.contestant.countSteps(writeMaps(file, &problem), evidence.limits,
                                              evidence.referee.stop);
    };
    const auto onOpenMap = stepsOn([](Position) { return true; });
    if (!onOpenMap)
        return std::nullopt;
    // The search must get all over the rest of the map.
    const Position inner = size.lastCell() - Position{1, 1};
    for (const Position wall : {inner, Position{0, inner.column}, Position{inner.row, 0}}) {
        if (stepsOn([=](Position at) { return at != wall; }) == onOpenMap)
            return std::nullopt;
    }
    const auto stopsBefore = [&](int Position::* along, int Position::* across) {
        const auto isUnmovedBy = [&](int line) {
            return stepsOn([=](Position at) {
                       return at.*along != line || at.*across == 0 || at.*across == size.lastCell().*across;
                   }) == onOpenMap;
        };
        const int last = size.lastCell().*along;
        return isUnmovedBy(last) && !isUnmovedBy(last - 1);
    };
    const bool ofRows = stopsBefore(&Position::row, &Position::column);
    const bool ofColumns = stopsBefore(&Position::column, &Position::row);
    if (!ofRows && !ofColumns)
        return std::nullopt;
    const Mistake& mistake = shortBoundMistake(ofRows, ofColumns);
    return mistake.failsOn(evidence.failure.cases, problem) ? std::optional(Cause::of(mistake, problem))
                                                            : std::nullopt;
}

} // namespace

std::optional<Cause> slipInWork(const Evidence& evidence) {
    const std::optional<Cause> cause = markedOnPop(evidence);
    return cause ? cause : shortBound(evidence);
}

} // namespace dunzou
