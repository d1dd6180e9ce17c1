#include "solver/io/foreign/import.h"

#include "solver/io/foreign/guesses.h"
#include "solver/rules/traits.h"
#include "solver/rules/transform.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

using Role = Meaning::Role;

/// Calls `visit(Position, Token::Index)` for all that stands in the layer, in the order of drawing.
template <class Visit>
void forEachToken(const ForeignMap::Layer& layer, Visit visit, const std::set<int>& skippedBeats = {}) {
    for (const Position at : layer.cells.positions()) {
        if (layer.cells[at] != Token::empty)
            visit(at, layer.cells[at]);
    }
    for (const ForeignMap::Run& run : layer.runs) {
        for (int column = 0; column < run.length && !skippedBeats.contains(run.beat); ++column)
            visit(run.first + Position{0, column}, run.token);
    }
}

/// The cells on which some layer that counts has a tile or a character.
BitGrid coveredCells(const ForeignMap& map, const Meanings& meanings) {
    BitGrid covered(map.size);
    for (const ForeignMap::Layer& layer : map.layers) {
        if (meanings.counts(layer) && !layer.holdsObjects())
            forEachToken(layer, [&](Position at, Token::Index) { covered.insert(at); });
    }
    return covered;
}

Path pathAlong(const ForeignMap::Beat& beat, Size size) {
    const Path& corners = beat.corners;
    const bool isLoop = corners.back() == corners.front();
    Path path{corners.front()};
    for (std::size_t i = 1; i < corners.size() && path.size() <= maxGuardPath + 1; ++i) {
        if (!size.containsBeside(corners.front(), corners[i]))
            throw Diagnostic{beat.place, Text::tr("a guard's beat cannot leave its floor")};
        const Path line = cellsAlongLine(corners[i - 1], corners[i]);
        path.insert(path.end(), line.begin() + (line.size() > 1 ? 1 : 0), line.end());
    }
    if (!isLoop)
        path = thereAndBack(std::move(path));
    else if (path.size() > 1)
        path.pop_back();
    if (path.size() > maxGuardPath)
        throw Diagnostic{beat.place, Text::tr("a guard's path has at most %1 cells").arg(maxGuardPath)};
    return path;
}

/// Gives the level a guard for each beat whose token means one, and tells which beats those are.
std::set<int> addGuards(const ForeignMap::Layer& layer, const std::vector<Meaning>& byToken,
                        const Legend& legend, Level& level) {
    std::set<int> walked;
    for (int index = 0; index < std::ssize(layer.beats); ++index) {
        const ForeignMap::Beat& beat = layer.beats[index];
        const auto [role, symbol] = byToken[beat.token];
        if (role != Role::Piece || !legend[symbol].tower ||
            (legend[symbol].tower->range == 0 && !beat.isNamedGuard))
            continue;
        if (level.guards.size() == maxGuards)
            throw Diagnostic{beat.place, Text::tr("a map has at most %1 guards").arg(maxGuards)};
        level.guards.push_back({symbol, pathAlong(beat, level.size())});
        walked.insert(index);
    }
    return walked;
}

/// Several ends become pieces, which cost what the ground under them did.
void placeEnds(const BitGrid& ends, Role role, Level& level, Meanings& meanings) {
    if (ends.count() == 1) {
        ends.forEach([&](Position at) { (role == Role::Start ? level.start : level.goal) = at; });
        return;
    }
    std::map<Symbol, Symbol> endOver;
    ends.forEach([&](Position at) {
        const Piece& ground = meanings.legend[level.cells[at]];
        if (ground.wall)
            return;
        const auto [entry, isNew] = endOver.try_emplace(level.cells[at]);
        if (isNew) {
            // The end takes over its ground's traits, but for those that go by the ground's own symbol.
            Piece end = ground;
            end.name.clear();
            end.tower.reset();
            end.door.reset();
            end.key = false;
            end.portal = Portal::None;
            end.isSwitch = end.once = end.spends = false;
            (role == Role::Start ? end.start : end.goal) = true;
            entry->second = meanings.admit({{.symbol = role == Role::Start ? 'S' : 'T'}, end}).symbol;
        }
        level.cells[at] = entry->second;
    });
}

} // namespace

