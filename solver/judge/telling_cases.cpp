#include "solver/judge/telling_cases.h"

#include "solver/judge/generate.h"
#include "solver/problems/answers.h"
#include "solver/rules/cancellation.h"

namespace dunzou {
namespace {

/// Something that a set of tests should do, as a test of one map.
using Duty = std::function<bool(const LevelPointer& map)>;

/// A program tests for a run of symbols by its first and its last.
std::string boundariesOf(const std::string& family) {
    constexpr std::size_t shortRun = 5;
    return family.size() <= shortRun ? family : std::string{family.front(), family[1], family.back()};
}

Duty changesIfMisread(Symbol symbol, Symbol as, const Problem& problem) {
    return [=, &problem](const LevelPointer& map) {
        Level misread = *map;
        std::ranges::replace(misread.cells.values(), symbol, as);
        return misread.cells != map->cells && solve(misread).route.score != solve(*map).route.score;
    };
}

Duty needsOffset(std::ptrdiff_t moveIndex, Position offset) {
    return [=](const LevelPointer& map) {
        Level without = *map;
        Move& move = without.rules.moves[moveIndex];
        move.offsets = offsetsOf(move, {});
        move.by = Move::By::Offsets;
        std::erase(move.offsets, offset);
        return !move.offsets.empty() && solve(without).route.score != solve(*map).route.score;
    };
}

std::vector<Duty> dutiesOf(const Problem& problem) {
    std::vector<Duty> duties;
    for (const Target& target : targetsOf(problem)) {
        if (!target.mistake->overflows())
            duties.emplace_back([&](const LevelPointer& map) { return target.isCaughtBy({map}, problem); });
    }
    for (const Way& way : waysOf(problem.rules.moves, {})) {
        // The other tables of moves have known mistakes.
        if (way.move->by == Move::By::Diagonal || way.move->by == Move::By::Offsets)
            duties.push_back(needsOffset(way.move - problem.rules.moves.data(), way.offset));
    }
    const Cast cast(problem);
    for (const std::string& family : familiesOf(problem)) {
        for (const Symbol symbol : boundariesOf(family)) {
            for (const Symbol as : {cast.floor, cast.obstacle})
                duties.push_back(changesIfMisread(symbol, as, problem));
        }
    }
    return duties;
}

Cases candidatesFor(const Problem& problem, Random& random, const std::stop_token& stop) {
    Cases candidates;
    const auto add = [&](const Recipe& recipe) {
        std::ranges::copy(generateIfPossible(recipe, random, stop), std::back_inserter(candidates));
    };
    for (const Target& target : targetsOf(problem)) {
        if (!target.mistake->overflows())
            candidates.push_back(target.witness);
    }
    for (const Mix& mix : mixesOf(problem)) {
        for (int i = 0; i < 3 && !mix.isLarge; ++i)
            add({.problem = &problem, .style = Style::Mixed, .longestSide = 7, .mix = mix});
    }
    for (int i = 0; i < 240; ++i)
        add({.problem = &problem,
             .style = std::array{Style::Mixed, Style::Scatter, Style::Mixed, Style::Maze}[i % 4],
             .longestSide = i % 3 == 0 ? 6 : 10});
    std::ranges::stable_sort(candidates, {}, [](const LevelPointer& map) { return map->size().area(); });
    return candidates;
}

} // namespace

Cases tellingCases(const Problem& problem, Random& random, const std::stop_token& stop) {
    const Cases candidates = candidatesFor(problem, random, stop);
    const std::vector<Duty> duties = dutiesOf(problem);
    const std::vector<Mix> mixes = mixesOf(problem);
    // The duties are numbered first, and then the mixes.
    std::vector<std::set<std::size_t>> done;
    for (const LevelPointer& map : candidates) {
        throwIfCancelled(stop);
        std::set<std::size_t>& numbers = done.emplace_back();
        for (std::size_t number = 0; number < duties.size(); ++number) {
            if (duties[number](map))
                numbers.insert(number);
        }
        for (const Mix& mix : mixesIn(*map, problem)) {
            if (const auto listed = std::ranges::find(mixes, mix); listed != mixes.end() && !mix.isLarge)
                numbers.insert(duties.size() + (listed - mixes.begin()));
        }
    }

    // This is the greedy set cover.
    Cases chosen;
    while (!done.empty()) {
        const auto best = std::ranges::max_element(done, {}, &std::set<std::size_t>::size);
        if (best->empty())
            break;
        chosen.push_back(candidates[best - done.begin()]);
        for (const std::size_t number : std::exchange(*best, {})) {
            for (std::set<std::size_t>& numbers : done)
                numbers.erase(number);
        }
    }
    return chosen;
}

} // namespace dunzou
