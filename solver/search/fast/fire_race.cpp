#include "solver/search/fast/fire_race.h"

#include "solver/rules/bits/bytes.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/filled.h"
#include "solver/rules/mechanics/fire.h"
#include "solver/search/fast/step_costs.h"

namespace dunzou {
namespace {

/// The bits of a cell's byte.
constexpr std::uint8_t walkable = 1;
constexpr std::uint8_t burnable = 2;
constexpr std::uint8_t goalBit = 4;
constexpr std::uint8_t startBit = 8;
constexpr int moveShift = 4;

class Race {
public:
    Race(const Terrain& terrain, const std::stop_token& stop)
        : lattice_(terrain.level().size()), cells_(zeroed<std::uint8_t>(lattice_.indexCount(), stop)) {
        const Level& level = terrain.level();
        const BitGrid burning = SymbolSet(terrain.symbolsWhere(Fire::spreadsOnto)).cellsIn(level.cells, stop);
        const BitGrid& open = terrain.walkable();
        for (int row = 0; row < level.cells.rows(); ++row) {
            throwIfCancelled(stop);
            for (Position at{row, 0}; at.column < level.cells.columns(); at.column += bytes::perWord)
                bytes::store(&cells_[lattice_.indexOf(at)],
                             (bytes::masks[open.eightFrom(at)] & bytes::lowBits * walkable) |
                                 (bytes::masks[burning.eightFrom(at)] & bytes::lowBits * burnable));
        }
        for (const Position at : cellsWithAny(terrain.symbolsWhere(Fire::isUsedBy), level, stop))
            fire_.push_back(lattice_.indexOf(at));
        for (const Position at : terrain.starts())
            heroes_.push_back(lattice_.indexOf(at));
        for (const Position at : terrain.goals())
            cells_[lattice_.indexOf(at)] |= goalBit;
        const Position last = level.size().lastCell();
        for (int row = 0; level.borderIsGoal && row <= last.row; ++row) {
            for (int column = 0; column <= last.column;
                 column += row == 0 || row == last.row ? 1 : std::max(last.column, 1))
                cells_[lattice_.indexOf({row, column})] |= goalBit;
        }
    }

    std::optional<Path> run(const std::stop_token& stop) {
        for (const Index cell : fire_)
            cells_[cell] &= goalBit;
        for (const Index cell : heroes_)
            cells_[cell] = (cells_[cell] & goalBit) | startBit;
        while (!heroes_.empty()) {
            throwIfCancelled(stop);
            const auto out =
                std::ranges::find_if(heroes_, [this](Index cell) { return (cells_[cell] & goalBit) != 0; });
            if (out != heroes_.end())
                return pathTo(*out);
            spread<burnable>(fire_);
            spread<walkable>(heroes_);
        }
        return std::nullopt;
    }

private:
    /// One second. Each neighbour is written down and counted only if it is new, which takes no branch.
    template <std::uint8_t open>
    void spread(std::vector<Index>& edge) {
        const auto offsets = lattice_.offsets();
        std::uint8_t* const cells = cells_.data();
        scratch_.resize(std::max(scratch_.size(), offsets.size() * edge.size() + 1));
        Index* end = scratch_.data();
        for (const Index from : edge) {
            for (unsigned move = 0; move < offsets.size(); ++move) {
                const Index to = *end = from + offsets[move];
                const unsigned cell = cells[to];
                const unsigned isNew = cell / open & 1;
                const unsigned taken =
                    open == walkable ? move << moveShift | walkable | (cell & burnable) : walkable | burnable;
                cells[to] = static_cast<std::uint8_t>(cell ^ isNew * taken);
                end += isNew;
            }
        }
        edge.assign(scratch_.data(), end);
    }

    [[nodiscard]] Path pathTo(Index cell) const {
        Path path{lattice_.positionOf(cell)};
        while ((cells_[cell] & startBit) == 0) {
            cell -= lattice_.offsets()[cells_[cell] >> moveShift];
            path.push_back(lattice_.positionOf(cell));
        }
        std::ranges::reverse(path);
        return path;
    }

    Lattice lattice_;
    std::vector<std::uint8_t> cells_;
    std::vector<Index> fire_;
    std::vector<Index> heroes_;
    std::vector<Index> scratch_;
};

} // namespace

std::optional<Path> raceFire(const Terrain& terrain, const std::stop_token& stop) {
    return Race(terrain, stop).run(stop);
}

} // namespace dunzou
