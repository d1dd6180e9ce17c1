#pragma once

#include "solver/analysis/checks/inspect.h"
#include "solver/analysis/checks/play_graph.h"

namespace dunzou {

struct SoftLocks {
    std::vector<SoftLock> found;
    bool areAll = true;      ///< False if the states did not fit into the memory bound. None are found then.
    bool areQuickest = true; ///< False if the bound left it open whether there are quicker ways into them.
    std::shared_ptr<const PlayGraph> graph; ///< Null unless some were found.
};

[[nodiscard]] SoftLocks findSoftLocks(const Level& level, const SearchOptions& options = {});
[[nodiscard]] SoftLocks findSoftLocks(const std::shared_ptr<const PlayGraph>& graph,
                                      const SearchOptions& options);

/// Only their places, in reading order. Nothing if the states do not fit into the memory bound.
[[nodiscard]] std::optional<Path> findSoftLockPlaces(const Level& level, const SearchOptions& options = {});

} // namespace dunzou
