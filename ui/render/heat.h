#pragma once

#include "solver/analysis/threat_field.h"
#include "solver/io/formats/map_file.h"
#include "solver/search/terrain.h"
#include "ui/render/moment.h"

#include <QStringList>

namespace dunzou::ui {

enum class HeatKind { Threat, ThreatAtPlayhead, LeastDamage, Arrival, Wave, Detour };

inline constexpr std::array heatKinds{HeatKind::Threat,      HeatKind::ThreatAtPlayhead,
                                      HeatKind::LeastDamage, HeatKind::Arrival,
                                      HeatKind::Wave,        HeatKind::Detour};

[[nodiscard]] QString nameOf(HeatKind kind);
/// Whether it can tell anything about such a map.
[[nodiscard]] bool appliesTo(HeatKind kind, const Level& map);

struct HeatLegend {
    QString title;
    QStringList ticks;         ///< Evenly spread along the ramp; none if no cell is shaded.
    QString accentLabel;       ///< What the accent colour means, if it is used.
    bool isIncomplete = false; ///< No cell is shaded, and the title says why.

    [[nodiscard]] bool isBlank() const { return ticks.isEmpty() && accentLabel.isEmpty(); }
};

/// A value for each cell, as a shade, a short label and a phrase.
class Heat {
public:
    using Shade = std::uint8_t;
    static constexpr Shade none = 0;
    static constexpr Shade lowest = 1;
    static constexpr Shade highest = 254;
    static constexpr Shade accent = 255;

    virtual ~Heat() = default;

    /// Fills `shades` from every `stride`th cell of a row, beginning at `first`.
    virtual void shadeRow(Position first, int stride, const Moment& moment,
                          std::span<Shade> shades) const = 0;
    [[nodiscard]] virtual QString label(Position at, const Moment& moment) const = 0;
    [[nodiscard]] virtual QString describe(Position at, const Moment& moment) const = 0;
    [[nodiscard]] virtual HeatLegend legend() const = 0;
    /// How long it takes to play, if it changes with time by itself.
    [[nodiscard]] virtual std::int64_t duration() const { return 0; }
};

[[nodiscard]] constexpr bool isThreat(HeatKind kind) {
    return kind == HeatKind::Threat || kind == HeatKind::ThreatAtPlayhead;
}

/// O(1), from a field that is there already.
[[nodiscard]] std::shared_ptr<const Heat> threatHeat(HeatKind kind, TerrainPointer terrain,
                                                     std::shared_ptr<const ThreatField> field);

/// The other kinds, each of which takes a search of the whole map.
[[nodiscard]] std::shared_ptr<const Heat> searchedHeat(HeatKind kind, const TerrainPointer& terrain,
                                                       const std::stop_token& stop);

} // namespace dunzou::ui
