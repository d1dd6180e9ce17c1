#include "ui/render/heat.h"

#include "solver/analysis/detour.h"
#include "solver/analysis/reach.h"
#include "solver/io/formats/rule_names.h"
#include "solver/text/text.h"
#include "ui/document/uses.h"

namespace dunzou::ui {
namespace {

/// Spreads the values from 0 to `top` over a stretch of the ramp.
class Scale {
public:
    explicit Scale(std::int64_t top, int first = Heat::lowest, int last = Heat::highest)
        : top_(top), first_(first),
          step_((std::int64_t{last - first} << fractionBits) / std::max<std::int64_t>(top, 1)) {}

    [[nodiscard]] std::int64_t top() const { return top_; }
    [[nodiscard]] Heat::Shade operator()(std::int64_t value) const {
        return static_cast<Heat::Shade>(first_ + ((value * step_ + half) >> fractionBits));
    }
    [[nodiscard]] QStringList ticks() const {
        if (top_ % 2 != 0 || top_ == 0)
            return {"0", QString::number(top_)};
        return {"0", QString::number(top_ / 2), QString::number(top_)};
    }

private:
    static constexpr int fractionBits = 54;
    static constexpr std::int64_t half = std::int64_t{1} << (fractionBits - 1);
    std::int64_t top_;
    int first_;
    std::int64_t step_;
};

template <class ShadeOf>
void fillShades(Position at, int stride, std::span<Heat::Shade> shades, ShadeOf shadeOf) {
    for (Heat::Shade& shade : shades) {
        shade = shadeOf(at);
        at.column += stride;
    }
}

/// Where guards or patterns change the threat, it is that of the playhead's second.
class ThreatHeat final : public Heat {
public:
    ThreatHeat(TerrainPointer terrain, std::shared_ptr<const ThreatField> field, bool leavesOutPaid)
        : terrain_(std::move(terrain)), field_(std::move(field)),
          scale_(field_->highest() + strongestTimed()), leavesOutPaid_(leavesOutPaid) {}

    void shadeRow(Position first, int stride, const Moment& moment, std::span<Shade> shades) const override {
        const auto shadeOf = [scale = scale_](std::int64_t damage) {
            return damage == 0 ? none : scale(std::min(damage, scale.top()));
        };
        if (terrain_->sentries() == nullptr)
            field_->sampleRow(first, stride, terrain_->layout().paidKinds.get(heroAt(moment).bits), shades,
                              shadeOf);
        else
            fillShades(first, stride, shades, [&](Position at) { return shadeOf(damageAt(at, moment)); });
    }

    QString label(Position at, const Moment& moment) const override {
        const std::int64_t damage = damageAt(at, moment);
        return damage == 0 ? QString() : QString::number(damage);
    }

    QString describe(Position at, const Moment& moment) const override {
        return scale_.top() == 0 ? QString() : Text::tr("threat %1").arg(damageAt(at, moment));
    }

    HeatLegend legend() const override {
        if (scale_.top() == 0)
            return {};
        return {leavesOutPaid_ ? Text::tr("Damage still unpaid")
                               : Text::tr(namesOf(terrain_->level().rules.damage).threatTitle),
                scale_.ticks()};
    }

private:
    /// The scale has room for one guard or timed tower on top of the others.
    [[nodiscard]] int strongestTimed() const {
        const Level& map = terrain_->level();
        int strongest = 0;
        forEachBit(terrain_->harmful(), [&](int kind) {
            const Tower& tower = map.legend.towerOf(kind);
            if (!tower.active.empty() || map.hasGuard(map.legend.kinds()[kind]))
                strongest = std::max(strongest, tower.damage);
        });
        return strongest;
    }

    [[nodiscard]] const State& heroAt(const Moment& moment) const {
        static const State unhurt;
        return leavesOutPaid_ ? moment.hero : unhurt;
    }

    [[nodiscard]] std::int64_t damageAt(Position at, const Moment& moment) const {
        return threatInSecond(*terrain_, *field_, at, moment.nearestSecond, heroAt(moment));
    }

