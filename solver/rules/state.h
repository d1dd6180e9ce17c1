#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/route.h"
#include "solver/rules/thing_set.h"

#include <algorithm>

namespace dunzou {

/// The fields that a level's mechanics keep for the hero, packed as its StateLayout says. All are 0 at the
/// start.
using StateBits = std::array<std::uint64_t, 2>;

/// All that the rest of a walk can depend on.
struct State {
    Position at;
    Score score; ///< Its seconds are the clock, which leaves out what the rules add to an answer.
    StateBits bits{};
    ThingSet things; ///< Those of the layout's things that the hero has dealt with.

    DUNZOU_EQUALITY(State);
};

#ifndef DUNZOU_STANDALONE
/// What a state holds beside its cell and its score, as far as it can change a route.
struct StateLayer {
    StateBits bits{};
    ThingSet things;

    friend auto operator<=>(const StateLayer&, const StateLayer&) = default;
};
#endif

/// The place of one number among a state's bits.
struct StateField {
    int word;
    int shift;
    std::uint64_t mask; ///< Before the shift.

    std::uint64_t getWide(const StateBits& bits) const { return bits[word] >> shift & mask; }
    std::uint32_t get(const StateBits& bits) const { return static_cast<std::uint32_t>(getWide(bits)); }
    void set(StateBits& bits, std::uint64_t value) const {
        bits[word] = (bits[word] & ~(mask << shift)) | value << shift;
    }
};

/// Which of two values of a field can only be better for the hero. For a set, more means a superset.
enum class Better { Neither, More, Less };

constexpr int maxThings = 1000000;

/// Something that the hero deals with only once, and of which a map may have any number: a cell that is used
/// up, a key that is counted, or a tower that hurts once.
struct Thing {
    /// How a hero who has dealt with it compares with one who has not.
    enum class Worth : std::uint8_t {
        Unknown,
        NoWorse,
        Priced, ///< No worse, and the other can catch up for no more than the price below.
    };

    Position at;
    Worth worth;
    bool drains; ///< The price includes 1 from the gauge.
    int seconds;
    std::int64_t damage;
};

/// What a level's mechanics declare of the state. A search needs no more than this to tell when one state
/// dominates another, which takes a few operations on whole words, however many fields there are.
class StateLayout {
public:
    /// Members outside `relevant` are kept for the replay, but can change no route.
    StateField addSet(int members, Better better, std::uint64_t relevant = ~std::uint64_t{0}) {
        const StateField field = allocate(members, 0);
        const std::uint64_t bits = (field.mask & relevant) << field.shift;
        words_[field.word].moreMembers |= better != Better::Less ? bits : 0;
        words_[field.word].fewerMembers |= better != Better::More ? bits : 0;
        return field;
    }

    /// Adds a number from 0 to `most`.
    StateField addCounter(std::uint64_t most, Better better) {
        int width = 0;
        while (most >> width != 0)
            ++width;
        if (better == Better::Neither)
            return addSet(width, better);
        const StateField field = allocate(width, 1);
        Word& word = words_[field.word];
        (better == Better::More ? word.higher : word.lower) |= field.mask << field.shift;
        word.guards |= (field.mask + 1) << field.shift;
        return field;
    }

    /// Gives the number of the first of them.
    int addThings(const std::vector<Thing>& added) {
        things.insert(things.end(), added.begin(), added.end());
        return static_cast<int>(things.size() - added.size());
    }

    /// Tells that something repeats after this many seconds, so that the state must hold the clock.
    void addPeriod(std::uint64_t seconds) {
        // No walk lasts this long, so the clock never starts over where it should not.
        const std::uint64_t longest = std::uint64_t{1} << 60;
        std::uint64_t common = period;
        for (std::uint64_t rest = seconds; rest != 0; common %= rest, std::swap(common, rest)) {
        }
        period = period / common > longest / seconds ? longest : period / common * seconds;
    }

