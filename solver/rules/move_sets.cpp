#include "solver/rules/move_sets.h"

#include "solver/rules/game.h"

namespace dunzou {

std::span<const MoveSet> moveSets() {
    using enum Move::By;
    static const std::array sets{
        MoveSet{"steps", translatable("Text", "Steps"), {{}}},
        MoveSet{"king", translatable("Text", "King"), {{}, {.by = Diagonal}}},
        MoveSet{"knight", translatable("Text", "Knight"), {{.by = Knight}}},
        MoveSet{"octile",
                translatable("Text", "Octile"),
                {{.cost = 408}, {.by = Diagonal, .cost = 577, .cutsCorners = false}}},
    };
    return sets;
}

const MoveSet* moveSetOf(const std::vector<Move>& moves) {
    const auto found = std::ranges::find(moveSets(), moves, &MoveSet::moves);
    return found == moveSets().end() ? nullptr : &*found;
}

bool areAllOrthogonal(const std::vector<Move>& moves) {
    return std::ranges::all_of(waysOf(moves, {}), &Way::isOrthogonal);
}

FeatureSet featuresOfMoving(const Level& level) {
    const Rules& rules = level.rules;
    FeatureSet features;
    for (const auto& [by, offsets, cost, run, drain, cutsCorners] : rules.moves) {
        if (rules.moves.size() > 1 || by != Move::By::Orthogonal || drain)
            features.insert(Feature::OtherMoves);
        if (cost != 1 || run > 1)
            features.insert(Feature::UnevenMoves);
        if (drain)
            features.insert(Feature::Gauge);
    }
    if (rules.turns)
        features.insert(Feature::Facing);
    if (rules.turns && (rules.turns->cost > 0 || level.goalFacing))
        features.insert(Feature::UnevenMoves);
    if (level.size().floors > 1)
        features.insert(Feature::Floors);
    if (rules.startsOnWalls)
        features.insert(Feature::StartsOnWalls);
    return features;
}

FeatureSet withWaits(FeatureSet features, const Rules& rules) {
    using enum Feature;
    if (!rules.wait || (!features.contains(TimedCells) && !features.contains(TimedTowers)))
        return features;
    const bool takesAStep = !features.contains(ShortSteps) && !features.contains(FreeOrLongSteps);
    return features | FeatureSet{Waits, takesAStep ? None : UnevenMoves};
}

void requireValidMoves(const Level& level) {
    const auto require = [](bool holds, const char* limit) {
        if (!holds)
            throw std::invalid_argument(limit);
    };
    const auto isCost = [](int cost) { return cost >= 0 && cost <= maxStepSeconds; };
    const auto isOffset = [](Position offset) {
        return offset != Position() && std::min(offset.row, offset.column) > -maxMapSide &&
               std::max(offset.row, offset.column) < maxMapSide;
    };
    const Rules& rules = level.rules;
    std::size_t ways = 0;
    for (const Move& move : rules.moves) {
        require(isCost(move.cost), "a move's cost is 0 to 999");
        require(move.run >= 1 && move.run <= anyDistance, "a run is 1 to 4096 cells");
        require(move.offsets.empty() == (move.by != Move::By::Offsets),
                "a move has offsets if, and only if, it is by offsets");
        require(std::ranges::all_of(move.offsets, isOffset),
                "an offset leads to another cell, at most 4095 away");
        ways += move.by == Move::By::Orthogonal ? fourWays.size() : offsetsOf(move, {}).size();
    }
    require(ways >= 1 && ways <= maxWays, "the moves have 1 to 256 offsets in all");
    require(!rules.turns || isCost(rules.turns->cost), "a turn's cost is 0 to 999");
    require(!rules.turns || areAllOrthogonal(rules.moves), "turns need all moves to be orthogonal");
    for (const std::optional<char>& facing : {level.facing, level.goalFacing})
        require(!facing || directionLetters.find(*facing) != directionLetters.npos,
                "a facing is U, D, L or R");
    require(level.size().floors >= 1 && level.size().rows % level.size().floors == 0,
            "floors are of one size");
}

} // namespace dunzou
