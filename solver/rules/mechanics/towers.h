#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"
#include "solver/rules/lazy.h"
#include "solver/rules/mechanics/tower_range.h"

namespace dunzou {

/// Towers that stand still, are always active, and hurt. Under once-per-kind the state is the set of kinds
/// paid. Damage depends only on that set, so a subset is never worse. Under every-second there is no state.
/// Under once-per-tower they are left to Sentries, and this has only their tables.
class Towers : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) {
        return piece.tower && piece.tower->hurts() && piece.tower->active.empty();
    }

    Towers(const Game& game, StateLayout& layout)
        : level_(game.level()), hurtsOnce_(level_.rules.damage == DamageRule::OncePerKind),
          paid_(declareDamage(level_, layout)) {
        for (const Symbol symbol : game.symbolsWhere(isUsedBy))
            harmful_ |= level_.legend.kindBit(symbol);
    }

    /// Tells the layout that something hurts, and gives the field of the kinds that are paid. It has a width
    /// only under once-per-kind.
    static StateField declareDamage(const Level& level, StateLayout& layout) {
        layout.remembersDamage = level.rules.damage == DamageRule::OncePerKind;
        if (layout.remembersDamage && !layout.hasDamage)
            layout.paidKinds = layout.addSet(static_cast<int>(level.legend.kinds().size()), Better::Less);
        layout.hasDamage = true;
        return layout.paidKinds;
    }

    /// The kinds that stand on the map and do damage.
    Mask harmful() const { return harmful_; }
    /// The kinds that cannot hurt any more.
    Mask paidIn(const StateBits& bits) const { return paid_.get(bits); }

    /// For each harmful kind, the cells that it covers.
    const std::vector<BitGrid>& cover(const StopToken& stop) const {
        return cover_.get([&]() -> std::vector<BitGrid> {
            std::vector<BitGrid> byKind(level_.legend.kinds().size());
            forEachBit(harmful_, [&](int kind) { byKind[kind] = coverOfKind(level_, kind, stop); });
            return byKind;
        });
    }

    /// For each cell, the summed damage of every single tower that covers it.
    const std::shared_ptr<const Grid<std::uint32_t>>& damagePerSecond(const StopToken& stop) const {
        return perSecond_.get(
            [&] { return std::make_shared<Grid<std::uint32_t>>(summedDamage(level_, harmful_, stop)); });
    }

    /// Those of the harmful kinds in `among` that cover the cell.
    Mask kindsAt(Position at, Mask among = ~Mask{0}) const {
        const std::vector<BitGrid>& byKind = cover({});
        Mask kinds = 0;
        forEachBit(harmful_ & among, [&](int kind) { kinds |= Mask{byKind[kind].contains(at)} << kind; });
        return kinds;
    }

    int hooksFor(const Piece& /*piece*/) const override {
        return level_.rules.damage == DamageRule::OncePerTower ? 0 : Entering | Danger;
    }

    void prepare(const StopToken& stop) const override {
        if (hurtsOnce_)
            cover(stop);
        else
            damagePerSecond(stop);
    }

    bool enter(const Transition& transition) const override {
        State& state = transition.state;
        const Mask paid = paidIn(state.bits);
        // The tables give the damage at once, but do not name the towers.
        if (transition.events == nullptr && cover_.peek() != nullptr && hurtsOnce_) {
            const Mask fresh = kindsAt(state.at, ~paid);
            paid_.set(state.bits, paid | fresh);
            state.score.damage += level_.legend.damageOf(fresh);
        } else if (transition.events == nullptr && perSecond_.peek() != nullptr && !hurtsOnce_) {
            state.score.damage += (**perSecond_.peek())[state.at] * (state.score.seconds - transition.began);
        } else if (paid != harmful_) {
            for (const Position tower : towersReaching(level_, state.at, harmful_ & ~paid))
                strike(tower, transition);
        }
        return true;
    }

private:
    void strike(Position tower, const Transition& transition) const {
        State& state = transition.state;
        const Mask kind = level_.legend.kindBit(level_.cells[tower]);
        const int damage = level_.pieceAt(tower).tower->damage;
        if (includes(paidIn(state.bits), kind))
            return;
        if (hurtsOnce_)
            paid_.set(state.bits, paidIn(state.bits) | kind);
        const std::int64_t last = hurtsOnce_ ? transition.arrival : state.score.seconds;
        for (std::int64_t second = hurtsOnce_ ? last : transition.began + 1; second <= last; ++second) {
            state.score.damage += damage;
            if (transition.events != nullptr)
                transition.events->push_back({Event::Type::Hit, second, state.at, tower, damage, 0});
        }
    }

    const Level& level_;
    bool hurtsOnce_;
    StateField paid_;
    Mask harmful_ = 0;
    Lazy<std::vector<BitGrid>> cover_;
    Lazy<std::shared_ptr<const Grid<std::uint32_t>>> perSecond_;
};

} // namespace dunzou
