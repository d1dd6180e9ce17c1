#pragma once

#include "solver/rules/filled.h"
#include "solver/search/fast/step_costs.h"

namespace dunzou {

struct AnyStep {
    bool operator()(Index /*from*/, Index /*to*/) const { return true; }
};
inline constexpr AnyStep anyStep;

/// The cells that a search has not offered to enter yet. Where the cost lies on the cell, the first offer is
/// the best, so each cell is claimed once.
class Claims {
public:
    /// A claimed cell's index, followed by two bits for the one of `fourWays` that leads there.
    using Claim = std::uint32_t;
    [[nodiscard]] static Index cellOf(Claim claim) { return claim >> 2; }
    [[nodiscard]] static std::uint8_t moveOf(Claim claim) { return claim & 3; }

    Claims(const StepCosts& costs, Index first, const std::stop_token& stop)
        : offsets_(costs.lattice.offsets()), isOpen_(zeroed<std::uint8_t>(costs.seconds.size(), stop)) {
        std::ranges::transform(costs.seconds, isOpen_.begin(), [](std::uint8_t each) { return each != 0; });
        isOpen_[first] = 0;
    }

    /// False if the cell was claimed already, or is closed.
    bool claim(Index cell) { return std::exchange(isOpen_[cell], 0) != 0; }

    /// Calls `settle(Index)` for each cell, and claims its neighbours. Gives up as soon as that returns
    /// false.
    ///
    /// Every neighbour is written down but only a new one is counted, which takes no branch. With `anyStep`,
    /// no store depends on a load either, and that halves the time.
    template <class Settle, class Allows = AnyStep>
    [[nodiscard]] bool spreadFrom(std::span<const Index> cells, Settle settle, Allows allows = {}) {
        if (claimed_.size() <= offsets_.size() * cells.size())
            claimed_.resize(2 * offsets_.size() * cells.size() + 1);
        const std::array<Index, 4> offsets = offsets_;
        std::uint8_t* const isOpen = isOpen_.data();
        Claim* end = claimed_.data();
        for (const Index cell : cells) {
            if (!settle(cell))
                return false;
            // The processor can do the four loads at once only if no store stands between them.
            std::array<std::uint8_t, 4> areNew{};
            for (unsigned move = 0; move < offsets.size(); ++move)
                areNew[move] = allows(cell, cell + offsets[move]) ? isOpen[cell + offsets[move]] : 0;
            for (unsigned move = 0; move < offsets.size(); ++move) {
                const Index next = cell + offsets[move];
                if (std::is_same_v<Allows, AnyStep> || areNew[move] != 0)
                    isOpen[next] = 0;
                *end = next << 2 | move;
                end += areNew[move];
            }
        }
        count_ = end - claimed_.data();
        return true;
    }

    /// What the last `spreadFrom` claimed.
    [[nodiscard]] std::span<const Claim> claimed() const { return {claimed_.data(), count_}; }

private:
    std::array<Index, 4> offsets_;
    std::vector<std::uint8_t> isOpen_;
    std::vector<Claim> claimed_;
    std::size_t count_ = 0;
};

} // namespace dunzou
