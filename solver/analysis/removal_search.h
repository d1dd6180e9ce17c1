#pragma once

#include "solver/analysis/backward_search.h"
#include "solver/analysis/cell_lists.h"

namespace dunzou {

/// Finds the best route without one obstacle, such as a monster, a door or a tower, by a search that stays
/// near it.
///
/// Taking the obstacle away changes only the steps onto a few cells, its *region*. A better route is as
/// before until it first enters the region, and after it last leaves. So one search from the starts and one
/// from the goals are kept, and serve every obstacle. In between runs A*, whose estimate is the best way on
/// from the region, plus a trip to any key or refill that this way needs.
class RemovalSearch {
public:
    /// The baseline is the level's own best score, if it has a route. Requires that the cap is met or that
    /// the objective is Safest, for which it is ignored.
    RemovalSearch(const Terrain& terrain, std::optional<Score> baseline, const SearchOptions& options);

    /// Makes the two searches that serve every obstacle, in place of any earlier ones. With `payable`, under
    /// once-per-kind, a route pays exactly those kinds, which makes far fewer labels. Throws
    /// MemoryBoundReached.
    void prepare(std::optional<Mask> payable);

    struct Result {
        bool isKnown = true;
        std::optional<Score> better; ///< Nothing if no route beats the baseline.
    };

    /// Requires `prepare`, an obstacle that stands on no start or goal, and a floor that stands on the map. A
    /// wall is taken away as if it still stopped fire and sight. The result is unknown where a solve would be
    /// quicker.
    [[nodiscard]] Result without(Position obstacle);

private:
    /// The hero may have to fetch one of the keys, or else this.
    static constexpr int refill = maxKeys;

    /// What is known of the way to a key or a refill.
    struct Errand {
        Grid<std::int32_t> secondsTo;
        int mostToEnter = 0;
        std::int64_t secondsBack = 0; ///< From there to the region in hand.
    };
    using Entry = std::pair<Rank, const Label*>;
    struct ComesLater {
        bool operator()(const Entry& a, const Entry& b) const { return a.first > b.first; }
    };

    void searchForwards();
    void searchBackwards();
    void addErrand(int errand, const std::string& symbols, const Terrain& open);
    [[nodiscard]] bool takeRegion(Position obstacle);
    void collectExits();
    [[nodiscard]] bool isWorthHaving(Score score) const;
    [[nodiscard]] std::optional<Rank> boundByExits(const Label& label) const;
    [[nodiscard]] bool mayGainByReturning(const Label& label) const;
    [[nodiscard]] bool take(State& state, const Step& step) const;
    void offer(const Label& label);
    void expand(const Label& label);

    const Terrain& terrain_;
    const Level& level_;
    std::stop_token stop_;
    std::size_t memoryBound_; ///< For each of the two searches.
    Objective order_;
    std::optional<std::int64_t> maxDamage_;
    std::optional<Score> baseline_;
    std::optional<Mask> payable_;
    Mask usefulKeys_;
    int longestStep_ = 0; ///< No obstacle saves more seconds at a time.
    LabelJoiner joiner_{terrain_};
    Grid<std::int32_t> toGoal_;
    Grid<std::int32_t> toStart_;
    CellLists<Label> forward_;
    CellLists<BackwardLabel> backward_;
    std::array<std::optional<Errand>, refill + 1> errands_;

    // These are of the obstacle in hand.
    Position obstacle_;
    Path region_;
    int reach_ = 0;             ///< The farthest from it that a route may join its rest.
    Path spared_;               ///< Sorted. On these cells its tower alone does the damage that it does.
    Score saving_;              ///< For each entry into its cell.
    bool isOpenAnyway_ = false; ///< It costs only time or gauge.
    std::vector<BackwardLabel> exits_;
    std::optional<Score> best_;
    CellLists<Label> labels_;
    std::vector<Entry> open_;
    StepList steps_;
};

} // namespace dunzou
