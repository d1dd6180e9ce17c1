#pragma once

#include "solver/rules/traits.h"

namespace dunzou {

/// Says a map in another legend's symbols. A piece keeps its symbol if that means the same there, and
/// otherwise takes that of a piece that acts alike. Towers, keys, doors, switches, gates and portals are told
/// apart by their symbols, and so can only keep them.
class Recast {
public:
    Recast(const Legend& from, const Legend& to);

    /// The symbols that the other legend has no match for.
    [[nodiscard]] const std::string& unmatched() const { return unmatched_; }
    /// NUL for one that has no match.
    [[nodiscard]] Symbol operator()(Symbol symbol) const {
        return table_[static_cast<unsigned char>(symbol)];
    }
    /// Requires that every symbol on the map has a match.
    [[nodiscard]] Level operator()(const Level& map) const;

private:
    Legend to_;
    std::array<Symbol, 256> table_{};
    std::string unmatched_;
};

} // namespace dunzou
