#include "solver/judge/mistaken_search.h"

#include "solver/analysis/lecture/textbook.h"
#include "solver/judge/recorded_queue.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

/// Dijkstra's algorithm over exact states, for a mistake that lies in the rules and not in the search.
void recordRightSearch(const Game& game, SearchLog& log, const std::stop_token& stop) {
    struct Visited {
        bool open(const Label& label) {
            const Rules& rules = game.level().rules;
            const Rank now = rank(label.score(), rules.objective);
            const auto [known, isNew] =
                best.try_emplace({label.state.at, game.layout().layerOf(label.state)}, now);
            return rules.isInTime(label.score().seconds) &&
                   (isNew || now < std::exchange(known->second, std::min(now, known->second)));
        }
        static bool close(const Label& /*label*/) { return true; }
        static bool opensGroup(const Label& /*label*/, int /*group*/) { return true; }

        const Game& game;
        std::map<std::pair<Position, StateLayer>, Rank> best;
    };
    Visited visited{game};
    RecordedQueue queue(&log, log.labelsDamage ? QueueOrder::LeastDamage : QueueOrder::Quickest,
                        [](const Label& label) { return static_cast<int>(label.state.score.seconds); });
    BestFirst search(game, queue, visited, {.keepsRoutes = false}, stop);
    search.addStarts();
    for (const Label* label = search.next();
         label != nullptr && !game.isWon(label->state) && log.steps() < SearchLog::mostSteps;)
        label = search.next();
}

/// For a mistake that no single search stands for, each step of its route is a step of the log.
void recordWalk(const Level& map, const Route& route, SearchLog& log) {
    log.entries.clear();
    log.expanded.clear();
    const Game game(map);
    State state = game.stateOn(route.path.front());
    for (int step = 0; step < std::ssize(route.path); ++step) {
        if (step > 0)
            game.apply(state, route.stepOnto(step));
        log.entries.push_back({.hero = state,
                               .label = state.score + Score{0, game.surchargeOn(route.path.front())},
                               .parent = step - 1,
                               .queuedAt = step,
                               .leftAt = step + 1,
                               .wasExpanded = true});
        log.expanded.push_back(step);
    }
}

/// The last step of the log that ends the route with its score, or 0.
int stepThatEnds(const Route& route, const SearchLog& log) {
    int step = log.steps();
    while (step > 0 && (log.entryOf(step).hero.at != route.path.back() ||
                        log.shownLabel(log.entryOf(step).label) != log.shownLabel(route.score)))
        --step;
    return step;
}

/// The way by which the search last came to the cell. The log keeps no steps, so they are found again.
Route wayTo(Position at, const SearchLog& log, const Level& map) {
    const auto stays = log.staysOn(at);
    std::vector<const State*> states;
    for (int entry = stays.empty() ? SearchLog::none : stays.back().entry; entry != SearchLog::none;
         entry = log.entries[entry].parent)
        states.insert(states.begin(), &log.entries[entry].hero);
    if (states.empty())
        return {};
    const Game game(map);
    State state = game.stateOn(states.front()->at);
    Route way{.path = {state.at}};
    for (const State* next : std::span(states).subspan(1)) {
        StepList list;
        game.listSteps(state, list);
        const auto step = std::ranges::find_if(list.steps, [&](const Step& each) {
            State tried = state;
            return game.applyWithThrow(tried, each) && tried.at == next->at &&
                   tried.score.seconds == next->score.seconds;
        });
        for (auto taken = step == list.steps.end() ? std::nullopt : std::optional(*step); taken;
             taken = game.throwOf(state)) {
            game.apply(state, *taken);
            way.add(*taken);
        }
        if (state.at != next->at)
            break;
    }
    return way;
}

/// Leaves out what only forbids steps or ends a route early, so that a mistaken route can be walked.
Level forWalking(Level map) {
    Legend::Pieces pieces = map.legend.pieces();
    for (auto& [symbol, piece] : pieces)
        piece.fire = piece.collect = false;
    map.legend = Legend(std::move(pieces));
    return map;
}

