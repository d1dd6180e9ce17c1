#include "solver/io/formats/recast.h"

#include <algorithm>

namespace dunzou {

Recast::Recast(const Legend& from, const Legend& to) : to_(to) {
    const bool isSame = from == to;
    for (const auto& [symbol, piece] : from.pieces()) {
        Symbol& match = table_[static_cast<unsigned char>(symbol)];
        if (isSame || (to.has(symbol) && actAlike(piece, to[symbol]))) {
            match = symbol;
        } else if (!isToldBySymbol(piece) && !piece.door && !piece.gate) {
            for (const auto& [other, candidate] : to.pieces())
                match = match == '\0' && actAlike(piece, candidate) ? other : match;
        }
        if (match == '\0')
            unmatched_ += symbol;
    }
}

Level Recast::operator()(const Level& map) const {
    Level recast = map;
    recast.legend = to_;
    std::ranges::transform(map.cells.values(), recast.cells.values().begin(),
                           [this](Symbol symbol) { return (*this)(symbol); });
    return recast;
}

} // namespace dunzou
