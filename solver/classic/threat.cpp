#include "solver/analysis/threat.h"

#include "solver/analysis/threat_map.h"
#include "solver/classic/as_level.h"

namespace dunzou {

struct ThreatField::Inner : ThreatMap {
    using ThreatMap::ThreatMap;
};

ThreatField::ThreatField(const Map& map, const std::stop_token& stop) {
    const Level level = levelOf(map);
    threat_ = std::make_shared<const Inner>(Terrain(level, stop), stop);
}

std::int64_t ThreatField::at(Position cell, KindSet paid) const {
    return threat_->at(cell, paid.bits);
}

std::int64_t ThreatField::highest() const {
    return threat_->highest();
}

} // namespace dunzou
