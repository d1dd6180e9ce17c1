#include "ui/document/fitting.h"

#include "solver/rules/traits.h"
#include "solver/text/text.h"
#include "ui/document/painting.h"

#include <set>

namespace dunzou::ui {
namespace {

class Fitter {
public:
    Fitter(const Level& map, const Level& stamp) : map_(map), stamp_(stamp), pieces_(map.legend.pieces()) {}

    Symbol symbolFor(Symbol symbol) {
        if (const auto [known, isNew] = symbols_.try_emplace(symbol, symbol); !isNew)
            return known->second;
        // A door brings its key along, and a gate its switch.
        Piece piece = stamp_.legend[symbol];
        piece.door = piece.door ? std::optional(symbolFor(*piece.door)) : std::nullopt;
        piece.gate = piece.gate ? std::optional(symbolFor(*piece.gate)) : std::nullopt;
        const auto match = matchFor(symbol, piece);
        const Symbol chosen = match ? *match : freeSymbolFor(symbol);
        if (!match) {
            piece.door = piece.door == symbol ? chosen : piece.door;
            piece.gate = piece.gate == symbol ? chosen : piece.gate;
            pieces_[chosen] = piece;
            const QString name = Text::pieceName(stamp_.legend, symbol);
            notes << (chosen == symbol ? Text::tr("%1 comes along.").arg(name)
                                       : Text::tr("%1 comes along as '%2', since '%3' is taken here.")
                                             .arg(name, QString(chosen), QString(symbol)));
        }
        taken_.insert(chosen);
        return symbols_[symbol] = chosen;
    }

    [[nodiscard]] Legend legend() const {
        return pieces_ == map_.legend.pieces() ? map_.legend : Legend(pieces_);
    }

    QStringList notes;

private:
    [[nodiscard]] std::optional<Symbol> matchFor(Symbol symbol, const Piece& piece) const {
        // Portals that are linked among themselves must not join those on the map. A single one is meant to.
        const bool isLinked =
            piece.portal != Portal::None && std::ranges::count(stamp_.cells.values(), symbol) > 1;
        const auto serves = [&](Symbol other) {
            return map_.legend.has(other) && actAlike(piece, map_.legend[other]) &&
                   !(isToldBySymbol(piece) && taken_.contains(other)) && !(isLinked && holds(map_, other));
        };
        if (serves(symbol))
            return symbol;
        for (const auto& [other, candidate] : map_.legend.pieces()) {
            // The same name marks a tower that an earlier paste brought; a key, a switch or a portal has no
            // such mark.
            const bool isSameKind = !piece.key && !piece.isSwitch && piece.portal == Portal::None &&
                                    candidate.name == piece.name &&
                                    !(stamp_.legend.has(other) && holds(stamp_, other));
            if (serves(other) && (!isToldBySymbol(piece) || isSameKind))
                return other;
        }
        return std::nullopt;
    }

    [[nodiscard]] Symbol freeSymbolFor(Symbol wanted) const {
        if (!pieces_.contains(wanted))
            return wanted;
        // The next one up, so that a capital stays a capital if it can. `$` and `!` stand for the ends in
        // text.
        for (int step = 1; step <= '~' - '!'; ++step) {
            const auto symbol = static_cast<Symbol>('!' + (wanted - '!' + step) % ('~' - '!' + 1));
            if (!pieces_.contains(symbol) && !holds(stamp_, symbol) && symbol != '$' && symbol != '!')
                return symbol;
        }
        throw std::invalid_argument("no symbol is free");
    }

    const Level& map_;
    const Level& stamp_;
    Legend::Pieces pieces_;
    std::map<Symbol, Symbol> symbols_;
    std::set<Symbol> taken_;
};

} // namespace

FittedStamp fittedTo(const Level& map, Level stamp) {
    Fitter fitter(map, stamp);
    std::array<Symbol, 128> table{};
    bool drains = false;
    for (const auto& [symbol, piece] : stamp.legend.pieces()) {
        if (holds(stamp, symbol)) {
            table[symbol] = fitter.symbolFor(symbol);
            drains = drains || piece.drain;
        }
    }
    if (drains && stamp.rules.gauge > 0 && stamp.rules.gauge != map.rules.gauge)
        fitter.notes << Text::tr("The gauge is %1 here, and was %2 there.")
                            .arg(map.rules.gauge)
                            .arg(stamp.rules.gauge);
    for (Symbol& symbol : stamp.cells.values())
        symbol = table[symbol];
    for (Guard& guard : stamp.guards)
        guard.piece = table[guard.piece];
    stamp.legend = fitter.legend();
    return {std::move(stamp), fitter.notes};
}

} // namespace dunzou::ui
