#include "solver/stress/rounds.h"

#include "solver/judge/aiming.h"
#include "solver/judge/generate.h"
#include "solver/judge/shrink.h"

namespace dunzou {
namespace {

/// Fewer where each case takes a run of its own.
int batchSize(const Problem& problem) {
    return std::max(casesPerFile(problem, 60), 15);
}

/// Those that overflow a buffer need the largest maps.
std::vector<Target> smallTargetsOf(const Problem& problem) {
    std::vector<Target> targets = targetsOf(problem);
    std::erase_if(targets, [](const Target& target) { return target.mistake->overflows(); });
    return targets;
}

/// Sizes go up and down within a batch, which shows up state left over from the case before.
Batch randomMaps(const Problem& problem, int longestSide, int count) {
    return [=, &problem](Random& random) {
        Cases cases;
        for (int i = 0; i < count; ++i) {
            const Style style =
                longestSide > 6 ? random.pick(std::array{Style::Scatter, Style::Maze}) : Style::Scatter;
            cases.push_back(
                generate({.problem = &problem, .style = style, .longestSide = longestSide}, random).front());
        }
        return cases;
    };
}

/// Shrunk beforehand against the wrong solver, which is far quicker than against a program.
Batch witnesses(const Problem& problem) {
    return [&problem](Random&) {
        Cases cases;
        for (const Target& target : smallTargetsOf(problem)) {
            const auto isCaught = [&](const Cases& tried) { return target.isCaughtBy(tried, problem); };
            cases.push_back(shrink({target.witness}, problem, isCaught, [] { return false; }).front());
        }
        return cases;
    };
}

Batch aimedMaps(const Problem& problem) {
    return [&problem](Random& random) {
        const std::vector<Target> targets = smallTargetsOf(problem);
        Cases cases;
        for (int i = 0; i < batchSize(problem) && !targets.empty(); ++i)
            cases.push_back(
                std::make_shared<const Level>(aimedCase(targets[i % targets.size()], problem, random)));
        return cases;
    };
}

} // namespace

Round::Round(const Problem& problem, bool isFirst, const std::stop_token& stop) {
    const auto following = [stop](const Recipe& recipe) -> Batch {
        return [=](Random& random) { return generateIfPossible(recipe, random, stop); };
    };
    const bool holdsSeveral = casesPerFile(problem, 2) > 1;
    small.push_back(randomMaps(problem, 3, holdsSeveral ? batchSize(problem) : 4));
    if (isFirst)
        small.push_back(witnesses(problem));
    for (const Extreme extreme : extremesOf(problem))
        (extreme == Extreme::Smallest ? small
         : extreme < Extreme::Crowded ? extremes
                                      : large)
            .push_back(following(extremeRecipe(problem, extreme)));
    small.push_back(randomMaps(problem, 4, std::max(mostCasesOf(problem), 8)));
    small.push_back(aimedMaps(problem));
    for (const int longestSide : {6, 8, 5, 12})
        small.push_back(randomMaps(problem, longestSide, batchSize(problem)));
    small.push_back(aimedMaps(problem));

    // A search that blows up does so here already, where it is cheaper to find out.
    const auto middling = [&](const char* side) {
        return static_cast<int>(
            std::clamp<std::int64_t>(24, problem.ranges.at(side).least, problem.ranges.at(side).most));
    };
    small.push_back(
        following(extremeRecipe(problem, Extreme::Open, Size{middling("rows"), middling("columns")})));

    for (const Style style : {Style::Scatter, Style::Maze, Style::Rooms, Style::Caves, Style::NoRoute})
        large.push_back(following({&problem, style, largestOf(problem)}));
    // What a large map leaves behind, a small one may not clear.
    if (holdsSeveral)
        large.emplace_back(
            [first = following({&problem, Style::Rooms}), then = randomMaps(problem, 6, 3)](Random& random) {
                Cases cases = first(random);
                std::ranges::copy(then(random), std::back_inserter(cases));
                return cases;
            });
}

} // namespace dunzou
