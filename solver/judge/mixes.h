#pragma once

#include "solver/analysis/random.h"
#include "solver/judge/legality.h"

#include <set>

namespace dunzou {

/// How many of some pieces a map has. The last two are shares of the most that the map could have.
enum class Amount { None, One, Repeated, Dense, NearlyAll };

/// One kind of map that a test should include.
struct Mix {
    std::string family; ///< See `familiesOf`.
    Amount amount = Amount::None;
    bool isLarge = false; ///< The map has at least half the cells of the judge's largest.

    friend auto operator<=>(const Mix&, const Mix&) = default;
};

/// The symbols whose number may vary, grouped so that the pieces of a family have the same traits and
/// differ only in their values: all keys, all doors, all monsters.
[[nodiscard]] std::vector<std::string> familiesOf(const Problem& problem);
/// Those that the problem's counts allow, the fullest first.
[[nodiscard]] std::vector<Mix> mixesOf(const Problem& problem);
/// True if something other than the room on the map limits how many of the family there may be.
[[nodiscard]] bool isScarce(const Mix& mix, const Problem& problem);
/// Those that the map is an example of. O(cells).
[[nodiscard]] std::set<Mix> mixesIn(const Level& map, const Problem& problem);

/// Fills an empty map that has its ends with a random amount of each family, or for one family with the
/// wanted amount. What is thick on the ground mostly leaves a winding way between the ends.
void mixPieces(Level& map, const Problem& problem, const Cast& cast, const std::optional<Mix>& wanted,
               Random& random);

} // namespace dunzou