    TerrainPointer terrain_;
    std::shared_ptr<const ThreatField> field_;
    Scale scale_;
    bool leavesOutPaid_;
};

/// Stands in for one whose search met its memory bound.
class WithheldHeat final : public Heat {
public:
    void shadeRow(Position /*first*/, int /*stride*/, const Moment& /*moment*/,
                  std::span<Shade> shades) const override {
        std::ranges::fill(shades, none);
    }
    QString label(Position /*at*/, const Moment& /*moment*/) const override { return {}; }
    QString describe(Position /*at*/, const Moment& /*moment*/) const override { return {}; }
    HeatLegend legend() const override {
        return {.title = Text::tr("Incomplete: the search met its memory bound"), .isIncomplete = true};
    }
};

/// Least damage or earliest arrival.
class ReachHeat : public Heat {
public:
    using Phrase = std::function<QString(std::int64_t value)>;

    ReachHeat(Grid<std::int64_t> field, QString title, Phrase phrase)
        : values(std::move(field)), scale(std::max<std::int64_t>(std::ranges::max(values.values()), 0)),
          title_(std::move(title)), phrase_(std::move(phrase)) {}

    void shadeRow(Position first, int stride, const Moment& /*moment*/,
                  std::span<Shade> shades) const override {
        fillShades(first, stride, shades,
                   [this](Position at) { return values[at] == outOfReach ? none : scale(values[at]); });
    }
    QString label(Position at, const Moment& /*moment*/) const override {
        return values[at] == outOfReach ? QString() : QString::number(values[at]);
    }
    QString describe(Position at, const Moment& /*moment*/) const override {
        return values[at] == outOfReach ? Text::tr("out of reach") : phrase_(values[at]);
    }
    HeatLegend legend() const override { return {title_, scale.ticks()}; }

protected:
    Grid<std::int64_t> values;
    Scale scale;

private:
    QString title_;
    Phrase phrase_;
};

/// Earliest arrival up to the playhead. The wave's edge has the accent, and so rests on a monster for its
/// fight.
class WaveHeat final : public ReachHeat {
public:
    WaveHeat(ReachHeat arrival, TerrainPointer terrain)
        : ReachHeat(std::move(arrival)), terrain_(std::move(terrain)) {}

    void shadeRow(Position first, int stride, const Moment& moment, std::span<Shade> shades) const override {
        fillShades(first, stride, shades, [&](Position at) {
            if (!isEntered(at, moment))
                return none;
            return values[at] >= moment.second ? accent : scale(values[at]);
        });
    }
    QString label(Position at, const Moment& moment) const override {
        return isEntered(at, moment) ? ReachHeat::label(at, moment) : QString();
    }
    HeatLegend legend() const override {
        return {Text::tr("%1 (press Play)").arg(ReachHeat::legend().title), scale.ticks(),
                Text::tr("the wave's edge")};
    }
    std::int64_t duration() const override { return scale.top(); }

private:
    [[nodiscard]] bool isEntered(Position at, const Moment& moment) const {
        return values[at] != outOfReach && values[at] - terrain_->pieceAt(at).fight <= moment.second;
    }

    TerrainPointer terrain_;
};

/// The objective's second measure takes the lower half of the ramp, and any loss in its first the upper half.
class DetourHeat final : public Heat {
public:
    DetourHeat(Grid<Score> detours, const Rules& rules, const std::stop_token& stop)
        : detours_(std::move(detours)), shades_(detours_.size()), objective_(rules.objective),
          unit_(rules.unit) {
        std::int64_t mostFirst = 0;
        std::int64_t mostSecond = 0;
        for (const Score detour : detours_.values()) {
            throwIfCancelled(stop);
            const auto [first, second] = rank(detour, objective_);
            mostFirst = std::max(mostFirst, first);
            mostSecond = std::max(mostSecond, first == 0 ? second : 0);
        }
        const int middle = mostFirst == 0 ? highest : mostSecond == 0 ? lowest : highest / 2;
        second_ = Scale(mostSecond, lowest, middle);
        first_ = Scale(mostFirst, middle, highest);
        std::ranges::transform(detours_.values(), shades_.values().begin(), [&](Score detour) {
            throwIfCancelled(stop);
            const auto [major, minor] = rank(detour, objective_);
            if (major != 0)
                return major < 0 ? none : first_(major);
            return minor == 0 ? accent : second_(minor);
        });
    }

