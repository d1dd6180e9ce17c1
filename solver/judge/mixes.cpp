#include "solver/judge/mixes.h"

#include "solver/judge/furnishing.h"
#include "solver/judge/generate.h"
#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/traits.h"

#include <numeric>

namespace dunzou {
namespace {

constexpr std::array allAmounts{Amount::NearlyAll, Amount::Dense, Amount::Repeated, Amount::One,
                                Amount::None};

/// What a family's number may be on a map of one size.
struct Supply {
    Supply(const std::string& family, const Problem& problem, Size size) {
        const Piece& piece = problem.legend()[family.front()];
        unit = piece.portal == Portal::Forced ? 2 : 1;
        const int margin = problem.frame ? 2 : 0;
        const std::int64_t room =
            std::max<std::int64_t>((size.rows - margin) * (size.columns - margin) - 2, 1);
        for (const Symbol symbol : family) {
            const auto range = problem.counts.find(symbol);
            least += range != problem.counts.end() ? range->second.least : 0;
            most += range != problem.counts.end() ? std::min(range->second.most, room) : unit == 2 ? 2 : room;
        }
        // Each of these doubles the states of a search.
        const bool isRemembered = piece.collect || piece.once || piece.spends ||
                                  (piece.tower && problem.rules.damage == DamageRule::OncePerTower);
        most = std::min(
            {most, room,
             isRemembered ? std::max<std::int64_t>(furnishing::affordableDoublings(size), least) : room});
        // A search queues all of a symbol's optional portals at once, which must fit in its memory.
        constexpr std::int64_t mostOptionalPortals = 400'000;
        most = std::min(most, piece.portal == Portal::Optional ? mostOptionalPortals : most);
        isScarce = most < room;
    }

    /// The counts that make up an amount; the range is empty if there are none.
    [[nodiscard]] Range countsOf(Amount amount) const {
        const std::int64_t dense = std::max<std::int64_t>((most + 3) / 4, 3 * unit);
        const std::int64_t nearlyAll = std::max((3 * most + 3) / 4, dense + unit);
        const std::array<std::int64_t, 6> bounds{0,     unit,      2 * unit,
                                                 dense, nearlyAll, std::numeric_limits<int>::max()};
        const auto index = static_cast<std::size_t>(amount);
        return {std::max(bounds[index], least), std::min(bounds[index + 1] - 1, most)};
    }

    [[nodiscard]] bool allows(Amount amount) const { return countsOf(amount).least <= countsOf(amount).most; }

    std::int64_t unit = 1; ///< Forced portals come in pairs.
    std::int64_t least = 0;
    std::int64_t most = 0;
    bool isScarce = false; ///< Something other than the room sets the most.
};

Size sizeFor(bool isLarge, const Problem& problem) {
    return isLarge ? largestOf(problem) : middlingOf(problem, 7);
}

class Mixer {
public:
    Mixer(Level& map, const Problem& problem, const Cast& cast, Random& random)
        : map_(map), problem_(problem), cast_(cast), random_(random),
          ways_(waysOf(problem.rules.moves, map.size())), way_(map.size()) {}

    void mix(const std::optional<Mix>& wanted) {
        std::vector<std::pair<Amount, std::string>> amounts;
        isFull_ = wanted && wanted->amount == Amount::NearlyAll;
        for (const std::string& family : familiesOf(problem_)) {
            using enum Amount;
            const Amount drawn =
                random_.pick(std::array{None, One, Repeated, Repeated, Repeated, isFull_ ? One : Dense});
            amounts.emplace_back(wanted && wanted->family == family ? wanted->amount : drawn, family);
        }
        std::ranges::stable_sort(amounts, std::greater(), &decltype(amounts)::value_type::first);
        chooseKeys();
        hasWay_ = wanted || random_.chance(75);
        if (hasWay_)
            layWay();
        for (const auto& [amount, family] : amounts)
            place(family, amount, isFull_ && amount != Amount::NearlyAll);
    }

private:
    [[nodiscard]] bool isFree(Position at) const {
        return !furnishing::isEnd(map_, at) && !isInFrame(problem_, map_.size(), at) &&
               !problem_.counts.contains(map_.cells[at]) && map_.pieceAt(at).portal != Portal::Forced;
    }

    /// One symbol, two, or all of them, up to `most`.
    std::string someOf(std::string symbols, int most) {
        const int count = std::min(random_.pick(std::array{1, 2, most, most}), most);
        while (std::ssize(symbols) > count)
            symbols.erase(random_.between(0, static_cast<int>(symbols.size()) - 1), 1);
        return symbols;
    }

