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
    OncePerKind,
    EverySecond,
    StepTable,
    Dominance,

    EarlyClosing,
    GoalHeuristic,
    LectureHeuristic,
    Flood,
    WallsDecide,
    ReachFields,
    DetourFields,
    BackwardSearch,
    RemovalScan,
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
    constexpr FeatureSet fewKinds{DamageOncePerKind, DamageEverySecond};
    constexpr FeatureSet anyDamage = fewKinds | FeatureSet{ManyKinds};
    constexpr FeatureSet anyLimit{TimeLimit, TimeLimitAndDamage};
    constexpr FeatureSet anyGoals{SeveralGoals, BorderGoal};
    constexpr FeatureSet anyEnds = anyGoals | FeatureSet{SeveralStarts};
    // A refill does nothing where nothing drains the gauge.
    constexpr FeatureSet plain{ShortSteps, Refills, TimeLimit};
    constexpr FeatureSet onlyWallsBlock = anySteps | anyDamage | anyGoals | FeatureSet{Refills};
    constexpr FeatureSet onFoot = onlyWallsBlock | anyEnds | anyLimit | FeatureSet{Doors, Gauge, Fire};
    constexpr FeatureSet reversible = onFoot | FeatureSet{Portals};
    // Forbidding a step everywhere makes no route shorter, and no possession a drawback.
    constexpr FeatureSet oneWay{OneWayCells};
    // With these, a step still costs what its last cell does. Only ice makes a possession a drawback.
    constexpr FeatureSet evenMoves{OneWayCells, LostKeys, OtherMoves, Facing, Floors, StartsOnWalls};
    constexpr FeatureSet anyMoves = evenMoves | FeatureSet{UnevenMoves, Lifts, Slides};
    return std::to_array<ShortcutSupport>({
        {Shortcut::None, "none", {}},
        {Shortcut::FireRace, "fire race", anyEnds | FeatureSet{Fire, Refills, TimeLimit}},
        {Shortcut::WallBreaking, "wall breaking", {Gauge, TimeLimit}},
        {Shortcut::KeyMaze, "key maze", {Doors, Refills, TimeLimit, SeveralStarts, SeveralGoals}},
        {Shortcut::OncePerKind, "once per kind", plain | FeatureSet{DamageOncePerKind}},
        {Shortcut::EverySecond, "every second", plain | FeatureSet{DamageEverySecond}},
        {Shortcut::StepTable, "step table",
         anySteps | anyEnds | anyMoves | FeatureSet{Doors, Gauge, Refills, TimeLimit}},
        {Shortcut::Dominance, "dominance", reversible | evenMoves | FeatureSet{UnevenMoves, Lifts}},
        {Shortcut::EarlyClosing, "early closing", reversible | evenMoves | FeatureSet{Slides}},
        {Shortcut::GoalHeuristic, "goal heuristic", onFoot | oneWay},
        {Shortcut::LectureHeuristic, "lecture heuristic", reversible | anyMoves},
        {Shortcut::Flood, "flood", onlyWallsBlock | anyLimit},
        {Shortcut::WallsDecide, "walls decide", onlyWallsBlock | anyEnds},
        {Shortcut::ReachFields, "reach fields", plain | fewKinds | anyLimit | anyGoals},
        {Shortcut::DetourFields, "detour fields", plain | fewKinds},
        {Shortcut::BackwardSearch, "backward search", reversible},
        {Shortcut::RemovalScan, "removal scan", plain | fewKinds},
    });
}();

[[nodiscard]] constexpr bool supports(Shortcut shortcut, FeatureSet features) {
    return shortcuts[static_cast<std::size_t>(shortcut)].supports.includes(features);
}

} // namespace dunzou
