#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/level.h"

namespace dunzou {

/// Where portals lead. They need no state.
class Portals {
public:
    struct Group {
        Portal kind = Portal::None;
        std::vector<Position> cells; ///< All with one symbol, in reading order.

        /// A forced portal with no single twin leads nowhere.
        [[nodiscard]] bool isLinked() const {
            return kind == Portal::Forced ? cells.size() == 2 : cells.size() > 1;
        }
    };

    void add(Symbol symbol, Portal kind, Position at) {
        Group& group = groups_[symbol];
        group.kind = kind;
        group.cells.push_back(at);
    }

    [[nodiscard]] const std::map<Symbol, Group>& groups() const { return groups_; }

    /// Where a hero who enters `at`, which holds a forced portal of this symbol, is thrown.
    [[nodiscard]] std::optional<Position> twinOf(Symbol symbol, Position at) const {
        const Group& group = groups_.at(symbol);
        return group.isLinked() ? std::optional<Position>(group.cells[group.cells[0] == at ? 1 : 0])
                                : std::nullopt;
    }

private:
    std::map<Symbol, Group> groups_;
};

} // namespace dunzou
