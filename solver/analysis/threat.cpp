#include "solver/analysis/threat.h"

#include "solver/model/cancellation.h"
#include "solver/search/bytes.h"
#include "solver/search/terrain.h"

namespace dunzou {
namespace {

Grid<KindSet> coveringKinds(const Terrain& terrain, const std::stop_token& stop) {
    Grid<KindSet> covering(terrain.map().size());
    std::vector<KindSet> padded(covering.columns() + bytes::perWord);
    for (int row = 0; row < covering.rows() && !terrain.harmful().empty(); ++row) {
        throwIfCancelled(stop);
        std::ranges::fill(padded, KindSet{});
        for (Kind kind = 0; kind < kindCount; ++kind) {
            if (!terrain.harmful().contains(kind))
                continue;
            for (int column = 0; column < covering.columns(); column += bytes::perWord) {
                const std::uint64_t covered = bytes::masks[terrain.coveredBy(kind).eightFrom({row, column})];
                bytes::store(&padded[column],
                             bytes::load(&padded[column]) | (covered & bytes::lowBits << kind));
            }
        }
        std::copy_n(padded.begin(), covering.columns(), covering.row(row).begin());
    }
    return covering;
}

} // namespace

ThreatField::ThreatField(const Map& map, const std::stop_token& stop) {
    const Terrain terrain(map, stop);
    if (map.rules.damage == DamageRule::EverySecond) {
        perSecond_ = damagePerSecond(map, stop);
        for (const std::uint32_t damage : perSecond_.values())
            highest_ = std::max<std::int64_t>(highest_, damage);
        return;
    }
    covering_ = coveringKinds(terrain, stop);
    for (const KindSet set : terrain.setsByDamage())
        damageOfSet_[set.bits] = terrain.damageOf(set);
    const int mostPossible = damageOfSet_[terrain.harmful().bits];
    for (int row = 0; row < covering_.rows() && highest_ < mostPossible; ++row) {
        throwIfCancelled(stop);
        for (const KindSet set : covering_.row(row))
            highest_ = std::max<std::int64_t>(highest_, damageOfSet_[set.bits]);
    }
}

} // namespace dunzou
