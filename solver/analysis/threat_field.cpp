#include "solver/analysis/threat_field.h"

#include "solver/rules/bits/bytes.h"
#include "solver/rules/mechanics/sentries.h"
#include "solver/search/terrain.h"

namespace dunzou {
namespace {

/// Bit i of a cell tells whether the kind `first + i`, of those in `kinds`, covers it.
Grid<std::uint8_t> coveringKinds(const std::vector<BitGrid>& cover, Size size, Mask kinds, int first,
                                 const std::stop_token& stop) {
    Grid<std::uint8_t> covering(size);
    std::vector<std::uint8_t> padded(size.columns + bytes::perWord);
    for (int row = 0; row < size.rows; ++row) {
        throwIfCancelled(stop);
        std::ranges::fill(padded, 0);
        forEachBit(kinds, [&](int kind) {
            std::uint8_t* const sets = padded.data();
            const BitGrid::Word* const words = cover[kind].row(row).data();
            const std::uint64_t bits = bytes::lowBits << (kind - first);
            for (int column = 0, end = size.columns; column < end; column += bytes::perWord) {
                const auto eight = static_cast<std::uint8_t>(words[column / BitGrid::wordBits] >>
                                                             column % BitGrid::wordBits);
                bytes::store(sets + column, bytes::load(sets + column) | (bytes::masks[eight] & bits));
            }
        });
        std::copy_n(padded.begin(), size.columns, covering.row(row).begin());
    }
    return covering;
}

} // namespace

ThreatField::ThreatField(const Level& level, const std::stop_token& stop)
    : ThreatField(Terrain(level, stop), stop) {}

ThreatField::ThreatField(const Terrain& terrain, const std::stop_token& stop) {
    const Size size = terrain.level().size();
    if (terrain.towers() == nullptr)
        return;
    if (!terrain.has(Feature::DamageOncePerKind)) {
        perSecond_ = terrain.towers()->damagePerSecond(stop);
        std::uint32_t highest = 0;
        for (int row = 0; row < size.rows; ++row) {
            throwIfCancelled(stop);
            for (const std::uint32_t damage : perSecond_->row(row))
                highest = std::max(highest, damage);
        }
        highest_ = highest;
        return;
    }
    const std::vector<BitGrid>& cover = terrain.towers()->cover(stop);
    for (int first = 0; first < maxTowerKinds; first += kindsOfPlane) {
        const Mask kinds = terrain.towers()->harmful() & Mask{setsOfPlane - 1} << first;
        if (kinds == 0)
            continue;
        Plane& plane = planes_.emplace_back(Plane{first, coveringKinds(cover, size, kinds, first, stop)});
        for (Mask set = 0; set < setsOfPlane; ++set)
            plane.damageOfSet[set] = terrain.level().legend.damageOf(set << first & kinds);
    }
    const int mostPossible = terrain.level().legend.damageOf(terrain.towers()->harmful());
    std::vector<int> damages(size.columns);
    for (int row = 0; row < size.rows && highest_ < mostPossible; ++row) {
        throwIfCancelled(stop);
        sampleRow({row, 0}, 1, 0, std::span(damages),
                  [](std::int64_t damage) { return static_cast<int>(damage); });
        highest_ = std::max<std::int64_t>(highest_, std::ranges::max(damages));
    }
}

std::int64_t threatInSecond(const Terrain& terrain, const ThreatField& field, Position cell,
                            std::int64_t second, const State& hero) {
    const Level& level = terrain.level();
    const Sentries* const sentries = terrain.sentries();
    Mask counted = terrain.layout().paidKinds.get(hero.bits);
    if (sentries == nullptr || (!sentries->timedCover().contains(cell) && hero.things == ThingSet()))
        return field.at(cell, counted);
    const bool countsKinds = level.rules.damage == DamageRule::OncePerKind;
    std::int64_t damage = level.rules.damage == DamageRule::OncePerTower ? 0 : field.at(cell, counted);
    counted |= countsKinds && terrain.towers() != nullptr ? terrain.towers()->kindsAt(cell) : 0;
    sentries->forEachReaching(
        cell, second, second, false, [&](const Sentries::Sentry& sentry, std::int64_t, std::int64_t) {
            const Mask kind = level.legend.kindBit(sentry.kind);
            if (sentry.tower.hurts() && !includes(counted, kind) && !sentries->isPaid(hero, sentry))
                damage += sentry.tower.damage;
            counted |= countsKinds ? kind : 0;
        });
    return damage;
}

bool isWatchedInSecond(const Terrain& terrain, Position cell, std::int64_t second) {
    bool isWatched = false;
    if (const Sentries* sentries = terrain.sentries();
        sentries != nullptr && sentries->timedCover().contains(cell))
        sentries->forEachReaching(cell, second, second, false,
                                  [&](const Sentries::Sentry& sentry, std::int64_t, std::int64_t) {
                                      isWatched = isWatched || sentry.tower.deadly;
                                  });
    return isWatched;
}

} // namespace dunzou
