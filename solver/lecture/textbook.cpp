#include "solver/lecture/textbook.h"

#include "solver/lecture/estimate.h"
#include "solver/search/harm.h"

#include <algorithm>
#include <set>

namespace dunzou {
namespace {

using Entry = SearchLog::Entry;

enum class Aim { Goal, Everything };

/// The three searches differ only in the order of the queue, and in whether a later way can replace an
/// earlier.
class Textbook {
public:
    Textbook(const TerrainPointer& terrain, Method method, Aim aim, const std::stop_token& stop)
        : terrain_(*terrain), rules_(terrain->level().rules), harm_(*terrain, stop), aim_(aim), stop_(stop),
          log_{.terrain = terrain, .method = method, .layers = {}} {
        if (method == Method::AStar)
            estimates_ = estimatesOf(*terrain, stop);
    }

    SearchLog run() && {
        for (const Position start : terrain_.starts())
            offer(terrain_.heroOn(start), terrain_.surchargeOn(start), SearchLog::none);

        while (!queue_.empty() && log_.end == SearchLog::End::Exhausted) {
            throwIfCancelled(stop_);
            const int number = std::get<3>(queue_.extract(queue_.begin()).value());
            log_.expanded.push_back(number);
            log_.entries[number].leftAt = log_.steps();
            log_.entries[number].wasExpanded = true;
            if (aim_ == Aim::Goal && terrain_.isGoal(log_.entries[number].hero.at))
                arriveBy(number);
            else
                expand(number);
        }
        log_.index();
        return std::move(log_);
    }

private:
    void arriveBy(int number) {
        log_.end = SearchLog::End::AtGoal;
        for (; number != SearchLog::none; number = log_.entries[number].parent)
            log_.entries[number].isOnRoute = true;
    }

    void expand(int number) {
        const Entry from = log_.entries[number];
        for (const Position to : neighboursOf(from.hero.at)) {
            if (HeroState hero = from.hero; harm_.step(hero, to))
                offer(hero, from.label.seconds - from.hero.score.seconds, number);
        }
        // Thousands of portals make a few steps as costly as all the others.
        constexpr std::int64_t mostOffers = 20 * SearchLog::mostSteps;
        if (!queue_.empty() && (log_.steps() == SearchLog::mostSteps || offers_ > mostOffers))
            log_.end = SearchLog::End::CutOff;
    }

    [[nodiscard]] Path neighboursOf(Position at) const {
        Path cells;
        for (const Position move : moves) {
            if (terrain_.level().cells.contains(at + move))
                cells.push_back(at + move);
        }
        if (terrain_.pieceAt(at).portal == Portal::Optional)
            std::ranges::remove_copy(terrain_.portals().groups().at(terrain_.level().cells[at]).cells,
                                     std::back_inserter(cells), at);
        return cells;
    }

    void offer(const HeroState& hero, std::int64_t surcharge, int parent) {
        ++offers_;
        Entry entry{.hero = hero,
                    .label = hero.score + Score{0, surcharge},
                    .estimate = estimates_ ? (*estimates_)[hero.at] : 0,
                    .parent = parent,
                    .queuedAt = log_.steps()};
        if (aim_ == Aim::Goal && breaksALimit(entry.label))
            return;
        const StateLayer layer{hero.keys & terrain_.usefulKeys(), hero.paid & terrain_.harmful(), hero.gauge};
        std::vector<int>& known = ways_[{hero.at, layer}];
        if (std::ranges::any_of(known,
                                [&](int earlier) { return makesNeedless(log_.entries[earlier], entry); }))
            return;
        std::erase_if(known, [&](int earlier) {
            const bool isReplaced =
                makesNeedless(entry, log_.entries[earlier]) && queue_.erase(log_.priorityOf(earlier)) > 0;
            if (isReplaced)
                log_.entries[earlier].leftAt = log_.steps();
            return isReplaced;
        });

        const auto [numbered, isNew] = layerNumbers_.emplace(layer, static_cast<int>(log_.layers.size()));
        if (isNew)
            log_.layers.push_back(layer);
        entry.layer = numbered->second;
        known.push_back(static_cast<int>(log_.entries.size()));
        log_.entries.push_back(entry);
        queue_.insert(log_.priorityOf(known.back()));
    }

    [[nodiscard]] bool breaksALimit(Score label) const {
        return (rules_.timeLimit && label.seconds > rules_.timeLimit->mostSeconds()) ||
               label.damage > rules_.maxDamage.value_or(label.damage);
    }

    /// Of two ways to one state. A worse label is still worth having if it saves what a limit or the fire may
    /// come to ask for.
    [[nodiscard]] bool makesNeedless(const Entry& way, const Entry& other) const {
        if (log_.method == Method::BreadthFirst)
            return true;
        return !isBetter(other.label, way.label, rules_.objective) &&
               (!rules_.timeLimit || way.label.seconds <= other.label.seconds) &&
               (!rules_.maxDamage || way.label.damage <= other.label.damage) &&
               (!terrain_.fire().exists() || way.hero.score.seconds <= other.hero.score.seconds);
    }

    const Terrain& terrain_;
    const LevelRules& rules_;
    Harm harm_;
    Aim aim_;
    const std::stop_token& stop_;
    SearchLog log_;
    std::optional<Grid<int>> estimates_;
    std::set<SearchLog::Priority> queue_;
    std::map<std::pair<Position, StateLayer>, std::vector<int>> ways_;
    std::map<StateLayer, int> layerNumbers_;
    std::int64_t offers_ = 0;
};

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
    SearchLog log = Textbook(terrain, method, Aim::Goal, stop).run();
    if (method == Method::BreadthFirst)
        log.fault = firstWrongLabel(log, stop);
    return log;
}

SearchLog labelEverything(const TerrainPointer& terrain, const std::stop_token& stop) {
    return Textbook(terrain, Method::Dijkstra, Aim::Everything, stop).run();
}

} // namespace dunzou
