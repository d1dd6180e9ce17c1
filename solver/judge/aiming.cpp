#include "solver/judge/aiming.h"

#include "solver/judge/generate.h"
#include "solver/judge/legality.h"
#include "solver/rules/traits.h"
#include "solver/rules/transform.h"

#include <mutex>

namespace dunzou {
namespace {

Cases smallMap(const Problem& problem, int longestSide, Random& random) {
    return generateIfPossible({.problem = &problem, .longestSide = longestSide + (problem.frame ? 2 : 0)},
                              random);
}

/// Any amount of each piece. Where the hero has other moves than steps, only a winding way is left open, on
/// which any one of them may be needed.
Cases unusualMap(const Problem& problem, Random& random) {
    Recipe recipe{.problem = &problem, .style = Style::Mixed, .longestSide = 6};
    if (problem.rules.moves != Rules().moves) {
        recipe.longestSide = 10;
        recipe.mix = {std::string(1, Cast(problem).obstacle), Amount::NearlyAll};
    } else if (!problem.isSquare() && random.chance(50)) {
        // In a corridor every piece lies on the way.
        recipe.size = Size{middlingOf(problem, problem.frame ? 3 : 1).rows, middlingOf(problem, 9).columns};
    }
    return generateIfPossible(recipe, random);
}

Level mutated(const Level& map, Random& random) {
    const int choice = random.between(0, 9);
    if (choice == 0)
        return transformed(map,
                           static_cast<Transform>(random.between(0, static_cast<int>(Transform::Transpose))));
    if (choice == 1) {
        const Position added = random.position({2, 2});
        const Position before = random.chance(50) ? added : Position{};
        return reframed(map, Position{} - before,
                        {map.size().rowsPerFloor() + added.row, map.size().columns + added.column});
    }
    Level changed = map;
    const Symbol symbol = random.chance(30) ? map.legend.floor() : random.pick(map.legend.symbols());
    changed.cells[random.position(map.size())] = symbol;
    return changed;
}

/// Changes the map at random, keeping whatever leaves no more ways to be right by luck.
LevelPointer madeFirmer(LevelPointer map, const Mistake& mistake, const Problem& problem, Random& random) {
    constexpr std::size_t largestArea = 64;
    int escapes = mistake.escapesFrom({map}, problem, std::numeric_limits<int>::max());
    for (int i = 0; i < 3000 && escapes > 0; ++i) {
        Level changed = mutated(*map, random);
        if (changed.size().area() > largestArea || !makeLegal(changed, problem))
            continue;
        const Cases tried{std::make_shared<const Level>(std::move(changed))};
        if (!mistake.failsOn(tried, problem))
            continue;
        if (const int now = mistake.escapesFrom(tried, problem, escapes + 1); now <= escapes) {
            map = tried.front();
            escapes = now;
        }
    }
    return map;
}

LevelPointer findWitness(const Mistake& mistake, const Problem& problem) {
    constexpr int usualTries = 4000;
    const int tries = mistake.overflows() ? 1 : usualTries + 1500;

    Random random(1);
    LevelPointer inUsualOrder;
    for (int i = 0; i < tries; ++i) {
        const Cases tried = mistake.overflows() ? generateIfPossible({&problem, Style::Snake}, random)
                            : i >= usualTries   ? unusualMap(problem, random)
                                                : smallMap(problem, i < usualTries / 4 ? 5 : 8, random);
        if (tried.empty())
            break;
        if (!mistake.failsOn(tried, problem))
            continue;
        inUsualOrder = inUsualOrder ? inUsualOrder : tried.front();
        if (mistake.alwaysFailsOn(tried, problem))
            return tried.front();
    }
    return inUsualOrder ? madeFirmer(inUsualOrder, mistake, problem, random) : nullptr;
}

} // namespace

bool Target::isCaughtBy(const Cases& cases, const Problem& problem) const {
    return isFirm ? mistake->alwaysFailsOn(cases, problem) : mistake->failsOn(cases, problem);
}

const std::vector<Target>& targetsOf(const Problem& problem) {
    static std::mutex mutex;
    static std::map<std::string, std::vector<Target>> byProblemFile;
    const std::scoped_lock lock(mutex);
    if (const auto known = byProblemFile.find(problem.json); known != byProblemFile.end())
        return known->second;
    std::vector<Target> targets;
    for (const std::span<const Mistake> catalogue : {towerMistakes(), stepMistakes(), stateMistakes(),
                                                     moveMistakes(), worldMistakes(), beginnerMistakes()}) {
        for (const Mistake& mistake : catalogue) {
            if (LevelPointer witness = mistake.appliesTo(problem) ? findWitness(mistake, problem) : nullptr)
                targets.push_back({&mistake, witness, mistake.alwaysFailsOn({witness}, problem)});
        }
    }
    return byProblemFile[problem.json] = std::move(targets);
}

Level aimedCase(const Target& target, const Problem& problem, Random& random) {
    constexpr int freshTries = 30;
    const Mistake& mistake = *target.mistake;
    if (mistake.overflows())
        return *target.witness;
    const auto fails = [&](const Cases& cases) { return target.isCaughtBy(cases, problem); };
    for (int i = 0; i < freshTries; ++i) {
        if (const Cases fresh = smallMap(problem, 6, random); !fresh.empty() && fails(fresh))
            return *fresh.front();
    }
    constexpr int mutations = 40;
    Level map = *target.witness;
    for (int i = 0; i < mutations; ++i) {
        if (Level changed = mutated(map, random);
            makeLegal(changed, problem) && fails({std::make_shared<const Level>(changed)}))
            map = std::move(changed);
    }
    return map;
}

int casesPerFile(const Problem& problem, int wanted) {
    const auto [least, most] = problem.ranges.at("cases");
    return static_cast<int>(std::clamp<std::int64_t>(wanted, least, most));
}

std::vector<Cases> filesOf(const Cases& cases, const Problem& problem) {
    std::vector<Cases> files;
    for (auto first = cases.begin(); first != cases.end();) {
        const int count = casesPerFile(problem, static_cast<int>(cases.end() - first));
        const auto end = first + std::min<std::ptrdiff_t>(count, cases.end() - first);
        files.emplace_back(std::exchange(first, end), end).resize(count, end[-1]);
    }
    return files;
}

std::size_t cellsIn(const Cases& cases) {
    std::size_t cells = 0;
    for (const LevelPointer& map : cases)
        cells += map->size().area();
    return cells;
}

Size largestIn(const Cases& cases) {
    return (*std::ranges::max_element(cases, {}, [](const LevelPointer& map) { return map->size().area(); }))
        ->size();
}

int mostCasesOf(const Problem& problem) {
    const std::int64_t stated = problem.ranges.at("cases").most;
    return casesPerFile(problem, stated < maxCases ? static_cast<int>(stated) : 100);
}

} // namespace dunzou
