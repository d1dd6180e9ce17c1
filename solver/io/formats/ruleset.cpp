#include "solver/io/formats/ruleset.h"

#include "solver/rules/move_sets.h"

#include <algorithm>
#include <stdexcept>

namespace dunzou {
namespace {

/// Boyer and Moore's vote: unlike values cancel in pairs, so one that has a majority is left at the end.
template <class Values, class ValueOf>
auto majorityOf(const Values& voters, ValueOf valueOf) {
    auto leader = valueOf(voters.front());
    std::size_t lead = 0;
    for (const auto& voter : voters) {
        if (lead == 0)
            leader = valueOf(voter);
        lead = valueOf(voter) == leader ? lead + 1 : lead - 1;
    }
    return leader;
}

} // namespace

Ruleset Ruleset::commonTo(std::span<const std::shared_ptr<const Level>> levels) {
    Ruleset common = of(*levels.front());
    forEachRule([&](auto rule) {
        common.rules.*rule = majorityOf(levels, [=](const auto& level) { return level->rules.*rule; });
    });
    if (!areAllOrthogonal(common.rules.moves))
        common.rules.turns.reset();
    if (std::ranges::all_of(levels, [&](const auto& level) { return level->legend == common.legend; }))
        return common;

    Legend::Pieces pieces;
    for (Symbol symbol = '!'; symbol <= '~'; ++symbol) {
        if (const auto piece =
                majorityOf(levels, [=](const auto& level) { return pieceIn(level->legend, symbol); }))
            pieces[symbol] = *piece;
    }
    try {
        return {Legend(std::move(pieces)), common.rules};
    } catch (const std::invalid_argument&) {
        // The winners make no legend together, so the first level's stands.
        return common;
    }
}

} // namespace dunzou
