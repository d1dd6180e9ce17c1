#include "tests/support/reference.h"

#include <algorithm>

namespace reference {
namespace {

using dunzou::Path;
using dunzou::Piece;
using dunzou::Portal;

constexpr int far = 1'000'000;

struct Walk {
    std::int64_t damage = 0;
    std::int64_t clock = 0;
    int added = 0;
    Position at;
    std::set<char> paid;
    std::set<char> keys;
    int gauge = 0;
    bool passedVia = false;

    friend auto operator<=>(const Walk&, const Walk&) = default;
};

Path neighbours(const Level& level, Position at) {
    Path cells{
        {at.row + 1, at.column}, {at.row, at.column + 1}, {at.row - 1, at.column}, {at.row, at.column - 1}};
    std::erase_if(cells, [&](Position cell) { return !level.cells.contains(cell); });
    return cells;
}

/// Relaxes every cell until nothing changes. `cost` is that of entering a cell.
template <class Source, class Cost>
Grid<int> distances(const Level& level, Source valueAsSource, Cost cost) {
    Grid<int> least(level.size(), far);
    for (bool changed = true; std::exchange(changed, false);) {
        for (const Position at : level.cells.positions()) {
            int best = valueAsSource(at);
            for (const Position from : neighbours(level, at))
                best = std::min(best, least[from] + cost(at));
            changed = std::exchange(least[at], best) != best || changed;
        }
    }
    return least;
}

/// Looks at points along the line, so densely that they include every corner and enter every cell on it.
bool sees(const Level& level, Position from, Position to) {
    const auto [down, across] = to - from;
    const int points = 4 * std::max(std::abs(down), 1) * std::max(std::abs(across), 1);
    const auto isWall = [&](Position at) { return at != from && at != to && level.pieceAt(at).wall; };
    for (int i = 0; i <= points; ++i) {
        const int y = from.row * points + points / 2 + down * i;
        const int x = from.column * points + points / 2 + across * i;
        const Position cell{y / points, x / points};
        if (y % points != 0 && x % points != 0 && isWall(cell))
            return false;
        if (y % points == 0 && x % points == 0 &&
            ((isWall(cell) && isWall(cell - Position{1, 1})) ||
             (isWall(cell - Position{0, 1}) && isWall(cell - Position{1, 0}))))
            return false;
    }
    return true;
}

/// The symbol of each tower that covers the cell.
std::string coveringTowers(const Level& level, Position at) {
    std::string towers;
    for (const Position other : level.cells.positions()) {
        const auto& tower = level.pieceAt(other).tower;
        if (tower && std::abs(other.row - at.row) + std::abs(other.column - at.column) <= tower->range &&
            (!tower->needsSight || sees(level, other, at)))
            towers += level.cells[other];
    }
    return towers;
}

bool isStart(const Level& level, Position at) {
    return at == level.start || level.pieceAt(at).start;
}

bool isGoal(const Level& level, Position at) {
    return at == level.goal || level.pieceAt(at).goal ||
           (level.borderIsGoal && neighbours(level, at).size() < 4);
}

class Game {
public:
    explicit Game(const Level& level)
        : level_(level), towers_(level.size()),
          burns_(distances(
              level, [&](Position at) { return level.pieceAt(at).fire ? 0 : far; },
              [&](Position at) { return level.pieceAt(at).wall || level.pieceAt(at).fireproof ? far : 1; })) {
        for (const Position at : level.cells.positions())
            towers_[at] = coveringTowers(level, at);
    }

    [[nodiscard]] Walk begin(Position at) const {
        const int added = level_.rules.extraSeconds + (level_.rules.startCosts ? level_.pieceAt(at).cost : 0);
        return {.added = added, .at = at, .gauge = level_.rules.gauge};
    }

    /// Each legal step, with the cells that it adds to the path.
    [[nodiscard]] std::vector<std::pair<Path, Walk>> stepsFrom(const Walk& walk) const {
        Path targets = neighbours(level_, walk.at);
        if (level_.pieceAt(walk.at).portal == Portal::Optional)
            std::ranges::copy(othersLike(walk.at), std::back_inserter(targets));
        if (const auto& exits = level_.pieceAt(walk.at).exits) {
            const std::map<char, Position> ways{{'U', {-1, 0}}, {'D', {1, 0}}, {'L', {0, -1}}, {'R', {0, 1}}};
            std::erase_if(targets, [&](Position to) {
                return std::ranges::none_of(*exits, [&](char way) { return walk.at + ways.at(way) == to; });
            });
        }
        std::vector<std::pair<Path, Walk>> steps;
        for (const Position to : targets) {
            Walk longer = walk;
            Path cells{to};
            if (level_.pieceAt(to).portal == Portal::Forced && othersLike(to).size() == 1)
                cells.push_back(othersLike(to).front());
            if (enter(longer, to, true) && (cells.size() == 1 || enter(longer, cells[1], false)))
                steps.emplace_back(cells, longer);
        }
        return steps;
    }