    void chooseKeys() {
        keys_ = someOf(symbolsWhere(map_.legend.pieces(),
                                    [](const Piece& piece) { return piece.key || piece.isSwitch; }),
                       furnishing::affordableDoublings(map_.size()));
    }

    /// Doors and gates mostly have their keys and switches on the map.
    std::string symbolsFor(const std::string& family) {
        std::string matching = family;
        std::erase_if(matching, [this](Symbol symbol) {
            const Piece& piece = map_.legend[symbol];
            return keys_.find(piece.door.value_or(piece.gate.value_or(symbol))) == std::string::npos;
        });
        const Piece& first = map_.legend[family.front()];
        if (first.key || first.isSwitch)
            return matching.empty() ? family.substr(0, 1) : matching;
        return matching.empty() || random_.chance(15) ? someOf(family, static_cast<int>(family.size()))
                                                      : matching;
    }

    /// From the start by way of a few random cells to the goal, or to the edge.
    void layWay() {
        const Size size = map_.size();
        const auto endOf = [&](bool isStart) {
            const Path cells = cellsWithAny(problem_.endSymbols(isStart), map_, {});
            return (isStart ? map_.start : map_.goal)
                .value_or(cells.empty() ? Position{size.rows - 1, size.columns / 2} : cells.front());
        };
        Position at = endOf(true);
        for (int left = random_.between(0, !isFull_ ? 3 : size.area() < 100 ? 0 : 1); left >= 0; --left) {
            const Position to = left > 0 ? random_.position(size) : endOf(false);
            for (int steps = 4 * (size.rows + size.columns); steps > 0 && at != to; --steps) {
                way_.insert(at);
                at = nextOnWay(at, to);
            }
        }
    }

    /// Mostly a move that leads nearer. Where the hero has other moves than steps, one in four leads
    /// anywhere,
    /// so that some routes need the moves that go backwards.
    Position nextOnWay(Position at, Position to) {
        const bool strays = ways_.size() > fourWays.size() && random_.chance(25);
        Path next;
        for (const Way& way : ways_) {
            if (map_.cells.contains(at + way.offset) &&
                (strays || distance(at + way.offset, to) < distance(at, to)))
                next.push_back(at + way.offset);
        }
        return next.empty() ? at : random_.pick(next);
    }

    std::int64_t countFor(Amount amount, const Supply& supply, bool isSparing) {
        const auto [least, most] = supply.countsOf(amount);
        if (least >= most || (amount == Amount::NearlyAll && (supply.isScarce || random_.chance(50))))
            return std::max(most, supply.least);
        // A few are as likely as hundreds.
        const std::int64_t span = amount == Amount::Dense ? (most - least) / 2 : most - least;
        const int bits =
            amount == Amount::Repeated
                ? random_.between(
                      1, isSparing ? 2 : static_cast<int>(std::bit_width(static_cast<std::uint64_t>(span))))
                : 30;
        return least + random_.between(0, static_cast<int>(std::min<std::int64_t>(span, 1 << bits)));
    }

    /// In the order in which they are filled: at random, or row by row from one end so that they form a
    /// block.
    Path freeCells(Amount amount, const std::string& family) {
        const bool isThick = amount >= Amount::Dense;
        const bool avoidsWay = isThick || (isFull_ && map_.legend[family.front()].wall);
        Path cells;
        for (const Position at : map_.cells.positions()) {
            if (isFree(at) && !(avoidsWay && way_.contains(at)) &&
                family.find(map_.cells[at]) == std::string::npos)
                cells.push_back(at);
        }
        if (isThick && random_.chance(25)) {
            if (random_.chance(50))
                std::ranges::reverse(cells);
            return cells;
        }
        for (int last = static_cast<int>(cells.size()) - 1; last > 0; --last)
            std::swap(cells[last], cells[random_.between(0, last)]);
        return cells;
    }

