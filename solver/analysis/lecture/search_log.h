#pragma once

#include "solver/search/terrain.h"

#include <span>

namespace dunzou {

/// The last two are the user's own program, and the wrong solver of a known mistake.
enum class Method { BreadthFirst, Dijkstra, AStar, Program, Mistaken };

/// All that a search did, so that it can be shown at any step. It visits a cell once in each layer. At step 0
/// the starts are in the queue, and each later step takes one entry out of it and expands that.
struct SearchLog {
    static constexpr int none = -1;
    static constexpr int never = std::numeric_limits<int>::max();
    /// A search stops here, so that it is never long in coming.
    static constexpr int mostSteps = 200'000;

    /// A way to a cell that the search put in its queue.
    struct Entry {
        State hero;
        Score label;      ///< The hero's score, with what the rules add to it.
        int estimate = 0; ///< The seconds that A* expects at the least from here on.
        int layer = 0;
        int parent = none;
        int queuedAt = 0;
        int leftAt = never;
        bool wasExpanded = false; ///< If it left without, a better way took its place.
        bool isOnRoute = false;
        bool hasLabel = true; ///< A program need not print one.
    };

    /// What drawing needs of an entry, small enough for all of them to be scanned within a frame.
    struct Stay {
        Position at;
        int entry;
        int queuedAt;
        int leftAt;
        bool wasExpanded;
        bool isOnRoute;

        [[nodiscard]] bool isWaitingAt(int step) const { return queuedAt <= step && step < leftAt; }
        [[nodiscard]] bool isVisitedAt(int step) const { return wasExpanded && leftAt <= step; }
    };

    enum class End { AtGoal, Exhausted, CutOff };

    /// The first label that is wrong.
    struct Fault {
        int step = 0;
        std::optional<Score> truth; ///< Nothing if the cell cannot be reached.
    };

    TerrainPointer terrain;
    Method method = Method::Dijkstra;
    /// Whether a cell shows its damage, and not its seconds.
    bool labelsDamage =
        terrain && terrain->harmful() != 0 && terrain->level().rules.objective == Objective::Safest;
    std::vector<Entry> entries;         ///< In the order that they were queued.
    std::vector<int> expanded;          ///< The entry of each step from 1 on.
    std::vector<StateLayer> layers{{}}; ///< In the order that they were met.
    std::vector<Stay> stays;            ///< In reading order; see `index`.
    std::map<StateLayer, std::vector<Stay>> staysByLayer;
    End end = End::Exhausted;
    std::optional<Fault> fault;

    /// False where the states are not those of the terrain, so that all entries are in one layer.
    [[nodiscard]] bool tellsLayers() const { return method < Method::Program; }
    [[nodiscard]] int steps() const { return static_cast<int>(expanded.size()); }
    /// Requires a step from 1 to `steps()`.
    [[nodiscard]] const Entry& entryOf(int step) const { return entries[expanded[step - 1]]; }
    [[nodiscard]] std::int64_t shownLabel(Score label) const {
        return labelsDamage ? label.damage : label.seconds;
    }

    /// What decides an entry's place in the queue; the least is first.
    using Priority = std::tuple<std::int64_t, std::int64_t, int, int>;
    [[nodiscard]] Priority priorityOf(int entry) const;

    /// The entries that wait after the step, the next first. O(n log n) in the entries.
    [[nodiscard]] std::vector<int> queueAt(int step) const;
    [[nodiscard]] std::span<const Entry> queuedIn(int step) const;
    /// Those on the cells of a row from one column to another, both included, in one layer or in all. O(log
    /// n).
    [[nodiscard]] std::span<const Stay> staysIn(int row, int firstColumn, int lastColumn,
                                                const std::optional<StateLayer>& layer) const;
    [[nodiscard]] std::span<const Stay> staysOn(Position at) const {
        return staysIn(at.row, at.column, at.column, {});
    }

    /// Fills in the stays, once all entries are there.
    void index();
};

using SearchPointer = std::shared_ptr<const SearchLog>;

} // namespace dunzou
