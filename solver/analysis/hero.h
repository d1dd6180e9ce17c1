#pragma once

#include "solver/model/kind_set.h"
#include "solver/model/map.h"
#include "solver/model/route.h"

namespace dunzou {

/// One thing that happens on a walk.
struct Event {
    enum class Type { Move, Fight, Hit };

    Type type = Type::Move;
    std::int64_t second = 0; ///< It is over at the end of this second.
    Position at;             ///< Where the hero then stands.
    Position source;         ///< The cell that a move left, or the tower that hit.
    int amount = 0;          ///< The HP left after a second of fighting, or the damage of a hit.

    friend bool operator==(const Event&, const Event&) = default;
};

/// The towers whose range holds `at`, in reading order, leaving out kinds that are not in `kinds`.
[[nodiscard]] std::vector<Position> towersCovering(const Map& map, Position at,
                                                   KindSet kinds = KindSet::all());

/// Replays the rules: it turns steps into events.
/// Refers to the map, which must outlive it.
class Hero {
public:
    struct State {
        Position at;
        Score score;
        KindSet spent; ///< Kinds that cannot hurt any more.
    };

    /// At the map's start, which must be set.
    explicit Hero(const Map& map) : Hero(map, {*map.start, {}, {}}) {}
    Hero(const Map& map, const State& state) : map_(&map), state_(state) {}

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] bool canStepTo(Position to) const {
        return distance(state_.at, to) == 1 && map_->isWalkable(to);
    }

    /// Moves, and fights whatever is there, calling `report(const Event&)` in order. Requires
    /// `canStepTo(to)`.
    template <class Report>
    void stepTo(Position to, Report report) {
        for (const Event& event : takeStep(to))
            report(event);
    }

private:
    [[nodiscard]] std::vector<Event> takeStep(Position to);

    const Map* map_;
    State state_;
};

} // namespace dunzou
