#include "solver/analysis/checks/play_graph.h"

#include "solver/rules/filled.h"

#include <bitset>

namespace dunzou {

namespace {

template <class Change>
Level withEachPiece(Level level, Change change) {
    Legend::Pieces pieces = level.legend.pieces();
    for (auto& [symbol, piece] : pieces)
        change(symbol, piece);
    level.legend = Legend(std::move(pieces));
    return level;
}

Level withoutDamage(Level level) {
    level.rules.damage = DamageRule::EverySecond;
    level.rules.objective = Objective::Fastest;
    return withEachPiece(std::move(level), [](Symbol, Piece& piece) {
        if (piece.tower)
            piece.tower->damage = 0;
    });
}

std::string delayingSymbolsOf(const Level& level, const std::stop_token& stop) {
    const Game game(level, stop);
    std::bitset<128> delays;
    // A hero who starts on a cell with exits is bound by them until he has used it up.
    for (const Thing& thing : game.layout().things)
        delays[level.cells[thing.at] & 127] =
            thing.worth == Thing::Worth::Priced && !thing.drains && !level.pieceAt(thing.at).exits;
    std::string symbols = game.symbols();
    std::erase_if(symbols, [&](Symbol symbol) { return !delays[symbol & 127]; });
    return symbols;
}

Level withOnlyWhatBars(Level level, const std::string& delaying) {
    // A level with a fault cannot be won, whichever guard has it.
    if (Game(level).fault())
        return level;
    std::erase_if(level.guards, [&](const Guard& guard) { return !level.legend[guard.piece].tower->deadly; });
    return withEachPiece(std::move(level), [&](Symbol symbol, Piece& piece) {
        piece.once = piece.once && delaying.find(symbol) == std::string::npos;
        if (piece.tower && !piece.tower->deadly)
            piece.tower.reset();
    });
}

} // namespace

Level withoutPressure(Level level) {
    level.rules.maxDamage.reset();
    level.rules.timeLimit.reset();
    return withEachPiece(std::move(level), [](Symbol, Piece& piece) { piece.fire = false; });
}

CheckedLevel::CheckedLevel(const Level& given, const std::stop_token& stop)
    : harmless(withoutDamage(withoutPressure(given))), delaying(delayingSymbolsOf(harmless, stop)),
      lasting(withOnlyWhatBars(harmless, delaying)), terrain(lasting, stop) {}

bool CheckedLevel::isReversible() const {
    return terrain.takes(Shortcut::NoSoftLocks) &&
           std::ranges::none_of(terrain.starts(),
                                [this](Position start) { return lasting.pieceAt(start).door.has_value(); });
}

PlayGraph::PlayGraph(std::shared_ptr<const CheckedLevel> checked, const SearchOptions& options)
    : StateGraph(checked->terrain, options), checked_(std::move(checked)) {
    sweepFromGoals(options.stop);
    findEndsOfMoves(options.stop);
}

void PlayGraph::sweepFromGoals(const std::stop_token& stop) {
    const Terrain& terrain = checked_->terrain;
    const Adjacency edgesInto = reversed(stop);
    towardsGoal_ = filled(size(), noNode, stop);
    std::vector<Node> queue;
    for (Node node = 0; node < size(); ++node) {
        if (edgesFrom(node).empty() && terrain.isWon(stateOf(node)))
            queue.push_back(towardsGoal_[node] = node);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        throwIfCancelled(stop);
        for (const Edge edge : edgesInto.of(queue[next])) {
            if (!canWinFrom(edge.other)) {
                towardsGoal_[edge.other] = queue[next];
                queue.push_back(edge.other);
            }
        }
    }
}

void PlayGraph::findEndsOfMoves(const std::stop_token& stop) {
    constexpr Node unknown = noNode - 1;
    const auto isForcedOn = [this](Node node) {
        return edgesFrom(node).size() <= 1 && !isWon(node) && checked_->terrain.forcedStep(stateOf(node));
    };
    endsOfMoves_ = filled(size(), unknown, stop);
    std::vector<Node> move;
    for (Node first = 0; first < size(); ++first) {
        throwIfCancelled(stop);
        Node last = first;
        for (; last != noNode && endsOfMoves_[last] == unknown && isForcedOn(last);
             last = edgesFrom(last).empty() ? noNode : edgesFrom(last).front().other)
            move.push_back(last);
        if (last != noNode && endsOfMoves_[last] == unknown)
            endsOfMoves_[last] = last;
        for (; !move.empty(); move.pop_back())
            endsOfMoves_[move.back()] = last == noNode ? noNode : endsOfMoves_[last];
    }
}

Path PlayGraph::winningPath() const {
    Node node = 0;
    while (node < startCount() && !canWinFrom(node))
        ++node;
    if (node == startCount())
        return {};
    Path path{cellOf(node)};
    while (!isWon(node))
        path.push_back(cellOf(node = towardsGoal_[node]));
    return path;
}

Path PlayGraph::softLockPlaces(const std::stop_token& stop) const {
    BitGrid isPlace(checked_->lasting.size());
    for (Node node = 0; node < size(); ++node) {
        throwIfCancelled(stop);
        for (const Edge edge : edgesFrom(node)) {
            if (canWinFrom(node) && !canWinFrom(edge.other) && endOfMove(edge.other) != noNode)
                isPlace.insert(cellOf(endOfMove(edge.other)));
        }
    }
    Path places;
    isPlace.forEach([&](Position at) { places.push_back(at); });
    return places;
}

std::optional<std::size_t> PlayGraph::lengthUntilStuck(const Route& walk) const {
    const Path& starts = checked_->terrain.starts();
    auto node = static_cast<Node>(std::ranges::find(starts, walk.path.front()) - starts.begin());
    if (!canWinFrom(node))
        return std::nullopt;
    for (std::size_t index = 1; index < walk.path.size(); ++index) {
        node = std::ranges::find_if(edgesFrom(node), [&](Edge edge) {
                   return effectOf(edge).action == walk.actions[index - 1] &&
                          cellOf(edge.other) == walk.path[index];
               })->other;
        if (!canWinFrom(node) && endOfMove(node) == node)
            return index + 1;
    }
    return std::nullopt;
}

} // namespace dunzou
