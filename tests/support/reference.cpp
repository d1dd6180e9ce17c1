#include "tests/support/reference.h"

#include "solver/rules/traits.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <ranges>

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
    char facing = 0;
    int runsBy = -1; ///< An index into the game's offsets; likewise the next.
    int slidesBy = -1;
    int runLeft = 0;
    std::int64_t phase = 0;
    std::set<Position> used; ///< The cells that are floor now, and those of counted keys that were taken.
    std::set<Position> collected;
    std::multiset<char> countedKeys;
    std::set<char> flipped;
    std::set<int> paidTowers;
    std::set<int> met; ///< The pieces and guards that the latest step met, if the game notes them.

    friend auto operator<=>(const Walk&, const Walk&) = default;
};

int floorOf(const Level& level, Position at) {
    return at.row / (level.cells.rows() / level.size().floors);
}

bool isBeside(const Level& level, Position from, Position to) {
    return level.cells.contains(to) && floorOf(level, from) == floorOf(level, to);
}

Path neighbours(const Level& level, Position at) {
    Path cells{
        {at.row + 1, at.column}, {at.row, at.column + 1}, {at.row - 1, at.column}, {at.row, at.column - 1}};
    std::erase_if(cells, [&](Position cell) { return !isBeside(level, at, cell); });
    return cells;
}

/// One offset of a move.
struct Offset {
    dunzou::Move move;
    Position by;
    int floors = 0;

    /// `U`, `D`, `L` or `R`, or 0 if it is no orthogonal step.
    [[nodiscard]] char letter() const {
        std::map<Position, char> letters{{{-1, 0}, 'U'}, {{1, 0}, 'D'}, {{0, -1}, 'L'}, {{0, 1}, 'R'}};
        return letters[by];
    }
    [[nodiscard]] bool isDiagonal() const { return by.row * by.row == 1 && by.column * by.column == 1; }

    /// Nothing if it leads off the map.
    [[nodiscard]] std::optional<Position> from(Position at, const Level& level) const {
        const Position to{at.row + by.row + floors * level.cells.rows() / level.size().floors,
                          at.column + by.column};
        return level.cells.contains(to) && floorOf(level, to) == floorOf(level, at) + floors
                   ? std::optional(to)
                   : std::nullopt;
    }

    [[nodiscard]] bool hitsCorner(Position at, const Level& level) const {
        return isDiagonal() && !move.cutsCorners &&
               (level.pieceAt({at.row + by.row, at.column}).wall ||
                level.pieceAt({at.row, at.column + by.column}).wall);
    }
};

std::vector<Offset> allOffsets(const Level& level) {
    using enum dunzou::Move::By;
    std::map<dunzou::Move::By, Path> named{
        {Orthogonal, {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}},
        {Diagonal, {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}},
        {Knight, {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}}};
    std::vector<Offset> offsets;
    for (const dunzou::Move& move : level.rules.moves) {
        if (move.by == Vertical)
            offsets.insert(offsets.end(), {{move, {}, 1}, {move, {}, -1}});
        for (const Position by : move.by == Offsets ? move.offsets : named[move.by])
            offsets.push_back({move, by});
    }
    return offsets;
}

Position liftedFrom(const Level& level, Position at) {
    return {(at.row + level.cells.rows() / level.size().floors) % level.cells.rows(), at.column};
}

