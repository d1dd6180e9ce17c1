#include "solver/io/foreign/guesses.h"

#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/traits.h"

#include <algorithm>

namespace dunzou {
namespace {

using Role = Meaning::Role;

/// The token that fences the layer in: most of its border, and far less of the inside.
std::optional<Token::Index> fenceOf(const ForeignMap::Layer& layer) {
    const auto [rows, columns, floors] = layer.cells.size();
    std::map<Token::Index, std::int64_t> onBorder;
    std::int64_t border = 0;
    for (int row = 0; row < rows; ++row) {
        const int stride = row == 0 || row == rows - 1 ? 1 : std::max(columns - 1, 1);
        for (int column = 0; column < columns; column += stride, ++border)
            ++onBorder[layer.cells[{row, column}]];
    }
    const std::int64_t inside = static_cast<std::int64_t>(rows) * columns - border;
    for (const auto& [token, count] : onBorder) {
        if (token != Token::empty && 4 * count >= 3 * border &&
            3 * (layer.counts.at(token) - count) < 2 * inside)
            return token;
    }
    return std::nullopt;
}

/// The habits of text mazes.
class TextGuesser {
public:
    explicit TextGuesser(ForeignMap& map) : map_(map) {
        const ForeignMap::Layer& layer = map.layers.front();
        for (const auto& [token, count] : layer.counts)
            counts_[map.tokens[token].key] = count;
        if (const auto fence = fenceOf(layer); fence && !QString(" .").contains(map.tokens[*fence].key))
            fence_ = map.tokens[*fence].key;
    }

    void run() {
        start_ = firstLoneOf("$SsP@AarRMpI起入2");
        // A maze whose floor is spaces has a lone dot only as the thing to reach.
        goal_ = firstLoneOf(isPacMan() ? QString(".E")
                                       : QString("!GgEeTtFfBbDZ>*Xx终出39") + (has(" ") ? "." : ""));
        for (Token& token : std::span(map_.tokens).subspan(Token::empty + 1))
            token.guess = guessFor(token);
    }

private:
    [[nodiscard]] bool has(const QString& key) const { return counts_.contains(key); }
    [[nodiscard]] bool isPacMan() const { return fence_ == "%" && has("P"); }
    /// Then its digits and capitals are likely our monsters and towers.
    [[nodiscard]] bool isNearlyOurs() const { return has(".") && !has(" ") && !has("0") && !isPacMan(); }

    [[nodiscard]] QString firstLoneOf(const QString& candidates) const {
        for (const QString key : candidates) {
            const bool isMonster = key.front().isDigit() && isNearlyOurs();
            if (has(key) && counts_.at(key) == 1 && !isMonster)
                return key;
        }
        return {};
    }

    [[nodiscard]] bool looksLikeWall(const QString& key) const {
        const bool isDrawn =
            key.size() == 1 && key.front() >= u'\u2500' && key.front() <= u'\u25A0' && key != "░";
        const bool isRule = (key == "-" || key == "_") && (has("|") || has("+"));
        const bool isBit = key == "1" && has("0") && fence_ != "0";
        return key == fence_ || isDrawn || isRule || isBit ||
               QStringList{"#", "%", "X", "x", "*", "@", "W", "w", "|", "+", "=", "墙", "⬛", "🧱"}.contains(
                   key);
    }

    [[nodiscard]] Hint guessFor(const Token& token) const {
        const Legend& legend = map_.settings.legend;
        if (token.key == start_ || token.key == goal_)
            return Hint::of(token.key == start_ ? Role::Start : Role::Goal);
        if (token.stated)
            return *token.stated;
        if (looksLikeWall(token.key))
            return Hint::wall();
        if (isPacMan() && token.key == "G")
            return Hint::of(legend, '5');
        const Symbol symbol = token.key.front().toLatin1();
        return isNearlyOurs() && legend.has(symbol) ? Hint::of(legend, symbol) : Hint::floor();
    }

    ForeignMap& map_;
    std::map<QString, std::int64_t> counts_;
    QString fence_;
    QString start_;
    QString goal_;
};

struct Spread {
    Position farthest;
    std::int64_t cells = 0;
};

/// Walks breadth first over the cells that are `open`, and closes them.
Spread spreadFrom(Position from, Grid<char>& open) {
    Spread spread{from};
    open[from] = 0;
    for (std::vector ring{from}; !ring.empty();) {
        spread = {ring.back(), spread.cells + std::ssize(ring)};
        for (const Position at : std::exchange(ring, {})) {
            for (const Position move : fourWays) {
                if (open.contains(at + move) && std::exchange(open[at + move], 0) != 0)
                    ring.push_back(at + move);
            }
        }
    }
    return spread;
}

std::optional<Position> endOf(const Level& level, std::optional<Position> marker, bool Piece::* trait) {
    const SymbolSet ends(symbolsWhere(level.legend.pieces(), trait));
    if (!marker && ends.occursIn(level.cells.values()))
        ends.cellsIn(level.cells).forEach([&](Position at) { marker = at; });
    return marker;
}

} // namespace

void addGuesses(ForeignMap& map) {
    for (Token& token : map.tokens)
        token.guess = token.stated.value_or(token.guess);
    if (map.kind != ForeignMap::Kind::Tiled) {
        TextGuesser(map).run();
        return;
    }
    for (const ForeignMap::Layer& layer : map.layers) {
        if (const auto fence = fenceOf(layer);
            fence && !map.tokens[*fence].stated && map.tokens[*fence].whyUnknown.isEmpty())
            map.tokens[*fence].guess = Hint::wall();
    }
}

void suggestEnds(Level& level, const std::stop_token& stop) {
    std::optional<Position> start = endOf(level, level.start, &Piece::start);
    const std::optional<Position> goal = endOf(level, level.goal, &Piece::goal);
    const bool hasGoal = goal || level.borderIsGoal;
    const bool hasStart = start.has_value();
    if (hasStart && hasGoal)
        return;
    Grid<char> open(level.size());
    std::ranges::transform(level.cells.values(), open.values().begin(),
                           [&](Symbol symbol) { return !level.legend[symbol].wall; });
    if (!start) {
        Grid<char> unseen = open;
        Spread largest = goal ? spreadFrom(*goal, unseen) : Spread();
        for (const Position at : Positions(goal ? Size() : level.size())) {
            if (unseen[at] != 0)
                largest = std::ranges::max(largest, spreadFrom(at, unseen), {}, &Spread::cells);
        }
        throwIfCancelled(stop);
        if (largest.cells == 0)
            return;
        level.start = start = largest.farthest;
    }
    if (!hasGoal)
        level.goal = spreadFrom(*start, open).farthest;
    // One reads a map from the top.
    if (!hasStart && !hasGoal && level.goal->row < level.start->row)
        std::swap(level.start, level.goal);
}

} // namespace dunzou