    void place(const std::string& family, Amount amount, bool isSparing) {
        const Supply supply(family, problem_, map_.size());
        if (amount == Amount::None && supply.least == 0) {
            // The map came with a goal.
            for (const Position at :
                 map_.legend[family.front()].goal ? cellsWithAny(family, map_, {}) : Path())
                map_.cells[at] = cast_.floor;
            return;
        }
        std::map<Symbol, std::int64_t> room;
        std::int64_t missing = countFor(amount, supply, isSparing) / supply.unit * supply.unit;
        for (const Symbol symbol : family) {
            const std::int64_t present = std::ranges::count(map_.cells.values(), symbol);
            const auto range = problem_.counts.find(symbol);
            room[symbol] = (range != problem_.counts.end() ? range->second.most
                            : supply.unit == 2             ? 2
                                                           : supply.most) -
                           present;
            missing -= present;
        }
        std::string symbols = supply.isScarce ? family : symbolsFor(family);
        std::erase_if(symbols, [&](Symbol symbol) { return room[symbol] < supply.unit; });
        Path cells = freeCells(amount, family);
        for (; missing > 0 && !symbols.empty() && std::ssize(cells) >= supply.unit; missing -= supply.unit) {
            const Symbol symbol = random_.pick(symbols);
            for (int half = 0; half < supply.unit; ++half, cells.pop_back())
                map_.cells[cells.back()] = symbol;
            room[symbol] -= supply.unit;
            if (room[symbol] < supply.unit)
                std::erase(symbols, symbol);
        }
        if (amount >= Amount::Dense && map_.legend[family.front()].fire && hasWay_)
            lineWay();
    }

    /// Without walls beside it, the way would burn at once.
    void lineWay() {
        way_.forEach([this](Position at) {
            for (const Position step : fourWays) {
                if (const Position beside = at + step;
                    map_.cells.contains(beside) && !way_.contains(beside) && isFree(beside))
                    map_.cells[beside] = cast_.obstacle;
            }
        });
    }

    Level& map_;
    const Problem& problem_;
    const Cast& cast_;
    Random& random_;
    std::vector<Way> ways_;
    BitGrid way_;
    bool hasWay_ = false;
    bool isFull_ = false; ///< One family is to be nearly everywhere, so all else takes little room.
    std::string keys_;    ///< The keys and switches that this map may have.
};

} // namespace

std::vector<std::string> familiesOf(const Problem& problem) {
    std::map<std::vector<bool>, std::string> byTraits;
    for (const auto& [symbol, piece] : problem.legend().pieces()) {
        const auto range = problem.counts.find(symbol);
        if (symbol == problem.legend().floor() ||
            (range != problem.counts.end() && range->second.least == range->second.most))
            continue;
        std::vector<bool> isSet;
        for (const Trait& trait : traits())
            isSet.push_back(trait.isSetIn(piece));
        isSet.push_back(piece.portal == Portal::Forced);
        byTraits[isSet] += symbol;
    }
    std::vector<std::string> families;
    families.reserve(byTraits.size());
    for (const auto& [isSet, family] : byTraits)
        families.push_back(family);
    std::ranges::sort(families);
    return families;
}

std::vector<Mix> mixesOf(const Problem& problem) {
    std::vector<Mix> mixes;
    for (const Amount amount : allAmounts) {
        for (const std::string& family : familiesOf(problem)) {
            for (const bool isLarge : {false, true}) {
                if (Supply(family, problem, sizeFor(isLarge, problem)).allows(amount))
                    mixes.push_back({family, amount, isLarge});
            }
        }
    }
    return mixes;
}

bool isScarce(const Mix& mix, const Problem& problem) {
    return Supply(mix.family, problem, sizeFor(mix.isLarge, problem)).isScarce;
}

std::set<Mix> mixesIn(const Level& map, const Problem& problem) {
    std::array<std::int64_t, 128> counts{};
    for (const Position at : map.cells.positions())
        counts[map.cells[at]] += isInFrame(problem, map.size(), at) && !map.pieceAt(at).goal ? 0 : 1;
    std::set<Mix> mixes;
    for (const std::string& family : familiesOf(problem)) {
        const Supply supply(family, problem, map.size());
        std::int64_t total = 0;
        for (const Symbol symbol : family)
            total += counts[symbol];
        const bool repeats = supply.unit == 2 ||
                             std::ranges::any_of(family, [&](Symbol symbol) { return counts[symbol] > 1; });
        for (const Amount amount : allAmounts) {
            if (supply.countsOf(amount).contains(std::min(total, supply.most)) &&
                (amount != Amount::Repeated || repeats))
                mixes.insert({family, amount, 2 * map.size().area() >= largestOf(problem).area()});
        }
    }
    return mixes;
}

void mixPieces(Level& map, const Problem& problem, const Cast& cast, const std::optional<Mix>& wanted,
               Random& random) {
    Mixer(map, problem, cast, random).mix(wanted);
}

} // namespace dunzou