/// The first cell of the route, as walked on the map, that the search does not reach with the same score. For
/// a route that leaves the search's map, it is at most the last cell inside.
std::optional<Position> firstCellMissed(const Level& map, const Route& route, const SearchLog& log) {
    SearchLog walk{.labelsDamage = log.labelsDamage};
    recordWalk(map, route, walk);
    for (std::size_t step = 0; step < route.path.size(); ++step) {
        const State& hero = walk.entries[step].hero;
        const bool isThrownOn =
            step < route.actions.size() && route.actions[step].type == Action::Type::Thrown;
        const auto agrees = [&](const SearchLog::Entry& entry) {
            return entry.hero.at == hero.at && log.shownLabel(entry.hero.score) == log.shownLabel(hero.score);
        };
        if (!log.terrain->level().cells.contains(hero.at))
            return route.path[step - 1];
        if (!isThrownOn && std::ranges::none_of(log.entries, agrees))
            return hero.at;
    }
    return std::nullopt;
}

} // namespace

MistakenSearch::MistakenSearch(const Mistake& mistake, Ties ties, const LevelPointer& level,
                               const std::stop_token& stop)
    : map(level) {
    const TerrainPointer terrain = Terrain::shared(map, stop);
    SearchLog steps{.terrain = terrain, .method = Method::Mistaken};
    ties.log = &steps;
    const Attempt attempt = mistake.attempt(*map, ties);
    if (steps.entries.empty())
        recordRightSearch(Game(attempt.asRead, stop, attempt.book.value_or(rulebook())), steps, stop);
    asRead = std::make_shared<const Level>(forWalking(attempt.asRead));
    if (attempt.solution.status == Status::Solved) {
        route = attempt.solution.route;
        if (stepThatEnds(route, steps) == 0)
            recordWalk(*asRead, route, steps);
        steps.end = SearchLog::End::AtGoal;
        for (int entry = steps.expanded[stepThatEnds(route, steps) - 1]; entry != SearchLog::none;
             entry = steps.entries[entry].parent)
            steps.entries[entry].isOnRoute = true;
    }
    steps.index();

    if (const Solution best = solve(*map, {stop}); best.status == Status::Solved)
        rightRoute = best.route;
    const auto [wrong, right] = std::ranges::mismatch(route.path, rightRoute.path);
    if (rightRoute.path.empty() && !route.path.empty())
        parting = firstCellMissed(*asRead, route, watchSearch(terrain, Method::Dijkstra, stop))
                      .value_or(route.path.back());
    else if (!route.path.empty() && route.path != rightRoute.path)
        parting = wrong == route.path.begin() ? *wrong : wrong[-1];
    else if (!rightRoute.path.empty())
        parting = firstCellMissed(*map, rightRoute, steps)
                      .value_or(asRead->rules.startCosts != map->rules.startCosts ? rightRoute.path.front()
                                                                                  : rightRoute.path.back());
    if (const auto lost = std::ranges::find(rightRoute.path, parting);
        route.path.empty() && lost > rightRoute.path.begin())
        deadEnd = wayTo(lost[-1], steps, *asRead);
    log = std::make_shared<const SearchLog>(std::move(steps));
}

QString MistakenSearch::describeParting() const {
    const QString at = Text::of(*parting, map->size());
    if (route.path.empty())
        return Text::tr("The mistaken search finds no route. It loses the right one at %1.").arg(at);
    if (rightRoute.path.empty())
        return Text::tr("There is no route, but the mistaken search finds one. It goes wrong at %1.").arg(at);
    return route.path == rightRoute.path
               ? Text::tr("The mistaken search takes the right route, but counts wrongly at %1.").arg(at)
               : Text::tr("The mistaken search parts from the right route at %1.").arg(at);
}

} // namespace dunzou
