#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/mechanics/cell_numbers.h"
#include "solver/rules/mechanics/towers.h"

namespace dunzou {

/// The towers that must be looked at one by one: guards, towers with a pattern, and under once-per-tower all
/// that hurt. Under that rule each is one of the state's things.
class Sentries : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) {
        return piece.tower && !piece.tower->active.empty() && matters(*piece.tower);
    }
    static bool isUsedUnder(const Rules& rules) { return rules.damage == DamageRule::OncePerTower; }
    static constexpr bool isUsedByGuards = true;

    /// One of them, as it stands in some second.
    struct Sentry {
        Symbol kind;
        const Tower& tower;
        Position at;
        int guard; ///< From 1, or 0 for a tower that stands on the map.
    };

    Sentries(const Game& game, StateLayout& layout)
        : level_(game.level()), rule_(level_.rules.damage), standing_(symbolsOf(game), level_) {
        for (const Symbol symbol : symbolsOf(game)) {
            kinds_ |= level_.legend.kindBit(symbol);
            declare(symbol, layout);
        }
        for (std::size_t i = 0; i < level_.guards.size(); ++i) {
            const Guard& guard = level_.guards[i];
            const Tower& tower = *level_.legend[guard.piece].tower;
            if (!matters(tower))
                continue;
            patrols_.push_back({&guard, &tower, facingsOf(guard, tower), static_cast<int>(i + 1)});
            layout.addPeriod(guard.path.size());
            declare(guard.piece, layout);
        }
        if (rule_ == DamageRule::OncePerTower)
            addThings(layout);
    }

    /// The kinds among them that do damage.
    Mask harmful() const { return harmful_; }

    /// The cells that a guard, or a tower with a pattern, may ever reach. It may hold some that walls hide.
    const BitGrid& timedCover(const StopToken& stop = {}) const {
        return timedCover_.get([&]() -> BitGrid {
            BitGrid all(level_.size());
            forEachBit(kinds_, [&](int kind) {
                if (!level_.legend.towerOf(kind).active.empty())
                    all |= coverOfKind(level_, kind, stop);
            });
            for (const Patrol& patrol : patrols_) {
                for (std::size_t i = 0; i < patrol.facings.size(); ++i) {
                    throwIfCancelled(stop);
                    forEachRowInArc(level_.size(), patrol.guard->path[i], *patrol.tower, patrol.facings[i],
                                    [&](int row, int left, int right) { all.insertRun(row, left, right); });
                }
            }
            return all;
        });
    }

    /// Calls `visit(sentry, second, times)` for each that reaches the cell in a second from `first` to
    /// `last`. Unless `spellsOut`, a second also stands for the later ones in which that sentry does the
    /// same, `times` in all.
    template <class Visit>
    void forEachReaching(Position cell, std::int64_t first, std::int64_t last, bool spellsOut,
                         Visit visit) const {
        const auto secondsOf = [&](std::size_t beat, const Tower& tower) -> Seconds {
            return {first, last,
                    spellsOut
                        ? last - first + 1
                        : static_cast<std::int64_t>(beat * std::max<std::size_t>(tower.active.size(), 1))};
        };
        const bool isTimed = timedCover().contains(cell);
        if (kinds_ != 0 && (isTimed || rule_ == DamageRule::OncePerTower)) {
            forEachTowerReaching(level_, cell, kinds_, [&](Position at) {
                const Sentry sentry{level_.cells[at], *level_.pieceAt(at).tower, at, 0};
                const Seconds seconds = secondsOf(1, sentry.tower);
                for (std::int64_t second = first; seconds.has(second); ++second) {
                    if (isOn(sentry.tower.active, second))
                        visit(sentry, second, seconds.timesOf(second));
                }
            });
        }
        for (std::size_t i = 0; isTimed && i < patrols_.size(); ++i) {
            const Patrol& patrol = patrols_[i];
            const Seconds seconds = secondsOf(patrol.facings.size(), *patrol.tower);
            for (std::int64_t second = first; seconds.has(second); ++second) {
                const std::size_t index = patrol.guard->indexAt(second);
                const Position at = patrol.guard->path[index];
                if (reaches(level_, at, *patrol.tower, patrol.facings[index], cell) &&
                    isOn(patrol.tower->active, second))
                    visit(Sentry{patrol.guard->piece, *patrol.tower, at, patrol.number}, second,
                          seconds.timesOf(second));
            }
        }
    }

    /// True if it has hurt the hero, or its kind has, and it cannot again.
    bool isPaid(const State& state, const Sentry& sentry) const {
        return rule_ == DamageRule::OncePerTower
                   ? state.things.contains(thingOf(sentry))
                   : includes(paid_.get(state.bits), level_.legend.kindBit(sentry.kind));
    }

    /// Under once-per-tower, the towers that stand on the map have the things from `firstThing` on, in this
    /// order.
    const Path& standing() const { return standing_.cells(); }
    int firstThing() const { return first_; }

    int hooksFor(const Piece& /*piece*/) const override {
        return kinds_ != 0 || !patrols_.empty() ? Entering | Danger : 0;
    }
    void prepare(const StopToken& stop) const override { timedCover(stop); }

    bool enter(const Transition& transition) const override {
        State& state = transition.state;
        const bool takesTime = state.score.seconds > transition.began;
        std::int64_t caught = noDeadline;
        forEachReaching(state.at, transition.firstSecond(), transition.lastSecond(),
                        transition.events != nullptr,
                        [&](const Sentry& sentry, std::int64_t second, std::int64_t times) {
                            if (sentry.tower.deadly)
                                caught = std::min(caught, second - transition.lag);
                            else if (rule_ == DamageRule::EverySecond ? takesTime : !isPaid(state, sentry))
                                strike(sentry, second - transition.lag, times, transition);
                        });
        if (caught != noDeadline)
            return transition.refuse(translatable("Text", "the hero would be caught at %1 in second %2"),
                                     state.at, [=] { return std::to_string(caught); });
        return !takesTime || !swapsPlaces(transition) ||
               transition.refuse(translatable("Text", "the hero cannot change places with the guard at %1"),
                                 state.at);
    }

