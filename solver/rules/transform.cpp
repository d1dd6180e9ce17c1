#include "solver/rules/transform.h"

#include "solver/rules/traits.h"

#include <algorithm>

namespace dunzou {
namespace {

/// A map whose floors are of `size`, with floor for cells, and with its ends moved within their floors.
template <class Shift>
Level emptyCopy(const Level& map, Size size, Shift shift) {
    const Size old = map.size();
    const Size all = size.stacked(old.floors);
    const auto moveEnd = [&](std::optional<Position> end) -> std::optional<Position> {
        if (end && size.contains(shift(old.onItsFloor(*end))))
            return all.originOf(old.floorOf(*end)) + shift(old.onItsFloor(*end));
        return std::nullopt;
    };
    Level copy = withCells(map, Grid<Symbol>(all, map.legend.floor()));
    copy.start = moveEnd(map.start);
    copy.goal = moveEnd(map.goal);
    return copy;
}

template <class Shift>
Level rearranged(const Level& map, Size size, Shift shift) {
    Level result = emptyCopy(map, size, shift);
    const Size old = map.size().ofFloor();
    // Strips keep the writes of a rotation within the cache.
    constexpr int strip = 8;
    for (int floor = 0; floor < map.size().floors; ++floor) {
        const Position from = map.size().originOf(floor);
        const Position to = result.size().originOf(floor);
        for (int left = 0; left < old.columns; left += strip) {
            for (int row = 0; row < old.rows; ++row) {
                for (Position at{row, left}; at.column < std::min(left + strip, old.columns); ++at.column)
                    result.cells[to + shift(at)] = map.cells[from + at];
            }
        }
    }
    return result;
}

Position turnedOffset(Position offset, Transform transform) {
    const auto [down, across] = offset;
    switch (transform) {
    case Transform::FlipHorizontally: return {down, -across};
    case Transform::FlipVertically: return {-down, across};
    case Transform::RotateRight: return {across, -down};
    case Transform::RotateLeft: return {-across, down};
    case Transform::Transpose: break;
    }
    return {across, down};
}

char turnedLetter(char letter, Transform transform) {
    return directionLetters[directionBetween(
        {}, turnedOffset(fourWays[directionLetters.find(letter)], transform))];
}

/// The symbol of a piece that acts like this one, or else a free one, which looks like its arrow if it can.
std::optional<Symbol> symbolFor(const Piece& piece, const Legend::Pieces& pieces) {
    if (const std::string alike =
            symbolsWhere(pieces, [&](const Piece& other) { return actAlike(piece, other); });
        !alike.empty())
        return alike.front();
    std::map<std::string, std::string> usual{{"D", "v"}, {"R", ">"},  {"U", "^"},
                                             {"L", "<"}, {"LR", "-"}, {"UD", "|"}};
    const std::string candidates = usual[*piece.exits] + "()[]{}/;:=_~+*%&?@zyxwutsrqponmlkjihgfedcba";
    const auto free =
        std::ranges::find_if(candidates, [&](Symbol symbol) { return !pieces.contains(symbol); });
    return free == candidates.end() ? std::nullopt : std::optional(*free);
}

/// Towers, keys and portals are told apart by their symbols. So in a whole level they turn under the same
/// symbol, and in a part they stay as they are.
void turnArrows(Level& map, Transform transform, Extent extent) {
    if (symbolsWhere(map.legend.pieces(), &Piece::exits).empty())
        return;
    Legend::Pieces pieces = map.legend.pieces();
    std::map<Symbol, Symbol> replacements;
    std::map<Symbol, Piece> redefined;
    for (const Symbol symbol : symbolsOn(map)) {
        Piece piece = map.legend[symbol];
        if (!piece.exits)
            continue;
        std::ranges::transform(*piece.exits, piece.exits->begin(),
                               [=](char letter) { return turnedLetter(letter, transform); });
        piece.exits = lettersOfDirections(directionsIn(*piece.exits));
        if (directionsIn(*piece.exits) == directionsIn(*map.legend[symbol].exits))
            continue;
        const bool isNamedBySymbol = piece.tower || piece.key || piece.portal != Portal::None;
        if (const auto other = isNamedBySymbol ? std::nullopt : symbolFor(piece, pieces))
            pieces.try_emplace(replacements[symbol] = *other, piece);
        else if (extent == Extent::Whole)
            redefined[symbol] = piece;
    }
    redefined.merge(pieces);
    map.legend = Legend(std::move(redefined));
    for (Symbol& cell : map.cells.values()) {
        if (const auto found = replacements.find(cell); found != replacements.end())
            cell = found->second;
    }
}

/// Offsets that turn into themselves keep their order.
void turnOffsets(Move& move, Transform transform) {
    Path turned;
    for (const Position offset : move.offsets)
        turned.push_back(turnedOffset(offset, transform));
    if (!std::ranges::is_permutation(turned, move.offsets))
        move.offsets = turned;
}

} // namespace

Level withCells(const Level& map, Grid<Symbol> cells) {
    return {map.name,   std::move(cells), map.start,  map.goal,   map.rules,
            map.legend, map.borderIsGoal, map.fields, map.facing, map.goalFacing};
}

Level transformed(const Level& map, Transform transform, Extent extent) {
    const Position last = turnedOffset(map.size().ofFloor().lastCell(), transform);
    const Position corner{std::max(-last.row, 0), std::max(-last.column, 0)};
    const Position down = turnedOffset({1, 0}, transform);
    const Position across = turnedOffset({0, 1}, transform);
    Level result = rearranged(map, {std::abs(last.row) + 1, std::abs(last.column) + 1}, [=](Position at) {
        return corner + Position{at.row * down.row + at.column * across.row,
                                 at.row * down.column + at.column * across.column};
    });
    turnArrows(result, transform, extent);
    for (std::optional<char>* facing : {&result.facing, &result.goalFacing}) {
        if (*facing)
            *facing = turnedLetter(**facing, transform);
    }
    for (Move& move : result.rules.moves) {
        if (extent == Extent::Whole)
            turnOffsets(move, transform);
    }
    return result;
}

Level reframed(const Level& map, Position origin, Size size) {
    Level result = emptyCopy(map, size, [=](Position at) { return at - origin; });
    const int left = std::max(origin.column, 0);
    const int width = std::min(origin.column + size.columns, map.cells.columns()) - left;
    const int bottom = std::min(origin.row + size.rows, map.size().rowsPerFloor());
    for (int floor = 0; floor < map.size().floors && width > 0; ++floor) {
        for (Position at{std::max(origin.row, 0), left}; at.row < bottom; ++at.row)
            std::copy_n(&map.cells[map.size().originOf(floor) + at], width,
                        &result.cells[result.size().originOf(floor) + at - origin]);
    }
    return result;
}

Level withFloors(const Level& map, const std::vector<int>& floors) {
    const Size old = map.size();
    const Size size = old.stacked(static_cast<int>(floors.size()));
    Level result = withCells(map, Grid<Symbol>(size, map.legend.floor()));
    for (int floor = 0; floor < size.floors; ++floor) {
        if (floors[floor] >= 0 && floors[floor] < old.floors)
            std::copy_n(&map.cells[old.originOf(floors[floor])], old.ofFloor().area(),
                        &result.cells[size.originOf(floor)]);
    }
    for (std::optional<Position>* end : {&result.start, &result.goal}) {
        const auto kept = *end ? std::ranges::find(floors, old.floorOf(**end)) : floors.end();
        *end = kept == floors.end() ? std::nullopt
                                    : std::optional(size.originOf(static_cast<int>(kept - floors.begin())) +
                                                    old.onItsFloor(**end));
    }
    return result;
}

void putEndsInCorners(Level& map) {
    map.start = {0, 0};
    map.goal = map.size().lastCell();
}

} // namespace dunzou