    [[nodiscard]] bool isInTime(const Walk& walk) const {
        const auto& limit = level_.rules.timeLimit;
        const std::int64_t seconds = walk.clock + walk.added;
        return !limit || seconds < limit->seconds || (seconds == limit->seconds && !limit->isStrict);
    }

private:
    [[nodiscard]] Path othersLike(Position at) const {
        Path cells;
        for (const Position other : level_.cells.positions()) {
            if (other != at && level_.cells[other] == level_.cells[at])
                cells.push_back(other);
        }
        return cells;
    }

    bool enter(Walk& walk, Position to, bool takesTime) const {
        const Piece& piece = level_.pieceAt(to);
        if (piece.wall || (piece.door && !walk.keys.contains(*piece.door)) ||
            (piece.drain && walk.gauge-- == 0))
            return false;
        walk.at = to;
        if (piece.refill)
            walk.gauge = level_.rules.gauge;
        if (piece.key)
            walk.keys.insert(level_.cells[to]);
        const bool hurtsOnce = level_.rules.damage == dunzou::DamageRule::OncePerKind;
        const int seconds = takesTime ? piece.cost + piece.fight : 0;
        walk.clock += seconds;
        for (const char tower : towers_[to]) {
            const bool isFirstHit = hurtsOnce && walk.paid.insert(tower).second;
            walk.damage +=
                level_.legend[tower].tower->damage * (hurtsOnce ? static_cast<int>(isFirstHit) : seconds);
        }
        return burns_[to] >= far || walk.clock < burns_[to];
    }

