#include "solver/search/fast/step_costs.h"

#include "solver/rules/bits/bytes.h"
#include "solver/rules/cancellation.h"
#include "solver/rules/filled.h"
#include "solver/rules/mechanics/towers.h"

namespace dunzou {

StepCosts::StepCosts(const Level& level, const BitGrid& open, const std::stop_token& stop)
    : lattice(level.size()), seconds(zeroed<std::uint8_t>(lattice.indexCount(), stop)) {

    std::array<std::uint8_t, 256> secondsOf{};
    for (const auto& [symbol, piece] : level.legend.pieces())
        secondsOf[static_cast<std::uint8_t>(symbol)] = static_cast<std::uint8_t>(piece.cost + piece.fight);
    // Where monsters are their digits, as by default, arithmetic is several times as quick as the table.
    const auto byDigit = [](Symbol symbol) {
        const auto digit = static_cast<std::uint8_t>(symbol - '0');
        return static_cast<std::uint8_t>(digit <= 9 ? digit + 1 : 1);
    };
    const bool followsDigits = std::ranges::all_of(level.legend.pieces(), [&](const auto& entry) {
        return entry.second.wall || entry.second.cost + entry.second.fight == byDigit(entry.first);
    });
    const int columns = level.cells.columns();
    for (int row = 0; row < level.cells.rows(); ++row) {
        throwIfCancelled(stop);
        std::uint8_t* const costs = &seconds[lattice.indexOf({row, 0})];
        if (followsDigits)
            std::ranges::transform(level.cells.row(row), costs, byDigit);
        else
            std::ranges::transform(level.cells.row(row), costs, [&](Symbol symbol) {
                return secondsOf[static_cast<std::uint8_t>(symbol)];
            });
        for (int column = 0; column < columns; column += bytes::perWord)
            bytes::store(costs + column,
                         bytes::load(costs + column) & bytes::masks[open.eightFrom({row, column})]);
    }
}

StepCosts::StepCosts(const Terrain& terrain, const std::stop_token& stop)
    : StepCosts(terrain.level(), terrain.walkable(), stop) {
    const Grid<std::uint32_t>& perSecond = *terrain.towers()->damagePerSecond(stop);
    damage = zeroed<std::uint32_t>(lattice.indexCount(), stop);
    for (int row = 0; row < perSecond.rows(); ++row) {
        throwIfCancelled(stop);
        const Index first = lattice.indexOf({row, 0});
        std::transform(perSecond.row(row).begin(), perSecond.row(row).end(), &seconds[first], &damage[first],
                       std::multiplies());
    }
}

} // namespace dunzou
