#include "ui/solving/overlays.h"

#include "solver/io/foreign/import.h"
#include "solver/rules/mechanics/fire.h"

namespace dunzou::ui {

std::int64_t secondsWorthWatching(const Game& game) {
    const std::uint64_t period = game.layout().period;
    return std::max<std::int64_t>(durationOfFire(game),
                                  period > 1 ? static_cast<int>(std::min<std::uint64_t>(period, maxGuardPath))
                                             : 0);
}

std::shared_ptr<const std::vector<Mark>> unexplainedMarks(const Import& import) {
    const auto& cells = import.unexplainedCells;
    std::vector<Mark> marks;
    for (const auto& [at, token] : cells) {
        const auto continues = [&](Position from) { return cells.contains(from) && cells.at(from) == token; };
        const bool isFirst = !continues(at - Position{0, 1}) && !continues(at - Position{1, 0});
        marks.push_back({at, Mark::Style::Tint, isFirst ? "?" : ""});
    }
    return std::make_shared<const std::vector<Mark>>(std::move(marks));
}

Overlays::Overlays(const Document& document, const LiveSolver& solver, Playback& playback)
    : document_(document), solver_(solver), playback_(playback) {
    connect(&document, &Document::frameChanged, this, [this] {
        heat_.reset();
        marks_.clear();
        std::erase_if(pins_, [](const auto& pin) { return pin.first.expired(); });
        picture_ = {.map = document_.shown()};
        playback_.seek(0);
    });
    connect(&document, &Document::casesEdited, this, &Overlays::movePins);
    connect(&art_, &ArtLoader::changed, this, &Overlays::compose, Qt::QueuedConnection);
    connect(&document, &Document::casesChanged, this, [this] {
        if (document_.import() != markedImport_)
            compose();
    });
    connect(&solver, &LiveSolver::outdated, this, &Overlays::forgetAdditions);
    connect(&solver, &LiveSolver::becameLate, this, &Overlays::compose);
    connect(&solver, &LiveSolver::solved, this, &Overlays::requestHeat);
    connect(&playback, &Playback::changed, this, &Overlays::followPlayhead);
    compose();
}

void Overlays::setShown(Toggle toggle, bool shown) {
    if (shown)
        hidden_.erase(toggle);
    else
        hidden_.insert(toggle);
    compose();
}

std::optional<HeatKind> Overlays::heatKind() const {
    const Level& map = *document_.shown();
    if (!wantedHeat_ || appliesTo(*wantedHeat_, map))
        return wantedHeat_;
    return isThreat(*wantedHeat_) && appliesTo(HeatKind::Threat, map) ? std::optional(HeatKind::Threat)
                                                                      : std::nullopt;
}

void Overlays::setHeatKind(std::optional<HeatKind> kind) {
    wantedHeat_ = kind;
    heat_.reset();
    requestHeat();
}

void Overlays::chooseRoute(RoutePointer route) {
    chosen_ = std::move(route);
    compose();
    emit routeChosen();
}

void Overlays::demonstrate(Demonstration demonstration) {
    if (!demonstration.route && !demonstration_.route)
        return;
    demonstration_ = std::move(demonstration);
    demonstratedHeat_ = demonstration_.threat
                            ? threatHeat(HeatKind::Threat, demonstration_.terrain, demonstration_.threat)
                            : nullptr;
    compose();
    playback_.seek(0);
}

void Overlays::setWalk(RoutePointer walk) {
    walk_ = std::move(walk);
    compose();
    playback_.seek(walk_ ? walk_->totalSeconds() : 0);
}

void Overlays::setRival(RoutePointer route) {
    picture_.rival = std::move(route);
    emit changed();
}

void Overlays::setPinned(bool isPinned) {
    pins_[document_.cases()[document_.currentIndex()]] = isPinned ? played_ : nullptr;
    compose();
}

RoutePointer Overlays::pinned() const {
    const auto found = pins_.find(document_.cases()[document_.currentIndex()]);
    return found == pins_.end() ? nullptr : found->second;
}

void Overlays::movePins(const std::map<int, LevelPointer>& before) {
    for (const auto& [index, level] : before) {
        if (auto pin = pins_.extract(level))
            pins_[document_.cases()[index]] = pin.mapped();
    }
}

void Overlays::setMarks(MarkOwner owner, std::vector<Mark> marks) {
    marks_[owner] = std::move(marks);
    compose();
}

void Overlays::setSearches(std::optional<Searches> searches) {
    searches_ = std::move(searches);
    compose();
}

SearchPointer Overlays::fitting(const SearchPointer& search) const {
    return search && search->terrain->level().size() == picture_.map->size() ? search : nullptr;
}

Picture Overlays::besidePicture() const {
    Picture beside = picture_;
    beside.search = picture_.search ? fitting(searches_->second) : nullptr;
    beside.marks.clear();
    if (beside.search)
        beside.setStep(playback_.wholeSecond());
    return beside;
}

void Overlays::forgetAdditions() {
    heatWorker_.cancel();
    chosen_ = walk_ = picture_.rival = nullptr;
    demonstration_ = {};
    demonstratedHeat_.reset();
    std::erase_if(marks_, [](const auto& entry) { return entry.first != MarkOwner::Problems; });
    compose();
}

void Overlays::dropHeat(const QString& reason) {
    heat_.reset();
    heatIsDue_ = false;
    compose();
    emit heatFailed(reason);
}

void Overlays::requestHeat() {
    heatWorker_.cancel();
    heatIsDue_ = false;
    const Analysis* analysis = solver_.current();
    const auto kind = heatKind();
    if (analysis == nullptr || !kind) {
        heat_.reset();
    } else if (isThreat(*kind)) {
        heat_ = threatHeat(*kind, analysis->terrain, analysis->threat);
        heatMap_ = analysis->map;
    } else {
        heatIsDue_ = true;
        heatWorker_.start([this, kind, map = analysis->map, terrain = analysis->terrain](const Job& job) {
            job.post([this, map, heat = searchedHeat(*kind, terrain, job.stop())] {
                heatIsDue_ = false;
                heat_ = heat;
                heatMap_ = map;
                compose();
                emit heatArrived();
            });
        });
    }
    compose();
}

void Overlays::compose() {
    const Analysis* analysis = solver_.latest();
    const RoutePointer optimal = analysis != nullptr ? analysis->route : nullptr;
    const bool isSearching = searches_ && !walk_;
    const bool demonstrates = demonstration_.route && !searches_ && !walk_;
    const RoutePointer route = isSearching    ? nullptr
                               : walk_        ? walk_
                               : demonstrates ? demonstration_.route
                               : chosen_      ? chosen_
                                              : optimal;

    picture_.map = document_.shown();
    picture_.terrain = demonstrates          ? demonstration_.terrain
                       : analysis != nullptr ? analysis->terrain
                                             : nullptr;
    picture_.route = isShown(Toggle::Route) || walk_ || demonstrates ? route : nullptr;
    picture_.changes = demonstrates ? demonstration_.changes : std::vector<Change>();
    picture_.reachable =
        analysis != nullptr && isShown(Toggle::Route) && !demonstrates ? analysis->reachable : nullptr;
    picture_.pinned =
        pinned() && pinned()->timeline().map().size() == picture_.map->size() ? pinned() : nullptr;
    picture_.heat = demonstrates && demonstratedHeat_ && heat_ ? demonstratedHeat_ : heat_;
    picture_.routeIsStale = solver_.isLate() && !walk_;
    picture_.heatIsStale = heatMap_ != picture_.map && (solver_.isLate() || solver_.current() != nullptr);
    picture_.gridLines = isShown(Toggle::GridLines);
    picture_.showsGhost = true;
    const bool artFits = document_.importFits() && picture_.map->size() == document_.map().size();
    picture_.art = isShown(Toggle::Art) && artFits ? art() : nullptr;
    if (std::exchange(markedImport_, document_.import()) != document_.import())
        unexplained_ = markedImport_ ? unexplainedMarks(*markedImport_) : nullptr;
    picture_.unexplained = artFits ? unexplained_ : nullptr;
    picture_.artIsDimmed = isShown(Toggle::DimmedArt);
    picture_.marks.clear();
    for (const auto& [owner, marks] : marks_) {
        // The diagnosis comes last, and gives way to whatever a panel points at.
        if (owner != MarkOwner::Diagnosis || (picture_.marks.empty() && picture_.reachable && !isSearching))
            picture_.marks.insert(picture_.marks.end(), marks.begin(), marks.end());
    }

    picture_.search = isSearching ? fitting(searches_->first) : nullptr;
    picture_.layer = isSearching ? searches_->layer : std::nullopt;
    playback_.setStride(
        isSearching ? 1 : std::max(std::ranges::min(picture_.map->rules.moves, {}, &Move::cost).cost, 1));
    if (std::exchange(played_, route) != route)
        emit playedRouteChanged();
    if (isSearching) {
        picture_.heat = nullptr;
        picture_.reachable = nullptr;
        picture_.pinned = picture_.rival = nullptr;
        const auto stepsOf = [](const SearchPointer& search) { return search ? search->steps() : 0; };
        playback_.setDuration(std::max(stepsOf(searches_->first), stepsOf(searches_->second)));
        return;
    }
    const std::int64_t unplayed = picture_.terrain ? secondsWorthWatching(*picture_.terrain) : 0;
    playback_.setDuration(std::max(route ? route->totalSeconds() : unplayed, heat_ ? heat_->duration() : 0));
}

void Overlays::followPlayhead() {
    // The playhead can move while a new frame's picture is still to be composed.
    const bool isPlayable =
        played_ && !picture_.routeIsStale && played_->timeline().map().size() == picture_.map->size();
    // The world stands still in the seconds that the rules add.
    const bool endsWithRoute = isPlayable && playback_.duration() == played_->totalSeconds();
    const auto end =
        static_cast<double>(endsWithRoute ? played_->timeline().duration() : playback_.duration());
    picture_.setMoment(isPlayable ? played_.get() : nullptr, std::min(playback_.second(), end));
    if (!walk_ && !playback_.isPreviewing() && (!isShown(Toggle::Hero) || playback_.second() == 0))
        picture_.hideHero();
    if (picture_.search)
        picture_.setStep(playback_.wholeSecond());
    emit changed();
}

} // namespace dunzou::ui