Import::Import(std::shared_ptr<const ForeignMap> map, Meanings chosen, const std::stop_token& stop)
    : source(std::move(map)), meanings(std::move(chosen)), counts(source->tokens.size()) {
    const Symbol floor = meanings.legend.floor();
    std::vector<Meaning> byToken;
    for (const Token& token : source->tokens)
        byToken.push_back(meaningOf(token));
    const Meaning ofEmpty = byToken[Token::empty];
    level = withCells(source->settings,
                      Grid<Symbol>(source->size, ofEmpty.role == Role::Piece ? ofEmpty.symbol : floor));

    BitGrid starts(source->size);
    BitGrid goals(source->size);
    for (const ForeignMap::Layer& layer : source->layers) {
        throwIfCancelled(stop);
        if (!meanings.counts(layer))
            continue;
        for (const auto& [token, count] : layer.counts)
            counts[token] += count;
        forEachToken(
            layer,
            [&](Position at, Token::Index token) {
                const auto [role, symbol] = byToken[token];
                if (role == Role::Piece) {
                    level.cells[at] = symbol;
                } else if (role != Role::Nothing) {
                    (role == Role::Start ? starts : goals).insert(at);
                    // An object stands on the ground that is there, but a tile is ground itself.
                    if (!layer.holdsObjects() && meanings.legend[level.cells[at]].wall)
                        level.cells[at] = floor;
                }
            },
            addGuards(layer, byToken, meanings.legend, level));
    }
    counts[Token::empty] =
        static_cast<std::int64_t>(source->size.area()) - coveredCells(*source, meanings).count();
    level.legend = meanings.legend;
    findDoubts();
    if (firstUnknown() == nullptr)
        addEnds(starts, goals, stop);
}

void Import::addEnds(const BitGrid& starts, const BitGrid& goals, const std::stop_token& stop) {
    placeEnds(starts, Role::Start, level, meanings);
    placeEnds(goals, Role::Goal, level, meanings);
    level.legend = meanings.legend;
    hasStart_ = starts.count() > 0;
    hasGoal_ = goals.count() > 0;

    if (source->kind != ForeignMap::Kind::Tiled && !hasStart_ && !hasGoal_ && level.isWalkable({0, 0}) &&
        level.isWalkable(level.size().lastCell()))
        putEndsInCorners(level);
    else if (meanings.suggestsEnds)
        suggestEnds(level, stop);
}

void Import::findDoubts() {
    constexpr std::size_t mostCells = 3000;
    doubtfulTokens.clear();
    unexplainedCells.clear();
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (counts[index] > 0 && isDoubtful(source->tokens[index]))
            doubtfulTokens.push_back(static_cast<Token::Index>(index));
    }
    for (const ForeignMap::Layer& layer : source->layers) {
        std::set<Token::Index> unexplained;
        for (const Token::Index index : doubtfulTokens) {
            const Token& token = source->tokens[index];
            const bool isIgnoredObject = layer.holdsObjects() && meaningOf(token).role == Role::Nothing;
            if (layer.counts.contains(index) && (isUnknown(token) || isIgnoredObject))
                unexplained.insert(index);
        }
        if (unexplained.empty() || !meanings.counts(layer))
            continue;
        forEachToken(layer, [&](Position at, Token::Index token) {
            if (unexplainedCells.size() < mostCells && unexplained.contains(token))
                unexplainedCells[at] = token;
        });
    }
}

bool Import::isDoubtful(const Token& token) const {
    if (meanings.chosen.contains(token.identity))
        return false;
    const bool isAsStated = token.stated && token.stated->meaning.role == meaningOf(token).role;
    return isUnknown(token) || !(isAsStated || meanings.confirmed.contains(token.identity));
}

