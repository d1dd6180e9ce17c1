// What beginners get wrong in any search of a grid: the direction table, the bounds and the test for a wall.

#include "solver/judge/legality.h"
#include "solver/judge/mistakes.h"
#include "solver/rules/traits.h"
#include "solver/rules/transform.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

bool isStep(const Move& move) {
    return move.by == Move::By::Orthogonal;
}

bool hasSteps(const Problem& problem) {
    return std::ranges::any_of(problem.rules.moves, isStep);
}

/// The directions are numbered as in `fourWays`.
template <int direction>
bool goesThatWay(const Level& /*map*/, const Transition& transition) {
    return isStep(*transition.way->move) && transition.way->direction() == direction;
}

template <int direction>
Advice adviseOnDirection(const Words& /*words*/) {
    const std::array missing{Text::tr("The hero never steps straight down"),
                             Text::tr("The hero never steps straight to the right"),
                             Text::tr("The hero never steps straight up"),
                             Text::tr("The hero never steps straight to the left")};
    return {
        Text::tr("%1, so an entry of the direction table is mistyped or never used.").arg(missing[direction]),
        Text::tr(
            "Check that the table pairs up as (1, 0), (0, 1), (-1, 0) and (0, -1), and that the loop takes all four.")};
}

/// As when an entry is typed twice, or as (0, 0).
template <int direction>
constexpr Mistake missingDirection{"direction-typo", adviseOnDirection<direction>, hasSteps,
                                   flawed::withFalseRule<goesThatWay<direction>>};

/// As when the 0 of an entry is typed as 1 or -1.
template <int direction, int slip>
constexpr Mistake slantedDirection{
    "direction-typo", adviseOnDirection<direction>,
    [](const Problem& problem) { return Cast(problem).movesPlainly && !problem.output.states(Slot::Moves); },
    [](const Level& map, Ties&) {
        return flawed::reading(map, [](Level& read) {
            Move& move = read.rules.moves.front();
            move.offsets = offsetsOf(move, {});
            move.by = Move::By::Offsets;
            Position& offset = move.offsets[direction];
            (offset.row == 0 ? offset.row : offset.column) = slip;
        });
    }};

/// A frame hides what the bounds do, and where the border is the goal they are part of the goal's test.
bool needsBounds(const Problem& problem) {
    return !problem.frame && problem.goal.from != Problem::End::From::Border;
}

enum class Bound { TooHigh, TooLow, PastTheEnd };

template <Bound bound, bool ofRows, bool ofColumns>
bool isOutOfBounds(const Level& map, const Transition& transition) {
    const Size size = map.size();
    const Position at = size.onItsFloor(transition.state.at);
    const Position edge = bound == Bound::TooHigh ? Position() : size.ofFloor().lastCell();
    return (ofRows && at.row == edge.row) || (ofColumns && at.column == edge.column);
}

template <Bound bound, bool ofRows, bool ofColumns>
Attempt withWrongBound(const Level& map, Ties& /*ties*/) {
    if (bound != Bound::PastTheEnd)
        return flawed::forbidding(isOutOfBounds<bound, ofRows, ofColumns>, map);
    return flawed::reading(map, [](Level& read) {
        read = reframed(read, {},
                        {read.size().rows + (ofRows ? 1 : 0), read.size().columns + (ofColumns ? 1 : 0)});
    });
}

template <Bound bound, bool ofRows, bool ofColumns>
constexpr Mistake wrongBound{
    "bound-off-by-one",
    [](const Words&) -> Advice {
        const QString first = !ofColumns ? Text::tr("the first row")
                              : !ofRows  ? Text::tr("the first column")
                                         : Text::tr("the first row or the first column");
        const QString last = !ofColumns ? Text::tr("the last row")
                             : !ofRows  ? Text::tr("the last column")
                                        : Text::tr("the last row or the last column");
        return {
            bound == Bound::PastTheEnd
                ? Text::tr("The search walks outside the map, one cell past %1.").arg(last)
                : Text::tr("The search never enters %1.").arg(bound == Bound::TooHigh ? first : last),
            Text::tr("Counting from 0, a cell is on the map if 0 <= row < rows and 0 <= column < columns.")};
    },
    [](const Problem& problem) {
        return needsBounds(problem) && (bound != Bound::PastTheEnd || problem.floors.most == 1);
    },
    withWrongBound<bound, ofRows, ofColumns>};

constexpr Mistake wallsIgnored{
    "walls-ignored",
    [](const Words& words) -> Advice {
        const QString wall(*words.problem().legend().wall());
        return {
            Text::tr("The hero walks through each %1.").arg(words.of(isPlainWall)),
            wall.front().isDigit() && !words.problem().alphabet.isSpaced
                ? Text::tr(
                      "Test the next cell for a wall, and if you read the map as text, compare it with '%1', not with %1.")
                      .arg(wall)
                : Text::tr("Test the next cell for a wall before you queue it.")};
    },
    [](const Problem& problem) { return problem.legend().wall().has_value(); },
    [](const Level& map, Ties&) {
        return flawed::readingPieces(map,
                                     [](Piece& piece) { piece.wall = piece.wall && !isPlainWall(piece); });
    }};

constexpr std::array beginnerCatalogue{
    wallsIgnored,
    missingDirection<0>,
    missingDirection<1>,
    missingDirection<2>,
    missingDirection<3>,
    slantedDirection<0, 1>,
    slantedDirection<0, -1>,
    slantedDirection<1, 1>,
    slantedDirection<1, -1>,
    slantedDirection<2, 1>,
    slantedDirection<2, -1>,
    slantedDirection<3, 1>,
    slantedDirection<3, -1>,
    wrongBound<Bound::TooHigh, true, false>,
    wrongBound<Bound::TooHigh, false, true>,
    wrongBound<Bound::TooHigh, true, true>,
    wrongBound<Bound::TooLow, true, false>,
    wrongBound<Bound::TooLow, false, true>,
    wrongBound<Bound::TooLow, true, true>,
    wrongBound<Bound::PastTheEnd, true, false>,
    wrongBound<Bound::PastTheEnd, false, true>,
    wrongBound<Bound::PastTheEnd, true, true>,
};

} // namespace

std::span<const Mistake> beginnerMistakes() {
    return beginnerCatalogue;
}

const Mistake& shortBoundMistake(bool ofRows, bool ofColumns) {
    return !ofColumns ? wrongBound<Bound::TooLow, true, false>
           : !ofRows  ? wrongBound<Bound::TooLow, false, true>
                      : wrongBound<Bound::TooLow, true, true>;
}

} // namespace dunzou
