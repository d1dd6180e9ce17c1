#include "solver/judge/test_plan.h"

#include "solver/judge/aiming.h"
#include "solver/judge/coverage.h"
#include "solver/judge/telling_cases.h"
#include "solver/text/text.h"

namespace dunzou {

TestPlan::TestPlan(const Problem& problem, Purpose purpose, Random& random, std::stop_token stop)
    : problem_(problem), random_(random), stop_(std::move(stop)) {
    const bool holdsSeveral = casesPerFile(problem, 2) > 1;
    const int smallMaps = purpose == Purpose::Pack ? (holdsSeveral ? mostCasesOf(problem) : 2)
                          : holdsSeveral           ? std::max(mostCasesOf(problem), 120)
                                                   : 24;
    const std::vector<Extreme> extremes = extremesOf(problem);
    const auto others = std::ranges::find(extremes, Extreme::Crowded);

    // A failure on a tiny map is the easiest to read, and where they all fit in a run or two they cost
    // little.
    if (holdsSeveral)
        addSmallMaps(3, smallMaps);
    steps_.emplace_back([this] {
        return Batch{Text::tr("aimed at known mistakes"), tellingCases(problem_, random_, stop_)};
    });
    addExtreme(Extreme::Smallest);
    if (!holdsSeveral)
        addSmallMaps(3, smallMaps);
    // A search that blows up does so here already, where it is cheaper to find out.
    if (purpose == Purpose::Stress)
        add({}, extremeRecipe(problem, Extreme::Open, middlingOf(problem, 24)));
    std::for_each(extremes.begin(), others, [this](Extreme extreme) { addExtreme(extreme); });
    if (holdsSeveral || purpose == Purpose::Stress)
        addAimedAtTies(std::min(smallMaps, 60));
    for (const int longestSide : {4, 6, 8, 12})
        addSmallMaps(longestSide, smallMaps);
    std::for_each(others, extremes.end() - 1, [this](Extreme extreme) { addExtreme(extreme); });
    addLargeMixes();

    // Arrays that are a little too small show only on a few of the largest maps.
    constexpr std::size_t cellsOfLargest = 100'000;
    if (const std::size_t count = cellsOfLargest / largestOf(problem).area(); count > 0)
        add(Text::tr("the largest maps"),
            {.problem = &problem, .style = Style::Mixed, .size = largestOf(problem)},
            std::min(static_cast<int>(count), smallMaps));

    constexpr std::size_t cellsPerFile = 1'000'000;
    const int casesOfStyle = casesPerFile(
        problem, static_cast<int>(std::clamp<std::size_t>(cellsPerFile / largestOf(problem).area(), 1, 8)));
    for (const StyleInfo& style : allStyles()) {
        // The snake is the first of the extremes.
        if (style.style < Style::Extremes && style.style != Style::Snake)
            add(style.id, {&problem, style.style}, casesOfStyle);
    }
    // What a large map leaves behind, a small one may not clear.
    if (holdsSeveral)
        steps_.emplace_back([this] {
            Cases cases = make({&problem_, Style::Rooms});
            std::ranges::copy(make({.problem = &problem_, .longestSide = 6}, 3), std::back_inserter(cases));
            return Batch{Text::tr("small maps after a large one"), cases};
        });
}

Batch TestPlan::next() {
    Batch batch = steps_[next_++]();
    for (const LevelPointer& map : batch.cases)
        covered_.merge(mixesIn(*map, problem_));
    return batch;
}

Cases TestPlan::make(const Recipe& recipe, int times) {
    Cases cases;
    for (int i = 0; i < times; ++i)
        std::ranges::copy(generateIfPossible(recipe, random_, stop_), std::back_inserter(cases));
    return cases;
}

void TestPlan::add(const QString& title, const Recipe& recipe, int times) {
    steps_.emplace_back([=, this] { return Batch{title, make(recipe, times)}; });
}

void TestPlan::addExtreme(Extreme extreme) {
    steps_.emplace_back([=, this] {
        return Batch{titleOf(extreme, problem_), make(extremeRecipe(problem_, extreme)), extreme};
    });
}

/// Sizes go up and down within a batch, which shows up state left over from the case before.
void TestPlan::addSmallMaps(int longestSide, int count) {
    steps_.emplace_back([=, this] {
        Batch batch{Text::tr("small maps")};
        for (int i = 0; i < count; ++i) {
            const Style style = i % 2 == 0                       ? Style::Mixed
                                : i % 4 == 1 || longestSide <= 6 ? Style::Scatter
                                                                 : Style::Maze;
            std::ranges::copy(make({.problem = &problem_, .style = style, .longestSide = longestSide}),
                              std::back_inserter(batch.cases));
        }
        return batch;
    });
}

/// A program may break its ties in a way that no wrong solver does, and so escape any single map.
void TestPlan::addAimedAtTies(int count) {
    steps_.emplace_back([=, this] {
        std::vector<Target> targets = targetsOf(problem_);
        std::erase_if(targets, [](const Target& target) { return !target.mistake->dependsOnTies(); });
        Batch batch{Text::tr("aimed at known mistakes")};
        for (int i = 0; i < count && !targets.empty(); ++i)
            batch.cases.push_back(
                std::make_shared<const Level>(aimedCase(targets[i % targets.size()], problem_, random_)));
        return batch;
    });
}

void TestPlan::addLargeMixes() {
    for (const Mix& mix : mixesOf(problem_)) {
        if (mix.isLarge)
            steps_.emplace_back([=, this] {
                const Recipe recipe{
                    .problem = &problem_, .style = Style::Mixed, .size = largestOf(problem_), .mix = mix};
                return Batch{titleOf(mix, problem_), covered_.contains(mix) ? Cases() : make(recipe)};
            });
    }
}

} // namespace dunzou
