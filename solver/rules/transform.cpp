#include "solver/rules/transform.h"

#include "solver/rules/traits.h"

#include <algorithm>

namespace dunzou {
namespace {

/// A beat that leaves the frame keeps to its edge, and so keeps its timing. One that is wholly outside is
/// dropped.
template <class Shift>
void moveGuards(std::vector<Guard>& guards, Size old, Size size, Shift shift) {
    const Position last = size.ofFloor().lastCell();
    std::erase_if(guards, [&](const Guard& guard) {
        return std::ranges::none_of(
            guard.path, [&](Position at) { return size.ofFloor().contains(shift(old.onItsFloor(at))); });
    });
    for (Guard& guard : guards) {
        for (Position& at : guard.path) {
            const auto [row, column] = shift(old.onItsFloor(at));
            at = size.originOf(old.floorOf(at)) +
                 Position{std::clamp(row, 0, last.row), std::clamp(column, 0, last.column)};
        }
    }
}

/// A map whose floors are of `size`, with floor for cells, and with its ends and guards moved within their
/// floors.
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
    moveGuards(copy.guards, old, all, shift);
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
    const std::string candidates = usual[piece.exits ? *piece.exits : std::string(1, *piece.tower->looks)] +
                                   "()[]{}/;:=_~+*%&?@zyxwutsrqponmlkjihgfedcba";
    const auto free =
        std::ranges::find_if(candidates, [&](Symbol symbol) { return !pieces.contains(symbol); });
    return free == candidates.end() ? std::nullopt : std::optional(*free);
}

Piece turnedPiece(Piece piece, Transform transform) {
    if (piece.exits) {
        std::string letters = *piece.exits;
        std::ranges::transform(letters, letters.begin(),
                               [=](char letter) { return turnedLetter(letter, transform); });
        if (directionsIn(letters) != directionsIn(*piece.exits))
            piece.exits = lettersOfDirections(directionsIn(letters));
    }
    if (piece.tower && piece.tower->looks)
        piece.tower->looks = turnedLetter(*piece.tower->looks, transform);
    return piece;
}

/// A deadly tower is no kind that can be paid, so another that acts alike can stand in for it.
bool needsItsSymbol(Piece piece) {
    if (piece.tower && piece.tower->deadly)
        piece.tower.reset();
    return isToldBySymbol(piece);
}

bool isWalking(const Guard& guard) {
    return std::ranges::count(guard.path, guard.path.front()) != std::ssize(guard.path);
}

/// Turns arrows, and towers that look one way. A piece that is told by its symbol turns under the same symbol
/// in a whole level. In a part it stays as it is, unless it is only a tower.
void turnPieces(Level& map, Transform transform, Extent extent) {
    const auto turns = [=](const Piece& piece) { return turnedPiece(piece, transform) != piece; };
    std::string symbols = symbolsWhere(map.legend.pieces(), turns);
    if (symbols.empty())
        return;
    std::string inUse = symbolsOn(map);
    for (const Guard& guard : map.guards)
        inUse += extent == Extent::Whole || !isWalking(guard) ? guard.piece : ' ';
    std::erase_if(symbols, [&](Symbol symbol) { return inUse.find(symbol) == inUse.npos; });

    Legend::Pieces pieces = map.legend.pieces();
    // A judge's watchers trade their symbols, so that the map stays one of that problem.
    const bool towersTrade = std::ranges::all_of(symbols, [&](Symbol symbol) {
        const Piece piece = turnedPiece(map.legend[symbol], transform);
        return !piece.tower ||
               (!needsItsSymbol(piece) && pieces.contains(symbolFor(piece, pieces).value_or(' ')));
    });
    std::map<Symbol, Symbol> replacements;
    std::map<Symbol, Piece> redefined;
    for (const Symbol symbol : symbols) {
        const Piece piece = turnedPiece(map.legend[symbol], transform);
        const bool isNewKind = extent == Extent::Part && piece.tower && !piece.key && !piece.isSwitch &&
                               piece.portal == Portal::None &&
                               symbolsWhere(pieces, &Piece::tower).size() < maxTowerKinds;
        const bool mayChangeSymbol = isNewKind || (piece.tower ? towersTrade : !isToldBySymbol(piece));
        if (const auto other = mayChangeSymbol ? symbolFor(piece, pieces) : std::nullopt)
            pieces.try_emplace(replacements[symbol] = *other, piece);
        else if (extent == Extent::Whole)
            redefined[symbol] = piece;
    }
    redefined.merge(pieces);
    map.legend = Legend(std::move(redefined));
    const auto replace = [&](Symbol& symbol) {
        if (const auto found = replacements.find(symbol); found != replacements.end())
            symbol = found->second;
    };
    std::ranges::for_each(map.cells.values(), replace);
    for (Guard& guard : map.guards) {
        if (extent == Extent::Whole || !isWalking(guard))
            replace(guard.piece);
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
    return {map.name,         std::move(cells), map.start,  map.goal,       map.rules,  map.legend,
            map.borderIsGoal, map.fields,       map.facing, map.goalFacing, map.guards, map.source};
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
    turnPieces(result, transform, extent);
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
    result.guards.clear();
    for (int floor = 0; floor < size.floors; ++floor) {
        for (Guard guard : map.guards) {
            if (old.floorOf(guard.path.front()) != floors[floor])
                continue;
            for (Position& at : guard.path)
                at = size.originOf(floor) + old.onItsFloor(at);
            result.guards.push_back(std::move(guard));
        }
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