private:
    struct Patrol {
        const Guard* guard;
        const Tower* tower;
        std::vector<int> facings;
        int number;
    };

    /// Those from `first` to `last`, as far as the first `period` of them.
    struct Seconds {
        std::int64_t first, last, period;

        bool has(std::int64_t second) const { return second <= last && second < first + period; }
        std::int64_t timesOf(std::int64_t second) const {
            return last - second < period ? 1 : (last - second) / period + 1;
        }
    };

    static bool matters(const Tower& tower) { return tower.deadly || tower.hurts(); }

    static std::string symbolsOf(const Game& game) {
        const bool takesAll = isUsedUnder(game.level().rules);
        return game.symbolsWhere(
            [=](const Piece& piece) { return isUsedBy(piece) || (takesAll && Towers::isUsedBy(piece)); });
    }

    void declare(Symbol kind, StateLayout& layout) {
        const Tower& tower = *level_.legend[kind].tower;
        layout.addPeriod(std::max<std::size_t>(tower.active.size(), 1));
        if (tower.hurts()) {
            harmful_ |= level_.legend.kindBit(kind);
            paid_ = Towers::declareDamage(level_, layout);
        }
    }

    void addThings(StateLayout& layout) {
        std::vector<Thing> things;
        const auto add = [&](Position at, Symbol kind) {
            things.push_back({at, Thing::Worth::Priced, false, 0, level_.legend[kind].tower->damage});
        };
        for (std::size_t i = 0; i < standing().size() && i <= maxThings; ++i)
            add(standing()[i], level_.cells[standing()[i]]);
        for (const Guard& guard : level_.guards)
            add(guard.path.front(), guard.piece);
        first_ = layout.addThings(harmful_ != 0 ? things : std::vector<Thing>());
    }

    int thingOf(const Sentry& sentry) const {
        return first_ + (sentry.guard > 0 ? static_cast<int>(standing().size()) + sentry.guard - 1
                                          : standing_.numberOf(sentry.at));
    }

    void strike(const Sentry& sentry, std::int64_t second, std::int64_t times,
                const Transition& transition) const {
        State& state = transition.state;
        state.score.damage += sentry.tower.damage * (rule_ == DamageRule::EverySecond ? times : 1);
        if (rule_ == DamageRule::OncePerTower)
            state.things.insert(thingOf(sentry));
        else if (rule_ == DamageRule::OncePerKind)
            paid_.set(state.bits, paid_.get(state.bits) | level_.legend.kindBit(sentry.kind));
        if (transition.events != nullptr)
            transition.events->push_back(
                {Event::Type::Hit, second, state.at, sentry.at, sentry.tower.damage, sentry.guard});
    }

    bool swapsPlaces(const Transition& transition) const {
        const Position to = transition.state.at;
        const std::int64_t second = transition.firstSecond();
        bool swaps = false;
        if (distance(transition.from, to) == 1 && timedCover().contains(to)) {
            for (const Patrol& patrol : patrols_)
                swaps = swaps || (patrol.tower->deadly && patrol.guard->at(second) == transition.from &&
                                  patrol.guard->at(second - 1) == to);
        }
        return swaps;
    }

    const Level& level_;
    DamageRule rule_;
    CellNumbers standing_;
    std::vector<Patrol> patrols_;
    Mask kinds_ = 0; ///< Of those that stand on the map.
    Mask harmful_ = 0;
    StateField paid_{};
    int first_ = 0;
    Lazy<BitGrid> timedCover_;
};

} // namespace dunzou