bool Import::isUnknown(const Token& token) const {
    return !token.whyUnknown.isEmpty() && !meanings.chosen.contains(token.identity);
}

const Token* Import::firstUnknown() const {
    const auto found = std::ranges::find_if(
        doubtfulTokens, [this](Token::Index index) { return isUnknown(source->tokens[index]); });
    return found == doubtfulTokens.end() ? nullptr : &source->tokens[*found];
}

bool Import::guessesEnd(const Level& edited, Role role) const {
    const auto end = role == Role::Start ? &Level::start : &Level::goal;
    return !(role == Role::Start ? hasStart_ : hasGoal_) && edited.*end && edited.*end == level.*end;
}

bool Import::isProvisional(const Level& edited) const {
    return !doubtfulTokens.empty() || (meanings.suggestsEnds && !meanings.confirmsEnds &&
                                       (guessesEnd(edited, Role::Start) || guessesEnd(edited, Role::Goal)));
}

Import Import::confirmed() const {
    Import copy = *this;
    for (const Token::Index index : doubtfulTokens) {
        if (!isUnknown(source->tokens[index]))
            copy.meanings.confirmed.insert(source->tokens[index].identity);
    }
    copy.meanings.confirmsEnds = firstUnknown() == nullptr;
    copy.findDoubts();
    return copy;
}

Meaning Import::meaningOf(const Token& token) const {
    const auto chosen = meanings.ofTokens.find(token.identity);
    if (chosen == meanings.ofTokens.end() ||
        (chosen->second.role == Role::Piece && !meanings.legend.has(chosen->second.symbol)))
        return {.symbol = meanings.legend.floor()};
    return chosen->second;
}

Meanings Import::lastingMeanings() const {
    Meanings lasting = meanings;
    lasting.derived.clear();
    for (const Token& token : source->tokens) {
        const bool isGuessedAnew =
            source->kind == ForeignMap::Kind::Tiled && !lasting.confirmed.contains(token.identity);
        if (lasting.chosen.contains(token.identity) || (!token.stated && !isGuessedAnew) ||
            lasting.ofTokens.erase(token.identity) == 0)
            continue;
        const Hint& hint = token.guess;
        if (hint.meaning.role == Role::Piece && hint.piece != Piece() && !isPlainWall(hint.piece))
            lasting.derived[token.identity] = {statementOf(hint), meaningOf(token).symbol};
    }
    return lasting;
}

std::vector<Token::Index> Import::tokensAt(Position at) const {
    std::vector<Token::Index> found;
    for (const ForeignMap::Layer& layer : source->layers) {
        if (!meanings.counts(layer))
            continue;
        if (layer.cells.contains(at) && layer.cells[at] != Token::empty)
            found.push_back(layer.cells[at]);
        for (const auto& [first, length, token, beat] : layer.runs) {
            if (first.row == at.row && at.column >= first.column && at.column < first.column + length)
                found.push_back(token);
        }
    }
    std::ranges::reverse(found);
    return found.empty() ? std::vector{Token::empty} : found;
}

std::vector<Position> Import::cellsOf(const std::set<Token::Index>& tokens, std::size_t most) const {
    std::vector<Position> cells;
    const auto collect = [&](Position at, bool stands) {
        if (stands && cells.size() < most)
            cells.push_back(at);
    };
    if (tokens.contains(Token::empty)) {
        const BitGrid covered = coveredCells(*source, meanings);
        for (const Position at : Positions(source->size))
            collect(at, !covered.contains(at));
    }
    for (const ForeignMap::Layer& layer : source->layers) {
        if (meanings.counts(layer) && cells.size() < most)
            forEachToken(layer,
                         [&](Position at, Token::Index there) { collect(at, tokens.contains(there)); });
    }
    return cells;
}

} // namespace dunzou
