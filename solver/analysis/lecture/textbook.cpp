#include "solver/analysis/lecture/textbook.h"

#include "solver/analysis/lecture/estimate.h"
#include "solver/search/best_first.h"
#include "solver/search/solve.h"

#include <algorithm>
#include <set>

namespace dunzou {
namespace {

using Entry = SearchLog::Entry;

enum class Aim { Goal, Everything };

/// An open list that writes all that happens to it into a log. The log's method decides its order.
class LoggedQueue {
public:
    LoggedQueue(SearchLog& log, const std::stop_token& stop) : log_(log) {
        if (log.method == Method::AStar && log.terrain->takes(Shortcut::LectureHeuristic))
            estimates_ = estimatesOf(*log.terrain, stop);
    }

    [[nodiscard]] bool empty() const { return waiting_.empty(); }

    void push(const Label& label) {
        const StateLayer layer = log_.terrain->layout().layerOf(label.state);
        const auto [numbered, isNew] = layerNumbers_.emplace(layer, static_cast<int>(log_.layers.size()));
        if (isNew)
            log_.layers.push_back(layer);
        log_.entries.push_back({.hero = label.state,
                                .label = label.score(),
                                .estimate = estimates_ ? (*estimates_)[label.state.at] : 0,
                                .layer = numbered->second,
                                .parent = label.isStart() ? SearchLog::none : log_.expanded[label.parent],
                                .queuedAt = log_.steps()});
        waiting_.insert(log_.priorityOf(static_cast<int>(log_.entries.size()) - 1));
    }

    Label pop() {
        log_.expanded.push_back(std::get<3>(waiting_.extract(waiting_.begin()).value()));
        Entry& entry = log_.entries[log_.expanded.back()];
        entry.leftAt = log_.steps();
        entry.wasExpanded = true;
        return {entry.hero, static_cast<int>(entry.label.seconds - entry.hero.score.seconds), 0, 0};
    }

    /// Takes an entry out, if it is still waiting, and tells whether it was.
    bool withdraw(int entry) {
        if (waiting_.erase(log_.priorityOf(entry)) == 0)
            return false;
        log_.entries[entry].leftAt = log_.steps();
        return true;
    }

private:
    SearchLog& log_;
    std::optional<Grid<int>> estimates_;
    std::set<SearchLog::Priority> waiting_;
    std::map<StateLayer, int> layerNumbers_;
};

/// A textbook's visited set, which compares only labels of one and the same state. In breadth-first search
/// the first label stands. In the others a better one takes its place in the queue.
class VisitedStates {
public:
    VisitedStates(const SearchLog& log, LoggedQueue& queue, Aim aim)
        : log_(log), queue_(queue), rules_(log.terrain->level().rules), aim_(aim) {}

    [[nodiscard]] std::int64_t offers() const { return offers_; }

    bool open(const Label& label) {
        ++offers_;
        const Entry fresh{.hero = label.state, .label = label.score()};
        if (aim_ == Aim::Goal &&
            !(rules_.isInTime(fresh.label.seconds) && rules_.isWithinCap(fresh.label.damage)))
            return false;
        std::vector<int>& known = entriesOf_[{label.state.at, log_.terrain->layout().layerOf(label.state)}];
        if (std::ranges::any_of(known, [&](int earlier) { return dominates(log_.entries[earlier], fresh); }))
            return false;
        std::erase_if(known, [&](int earlier) {
            return dominates(fresh, log_.entries[earlier]) && queue_.withdraw(earlier);
        });
        known.push_back(static_cast<int>(log_.entries.size()));
        return true;
    }
    static bool close(const Label& /*label*/) { return true; }
    static bool opensGroup(const Label& /*label*/, int /*group*/) { return true; }

private:
    /// A worse label is still worth having if it saves what a limit or a deadline may come to ask for.
    [[nodiscard]] bool dominates(const Entry& a, const Entry& b) const {
        if (log_.method == Method::BreadthFirst)
            return true;
        return !isBetter(b.label, a.label, rules_.objective) &&
               (!rules_.timeLimit || a.label.seconds <= b.label.seconds) &&
               (!rules_.maxDamage || a.label.damage <= b.label.damage) &&
               (!log_.terrain->layout().hasDeadlines || a.hero.score.seconds <= b.hero.score.seconds);
    }

    const SearchLog& log_;
    LoggedQueue& queue_;
    const Rules& rules_;
    Aim aim_;
    std::map<std::pair<Position, StateLayer>, std::vector<int>> entriesOf_;
    std::int64_t offers_ = 0;
};

SearchLog runTextbookSearch(const TerrainPointer& terrain, Method method, Aim aim,
                            const std::stop_token& stop) {
    // Thousands of portals make a few steps as costly as all the others.
    constexpr std::int64_t mostOffers = 20 * SearchLog::mostSteps;
    SearchLog log{.terrain = terrain, .method = method, .layers = {}};
    LoggedQueue queue(log, stop);
    VisitedStates visited(log, queue, aim);
    BestFirst search(*terrain, queue, visited, {.stopsAtGoals = aim == Aim::Goal, .keepsRoutes = false},
                     stop);
    search.addStarts();
    while (const Label* label = search.next()) {
        if (aim == Aim::Goal && terrain->isWon(label->state)) {
            log.end = SearchLog::End::AtGoal;
            for (int entry = log.expanded.back(); entry != SearchLog::none; entry = log.entries[entry].parent)
                log.entries[entry].isOnRoute = true;
            break;
        }
        if (!queue.empty() && (log.steps() == SearchLog::mostSteps || visited.offers() > mostOffers)) {
            log.end = SearchLog::End::CutOff;
            break;
        }
    }
    log.index();
    return log;
}

/// The first state with too high a label. If each is right for its layer, the goal was taken too soon.
std::optional<SearchLog::Fault> firstWrongLabel(const SearchLog& log, const std::stop_token& stop) {
    const Level& level = log.terrain->level();
    const Solution best = solve(level, {stop});
    const bool hasArrived = log.end == SearchLog::End::AtGoal;
    if (best.status != Status::Solved || log.end == SearchLog::End::CutOff ||
        (hasArrived && log.entryOf(log.steps()).label == best.route.score))
        return std::nullopt;
    const SearchLog truth = labelEverything(log.terrain, stop);
    for (int step = 1; step <= log.steps(); ++step) {
        const Entry& settled = log.entryOf(step);
        const Position at = settled.hero.at;
        for (const SearchLog::Stay& stay :
             truth.staysIn(at.row, at.column, at.column, log.layers[settled.layer])) {
            if (const Entry& right = truth.entries[stay.entry];
                right.wasExpanded && isBetter(right.label, settled.label, level.rules.objective))
                return {{step, right.label}};
        }
    }
    return hasArrived ? std::optional(SearchLog::Fault{log.steps(), best.route.score}) : std::nullopt;
}

} // namespace

SearchLog watchSearch(const TerrainPointer& terrain, Method method, const std::stop_token& stop) {
    SearchLog log = runTextbookSearch(terrain, method, Aim::Goal, stop);
    if (method == Method::BreadthFirst)
        log.fault = firstWrongLabel(log, stop);
    return log;
}

SearchLog labelEverything(const TerrainPointer& terrain, const std::stop_token& stop) {
    return runTextbookSearch(terrain, Method::Dijkstra, Aim::Everything, stop);
}

} // namespace dunzou
