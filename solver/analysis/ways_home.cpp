#include "solver/analysis/ways_home.h"

#include <algorithm>

namespace dunzou {
namespace {

class BackwardSearch {
public:
    BackwardSearch(const Harm& harm, const SearchOptions& options)
        : harm_(harm), terrain_(harm.terrain()), level_(terrain_.level()), options_(options),
          dominance_(level_.size().area() + terrain_.tables().entries.size()), queue_(Objective::Fastest) {}

    void run(const std::function<void(const WayHome&)>& visit) {
        terrain_.walkable().forEach([this](Position at) {
            if (terrain_.isGoal(at))
                queue_.push({}, {at});
        });
        const std::size_t tables = level_.size().area() * Dominance::bytesPerRecord;
        while (!queue_.empty()) {
            throwIfCancelled(options_.stop);
            if (const std::size_t used = dominance_.bytes() + queue_.bytes();
                used - std::min(used, tables) > options_.memoryBound)
                throw OutOfRoom();
            if (const WayHome way = queue_.take(); claim(numberOf(way.from), way)) {
                visit(way);
                extend(way);
            }
        }
    }

private:
    [[nodiscard]] std::uint32_t numberOf(Position at) const {
        return at.row * level_.cells.columns() + at.column;
    }

    [[nodiscard]] static Merits meritsOf(const WayHome& way) {
        return {way.score.damage, way.latestClock, way.kinds, ~way.keysNeeded, -way.gaugeNeeded};
    }

    bool claim(std::uint32_t place, const WayHome& way) {
        if (dominance_.beats(place, meritsOf(way)))
            return false;
        dominance_.add(place, meritsOf(way));
        return true;
    }

    /// Puts the entering of a cell in front of the way. False if no hero could then take it.
    bool prepend(WayHome& way, Position entered, Arrival arrival) const {
        const Piece& piece = terrain_.pieceAt(entered);
        const int seconds = arrival == Arrival::OnFoot ? piece.cost + piece.fight : 0;
        way.keysNeeded = keys::neededBefore(way.keysNeeded, terrain_.entryAt(entered));
        way.gaugeNeeded = gauge::neededBefore(way.gaugeNeeded, piece);
        way.score.seconds += seconds;
        harm_.inflict(entered, seconds, way.kinds, way.score.damage);
        if (const std::int64_t burns = terrain_.fire().secondAt(entered); burns != Fire::never)
            way.latestClock = std::min(way.latestClock, burns - 1);
        way.latestClock -= way.latestClock == Fire::never ? 0 : seconds;
        return way.gaugeNeeded <= level_.rules.gauge && way.latestClock >= 0;
    }

    void extend(WayHome way) {
        Position entered = way.from;
        if (const auto thrower = terrain_.twinOf(entered)) {
            if (!prepend(way, std::exchange(entered, *thrower), Arrival::Thrown))
                return;
        }
        if (!prepend(way, entered, Arrival::OnFoot))
            return;
        const auto offerFrom = [&](Position from) {
            way.from = from;
            if (from != entered && level_.isWalkable(from) && !terrain_.isGoal(from) &&
                !dominance_.beats(numberOf(from), meritsOf(way)))
                queue_.push(way.score, way);
        };
        for (const Position move : moves)
            offerFrom(entered + move);

        // As in the forward search, one place stands for all portals of a symbol. That would hide the way by
        // which a start on one fetches its own cell's key.
        const Piece& piece = terrain_.pieceAt(entered);
        const Symbol symbol = level_.cells[entered];
        if (piece.portal == Portal::Optional &&
            (piece.key || claim(static_cast<std::uint32_t>(level_.size().area() + symbol), way)))
            std::ranges::for_each(terrain_.portals().groups().at(symbol).cells, offerFrom);
    }

    const Harm& harm_;
    const Terrain& terrain_;
    const Level& level_;
    const SearchOptions& options_;
    Dominance dominance_;
    RankedQueue<WayHome> queue_;
};

} // namespace

std::optional<Score> WayHome::after(const StateSearch::Label& label, const Terrain& terrain) const {
    const HeroState& hero = label.hero;
    if (!includes(hero.keys, keysNeeded) || hero.gauge < gaugeNeeded || hero.score.seconds > latestClock)
        return std::nullopt;
    return label.score() + score - Score{terrain.tables().damageOf(kinds & hero.paid), 0};
}

void forEachWayHome(const Harm& harm, const SearchOptions& options,
                    const std::function<void(const WayHome&)>& visit) {
    BackwardSearch(harm, options).run(visit);
}

} // namespace dunzou
