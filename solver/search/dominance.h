#pragma once

#include "solver/model/mask.h"

#include <deque>
#include <unordered_map>
#include <vector>

namespace dunzou {

/// What a partial route has going for it, beside the measure by which a search orders them.
struct Merits {
    std::int64_t secondMeasure = 0; ///< Less is better; 0 where the order alone decides.
    std::int64_t timeInHand = 0;    ///< Against the fire, beyond what the measures tell.
    Mask paid = 0;
    Mask keys = 0;
    int gauge = 0;

    [[nodiscard]] bool areAsGoodAs(const Merits& other) const {
        return gauge >= other.gauge && includes(keys, other.keys) && includes(other.paid, paid) &&
               secondMeasure <= other.secondMeasure && timeInHand >= other.timeInHand;
    }
};

/// Remembers, for each place, the merits of the partial routes that got there, so that a later route with no
/// merit of its own is dropped. Routes must be added in the search's order.
///
/// A place compares a newcomer with a short list. Once that is full, as it is among many keys, further routes
/// are filed by their exact keys and kinds, which keeps the check quick at the price of dropping fewer.
class Dominance {
public:
    explicit Dominance(std::size_t places) : heads_(places, none), isCrowded_(places) {}

    [[nodiscard]] bool beats(std::uint32_t place, const Merits& merits) const;
    /// Requires merits that are not beaten.
    void add(std::uint32_t place, const Merits& merits);

    [[nodiscard]] std::size_t bytes() const;
    static constexpr std::size_t bytesPerRecord = sizeof(Merits) + sizeof(std::int64_t);

private:
    using Link = std::uint32_t;
    static constexpr Link none = ~Link{0};

    struct Record {
        Merits merits;
        Link next = none;
    };
    struct Drawer {
        std::uint32_t place;
        Mask paid;
        Mask keys;

        friend bool operator==(const Drawer&, const Drawer&) = default;
    };
    struct DrawerHash {
        std::size_t operator()(const Drawer& drawer) const noexcept {
            return (drawer.place * 0x9E3779B97F4A7C15 + drawer.paid) * 0x10001 + drawer.keys;
        }
    };

    [[nodiscard]] bool listBeats(Link head, const Merits& merits) const;
    /// Frees the records that `merits` make needless, and gives how many are left.
    int thinOut(Link& head, const Merits& merits);
    void prepend(Link& head, const Merits& merits);

    std::vector<Link> heads_;
    std::vector<bool> isCrowded_;
    std::unordered_map<Drawer, Link, DrawerHash> drawers_;
    std::deque<Record> records_;
    Link firstFree_ = none;
};

} // namespace dunzou
