#include "ui/tools/walk.h"

#include "solver/formats/text.h"

namespace dunzou::ui {

Walk::Walk(const Document& document, const LiveSolver& solver, Overlays& overlays, ToolState& state)
    : document_(document), solver_(solver), overlays_(overlays), state_(state) {
    connect(&document, &Document::shownChanged, this, [this] {
        if (active_)
            restart();
    });
    connect(&solver, &LiveSolver::solved, this, [this] {
        if (active_)
            show();
    });
}

void Walk::setActive(bool active) {
    if (std::exchange(active_, active) != active)
        restart();
}

void Walk::restart() {
    const Map& map = document_.map();
    path_ = active_ && map.start && map.isWalkable(*map.start) ? Path{*map.start} : Path{};
    show();
}

void Walk::stepTo(Position to) {
    if (path_.empty() || isAtGoal() || distance(path_.back(), to) != 1 || !document_.map().isWalkable(to))
        return;
    path_.push_back(to);
    show();
    state_.reveal(to);
}

void Walk::step(Position move) {
    if (!path_.empty())
        stepTo(path_.back() + move);
}

void Walk::stepBack() {
    if (path_.size() < 2)
        return;
    path_.pop_back();
    show();
    state_.reveal(path_.back());
}

void Walk::show() {
    const RoutePointer route =
        path_.empty() ? nullptr : std::make_shared<const DrawnRoute>(document_.shown(), path_);
    score_ = route ? route->timeline().score() : Score{};
    overlays_.setWalk(route);
    overlays_.setRival(isAtGoal() && solver_.current() != nullptr ? solver_.current()->route : nullptr);
    emit changed();
}

QString Walk::report() const {
    if (!active_)
        return {};
    if (path_.empty())
        return tr("Put the start on a free cell first.");
    if (isAtGoal())
        return tr("Goal reached: %1.").arg(Text::of(score_)) + ' ' + comparison(score_);
    return tr("Your walk: %1. Arrow keys move, Backspace steps back, Esc ends.").arg(Text::of(score_));
}

QString Walk::comparison(Score score) const {
    const Analysis* analysis = solver_.current();
    if (const auto cap = document_.map().rules.maxDamage; cap && score.damage > *cap)
        return tr("That is over the cap of %1.").arg(*cap);
    if (analysis == nullptr || analysis->answer.status != Status::Solved)
        return {};
    if (score == analysis->answer.score)
        return tr("That is optimal.");
    return tr("The optimum, dotted, is %1, so yours is %2.")
        .arg(Text::of(analysis->answer.score), Text::ofChange(score - analysis->answer.score));
}

} // namespace dunzou::ui