    /// True if `a` is at least as good as `b` in every field.
    bool isAsGood(const StateBits& a, const StateBits& b) const {
        for (int i = 0; i < wordsUsed_; ++i) {
            const Word& word = words_[i];
            // Each counter has a guard bit above it, from which the subtraction borrows if `a` is behind.
            const std::uint64_t larger = (a[i] & word.higher) | (b[i] & word.lower) | word.guards;
            const std::uint64_t smaller = (b[i] & word.higher) | (a[i] & word.lower);
            if (((b[i] & ~a[i] & word.moreMembers) | (a[i] & ~b[i] & word.fewerMembers) |
                 (~(larger - smaller) & word.guards)) != 0)
                return false;
        }
        return true;
    }

    /// The bits that can change a route.
    StateBits relevantIn(StateBits bits) const {
        for (std::size_t i = 0; i < bits.size(); ++i)
            bits[i] &= words_[i].moreMembers | words_[i].fewerMembers | words_[i].higher | words_[i].lower;
        return bits;
    }

    /// The same without the counters.
    StateBits setsIn(StateBits bits) const {
        for (std::size_t i = 0; i < bits.size(); ++i)
            bits[i] &= words_[i].moreMembers | words_[i].fewerMembers;
        return bits;
    }

    /// The same without any field of which more or less is better.
    StateBits equalIn(StateBits bits) const {
        for (std::size_t i = 0; i < bits.size(); ++i)
            bits[i] &= words_[i].moreMembers & words_[i].fewerMembers;
        return bits;
    }

#ifndef DUNZOU_STANDALONE
    StateLayer layerOf(const State& state) const { return {relevantIn(state.bits), state.things}; }
#endif

    /// The fields lie within this many of the lowest bits, counted on from one word to the next.
    int width() const { return wordsUsed_ > 1 ? 64 + bitsUsed_[1] : bitsUsed_[0]; }

    /// The same layout, but a state is only as good as its equal.
    StateLayout exact() const {
        StateLayout layout = *this;
        const StateBits all = relevantIn({{~std::uint64_t{0}, ~std::uint64_t{0}}});
        for (std::size_t i = 0; i < all.size(); ++i)
            layout.words_[i] = {all[i], all[i], 0, 0, 0};
        return layout;
    }

    /// The same layout, but these members of sets must be equal too.
    StateLayout exactIn(const StateBits& members) const {
        StateLayout layout = *this;
        for (std::size_t i = 0; i < members.size(); ++i) {
            layout.words_[i].moreMembers |= members[i];
            layout.words_[i].fewerMembers |= members[i];
        }
        return layout;
    }

    bool hasDamage = false;       ///< Some step does damage.
    bool remembersDamage = false; ///< Damage that is taken early can spare the hero some later.
    bool hasDeadlines = false;    ///< Some cells can be entered only until a certain second.
    std::uint64_t period = 1;     ///< All that changes with time is as it was after this many seconds.
    StateField phase{};           ///< The clock modulo the period.
    StateField paidKinds{};       ///< The kinds of tower that cannot hurt any more.
    StateField gaugeSpent{};
    std::vector<Thing> things;
    /// Which limit the level is past, in English, or null. A state then lacks something, and must not be
    /// searched.
    const char* excess = nullptr;

private:
    static constexpr int wordCount = std::tuple_size<StateBits>::value; // NOLINT(modernize-type-traits)

    /// Bits that must be equal are among both `moreMembers` and `fewerMembers`.
    struct Word {
        std::uint64_t moreMembers, fewerMembers, higher, lower, guards;
    };

    StateField allocate(int width, int spare) {
        for (int word = 0; word < wordCount; ++word) {
            const int shift = bitsUsed_[word];
            if (shift + width + spare < 64) {
                bitsUsed_[word] += width + spare;
                wordsUsed_ = std::max(wordsUsed_, word + 1);
                return {word, shift, (std::uint64_t{1} << width) - 1};
            }
        }
        excess = translatable(
            "Text",
            "the level's keys, gauge, kinds of tower, things to collect, switches and period together need more than 126 bits");
        return {};
    }

    std::array<Word, wordCount> words_{};
    std::array<int, wordCount> bitsUsed_{};
    int wordsUsed_ = 0;
};

} // namespace dunzou
