#pragma once

#include "solver/rules/level.h"
#include "solver/rules/state.h"

#include <span>

namespace dunzou {

class Terrain;

/// What the towers do to a hero on each cell: on entering it under once-per-kind and once-per-tower, and in
/// each second under every-second. It holds only the towers that stand still, are always active, and are not
/// deadly.
class ThreatField {
public:
    /// Throws std::invalid_argument as `solve` does. The field does not refer to the level.
    explicit ThreatField(const Level& level, const std::stop_token& stop = {});
    explicit ThreatField(const Terrain& terrain, const std::stop_token& stop = {});

    /// Kinds in `paid` no longer hurt under once-per-kind; the other rules ignore them.
    [[nodiscard]] std::int64_t at(Position cell, Mask paid = 0) const {
        std::int64_t damage = perSecond_ ? (*perSecond_)[cell] : 0;
        for (const Plane& plane : planes_)
            damage += plane.damageOf(plane.covering[cell], paid);
        return damage;
    }

    /// Fills `samples` with `convert(at(cell, paid))` for every `stride`th cell of a row, from `first` on.
    template <class Sample, class Convert>
    void sampleRow(Position first, int stride, Mask paid, std::span<Sample> samples, Convert convert) const {
        const auto fill = [=](const auto* cells, auto sampleOf) {
            for (std::size_t i = 0; i < samples.size(); ++i)
                samples[i] = sampleOf(cells[i * stride]);
        };
        if (perSecond_) {
            fill(&(*perSecond_)[first], convert);
        } else if (planes_.size() == 1 && samples.size() >= setsOfPlane) {
            std::array<Sample, setsOfPlane> table{};
            for (std::size_t set = 0; set < setsOfPlane; ++set)
                table[set] = convert(planes_.front().damageOf(set, paid));
            fill(&planes_.front().covering[first], [&table](std::uint8_t set) { return table[set]; });
        } else {
            for (Sample& sample : samples) {
                sample = convert(at(first, paid));
                first.column += stride;
            }
        }
    }

    /// The most that a hero who has paid nothing takes on any cell.
    [[nodiscard]] std::int64_t highest() const { return highest_; }

private:
    static constexpr int kindsOfPlane = 8;
    static constexpr std::size_t setsOfPlane = 1 << kindsOfPlane;

    /// Eight kinds, so that a cell's set of them is one byte.
    struct Plane {
        int firstKind = 0;
        Grid<std::uint8_t> covering;
        std::array<int, setsOfPlane> damageOfSet{};

        [[nodiscard]] int damageOf(std::size_t set, Mask paid) const {
            return damageOfSet[set & ~(paid >> firstKind)];
        }
    };

    std::vector<Plane> planes_;
    std::shared_ptr<const Grid<std::uint32_t>> perSecond_;
    std::int64_t highest_ = 0;
};

/// The damage of all towers and guards on one cell in one second, without those that the hero has paid.
/// `field` is the terrain's own.
[[nodiscard]] std::int64_t threatInSecond(const Terrain& terrain, const ThreatField& field, Position cell,
                                          std::int64_t second, const State& hero = {});

/// True if a deadly guard, or a deadly tower with a pattern, reaches the cell in that second.
[[nodiscard]] bool isWatchedInSecond(const Terrain& terrain, Position cell, std::int64_t second);

} // namespace dunzou
