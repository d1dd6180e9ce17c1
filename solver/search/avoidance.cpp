#include "solver/search/avoidance.h"

#include "solver/rules/mechanics/tower_range.h"

namespace dunzou {

Path PlacedPiece::cellsIn(const Level& level, const std::stop_token& stop) const {
    const std::optional<Tower>& tower = pieceIn(level).tower;
    if (guard == 0)
        return tower ? cellsCovered(level, at, *tower) : Path{at};
    const Guard& walker = level.guards[guard - 1];
    const std::vector<int> facings = facingsOf(walker, *tower);
    BitGrid covered(level.size());
    for (std::size_t second = 0; second < facings.size(); ++second) {
        throwIfCancelled(stop);
        for (const Position cell : cellsCovered(level, walker.path[second], *tower, facings[second]))
            covered.insert(cell);
    }
    Path cells;
    covered.forEach([&](Position cell) { cells.push_back(cell); });
    return cells;
}

Avoidance::Avoidance(const Level& level, PlacedPiece avoided, StateLayout& layout)
    : level_(level), tower_(avoided.pieceIn(level).tower),
      beat_(avoided.guard > 0 ? level.guards[avoided.guard - 1]
                              : Guard{level.cells[avoided.at], {avoided.at}}) {
    if (tower_) {
        facings_ = facingsOf(beat_, *tower_);
        layout.addPeriod(beat_.path.size());
        layout.addPeriod(std::max<std::size_t>(tower_->active.size(), 1));
    }
}

Rulebook Avoidance::rulebookFor(PlacedPiece avoided) {
    // It comes first, because later mechanics ask for the period.
    Rulebook book{{"Avoidance", isUsedBy, [](const Rules&) { return true; }, false,
                   [=](const Game& game, StateLayout& layout) {
                       return std::make_shared<Avoidance>(game.level(), avoided, layout);
                   }}};
    book.insert(book.end(), rulebook().begin(), rulebook().end());
    return book;
}

bool Avoidance::enter(const Transition& transition) const {
    return !isMetIn(transition) ||
           transition.refuse(translatable("Text", "%1 is to be avoided"), transition.state.at);
}

bool Avoidance::isMetIn(const Transition& transition) const {
    const Position at = transition.state.at;
    if (!tower_)
        return at == beat_.path.front() && at != transition.from;
    const auto period = std::ssize(beat_.path) * std::max<std::int64_t>(std::ssize(tower_->active), 1);
    const std::int64_t first = transition.firstSecond();
    for (std::int64_t second = first; second <= transition.lastSecond() && second < first + period;
         ++second) {
        if (isOn(tower_->active, second) &&
            reaches(level_, beat_.at(second), *tower_, facings_[beat_.indexAt(second)], at))
            return true;
    }
    return false;
}

} // namespace dunzou
