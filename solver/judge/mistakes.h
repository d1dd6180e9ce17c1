#pragma once

#include "solver/analysis/lecture/search_log.h"
#include "solver/analysis/random.h"
#include "solver/judge/advice.h"
#include "solver/judge/wrong_search.h"
#include "solver/problems/problem.h"
#include "solver/search/solve.h"

#include <algorithm>

namespace dunzou {

/// One way to break the ties of a search, which a wrong program's answer may depend on. The first 24 try the
/// moves in a fixed order, as real programs do, and the rest choose anew at every step.
class Ties {
public:
    static constexpr int fixedOrders = 24;

    explicit Ties(int number = 0);

    /// Makes a search try its first four steps in the order of these ties, which must outlive it.
    [[nodiscard]] Traversal traversal();
    /// The place of a new entry among its equals in a priority queue.
    [[nodiscard]] int nextRank();

    /// If it is set, a solver that has a search of its own records that search here.
    SearchLog* log = nullptr;

private:
    std::array<Position, 4> order_ = fourWays;
    std::optional<Random> random_;
    int rank_ = 0;
};

/// What a wrong program makes of a map.
struct Attempt {
    Level asRead; ///< The map as it understands it, by which it also writes its route.
    Solution solution;
    /// Set if all that is wrong with its search is to visit each cell once, in this order.
    std::optional<QueueOrder> queue;
    std::optional<Rulebook> book; ///< Set if it plays by other mechanics.
};

/// A known way to get a mechanic wrong, as a small wrong solver. It belongs to no problem: any that has the
/// mechanic gets it. Two ways of coding the same mistake share an id.
struct Mistake {
    enum class Nature {
        Steady,
        DependsOnTies,
        Overflows, ///< Real programs with it write past an array, and so may crash or print anything.
    };

    const char* id;
    Advice (*advise)(const Words& words);
    bool (*appliesTo)(const Problem& problem);
    Attempt (*attempt)(const Level& map, Ties& ties);
    Nature nature = Nature::Steady;

    [[nodiscard]] bool dependsOnTies() const { return nature == Nature::DependsOnTies; }
    [[nodiscard]] bool overflows() const { return nature == Nature::Overflows; }

    [[nodiscard]] std::string output(const Cases& cases, const Problem& problem, Ties ties = Ties()) const;
    [[nodiscard]] bool failsOn(const Cases& cases, const Problem& problem, Ties ties = Ties()) const;
    /// How many ways of breaking ties get it right, counted up to `most`: every fixed order, and some others.
    [[nodiscard]] int escapesFrom(const Cases& cases, const Problem& problem, int most) const;
    [[nodiscard]] bool alwaysFailsOn(const Cases& cases, const Problem& problem) const {
        return escapesFrom(cases, problem, 1) == 0;
    }
};

// By mechanic, each in the file of its name.
[[nodiscard]] std::span<const Mistake> towerMistakes();
[[nodiscard]] std::span<const Mistake> stepMistakes();
[[nodiscard]] std::span<const Mistake> stateMistakes();
[[nodiscard]] std::span<const Mistake> moveMistakes();
[[nodiscard]] std::span<const Mistake> worldMistakes();
[[nodiscard]] std::span<const Mistake> beginnerMistakes();
/// The bound that keeps the search out of the last row, the last column, or both.
[[nodiscard]] const Mistake& shortBoundMistake(bool ofRows, bool ofColumns);

/// The parts that wrong solvers are made of.
namespace flawed {

/// The right answer to a map that `misread` has changed.
[[nodiscard]] Attempt reading(Level map, const std::function<void(Level&)>& misread);
/// The same, with each piece changed.
[[nodiscard]] Attempt readingPieces(const Level& map, const std::function<void(Piece&)>& misread);

/// The same as if no piece had the trait.
template <auto trait>
[[nodiscard]] Attempt without(const Level& map, Ties& /*ties*/) {
    return readingPieces(map, [](Piece& piece) { piece.*trait = {}; });
}

/// The right answer under other mechanics.
[[nodiscard]] Attempt playingBy(const Rulebook& book, const Level& map);

/// The same with one more rule, which forbids some steps.
using Forbids = bool (*)(const Level& map, const Transition& transition);
[[nodiscard]] Attempt forbidding(Forbids forbids, const Level& map);
template <Forbids forbids>
[[nodiscard]] Attempt withFalseRule(const Level& map, Ties& /*ties*/) {
    return forbidding(forbids, map);
}

enum class Marking { Landing, BothEndsOfAJump };
/// A search that visits each cell once, whatever the hero carries. Its route is legal, if it finds one.
[[nodiscard]] Attempt visitingOnce(const Level& map, Ties& ties, QueueOrder queue,
                                   Marking marking = Marking::Landing);

/// A search whose `visited` array knows all of the state's bits but those that `forget` overwrites.
[[nodiscard]] Attempt forgetting(const Level& map, Ties& ties,
                                 void (*forget)(const Game& game, StateBits& bits));

template <class Test>
[[nodiscard]] bool has(const Problem& problem, Test test) {
    return std::ranges::any_of(problem.legend().pieces(), [&](const auto& entry) {
        return static_cast<bool>(std::invoke(test, entry.second));
    });
}

template <auto trait>
[[nodiscard]] bool hasTrait(const Problem& problem) {
    return has(problem, trait);
}

} // namespace flawed
} // namespace dunzou
