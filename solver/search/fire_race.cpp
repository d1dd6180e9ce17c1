#include "solver/search/fire_race.h"

#include "solver/bits/zeroed.h"
#include "solver/search/step_costs.h"

namespace dunzou {
namespace {

/// A cell's byte. Whoever comes first takes the cell: fire that follows the hero can never catch up with him.
constexpr std::uint8_t walkable = 1;
constexpr std::uint8_t burnable = 2;
constexpr std::uint8_t goalBit = 4;
constexpr std::uint8_t startBit = 8;
constexpr int moveShift = 4;

class Race {
public:
    Race(const Level& level, const std::stop_token& stop)
        : level_(level), lattice_(level.size()), cells_(zeroed<std::uint8_t>(lattice_.indexCount(), stop)) {
        const Legend::Tables& tables = level.legend.tables();
        for (int row = 0; row < level.cells.rows(); ++row) {
            throwIfCancelled(stop);
            const std::span<std::uint8_t> cells(&cells_[lattice_.indexOf({row, 0})], level.cells.columns());
            tables.walkable.mark(level.cells.row(row), cells, walkable | burnable);
        }
        tables.landmarks.cellsIn(level.cells, stop).forEach([&](Position at) {
            const Piece& piece = *tables[level.cells[at]].piece;
            if (piece.fire)
                fire_.push_back(lattice_.indexOf(at));
            if (piece.start)
                addStart(at);
            if (piece.goal)
                addGoal(at);
        });
        SymbolSet(symbolsWhere(tables.pieces, &Piece::fireproof))
            .cellsIn(level.cells, stop)
            .forEach(
                [&](Position at) { cells_[lattice_.indexOf(at)] &= static_cast<std::uint8_t>(~burnable); });
        const Position last = level.size().lastCell();
        for (int row = 0; level.borderIsGoal && row <= last.row; ++row) {
            for (int column = 0; column <= last.column;
                 column += row == 0 || row == last.row ? 1 : std::max(last.column, 1))
                addGoal({row, column});
        }
    }

    void addStart(Position at) {
        hasStart_ = true;
        if (level_.isWalkable(at))
            heroes_.push_back(lattice_.indexOf(at));
    }

    void addGoal(Position at) {
        hasGoal_ = true;
        if (level_.cells.contains(at))
            cells_[lattice_.indexOf(at)] |= goalBit;
    }

    Solution run(const std::stop_token& stop) {
        if (!hasStart_ || !hasGoal_)
            return {Status::MissingEnds, {}};
        for (const Index cell : fire_)
            cells_[cell] &= goalBit;
        for (const Index cell : heroes_)
            cells_[cell] = (cells_[cell] & goalBit) | startBit;
        while (!heroes_.empty()) {
            throwIfCancelled(stop);
            const auto out =
                std::ranges::find_if(heroes_, [this](Index cell) { return (cells_[cell] & goalBit) != 0; });
            if (out != heroes_.end())
                return solutionEndingOn(*out);
            spread<burnable>(fire_);
            spread<walkable>(heroes_);
        }
        return {};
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

    [[nodiscard]] Solution solutionEndingOn(Index cell) const {
        Route route{{}, {lattice_.positionOf(cell)}};
        while ((cells_[cell] & startBit) == 0) {
            cell -= lattice_.offsets()[cells_[cell] >> moveShift];
            route.path.push_back(lattice_.positionOf(cell));
        }
        std::ranges::reverse(route.path);
        const LevelRules& rules = level_.rules;
        route.score.seconds = std::ssize(route.path) - 1 + rules.extraSeconds + (rules.startCosts ? 1 : 0);
        const bool isLate = rules.timeLimit && route.score.seconds > rules.timeLimit->mostSeconds();
        return isLate ? Solution{} : Solution{Status::Solved, std::move(route)};
    }

    const Level& level_;
    Lattice lattice_;
    std::vector<std::uint8_t> cells_;
    std::vector<Index> fire_;
    std::vector<Index> heroes_;
    std::vector<Index> scratch_;
    bool hasStart_ = false;
    bool hasGoal_ = false;
};

} // namespace

std::optional<Solution> raceFire(const Level& level, std::optional<Position> start,
                                 std::optional<Position> goal, const std::stop_token& stop) {
    const Legend::Tables& tables = level.legend.tables();
    if (!tables.fires.occursIn(level.cells.values()) ||
        tables.beyondFireRace.occursIn(level.cells.values()) || level.rules.maxDamage.value_or(0) < 0)
        return std::nullopt;
    requireWithinLimits(level);
    Race race(level, stop);
    if (start)
        race.addStart(*start);
    if (goal)
        race.addGoal(*goal);
    return race.run(stop);
}

} // namespace dunzou