    void shadeRow(Position first, int stride, const Moment& /*moment*/,
                  std::span<Shade> shades) const override {
        fillShades(first, stride, shades, [this](Position at) { return shades_[at]; });
    }
    QString label(Position at, const Moment& /*moment*/) const override {
        const auto [major, minor] = rank(detours_[at], objective_);
        if (major != 0)
            return major < 0 ? QString() : extra(major, !isSafest());
        return minor == 0 ? "0" : extra(minor, isSafest());
    }
    QString describe(Position at, const Moment& /*moment*/) const override {
        const Score detour = detours_[at];
        if (detour == noRouteThrough)
            return Text::tr("no route passes here");
        if (detour == Score{})
            return Text::tr("on an optimal route");
        return Text::tr("detour: %1").arg(Text::ofChange(detour, unit_));
    }
    HeatLegend legend() const override {
        const auto inWords = [this](std::int64_t value, bool isTime) {
            return Text::ofChange(isTime ? Score{0, value} : Score{value, 0}, unit_);
        };
        QStringList ticks{">0"};
        if (second_.top() > 0)
            ticks << inWords(second_.top(), isSafest());
        if (first_.top() > 0)
            ticks << inWords(first_.top(), !isSafest());
        return {Text::tr("Detour"), ticks.size() > 1 ? ticks : QStringList(), Text::tr("optimal")};
    }

private:
    [[nodiscard]] bool isSafest() const { return objective_ == Objective::Safest; }
    [[nodiscard]] QString extra(std::int64_t value, bool isTime) const {
        return QString(isTime && unit_ == Unit::Seconds ? "+%1s" : "+%1").arg(value);
    }

    Grid<Score> detours_;
    Grid<Shade> shades_; ///< A far view would otherwise read sixteen bytes a pixel.
    Objective objective_;
    Unit unit_;
    Scale first_{0};
    Scale second_{0};
};

} // namespace

QString nameOf(HeatKind kind) {
    switch (kind) {
    case HeatKind::Threat: return Text::tr("Threat");
    case HeatKind::ThreatAtPlayhead: return Text::tr("Threat at the playhead");
    case HeatKind::LeastDamage: return Text::tr("Least damage to reach");
    case HeatKind::Arrival: return Text::tr("Earliest arrival");
    case HeatKind::Wave: return Text::tr("Arrival as a wave");
    case HeatKind::Detour: break;
    }
    return Text::tr("Detour");
}

bool appliesTo(HeatKind kind, const Level& map) {
    if (kind == HeatKind::ThreatAtPlayhead && map.rules.damage == DamageRule::EverySecond)
        return false;
    return hasDamage(map.legend) || (!isThreat(kind) && kind != HeatKind::LeastDamage);
}

std::shared_ptr<const Heat> threatHeat(HeatKind kind, TerrainPointer terrain,
                                       std::shared_ptr<const ThreatField> field) {
    return std::make_shared<ThreatHeat>(std::move(terrain), std::move(field),
                                        kind == HeatKind::ThreatAtPlayhead);
}

std::shared_ptr<const Heat> searchedHeat(HeatKind kind, const TerrainPointer& terrain,
                                         const std::stop_token& stop) {
    if (kind == HeatKind::Detour) {
        if (auto detours = detourField(*terrain, {stop}))
            return std::make_shared<DetourHeat>(std::move(*detours), terrain->level().rules, stop);
    } else if (kind == HeatKind::LeastDamage) {
        if (auto field = leastDamageField(*terrain, {stop}))
            return std::make_shared<ReachHeat>(std::move(*field), nameOf(kind), [](std::int64_t value) {
                return Text::tr("reached with %1 damage").arg(value);
            });
    } else if (auto field = earliestArrivalField(*terrain, {stop})) {
        const Unit unit = terrain->level().rules.unit;
        ReachHeat arrival(
            std::move(*field),
            unit == Unit::Seconds ? Text::tr("Seconds to arrive")
                                  : Text::tr("Arrival, in %1").arg(Text::nameOf(unit)),
            [unit](std::int64_t value) { return Text::tr("reached in %1").arg(Text::time(value, unit)); });
        if (kind == HeatKind::Wave)
            return std::make_shared<WaveHeat>(std::move(arrival), terrain);
        return std::make_shared<ReachHeat>(std::move(arrival));
    }
    return std::make_shared<WithheldHeat>();
}

} // namespace dunzou::ui
