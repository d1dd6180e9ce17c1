#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/state.h"

namespace dunzou {

/// How labels that have dealt with different things are compared.
enum class ThingComparison {
    Equal,
    ByWorth,
    Ignored, ///< The search is then greedy: its routes are legal, but need not be the best.
};

/// Tells when one label is as good as another on a level with things, for Antichains.
///
/// Label `a` can follow whatever steps `b` takes from here. At worst it then pays for each thing that `b` has
/// dealt with and it has not. So `a` is as good if its score is still no worse with those prices added. For
/// towers that hurt once, this is the subset rule of Hauser (2012).
struct ThingOrder {
    struct Key {
        Key(const State& state, int seconds)
            : bits(state.bits), things(state.things), score(state.score + Score{0, seconds}),
              surcharge(seconds) {}

        StateBits bits;
        ThingSet things;
        Score score;
        int surcharge;
    };
    static constexpr int shortList = 48;

    bool isAsGood(const Key& a, const Key& b) const {
        Score score = a.score;
        if (!isNoWorse(score, b.score) || !layout.isAsGood(a.bits, b.bits) ||
            (comparesSurcharge && a.surcharge < b.surcharge))
            return false;
        std::int64_t gaugeInHand =
            std::int64_t{layout.gaugeSpent.get(b.bits)} - layout.gaugeSpent.get(a.bits);
        return comparison == ThingComparison::Ignored ||
               a.things.allDifferencesPass(b.things, [&](int number, bool isInFirst) -> bool {
                   if (secondsAfter != nullptr && b.score.seconds + (*secondsAfter)[number] > *mostSeconds)
                       return true;
                   const Thing& thing = layout.things[number];
                   if (comparison == ThingComparison::Equal || thing.worth == Thing::Worth::Unknown)
                       return false;
                   if (isInFirst)
                       return true;
                   score = score + Score{thing.damage, thing.seconds};
                   gaugeInHand -= thing.drains ? 1 : 0;
                   return thing.worth == Thing::Worth::Priced && gaugeInHand >= 0 &&
                          isNoWorse(score, b.score);
               });
    }

    std::uint64_t hashOf(const Key& key) const {
        const StateBits sets = layout.setsIn(key.bits);
        return sets[1] * 0x9E3779B97F4A7C15 + sets[0] +
               (comparison == ThingComparison::Ignored ? 0 : key.things.hash());
    }

    bool isNoWorse(Score a, Score b) const {
        return ignoresSeconds ? a.damage <= b.damage
               : comparesBoth ? a.damage <= b.damage && a.seconds <= b.seconds
                              : !isBetter(b, a, order);
    }

    StateLayout layout;
    ThingComparison comparison;
    Objective order;
    bool comparesBoth; ///< Either measure may come to decide.
    bool ignoresSeconds;
    bool comparesSurcharge;
    /// If not null, the least seconds from each thing to the end of a route. A thing that a label could meet
    /// only by taking more than `mostSeconds` no longer matters to it.
    const std::vector<std::int64_t>* secondsAfter;
    const std::int64_t* mostSeconds;
};

} // namespace dunzou
