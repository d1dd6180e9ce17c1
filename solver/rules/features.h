#pragma once

#include "solver/rules/portable.h"

#include <cstdint>
#include <initializer_list>

namespace dunzou {

/// Something in a level that a tuned search may not know how to handle. Walls, and steps of one second, need
/// no feature.
enum class Feature {
    Unknown, ///< No shortcut supports it. A trait has it until someone names a better one.
    None, ///< For a trait that has no effect by itself, or whose features follow from the level as a whole.
    ShortSteps,      ///< Some step, with its fight, takes 2 to `longestShortStep` seconds.
    FreeOrLongSteps, ///< Some step takes no time, or longer than that.
    DamageOncePerKind,
    DamageEverySecond,
    DamageOncePerTower,
    ManyKinds, ///< More than `mostFewKinds` kinds of tower do damage.
    Arcs,      ///< Some tower looks one way.
    DeadlyTowers,
    TimedTowers, ///< Guards, or towers with a pattern.
    TimedCells,
    Waits, ///< The hero may wait, and something changes with time.
    Switches,
    Collectables,
    UsedUpCells,
    SpentKeys,
    Doors,
    Gauge,
    Refills,
    Fire,
    Portals,
    OneWayCells,
    Slides,
    Lifts,
    LostKeys,
    OtherMoves,  ///< The moves are not just the four orthogonal steps.
    UnevenMoves, ///< What a step costs depends on the move, on a run, on a turn or on a wait.
    Facing,
    Floors,
    StartsOnWalls,
    TimeLimit,
    TimeLimitAndDamage, ///< The safest route may then be too slow, where a less safe one is not.
    SeveralStarts,      ///< Or none that is open; likewise the goals.
    SeveralGoals,
    BorderGoal,
    AvoidedPiece, ///< Only routes that skip one piece are wanted.
};

inline constexpr int longestShortStep = 10;
inline constexpr int mostFewKinds = 8;

class FeatureSet {
public:
    constexpr FeatureSet(std::initializer_list<Feature> features = {}) {
        for (const Feature feature : features)
            insert(feature);
    }

    constexpr void insert(Feature feature) { bits_ |= feature == Feature::None ? 0 : bitOf(feature); }
    [[nodiscard]] constexpr bool contains(Feature feature) const { return (bits_ & bitOf(feature)) != 0; }
    [[nodiscard]] constexpr bool includes(FeatureSet other) const { return (other.bits_ & ~bits_) == 0; }

    friend constexpr FeatureSet operator|(FeatureSet a, FeatureSet b) {
        a.bits_ |= b.bits_;
        return a;
    }

private:
    static constexpr std::uint64_t bitOf(Feature feature) {
        return std::uint64_t{1} << static_cast<int>(feature);
    }

    std::uint64_t bits_ = 0;
};

} // namespace dunzou
