#pragma once

#include "solver/analysis/random.h"
#include "solver/analysis/tuning/workbench.h"

namespace dunzou {

/// Tries changes that are likely to bring a draft nearer to its targets.
///
/// One monster in the open changes nothing, since the hero steps round it. So an experiment is a series of
/// changes with one aim: it closes a barrier wherever the route still slips through, or it clears a way that
/// would be better without its pieces.
class Experiments {
public:
    /// Called with the solved draft after each change.
    using OnDraft = std::function<void(const Draft& draft)>;

    /// Nothing that is added acts within `margin` cells of a start or a goal.
    Experiments(Workbench& bench, Random& random, int margin);

    /// Makes one, of a kind that suits what the draft lacks.
    void run(const Draft& draft, const OnDraft& onDraft);

private:
    /// The narrowest cells across a random part of the route. If none are narrow, it has those around that
    /// part.
    [[nodiscard]] Path chooseBarrier(const Draft& draft, const BitGrid& open, const BitGrid& cuttable);

    void addMonsters(Draft draft, const OnDraft& onDraft);
    [[nodiscard]] Symbol monsterWith(std::int64_t leastFight, std::int64_t mostFight) const;

    void addTowers(Draft draft, const OnDraft& onDraft);
    [[nodiscard]] Symbol chooseTower(const Draft& draft);
    [[nodiscard]] std::optional<Position> placeFor(Symbol kind, Position crossing, const Path& barrier,
                                                   const Draft& draft);

    /// Takes pieces of these kinds out of a route's way, or puts `replacement` in their place.
    void clearWay(Draft draft, const std::string& kinds, std::optional<Symbol> replacement,
                  const OnDraft& onDraft);
    [[nodiscard]] Path guideWithout(const std::string& kinds, Draft draft);
    void changeTowers(const Draft& draft, bool replaces, const OnDraft& onDraft);

    /// Those of these kinds that may be changed, and that a hero on the path would meet.
    [[nodiscard]] Path piecesAlong(const Path& path, const std::string& kinds, const Level& level) const;
    [[nodiscard]] BitGrid openCells(const Draft& draft) const;

    Workbench& bench_;
    Random& random_;
    const Legend& legend_;
    int margin_;
    BitGrid nearEnds_;
};

} // namespace dunzou
