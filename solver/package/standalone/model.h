#pragma once

/// The game's data. A cell's place counts from 0 at the top left.
struct Position {
    int row;
    int column;

    friend bool operator==(Position a, Position b) { return a.row == b.row && a.column == b.column; }
    friend bool operator!=(Position a, Position b) { return !(a == b); }
    friend Position operator+(Position a, Position b) { return {a.row + b.row, a.column + b.column}; }
};

constexpr std::array<Position, 4> moves{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

inline int distance(Position a, Position b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

struct Size {
    int rows;
    int columns;

    std::size_t area() const { return static_cast<std::size_t>(rows) * columns; }
    Position lastCell() const { return {rows - 1, columns - 1}; }
};

template <class Visit>
void forEachCell(Size size, Visit visit) {
    for (Position at{0, 0}; at.row < size.rows; ++at.row) {
        for (at.column = 0; at.column < size.columns; ++at.column)
            visit(at);
    }
}

template <class T>
class Grid {
public:
    Grid() = default;
    Grid(Size size, T fill) : size_(size), values_(size.area(), fill) {}

    Size size() const { return size_; }
    bool contains(Position at) const {
        return at.row >= 0 && at.row < size_.rows && at.column >= 0 && at.column < size_.columns;
    }
    T& operator[](Position at) { return values_[at.row * size_.columns + at.column]; }
    const T& operator[](Position at) const { return values_[at.row * size_.columns + at.column]; }

private:
    Size size_{0, 0};
    std::vector<T> values_;
};

/// A set of keys, or of kinds of tower.
using Mask = std::uint32_t;

inline bool includes(Mask set, Mask subset) {
    return (subset & ~set) == 0;
}

enum class DamageRule { OncePerKind, EverySecond };
enum class Objective { Safest, Fastest };
enum class Portal { None, Forced, Optional };

struct Score {
    std::int64_t damage;
    std::int64_t seconds;

    friend Score operator+(Score a, Score b) { return {a.damage + b.damage, a.seconds + b.seconds}; }
};

inline std::pair<std::int64_t, std::int64_t> rank(Score score, Objective objective) {
    return objective == Objective::Safest ? std::make_pair(score.damage, score.seconds)
                                          : std::make_pair(score.seconds, score.damage);
}

using Path = std::vector<Position>;

struct Route {
    Score score;
    Path path;
};

using Symbol = char;

struct Tower {
    int range;
    int damage;
    bool needsSight;
};

struct Piece {
    bool wall = false;
    int cost = 1;
    int fight = 0;
    Optional<Tower> tower;
    bool start = false;
    bool goal = false;
    bool key = false;
    Optional<Symbol> door;
    bool drain = false;
    bool refill = false;
    bool fire = false;
    bool fireproof = false;
    Portal portal = Portal::None;
};

/// Refers to the pieces, which must outlive it.
class Legend {
public:
    using Pieces = std::map<Symbol, Piece>;

    struct Tables {
        struct Entry {
            const Piece* piece = nullptr;
            Mask kind = 0;
            Mask key = 0;
            Mask door = 0;
        };

        const Entry& operator[](Symbol symbol) const { return entries[static_cast<unsigned char>(symbol)]; }
        const Tower& towerOf(int kind) const { return *(*this)[kinds[kind]].piece->tower; }
        int damageOf(Mask paid) const {
            int damage = 0;
            for (int kind = 0; paid != 0; ++kind, paid >>= 1)
                damage += (paid & 1) != 0 ? towerOf(kind).damage : 0;
            return damage;
        }

        std::array<Entry, 256> entries;
        std::string kinds;
    };

    explicit Legend(const Pieces& pieces) {
        std::string keys;
        for (const auto& each : pieces) {
            keys.append(each.second.key ? 1 : 0, each.first);
            tables_.kinds.append(each.second.tower ? 1 : 0, each.first);
        }
        for (const auto& each : pieces) {
            Tables::Entry& entry = tables_.entries[static_cast<unsigned char>(each.first)];
            entry.piece = &each.second;
            entry.kind = each.second.tower ? Mask{1} << tables_.kinds.find(each.first) : 0;
            entry.key = each.second.key ? Mask{1} << keys.find(each.first) : 0;
            entry.door = each.second.door ? Mask{1} << keys.find(*each.second.door) : 0;
        }
    }

    const Tables& tables() const { return tables_; }

private:
    Tables tables_;
};

struct TimeLimit {
    std::int64_t seconds;
    bool isStrict;

    std::int64_t mostSeconds() const { return seconds - (isStrict ? 1 : 0); }
};

struct LevelRules {
    DamageRule damage = DamageRule::OncePerKind;
    Objective objective = Objective::Safest;
    Optional<std::int64_t> maxDamage;
    int gauge = 0;
    Optional<TimeLimit> timeLimit;
    bool startCosts = false;
    int extraSeconds = 0;
};

struct Level {
    explicit Level(const Legend::Pieces& pieces) : legend(pieces) {}

    Size size() const { return cells.size(); }

    Grid<Symbol> cells;
    Optional<Position> start; ///< Beside any pieces that are starts; likewise the goal.
    Optional<Position> goal;
    LevelRules rules;
    Legend legend;
    bool borderIsGoal = false;
};

struct HeroState {
    Position at{0, 0};
    Score score{0, 0};
    Mask paid = 0;
    Mask keys = 0;
    int gauge = 0;
};

enum class Obstacle { None, Outside, TooFar, Wall, Door, EmptyGauge, Fire };
enum class Arrival { OnFoot, Thrown };

/// Only the editor's fast searches need it.
struct BitGrid {};

struct Text {
    static Message tr(const char* english) { return english; }
    static Message of(Position at) { return Message("(%1,%2)").arg(at.row).arg(at.column); }
    static Message of(Size size) { return Message("%1x%2").arg(size.rows).arg(size.columns); }
};
