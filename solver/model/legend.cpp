#include "solver/model/legend_tables.h"

#include <algorithm>
#include <stdexcept>

namespace dunzou {
namespace {

const Piece unknownPiece{.wall = true};

void require(bool holds, const char* limit) {
    if (!holds)
        throw std::invalid_argument(limit);
}

void requireWithinLimits(const Legend::Pieces& pieces) {
    const auto within = [](int value, int most) { return value >= 0 && value <= most; };
    require(!pieces.empty(), "a legend needs a piece");
    require(symbolsWhere(pieces, &Piece::key).size() <= maxKeys, "a legend has at most 16 keys");
    require(symbolsWhere(pieces, &Piece::tower).size() <= maxTowerKinds, "a legend has at most 32 towers");
    for (const auto& [symbol, piece] : pieces) {
        require(isSymbol(symbol), "a symbol is printable ASCII");
        require(within(piece.cost, maxStepSeconds) && within(piece.fight, maxStepSeconds),
                "a cost or a fight is 0 to 999 seconds");
        require(!piece.tower || (within(piece.tower->range, maxTowerRange) &&
                                 within(piece.tower->damage, maxTowerDamage)),
                "a tower's range is 0 to 64, and its damage 0 to 999");
        require(!piece.door || (pieces.contains(*piece.door) && pieces.at(*piece.door).key),
                "a door takes a key of its legend");
    }
}

bool isLandmark(const Piece& piece) {
    return piece.start || piece.goal || piece.door || piece.fire || piece.portal != Portal::None;
}

/// Lower is plainer.
auto oddityOf(const Legend::Pieces::value_type& entry) {
    const auto& [symbol, piece] = entry;
    return std::tuple(piece.wall, isLandmark(piece) || piece.key, piece.fight > 0, symbol != '.', piece.drain,
                      piece.refill || piece.fireproof, piece.cost);
}

Legend::Pieces defaultPieces() {
    Legend::Pieces pieces{{'.', {}}, {'#', {.wall = true}}};
    for (int hitPoints = 1; hitPoints <= maxHitPoints; ++hitPoints)
        pieces[static_cast<Symbol>('0' + hitPoints)] = {.fight = hitPoints};
    pieces['A'] = {.name = "Watchtower", .wall = true, .tower = Tower{2, 1}};
    pieces['B'] = {.name = "Fort", .wall = true, .tower = Tower{3, 2}};
    pieces['C'] = {.name = "Flame", .tower = Tower{0, 3}};
    pieces['D'] = {.name = "Archer", .wall = true, .tower = Tower{2, 4}};
    pieces['E'] = {.name = "Soldier", .wall = true, .tower = Tower{1, 5}};
    return pieces;
}

} // namespace

Legend::Tables::Tables(Pieces all) : pieces(std::move(all)) {
    requireWithinLimits(pieces);
    symbols = symbolsWhere(pieces, [](const Piece&) { return true; });
    known = SymbolSet(symbols);
    kinds = symbolsWhere(pieces, &Piece::tower);
    keys = symbolsWhere(pieces, &Piece::key);
    const auto bitIn = [](const std::string& list, Symbol symbol) {
        return list.find(symbol) == list.npos ? 0 : Mask{1} << list.find(symbol);
    };
    entries.fill({&unknownPiece});
    for (const auto& [symbol, piece] : pieces) {
        entries[static_cast<unsigned char>(symbol)] = {
            &piece, bitIn(kinds, symbol), static_cast<std::uint16_t>(bitIn(keys, symbol)),
            static_cast<std::uint16_t>(bitIn(keys, piece.door.value_or(' ')))};
    }
    floor = std::ranges::min_element(pieces, {}, oddityOf)->first;
    if (const std::string walls = symbolsWhere(pieces, isPlainWall); !walls.empty())
        wall = walls.find('#') == walls.npos ? walls.front() : '#';

    const auto where = [this](auto test) { return SymbolSet(symbolsWhere(pieces, test)); };
    const auto takesOtherThan = [](int least, int most) {
        return [=](const Piece& piece) {
            return !piece.wall && (piece.cost + piece.fight < least || piece.cost + piece.fight > most);
        };
    };
    walkable = where(std::not_fn(&Piece::wall));
    landmarks = where(std::not_fn(isLandmark)).complement();
    drains = where(&Piece::drain);
    refills = where(&Piece::refill);
    fires = where(&Piece::fire);
    beyondFireRace = where([](const Piece& piece) {
                         return piece.cost == 1 && piece.fight == 0 && !piece.tower && !piece.door &&
                                !piece.drain && piece.portal == Portal::None;
                     }).complement();
    beyondUnitSteps = where(takesOtherThan(1, 1));
    beyondPlainSteps = where(takesOtherThan(1, longestPlainStep));
}

Legend::Legend() {
    static const auto defaults = std::make_shared<const Tables>(defaultPieces());
    tables_ = defaults;
}

Legend::Legend(Pieces pieces) : tables_(std::make_shared<const Tables>(std::move(pieces))) {}

Legend Legend::with(Symbol symbol, Piece piece) const {
    Pieces changed = pieces();
    changed[symbol] = std::move(piece);
    return Legend(std::move(changed));
}

const Legend::Pieces& Legend::pieces() const {
    return tables_->pieces;
}

const Piece& Legend::operator[](Symbol symbol) const {
    return isSymbol(symbol) ? *(*tables_)[symbol].piece : unknownPiece;
}

Symbol Legend::floor() const {
    return tables_->floor;
}

bool actAlike(Piece a, Piece b) {
    a.name.clear();
    b.name.clear();
    return a == b;
}

} // namespace dunzou