    const Level& level_;
    Grid<std::string> towers_;
    Grid<int> burns_;
};

std::vector<Score> unbeaten(std::vector<Score> scores) {
    std::ranges::sort(scores, {}, [](Score score) { return std::pair(score.damage, score.seconds); });
    std::vector<Score> kept;
    for (const Score score : scores) {
        if (kept.empty() || score.seconds < kept.back().seconds)
            kept.push_back(score);
    }
    return kept;
}

/// Every walk that is quicker than all safer ones to the very same state.
std::vector<Walk> search(const Game& game, const Level& level, bool endsAtGoals,
                         std::optional<Position> via) {
    std::set<Walk> queue;
    for (const Position at : level.cells.positions()) {
        if (isStart(level, at) && !level.pieceAt(at).wall) {
            Walk walk = game.begin(at);
            walk.passedVia = !via || via == at;
            queue.insert(walk);
        }
    }
    std::vector<Walk> walks;
    std::map<Walk, std::int64_t> earliest;
    while (!queue.empty()) {
        const Walk walk = queue.extract(queue.begin()).value();
        Walk state = walk;
        state.damage = state.clock = 0;
        const auto [known, isNew] = earliest.try_emplace(state, walk.clock);
        if (!isNew && known->second <= walk.clock)
            continue;
        known->second = walk.clock;
        walks.push_back(walk);
        if (endsAtGoals && isGoal(level, walk.at))
            continue;
        for (auto& [cells, longer] : game.stepsFrom(walk)) {
            longer.passedVia = longer.passedVia || cells.front() == via || cells.back() == via;
            queue.insert(longer);
        }
    }
    return walks;
}

/// Tries every goal, directly and by every pair of portals.
int estimate(const Level& level, Position at) {
    Path open;
    for (const Position cell : level.cells.positions()) {
        if (!level.pieceAt(cell).wall)
            open.push_back(cell);
    }
    const auto nearest = [&](Position from, const auto& test) {
        int least = far;
        for (const Position cell : open)
            least = std::min(least, test(cell)
                                        ? std::abs(cell.row - from.row) + std::abs(cell.column - from.column)
                                        : far);
        return least;
    };
    const auto goal = [&](Position cell) { return isGoal(level, cell); };
    const auto portal = [&](Position cell) { return level.pieceAt(cell).portal != Portal::None; };
    int steps = nearest(at, goal);
    int cheapest = far;
    for (const Position cell : open) {
        steps = std::min(steps, portal(cell) ? nearest(at, portal) + nearest(cell, goal) : far);
        cheapest = std::min(cheapest, level.pieceAt(cell).cost + level.pieceAt(cell).fight);
    }
    return steps < far ? steps * cheapest : 0;
}

/// The walk without its score, and without what it carries to no purpose.
Walk stateOf(Walk walk, const Level& level) {
    walk.damage = walk.clock = walk.added = 0;
    std::erase_if(walk.paid, [&](char tower) { return level.legend[tower].tower->damage == 0; });
    std::erase_if(walk.keys, [&](char key) {
        return std::ranges::none_of(level.cells.values(),
                                    [&](char symbol) { return level.legend[symbol].door == key; });
    });
    return walk;
}

} // namespace

std::vector<std::pair<Position, Score>> expansions(const Level& level, Order order) {
    const Game game(level);
    const bool hasFire =
        std::ranges::any_of(level.cells.values(), [&](char symbol) { return level.legend[symbol].fire; });
    const auto keyOf = [&](const Walk& walk) {
        const int ahead = order == Order::LeastWithEstimate ? estimate(level, walk.at) : 0;
        const std::int64_t seconds = walk.clock + walk.added + ahead;
        return level.rules.objective == dunzou::Objective::Safest ? std::tuple(walk.damage, seconds, ahead)
                                                                  : std::tuple(seconds, walk.damage, ahead);
    };
    const auto covers = [&](const Walk& a, const Walk& b) {
        if (a.at != b.at || stateOf(a, level) != stateOf(b, level))
            return false;
        return order == Order::FirstIn ||
               (keyOf(a) <= keyOf(b) && (!hasFire || a.clock <= b.clock) &&
                (!level.rules.maxDamage || a.damage <= b.damage) &&
                (!level.rules.timeLimit || a.clock + a.added <= b.clock + b.added));
    };
    std::vector<Walk> open;
    std::vector<Walk> closed;
    const auto offer = [&](const Walk& walk) {
        const auto isCovering = [&](const Walk& other) { return covers(other, walk); };
        if (!game.isInTime(walk) || walk.damage > level.rules.maxDamage.value_or(walk.damage) ||
            std::ranges::any_of(open, isCovering) || std::ranges::any_of(closed, isCovering))
            return;
        std::erase_if(open, [&](const Walk& other) { return covers(walk, other); });
        open.push_back(walk);
    };
    if (level.start && !level.pieceAt(*level.start).wall)
        offer(game.begin(*level.start));
    for (const Position at : level.cells.positions()) {
        if (isStart(level, at) && !level.pieceAt(at).wall)
            offer(game.begin(at));
    }
    std::vector<std::pair<Position, Score>> taken;
    while (!open.empty()) {
        const auto next = order == Order::FirstIn ? open.begin() : std::ranges::min_element(open, {}, keyOf);
        const Walk walk = closed.emplace_back(*next);
        open.erase(next);
        taken.emplace_back(walk.at, Score{walk.damage, walk.clock + walk.added});
        if (isGoal(level, walk.at))
            break;
        for (const auto& [cells, longer] : game.stepsFrom(walk))
            offer(longer);
    }
    return taken;
}

std::int64_t threat(const Level& level, Position at, const std::set<char>& paid) {
    std::set<char> spent = paid;
    std::int64_t damage = 0;
    for (const char tower : coveringTowers(level, at)) {
        if (level.rules.damage == dunzou::DamageRule::EverySecond || spent.insert(tower).second)
            damage += level.legend[tower].tower->damage;
    }
    return damage;
}

std::optional<Score> replay(const Level& level, const Path& path) {
    if (path.empty() || !level.isWalkable(path.front()) || !isStart(level, path.front()))
        return std::nullopt;
    const Game game(level);
    Walk walk = game.begin(path.front());
    for (auto rest = std::span(path).subspan(1); !rest.empty();) {
        const auto steps = game.stepsFrom(walk);
        const auto step = std::ranges::find_if(steps, [&](const auto& each) {
            return each.first.size() <= rest.size() &&
                   std::ranges::equal(each.first, rest.first(each.first.size()));
        });
        if (step == steps.end() || isGoal(level, walk.at))
            return std::nullopt;
        walk = step->second;
        rest = rest.subspan(step->first.size());
    }
    if (!isGoal(level, walk.at) || !game.isInTime(walk))
        return std::nullopt;
    return Score{walk.damage, walk.clock + walk.added};
}

Grid<std::vector<Score>> frontsOfCells(const Level& level) {
    Grid<std::vector<Score>> fronts(level.size());
    for (const Walk& walk : search(Game(level), level, false, {}))
        fronts[walk.at].push_back({walk.damage, walk.clock});
    for (std::vector<Score>& scores : fronts.values())
        scores = unbeaten(scores);
    return fronts;
}

std::vector<Score> front(const Level& level, std::optional<Position> via) {
    const Game game(level);
    std::vector<Score> scores;
    for (const Walk& walk : search(game, level, true, via)) {
        if (walk.passedVia && isGoal(level, walk.at) && game.isInTime(walk))
            scores.push_back({walk.damage, walk.clock + walk.added});
    }
    return unbeaten(scores);
}

std::optional<Score> choose(const Level& level, const std::vector<Score>& scores) {
    std::optional<Score> chosen;
    for (const Score score : scores) {
        const bool allowed = !level.rules.maxDamage || score.damage <= *level.rules.maxDamage;
        if (allowed && (!chosen || level.rules.objective == dunzou::Objective::Fastest))
            chosen = score;
    }
    return chosen;
}

int fewestCellsToClear(const Level& level) {
    const auto cost = [&](Position at) { return level.pieceAt(at).wall ? 1 : 0; };
    const Grid<int> fewest =
        distances(level, [&](Position at) { return isStart(level, at) ? cost(at) : far; }, cost);
    int least = far;
    for (const Position at : level.cells.positions())
        least = std::min(least, isGoal(level, at) ? fewest[at] : far);
    return least;
}

} // namespace reference
