#pragma once

#include "solver/rules/filled.h"
#include "solver/search/fast/step_table.h"

/// Two ways to keep the layers in which a search by table has reached each cell.
namespace dunzou {

/// A bit for each layer, so that one test finds any layer that is as good. `Layers` is an unsigned type with
/// one bit to spare.
template <class Layers>
class ClosedBits {
public:
    ClosedBits(const StepTable& table, const std::stop_token& stop)
        : bits_(zeroed<Layers>(table.kinds.size(), stop)) {
        std::ranges::transform(table.kinds, bits_.begin(), [](StepTable::Kind kind) {
            return static_cast<Layers>(kind == StepTable::blocked);
        });
    }

    /// Works through a plain pointer, which a hot loop can keep in a register.
    struct View {
        [[nodiscard]] bool surelyBeats(StepTable::Cell cell, const StepTable::Edge& edge) const {
            return (bits[cell] & edge.surelyBeatenBy) != 0;
        }
        /// Closes the target's layer on the cell. False if the step is forbidden, or brings nothing new.
        [[nodiscard]] bool claim(StepTable::Cell cell, const StepTable::Target& target) const {
            if (((bits[cell] | 1U) & target.layersAsGood) != 0)
                return false;
            bits[cell] |= static_cast<Layers>(Layers{1} << target.layer);
            return true;
        }

        Layers* bits;
    };
    [[nodiscard]] View view() { return {bits_.data()}; }

private:
    std::vector<Layers> bits_; ///< Bit 0 marks a blocked cell.
};

/// A byte for each layer. A claim then takes no branch and stores a constant, which doubles the speed among
/// walls.
class ClosedBytes {
public:
    /// No layer may beat another, and a step must not depend on a third cell. With many moves, most lead to
    /// closed cells, and a branch skips those quicker.
    [[nodiscard]] static bool suits(const StepTable& table) {
        constexpr std::size_t mostBytes = 8 << 20;
        constexpr std::uint32_t mostEdges = 6;
        return !table.hasDominance && table.mostEdges <= mostEdges &&
               (table.layerCount + 1) * table.kinds.size() <= mostBytes &&
               std::ranges::none_of(table.targets, &StepTable::Target::throws) &&
               std::ranges::none_of(table.edges, &StepTable::Edge::needsOpenCorners);
    }

    ClosedBytes(const StepTable& table, const std::stop_token& stop)
        : cells_(table.kinds.size()),
          isOpen_(filled<std::uint8_t>((table.layerCount + 1) * cells_, 1, stop)) {
        std::fill_n(isOpen_.begin(), cells_, 0);
    }

    struct View {
        [[nodiscard]] unsigned claim(StepTable::Cell cell, const StepTable::Target& target) const {
            return std::exchange(isOpen[target.layer * cells + cell], 0);
        }

        std::uint8_t* isOpen;
        std::size_t cells;
    };
    [[nodiscard]] View view() { return {isOpen_.data(), cells_}; }

private:
    std::size_t cells_;
    std::vector<std::uint8_t> isOpen_; ///< By layer and cell. Layer 0, of forbidden steps, is closed.
};

} // namespace dunzou