int quarterTurns(char from, char to) {
    const std::string compass = "URDL";
    const int apart = std::abs(static_cast<int>(compass.find(from) - compass.find(to)));
    return from == 0 ? 0 : apart == 3 ? 1 : apart;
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

bool isActive(const std::string& pattern, std::int64_t second) {
    return pattern.empty() || pattern[second % std::ssize(pattern)] == '1';
}

bool covers(const Level& level, Position from, const dunzou::Tower& tower, char looks, Position at) {
    const auto [down, across] = at - from;
    const int ahead = looks == 'U'   ? -down
                      : looks == 'D' ? down
                      : looks == 'L' ? -across
                      : looks == 'R' ? across
                                     : 0;
    const int aside = looks == 0 ? 0 : looks == 'U' || looks == 'D' ? across : down;
    return isBeside(level, at, from) && std::abs(down) + std::abs(across) <= tower.range &&
           ahead >= std::abs(aside) && (tower.arc == dunzou::Arc::Cone || aside == 0) &&
           (!tower.needsSight || sees(level, from, at));
}

/// The cell of each tower that covers this one when it is active.
Path coveringTowers(const Level& level, Position at) {
    Path towers;
    for (const Position other : level.cells.positions()) {
        if (const auto& tower = level.pieceAt(other).tower;
            tower && covers(level, other, *tower, tower->looks.value_or(0), at))
            towers.push_back(other);
    }
    return towers;
}

Position placeOf(const dunzou::Guard& guard, std::int64_t second) {
    const auto length = std::ssize(guard.path);
    return guard.path[(second % length + length) % length];
}

char looksOf(const dunzou::Guard& guard, const dunzou::Tower& tower, std::int64_t second) {
    for (auto earlier = second; tower.looks && earlier > second - std::ssize(guard.path); --earlier) {
        if (const char letter = Offset{{}, placeOf(guard, earlier) - placeOf(guard, earlier - 1)}.letter())
            return letter;
    }
    return tower.looks.value_or(0);
}

std::int64_t periodOf(const Level& level, bool withHarmless) {
    std::int64_t period = 1;
    const auto include = [&](std::size_t length) {
        period = std::lcm(period, std::max<std::int64_t>(static_cast<std::int64_t>(length), 1));
    };
    const auto includeTower = [&](const Piece& piece, std::size_t beat) {
        if (piece.tower && (withHarmless || piece.tower->deadly || piece.tower->damage > 0)) {
            include(piece.tower->active.size());
            include(beat);
        }
    };
    for (const char symbol : level.cells.values()) {
        include(level.legend[symbol].open.size());
        includeTower(level.legend[symbol], 1);
    }
    for (const dunzou::Guard& guard : level.guards)
        includeTower(level.legend[guard.piece], guard.path.size());
    return period;
}

template <class Test>
std::ptrdiff_t countPieces(const Level& level, Test test) {
    return std::ranges::count_if(level.cells.values(),
                                 [&](char symbol) { return std::invoke(test, level.legend[symbol]); });
}

bool isCounted(const Level& level, char key) {
    return countPieces(level, [=](const Piece& piece) { return piece.spends && piece.door == key; }) > 0;
}

bool isStart(const Level& level, Position at) {
    return at == level.start || level.pieceAt(at).start;
}

bool isGoal(const Level& level, Position at) {
    return at == level.goal || level.pieceAt(at).goal ||
           (level.borderIsGoal && neighbours(level, at).size() < 4) ||
           (!level.goal && !level.borderIsGoal && countPieces(level, &Piece::goal) == 0 &&
            countPieces(level, &Piece::collect) > 0);
}

bool mayStartOn(const Level& level, Position at) {
    return isStart(level, at) && (!level.pieceAt(at).wall || level.rules.startsOnWalls);
}

class Game {
public:
    /// Each legal step, with the cells that it adds to the path.
    using Steps = std::vector<std::pair<Path, Walk>>;

    explicit Game(const Level& level, bool notesMeetings = false)
        : level_(level), notesMeetings_(notesMeetings), offsets_(allOffsets(level)), towers_(level.size()),
          burns_(distances(
              level, [&](Position at) { return level.pieceAt(at).fire ? 0 : far; },
              [&](Position at) { return level.pieceAt(at).wall || level.pieceAt(at).fireproof ? far : 1; })) {
        for (const Position at : level.cells.positions())
            towers_[at] = coveringTowers(level, at);
    }

    [[nodiscard]] Walk begin(Position at) const {
        const int added = level_.rules.extraSeconds + (level_.rules.startCosts ? level_.pieceAt(at).cost : 0);
        return {.added = added,
                .at = at,
                .gauge = level_.rules.gauge,
                .facing = level_.rules.turns ? level_.facing.value_or(0) : '\0'};
    }

    [[nodiscard]] bool isOnGoal(const Walk& walk) const {
        return isGoal(level_, walk.at) && !level_.pieceAt(walk.at).wall &&
               std::ssize(walk.collected) == collectables_;
    }
    [[nodiscard]] bool hasWon(const Walk& walk) const {
        return isOnGoal(walk) && (walk.facing == 0 || walk.facing == level_.goalFacing.value_or(walk.facing));
    }

    [[nodiscard]] Steps stepsFrom(const Walk& walk, bool mayFinish = true) const {
        Steps steps;
        Walk stopped = walk;
        stopped.runsBy = stopped.slidesBy = -1;
        stopped.runLeft = 0;
        if (walk.slidesBy >= 0) {
            const int cost = offsets_[walk.slidesBy].move.cost;
            Steps ifNothingBurned;
            follow(stopped, walk.slidesBy, cost, false, ifNothingBurned);
            follow(stopped, walk.slidesBy, cost, true, steps);
            if (!ifNothingBurned.empty())
                return steps;
        }
        for (int index = 0; index < std::ssize(offsets_); ++index)
            startMove(stopped, index, steps);
        if (const Piece& piece = level_.pieceAt(walk.at); piece.portal == Portal::Optional && !piece.exits) {
            for (const Position to : othersLike(walk.at))
                land(stopped, to, 1, true, steps);
        }
        if (walk.runsBy >= 0)
            follow(running(stopped, walk.runsBy, walk.runLeft - 1), walk.runsBy, 0, true, steps);
        if (Walk waited = stopped; level_.rules.wait && spend(waited, 1, true, walk.at))
            steps.emplace_back(Path{walk.at}, waited);
        if (mayFinish && isOnGoal(walk) && !hasWon(walk) && turn(stopped, *level_.goalFacing))
            steps.emplace_back(Path{walk.at}, stopped);
        return steps;
    }

    /// True if ice carries him on, be it into his death.
    [[nodiscard]] bool slidesOn(const Walk& walk) const {
        Steps steps;
        if (walk.slidesBy >= 0 && !hasWon(walk))
            follow(walk, walk.slidesBy, offsets_[walk.slidesBy].move.cost, false, steps);
        return !steps.empty();
    }

    /// Each step with the whole slide that it leads to.
    [[nodiscard]] Steps movesFrom(const Walk& walk) const {
        Steps moves;
        for (const auto& [cells, longer] : hasWon(walk) ? Steps() : stepsFrom(walk)) {
            for (auto [further, last] : slidesOn(longer) ? movesFrom(longer) : Steps{{{}, longer}}) {
                further.insert(further.begin(), cells.begin(), cells.end());
                moves.emplace_back(further, last);
            }
        }
        return moves;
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

    [[nodiscard]] Walk running(Walk walk, int index, int cellsLeft) const {
        const bool isEndless = offsets_[index].move.run == dunzou::anyDistance;
        walk.runsBy = isEndless || cellsLeft > 0 ? index : -1;
        walk.runLeft = isEndless ? 0 : cellsLeft;
        return walk;
    }

    bool turn(Walk& walk, char facing) const {
        const int seconds =
            quarterTurns(std::exchange(walk.facing, facing), facing) * level_.rules.turns->cost;
        return seconds == 0 || spend(walk, seconds, true, walk.at);
    }

    void startMove(Walk walk, int index, Steps& steps) const {
        const Offset& offset = offsets_[index];
        if (const auto& turns = level_.rules.turns) {
            const bool isBanned = (!turns->straight && walk.facing == offset.letter()) ||
                                  (!turns->back && quarterTurns(walk.facing, offset.letter()) == 2);
            if (isBanned || !turn(walk, offset.letter()))
                return;
        }
        if (!offset.move.drain || walk.gauge-- > 0)
            follow(running(walk, index, offset.move.run - 1), index, offset.move.cost, true, steps);
    }

    void follow(Walk walk, int index, int costFactor, bool mayBurn, Steps& steps) const {
        const Offset& offset = offsets_[index];
        const auto to = offset.from(walk.at, level_);
        const auto& exits = pieceFor(walk, walk.at).exits;
        if (!to || offset.hitsCorner(walk.at, level_) ||
            (exits && exits->find(offset.letter()) == std::string::npos))
            return;
        if (pieceFor(walk, *to).slide && (offset.letter() != 0 || offset.isDiagonal()))
            walk.slidesBy = index;
        land(walk, *to, costFactor, mayBurn, steps);
    }

    [[nodiscard]] const Piece& pieceFor(const Walk& walk, Position at) const {
        static const Piece floor;
        return walk.used.contains(at) && !level_.pieceAt(at).key ? floor : level_.pieceAt(at);
    }

    [[nodiscard]] bool lifts(const Walk& walk, Position at) const {
        return pieceFor(walk, at).lift && pieceFor(walk, at).portal != Portal::Forced &&
               level_.size().floors > 1;
    }

    /// Enters the cell, and any that it throws him onto.
    void land(Walk walk, Position to, int costFactor, bool mayBurn, Steps& steps) const {
        const Piece& piece = pieceFor(walk, to);
        Path cells{to};
        if (piece.portal == Portal::Forced && othersLike(to).size() == 1)
            cells.push_back(othersLike(to).front());
        else if (lifts(walk, to))
            cells.push_back(liftedFrom(level_, to));
        if (!enter(walk, to, piece.cost * costFactor + piece.fight, mayBurn))
            return;
        if (cells.size() == 2) {
            walk.runsBy = walk.slidesBy = -1;
            walk.runLeft = 0;
            if (lifts(walk, cells[1]) || !enter(walk, cells[1], 0, mayBurn))
                return;
        }
        steps.emplace_back(cells, walk);
    }

    bool enter(Walk& walk, Position to, int seconds, bool mayBurn) const {
        const Piece& piece = pieceFor(walk, to);
        const char symbol = level_.cells[to];
        if (piece.wall ||
            (piece.door && !walk.keys.contains(*piece.door) && !walk.countedKeys.contains(*piece.door)) ||
            (piece.drain && walk.gauge-- == 0) || !isActive(piece.open, walk.clock + std::min(seconds, 1)) ||
            (piece.gate && walk.flipped.contains(*piece.gate) != piece.shut))
            return false;
        if (piece.refill)
            walk.gauge = level_.rules.gauge;
        if (piece.spends)
            walk.countedKeys.extract(*piece.door);
        if (piece.dropsKeys) {
            walk.keys.clear();
            walk.countedKeys.clear();
        }
        if (piece.key && !isCounted(level_, symbol))
            walk.keys.insert(symbol);
        else if (piece.key && walk.used.insert(to).second)
            walk.countedKeys.insert(symbol);
        if (piece.isSwitch && walk.flipped.erase(symbol) == 0)
            walk.flipped.insert(symbol);
        if (piece.collect)
            walk.collected.insert(to);
        if (piece.once || piece.spends)
            walk.used.insert(to);
        if (notesMeetings_ && !level_.pieceAt(to).tower)
            walk.met.insert(level_.size().numberOf(to));
        return spend(walk, seconds, mayBurn, std::exchange(walk.at, to));
    }

    /// False if the tower is deadly.
    bool strike(Walk& walk, char kind, int tower, std::int64_t second, bool takesTime) const {
        using enum dunzou::DamageRule;
        const dunzou::Tower& figures = *level_.legend[kind].tower;
        const bool isOn = isActive(figures.active, second);
        if (isOn && notesMeetings_)
            walk.met.insert(tower);
        if (isOn && !figures.deadly && figures.damage > 0 &&
            (level_.rules.damage == OncePerKind    ? walk.paid.insert(kind).second
             : level_.rules.damage == OncePerTower ? walk.paidTowers.insert(tower).second
                                                   : takesTime))
            walk.damage += figures.damage;
        return !isOn || !figures.deadly;
    }

    /// Lets the towers, the guards and the fire act on the hero's cell. Unless he `mayBurn`, none of them
    /// stops him.
    bool spend(Walk& walk, int seconds, bool mayBurn, Position from) const {
        bool lives = true;
        for (std::int64_t second = walk.clock + std::min(seconds, 1); second <= walk.clock + seconds;
             ++second) {
            for (const Position tower : towers_[walk.at])
                lives =
                    strike(walk, level_.cells[tower], level_.size().numberOf(tower), second, seconds > 0) &&
                    lives;
            for (int number = 0; const dunzou::Guard& guard : level_.guards) {
                const dunzou::Tower& tower = *level_.legend[guard.piece].tower;
                const bool swaps = second == walk.clock + 1 && from != walk.at &&
                                   placeOf(guard, second) == from && placeOf(guard, second - 1) == walk.at;
                --number;
                if (covers(level_, placeOf(guard, second), tower, looksOf(guard, tower, second), walk.at))
                    lives = strike(walk, guard.piece, number, second, seconds > 0) && lives;
                lives = lives && !(swaps && tower.deadly);
            }
        }
        walk.clock += seconds;
        walk.phase = walk.clock % period_;
        return !mayBurn || (lives && (burns_[walk.at] >= far || walk.clock < burns_[walk.at]));
    }

    const Level& level_;
    bool notesMeetings_;
    std::vector<Offset> offsets_;
    Grid<Path> towers_;
    Grid<int> burns_;
    std::int64_t period_ = periodOf(level_, notesMeetings_);
    std::ptrdiff_t collectables_ = countPieces(level_, &Piece::collect);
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
std::vector<Walk> search(const Game& game, const Level& level, bool endsAtGoals, std::optional<Position> via,
                         std::optional<int> skipped = {}) {
    std::set<Walk> queue;
    for (const Position at : level.cells.positions()) {
        if (mayStartOn(level, at)) {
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
        if (endsAtGoals && game.hasWon(walk))
            continue;
        for (auto& [cells, longer] : game.stepsFrom(walk, endsAtGoals)) {
            longer.passedVia = longer.passedVia || cells.front() == via || cells.back() == via;
            if (const std::set<int> met = std::exchange(longer.met, {}); !skipped || !met.contains(*skipped))
                queue.insert(longer);
        }
    }
    return walks;
}

/// The least that a step by this offset takes on any open cell.
int cheapestStep(const Level& level, const Offset& offset) {
    const int factor = offset.move.run > 1 ? 0 : offset.move.cost;
    int cheapest = far;
    for (const Position cell : level.cells.positions()) {
        if (const Piece& piece = level.pieceAt(cell); !piece.wall)
            cheapest = std::min(
                {cheapest, factor * piece.cost + piece.fight, piece.once || piece.spends ? factor : far});
    }
    return cheapest;
}

/// Relaxes every cell of a map without walls, on which any portal leads to any other, until nothing changes.
Grid<int> estimates(const Level& level) {
    Grid<int> least(level.size(), far);
    const std::vector<Offset> offsets = allOffsets(level);
    for (bool changed = true; std::exchange(changed, false);) {
        for (const Position at : level.cells.positions()) {
            const Piece& piece = level.pieceAt(at);
            int best = isGoal(level, at) && !piece.wall ? 0 : piece.lift ? least[liftedFrom(level, at)] : far;
            for (const Offset& offset : offsets) {
                if (const auto to = offset.from(at, level))
                    best = std::min(best, least[*to] + cheapestStep(level, offset));
            }
            for (const Position to : level.cells.positions()) {
                if (piece.portal != Portal::None && level.pieceAt(to).portal != Portal::None &&
                    !level.pieceAt(to).wall)
                    best = std::min(best, least[to]);
            }
            changed = std::exchange(least[at], best) != best || changed;
        }
    }
    std::ranges::replace(least.values(), far, 0);
    return least;
}

/// The walk without its score, and without what it carries to no purpose.
Walk stateOf(Walk walk, const Level& level) {
    walk.damage = walk.clock = walk.added = 0;
    std::erase_if(walk.flipped, [&](char symbol) {
        return countPieces(level, [=](const Piece& piece) { return piece.gate == symbol; }) == 0;
    });
    std::erase_if(walk.keys, [&](char key) {
        return countPieces(level, [=](const Piece& piece) { return piece.door == key; }) == 0;
    });
    return walk;
}

Level withoutFire(Level level) {
    dunzou::Legend::Pieces pieces = level.legend.pieces();
    for (auto& [symbol, piece] : pieces)
        piece.fire = false;
    level.legend = dunzou::Legend(pieces);
    return level;
}

/// Every state in which the hero can rest, with the moves between them.
struct Plays {
    explicit Plays(const Level& given) : level(withoutFire(given)), game(level, true) {
        std::set<std::pair<std::int64_t, Walk>> queue;
        for (const Position at : level.cells.positions()) {
            if (mayStartOn(level, at)) {
                starts.push_back(numberOf(game.begin(at)));
                queue.emplace(game.begin(at).added, game.begin(at));
            }
        }
        while (!queue.empty()) {
            auto [seconds, walk] = queue.extract(queue.begin()).value();
            const int from = numberOf(walk);
            if (!earliest.emplace(from, seconds).second)
                continue;
            if (game.hasWon(walk))
                won.insert(from);
            visited.insert(walk.at);
            walk.met.clear();
            for (const auto& [cells, longer] : game.movesFrom(walk)) {
                visited.insert(cells.begin(), cells.end());
                moves.push_back({from, numberOf(longer), longer.at, longer.clock + longer.added, longer.met});
                queue.emplace(longer.clock + longer.added, longer);
            }
        }
    }

    int numberOf(Walk walk) {
        walk.damage = walk.clock = walk.added = 0;
        walk.paid.clear();
        walk.paidTowers.clear();
        walk.met.clear();
        return numbers.try_emplace(walk, static_cast<int>(numbers.size())).first->second;
    }

    /// The states from which a goal can be reached without meeting a piece.
    [[nodiscard]] std::set<int> winning(std::optional<int> skipped = {}) const {
        std::set<int> states = won;
        for (bool grew = true; std::exchange(grew, false);) {
            for (const Move& move : std::views::reverse(moves)) {
                if (states.contains(move.to) && !(skipped && move.met.contains(*skipped)))
                    grew = states.insert(move.from).second || grew;
            }
        }
        return states;
    }

    [[nodiscard]] bool canWin(std::optional<int> skipped = {}) const {
        return std::ranges::any_of(starts,
                                   [states = winning(skipped)](int start) { return states.contains(start); });
    }

    struct Move {
        int from;
        int to;
        Position at;
        std::int64_t earliestEnd;
        std::set<int> met;
    };

    Level level;
    Game game;
    std::map<Walk, int> numbers;
    std::map<int, std::int64_t> earliest;
    std::vector<int> starts;
    std::set<int> won;
    std::set<Position> visited;
    std::vector<Move> moves;
};

/// Several moves may lead onto one cell, so a path can have several scores.
std::vector<Score> scoresAlong(const Level& level, const Path& path) {
    if (path.empty() || !level.cells.contains(path.front()) || !mayStartOn(level, path.front()))
        return {};
    const Game game(level);
    std::vector<std::set<Walk>> walksTo(path.size());
    walksTo.front() = {game.begin(path.front())};
    for (std::size_t done = 0; done + 1 < path.size(); ++done) {
        for (const Walk& walk : walksTo[done]) {
            for (const auto& [cells, longer] : game.hasWon(walk) ? Game::Steps() : game.stepsFrom(walk)) {
                if (done + cells.size() < path.size() &&
                    std::ranges::equal(cells, std::span(path).subspan(done + 1, cells.size())))
                    walksTo[done + cells.size()].insert(longer);
            }
        }
    }
    std::vector<Score> scores;
    for (const Walk& walk : walksTo.back()) {
        if (game.hasWon(walk) && game.isInTime(walk))
            scores.push_back({walk.damage, walk.clock + walk.added});
    }
    return scores;
}

} // namespace

std::vector<std::pair<Position, Score>> expansions(const Level& level, Order order) {
    const Game game(level);
    const bool hasFire =
        std::ranges::any_of(level.cells.values(), [&](char symbol) { return level.legend[symbol].fire; });
    const Grid<int> toGoal = order == Order::LeastWithEstimate ? estimates(level) : Grid<int>(level.size());
    const auto keyOf = [&](const Walk& walk) {
        const int ahead = toGoal[walk.at];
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
    if (level.start && mayStartOn(level, *level.start))
        offer(game.begin(*level.start));
    for (const Position at : level.cells.positions()) {
        if (mayStartOn(level, at))
            offer(game.begin(at));
    }
    std::vector<std::pair<Position, Score>> taken;
    while (!open.empty()) {
        const auto next = order == Order::FirstIn ? open.begin() : std::ranges::min_element(open, {}, keyOf);
        const Walk walk = closed.emplace_back(*next);
        open.erase(next);
        taken.emplace_back(walk.at, Score{walk.damage, walk.clock + walk.added});
        if (game.hasWon(walk))
            break;
        for (const auto& [cells, longer] : game.stepsFrom(walk))
            offer(longer);
    }
    return taken;
}

std::int64_t threat(const Level& level, Position at, const std::set<char>& paid) {
    std::set<char> spent = paid;
    std::int64_t damage = 0;
    for (const Position place : coveringTowers(level, at)) {
        const dunzou::Tower& tower = *level.pieceAt(place).tower;
        if (!tower.deadly && tower.active.empty() &&
            (level.rules.damage != dunzou::DamageRule::OncePerKind ||
             spent.insert(level.cells[place]).second))
            damage += tower.damage;
    }
    return damage;
}

std::pair<std::int64_t, bool> threatInSecond(const Level& level, Position at, std::int64_t second) {
    std::string kinds;
    bool isWatched = false;
    const auto add = [&](char kind, bool isGuard) {
        const dunzou::Tower& tower = *level.legend[kind].tower;
        const bool counts =
            level.rules.damage != dunzou::DamageRule::OncePerKind || kinds.find(kind) == kinds.npos;
        kinds.append(isActive(tower.active, second) && !tower.deadly && counts ? 1 : 0, kind);
        isWatched = isWatched ||
                    (isActive(tower.active, second) && tower.deadly && (isGuard || !tower.active.empty()));
    };
    for (const Position place : coveringTowers(level, at))
        add(level.cells[place], false);
    for (const dunzou::Guard& guard : level.guards) {
        if (const dunzou::Tower& tower = *level.legend[guard.piece].tower;
            covers(level, placeOf(guard, second), tower, looksOf(guard, tower, second), at))
            add(guard.piece, true);
    }
    std::int64_t damage = 0;
    for (const char kind : kinds)
        damage += level.legend[kind].tower->damage;
    return {damage, isWatched};
}

bool canScore(const Level& level, const dunzou::Route& route) {
    return std::ranges::count(scoresAlong(level, route.path), route.score) > 0;
}

std::optional<Score> replay(const Level& level, const Path& path) {
    const std::vector<Score> scores = scoresAlong(level, path);
    return scores.empty() ? std::nullopt : std::optional(scores.front());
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
        if (walk.passedVia && game.hasWon(walk) && game.isInTime(walk))
            scores.push_back({walk.damage, walk.clock + walk.added});
    }
    return unbeaten(scores);
}

std::vector<Score> frontSkipping(const Level& level, int piece) {
    const Game game(level, true);
    std::vector<Score> scores;
    for (const Walk& walk : search(game, level, true, {}, piece)) {
        if (game.hasWon(walk) && game.isInTime(walk))
            scores.push_back({walk.damage, walk.clock + walk.added});
    }
    return unbeaten(scores);
}

Checks checks(const Level& level) {
    const Plays plays(level);
    Checks found{plays.canWin()};
    if (!found.winnable)
        return found;
    const std::set<int> winning = plays.winning();
    for (const Plays::Move& move : plays.moves) {
        if (winning.contains(move.from) && !winning.contains(move.to)) {
            std::int64_t& quickest = found.softLocks.try_emplace(move.at, move.earliestEnd).first->second;
            quickest = std::min(quickest, move.earliestEnd);
        }
    }
    const auto judge = [&](int piece, const std::function<bool(Position)>& isThere) {
        found.uses[piece] = !plays.canWin(piece)                          ? "required"
                            : std::ranges::any_of(plays.visited, isThere) ? "optional"
                                                                          : "unreachable";
    };
    for (const Position at : level.cells.positions()) {
        const Piece& piece = level.pieceAt(at);
        if (!isPlainWall(piece) && !actAlike(piece, level.legend[level.legend.floor()]))
            judge(level.size().numberOf(at), [&](Position cell) {
                return piece.tower ? covers(level, at, *piece.tower, piece.tower->looks.value_or(0), cell)
                                   : cell == at;
            });
    }
    for (int number = 0; const dunzou::Guard& guard : level.guards) {
        const dunzou::Tower& tower = *level.legend[guard.piece].tower;
        judge(--number, [&](Position cell) {
            bool isCovered = false;
            for (int second = 0; second < std::ssize(guard.path); ++second)
                isCovered = isCovered ||
                            covers(level, placeOf(guard, second), tower, looksOf(guard, tower, second), cell);
            return isCovered;
        });
    }
    return found;
}

bool isWayIntoSoftLock(const Level& level, const Path& path, std::int64_t seconds) {
    Plays plays(level);
    const std::set<int> winning = plays.winning();
    std::vector<std::set<Walk>> walksTo(path.size());
    if (mayStartOn(level, path.front()))
        walksTo.front() = {plays.game.begin(path.front())};
    for (std::size_t done = 0; done + 1 < path.size(); ++done) {
        for (const Walk& walk : walksTo[done]) {
            for (const auto& [cells, longer] :
                 winning.contains(plays.numberOf(walk)) ? plays.game.movesFrom(walk) : Game::Steps()) {
                if (done + cells.size() < path.size() &&
                    std::ranges::equal(cells, std::span(path).subspan(done + 1, cells.size())))
                    walksTo[done + cells.size()].insert(longer);
            }
        }
    }
    return path.size() > 1 && std::ranges::any_of(walksTo.back(), [&](const Walk& walk) {
               return walk.clock + walk.added == seconds && !winning.contains(plays.numberOf(walk));
           });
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

std::optional<int> fewestCellsToClear(const Level& level) {
    const auto cost = [&](Position at) { return level.pieceAt(at).wall ? 1 : 0; };
    Grid<int> fewest(level.size(), far);
    for (const Position at : level.cells.positions())
        fewest[at] = !isStart(level, at) ? far : level.rules.startsOnWalls ? 0 : cost(at);
    for (bool changed = true; std::exchange(changed, false);) {
        for (const Offset& offset : allOffsets(level)) {
            for (const Position at : level.cells.positions()) {
                if (const auto to = offset.from(at, level);
                    to && !offset.hitsCorner(at, level) && fewest[at] + cost(*to) < fewest[*to]) {
                    fewest[*to] = fewest[at] + cost(*to);
                    changed = true;
                }
            }
        }
    }
    int least = far;
    for (const Position at : level.cells.positions())
        least = std::min(least, isGoal(level, at) ? fewest[at] : far);
    return least < far ? std::optional(least) : std::nullopt;
}

} // namespace reference
