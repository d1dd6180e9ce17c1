#pragma once

#include "solver/rules/features.h"

#include <array>
#include <string_view>

namespace dunzou {

/// Every way of getting an answer other than the general search over exact states: fast paths, heuristics,
/// dominance and fields that are searched backwards.
enum class Shortcut {
    None,
    FireRace,
    WallBreaking,
    KeyMaze,
    PortalWalk,
    FewestTurns,
    OncePerKind,
    EverySecond,
    WatchedMaze,
    CornerGraph,
    StepTable,
    Dominance,

    EarlyClosing,
    GoalHeuristic,
    KeyTours,
    IdleGauge,
    KindSets,
    SimpleRoutes,
    CalmCells,
    LazyWaits,
    TowerBounds,
    LectureHeuristic,
    Flood,
    WallsDecide,
    ReachFields,
    DetourFields,
    BackwardSearch,
    RemovalScan,
    RemovalSearch,
    NoSoftLocks,
};

/// A shortcut is taken only if the level has no feature beyond those that it `supports`. So a new mechanic
/// gets the general search until someone has shown that a shortcut is right for it, and has added it here.
struct ShortcutSupport {
    Shortcut shortcut;
    std::string_view name;
    FeatureSet supports;
};

/// In the order of the enumeration.
inline constexpr auto shortcuts = [] {
    using enum Feature;
    constexpr FeatureSet anySteps{ShortSteps, FreeOrLongSteps};
    constexpr FeatureSet fewKinds{DamageOncePerKind, DamageEverySecond, Arcs};
    constexpr FeatureSet anyDamage = fewKinds | FeatureSet{ManyKinds};
    constexpr FeatureSet anyLimit{TimeLimit, TimeLimitAndDamage};
    constexpr FeatureSet anyGoals{SeveralGoals, BorderGoal};
    constexpr FeatureSet anyEnds = anyGoals | FeatureSet{SeveralStarts};
    // A refill does nothing where nothing drains the gauge.
    constexpr FeatureSet plain{ShortSteps, Refills, TimeLimit};
    constexpr FeatureSet onlyWallsBlock = anySteps | anyDamage | anyGoals | FeatureSet{Refills};
    constexpr FeatureSet onFoot = onlyWallsBlock | anyEnds | anyLimit | FeatureSet{Doors, Gauge, Fire};
    constexpr FeatureSet reversible = onFoot | FeatureSet{Portals};
    // With these, a step still costs what its last cell does. Only ice makes a possession a drawback.
    constexpr FeatureSet evenMoves{OneWayCells, LostKeys, OtherMoves, Facing, Floors, StartsOnWalls};
    constexpr FeatureSet anyMoves = evenMoves | FeatureSet{UnevenMoves, Lifts, Slides};
    constexpr FeatureSet timed{TimedCells, Waits};
    // None of these changes what a step costs.
    constexpr FeatureSet barriers = timed | FeatureSet{DeadlyTowers, Switches, Collectables, AvoidedPiece};
    constexpr FeatureSet changing =
        barriers | FeatureSet{TimedTowers, DamageOncePerTower, UsedUpCells, SpentKeys};
    // Cutting a loop out of a route never makes it worse.
    constexpr FeatureSet loopless =
        anySteps | anyDamage | anyEnds | anyLimit |
        FeatureSet{DamageOncePerTower, DeadlyTowers, Gauge, Fire, OtherMoves, Floors, AvoidedPiece};
    return std::to_array<ShortcutSupport>({
        {Shortcut::None, "none", {}},
        {Shortcut::FireRace, "fire race", anyEnds | FeatureSet{Fire, Refills, TimeLimit}},
        {Shortcut::WallBreaking, "wall breaking", {Gauge, TimeLimit}},
        {Shortcut::KeyMaze, "key maze", {Doors, Refills, TimeLimit, SeveralStarts, SeveralGoals}},
        {Shortcut::PortalWalk, "portal walk", plain | FeatureSet{Portals}},
        {Shortcut::FewestTurns, "fewest turns", {Facing, UnevenMoves, Refills, TimeLimit}},
        {Shortcut::OncePerKind, "once per kind", plain | FeatureSet{DamageOncePerKind, Arcs}},
        {Shortcut::EverySecond, "every second", plain | FeatureSet{DamageEverySecond, Arcs}},
        {Shortcut::WatchedMaze, "watched maze", {DeadlyTowers, Arcs, Refills, TimeLimit}},
        {Shortcut::CornerGraph, "corner graph", {OtherMoves, UnevenMoves, Refills, TimeLimit}},
        {Shortcut::StepTable, "step table",
         anySteps | anyEnds | anyMoves | timed |
             FeatureSet{Doors, Gauge, Refills, TimeLimit, Switches, Collectables}},
        {Shortcut::Dominance, "dominance",
         reversible | evenMoves | changing | FeatureSet{UnevenMoves, Lifts}},
        {Shortcut::EarlyClosing, "early closing", reversible | evenMoves | barriers | FeatureSet{Slides}},
        {Shortcut::GoalHeuristic, "goal heuristic", reversible | anyMoves | changing},
        {Shortcut::KeyTours, "key tours",
         reversible | changing |
             FeatureSet{OneWayCells, OtherMoves, Facing, Floors, StartsOnWalls, UnevenMoves, Lifts, Slides}},
        {Shortcut::IdleGauge, "idle gauge",
         reversible | evenMoves | changing | FeatureSet{UnevenMoves, Lifts}},
        {Shortcut::KindSets, "kind sets",
         anySteps | anyEnds | anyLimit | evenMoves |
             FeatureSet{DamageOncePerKind, Arcs, Doors, Gauge, Refills, Fire, Portals, DeadlyTowers, Switches,
                        Collectables}},
        {Shortcut::SimpleRoutes, "simple routes", loopless | FeatureSet{UsedUpCells}},
        {Shortcut::CalmCells, "calm cells",
         onlyWallsBlock | anyEnds | anyLimit | evenMoves | changing |
             FeatureSet{Doors, Gauge, Portals, Lifts, Slides, UnevenMoves}},
        {Shortcut::LazyWaits, "lazy waits",
         anySteps | anyEnds | timed | FeatureSet{Doors, Gauge, Refills, TimeLimit, Switches, Collectables}},
        {Shortcut::TowerBounds, "tower bounds",
         onFoot | evenMoves | changing | FeatureSet{UnevenMoves, Slides}},
        {Shortcut::LectureHeuristic, "lecture heuristic", reversible | anyMoves | changing},
        {Shortcut::Flood, "flood", onlyWallsBlock | anyLimit},
        {Shortcut::WallsDecide, "walls decide", onlyWallsBlock | anyEnds},
        {Shortcut::ReachFields, "reach fields", plain | fewKinds | anyLimit | anyGoals},
        {Shortcut::DetourFields, "detour fields", plain | fewKinds},
        {Shortcut::BackwardSearch, "backward search", reversible},
        {Shortcut::RemovalScan, "removal scan", plain | FeatureSet{DamageOncePerKind, DamageEverySecond}},
        {Shortcut::RemovalSearch, "removal search", reversible},
        {Shortcut::NoSoftLocks, "no soft-locks",
         anySteps | anyEnds | FeatureSet{Doors, Refills, Collectables}},
    });
}();

[[nodiscard]] constexpr bool supports(Shortcut shortcut, FeatureSet features) {
    return shortcuts[static_cast<std::size_t>(shortcut)].supports.includes(features);
}

} // namespace dunzou
