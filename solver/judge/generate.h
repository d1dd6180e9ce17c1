#pragma once

#include "solver/analysis/random.h"
#include "solver/analysis/tuning/targets.h"
#include "solver/io/formats/ruleset.h"
#include "solver/judge/mixes.h"
#include "solver/problems/problem.h"

namespace dunzou {

enum class Style { Scatter, Maze, Rooms, Caves, Snake, NoRoute, Extremes, Aimed, Mixed };

struct StyleInfo {
    Style style;
    const char* id;
    QString (*title)();
    bool needsProblem = false; ///< Such a style makes tests for a judge, and takes no targets.
};

[[nodiscard]] std::span<const StyleInfo> allStyles();

/// The cases of `Style::Extremes`. All but the last three are of the largest size.
enum class Extreme {
    LongestRoute,
    EveryKey,     ///< Each is needed.
    FullestGauge, ///< And all of it is needed.
    ExactLimit,   ///< The longest route, just in time.
    JustTooLate,
    MostStates, ///< An open map with whatever adds states beside the start, and the goal far off.
    Crowded,    ///< A bit of everything, with as many kinds of key and portal as can be solved.
    Open,
    Costliest,
    Blocked,
    OneRow,
    OneColumn,
    Smallest,
};

[[nodiscard]] QString titleOf(Extreme extreme, const Problem& problem);
/// Those that the problem has, in the order that they are generated in.
[[nodiscard]] std::vector<Extreme> extremesOf(const Problem& problem);
[[nodiscard]] Size largestOf(const Problem& problem);
/// The legal size of one floor whose sides are nearest to this.
[[nodiscard]] Size middlingOf(const Problem& problem, int side);

struct Recipe {
    const Problem* problem = nullptr; ///< Null for a custom map, which has the pieces and rules below.
    Style style = Style::Scatter;
    /// Without one, sizes vary within the judge's limits. The aimed style chooses its own. A size of one
    /// floor gets a few floors if the problem has them.
    std::optional<Size> size;
    int cases = 1;
    int firstCase = 0;              ///< Where in their turn the extreme and the aimed styles begin.
    std::optional<int> longestSide; ///< Keeps varying sizes small, down to the judge's least.
    Targets targets;                ///< Each map is tuned to them.
    Ruleset ruleset;
    std::optional<Mix> mix; ///< What each map of the mixed style must be an example of.
};

/// For one of `extremesOf(problem)`.
[[nodiscard]] Recipe extremeRecipe(const Problem& problem, Extreme extreme, std::optional<Size> size = {});

/// Why the recipe cannot be followed, if it cannot.
[[nodiscard]] std::optional<QString> whyImpossible(const Recipe& recipe);

/// Requires a possible recipe. The same seed gives the same maps on every platform. Throws a Diagnostic if no
/// map of that style and size keeps the problem's promises.
[[nodiscard]] Cases generate(const Recipe& recipe, Random& random, const std::stop_token& stop = {});

/// The same, but no maps where the recipe cannot be followed.
[[nodiscard]] Cases generateIfPossible(const Recipe& recipe, Random& random,
                                       const std::stop_token& stop = {});

} // namespace dunzou
