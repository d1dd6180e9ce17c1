#pragma once

// Levels whose symbols mean what a legend says: costs, towers, keys, a gauge, fire and portals.
#include "solver/search/solve.h"

#include <map>
#include <memory>

namespace dunzou {

/// A printable ASCII character other than the space.
using Symbol = char;

inline constexpr int maxStepSeconds = 999;
inline constexpr int maxKeys = 16;
inline constexpr int maxTowerKinds = 32;
inline constexpr int maxGauge = 1'000'000'000;

struct Tower {
    int range = 0; ///< Covers every cell at most this far by Manhattan distance.
    int damage = 0;
    bool needsSight = false; ///< Walls then cast shadows.

    friend bool operator==(const Tower&, const Tower&) = default;
};

enum class Portal {
    None,
    Forced,   ///< Entering it leads on, in no time, to the one other cell with its symbol.
    Optional, ///< Every other cell with its symbol is a neighbour.
};

/// What a symbol means. Traits combine, and a piece with none is floor. Set them by name: more may follow.
struct Piece {
    std::string name;
    bool wall = false;
    int cost = 1;  ///< Seconds to enter.
    int fight = 0; ///< Seconds of fighting after that.
    std::optional<Tower> tower;
    bool start = false;
    bool goal = false;
    bool key = false;           ///< Picked up on entering, and kept.
    std::optional<Symbol> door; ///< The key that it takes.
    bool drain = false;         ///< Takes 1 from the gauge, and cannot be entered at 0.
    bool refill = false;
    bool fire = false; ///< Burns at second 0, and spreads a cell a second.
    bool fireproof = false;
    Portal portal = Portal::None;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// Gives symbols their meaning. It never changes, and is cheap to copy.
class Legend {
public:
    using Pieces = std::map<Symbol, Piece>;
    struct Tables;

    /// `.` is floor, `#` a wall, `1` to `9` monsters and `A` to `E` towers.
    Legend();
    /// Throws std::invalid_argument on no pieces, a trait past the limits, or a door whose key is none.
    explicit Legend(Pieces pieces);

    /// With one piece added or replaced.
    [[nodiscard]] Legend with(Symbol symbol, Piece piece) const;

    [[nodiscard]] const Pieces& pieces() const;
    [[nodiscard]] bool has(Symbol symbol) const { return pieces().contains(symbol); }
    /// A symbol that it does not have is a wall.
    [[nodiscard]] const Piece& operator[](Symbol symbol) const;
    /// The plainest piece that can be walked on, which is what erasing leaves.
    [[nodiscard]] Symbol floor() const;
    /// For the library's own use.
    [[nodiscard]] const Tables& tables() const { return *tables_; }

    friend bool operator==(const Legend& a, const Legend& b) {
        return a.tables_ == b.tables_ || a.pieces() == b.pieces();
    }

private:
    std::shared_ptr<const Tables> tables_;
};

struct TimeLimit {
    std::int64_t seconds = 0;
    bool isStrict = false; ///< A route must stay below it.

    [[nodiscard]] std::int64_t mostSeconds() const { return seconds - (isStrict ? 1 : 0); }
    friend bool operator==(const TimeLimit&, const TimeLimit&) = default;
};

struct LevelRules {
    DamageRule damage = DamageRule::OncePerKind;
    Objective objective = Objective::Safest;
    std::optional<std::int64_t> maxDamage;
    int gauge = 0;                      ///< What it holds when full, as it is at the start.
    std::optional<TimeLimit> timeLimit; ///< A route whose score takes longer counts as none.
    bool startCosts = false;            ///< The score's seconds include the start cell's cost.
    int extraSeconds = 0;               ///< Added to the score too. Neither gives the fire any time.

    friend bool operator==(const LevelRules&, const LevelRules&) = default;
};

/// One puzzle, finished or not. A route begins on any start, and ends on the first goal that it reaches.
struct Level {
    std::string name;
    Grid<Symbol> cells;
    std::optional<Position> start; ///< Beside any pieces that are starts; likewise the goal.
    std::optional<Position> goal;
    LevelRules rules;
    Legend legend;
    bool borderIsGoal = false;
    std::map<std::string, std::int64_t> fields; ///< Numbers of a judge's case that no rule uses.

    /// All floor, with no start or goal.
    [[nodiscard]] static Level blank(Size size, const Legend& legend = {});

    /// Unless the legend has them, `$` and `!` put the start and the goal on floor.
    /// Throws std::invalid_argument on uneven rows or an unknown symbol.
    [[nodiscard]] static Level fromRows(const std::vector<std::string_view>& rows, const Legend& legend = {});

    [[nodiscard]] Size size() const { return cells.size(); }
    [[nodiscard]] const Piece& pieceAt(Position at) const { return legend[cells[at]]; }
    [[nodiscard]] bool isWalkable(Position at) const { return cells.contains(at) && !pieceAt(at).wall; }

    friend bool operator==(const Level&, const Level&) = default;
};

/// The best route by the level's rules; always the same one for the same level. Its path lists every cell
/// stood on, both ends of a jump too. An incomplete solution has a route only if the safest one was found.
/// Throws std::invalid_argument if the level is past the limits or holds a symbol that its legend lacks.
[[nodiscard]] Solution solve(const Level& level, const SearchOptions& options = {});

/// Ignores the objective and the damage cap, but not the time limit.
[[nodiscard]] Front findFront(const Level& level, const SearchOptions& options = {});

class Terrain;

/// Answers many questions about one level, and prepares it only once. Any thread may ask, and a copy is
/// cheap.
class Router {
public:
    /// Throws std::invalid_argument as `solve` does.
    explicit Router(Level level);

    /// What `solve` gives for the level with these two as its `start` and `goal`.
    [[nodiscard]] Solution solve(Position start, Position goal, const SearchOptions& options = {}) const;

private:
    std::shared_ptr<const Terrain> terrain_;
};

} // namespace dunzou
