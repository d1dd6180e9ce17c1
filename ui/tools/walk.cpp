#include "ui/tools/walk.h"

#include "solver/judge/route_check.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/document/uses.h"

namespace dunzou::ui {

Walk::Walk(const Document& document, const LiveSolver& solver, Overlays& overlays, ToolState& state)
    : document_(document), solver_(solver), overlays_(overlays), state_(state) {
    connect(&document, &Document::shownChanged, this, [this] {
        if (active_)
            restart();
    });
    connect(&solver, &LiveSolver::solved, this, [this] {
        if (active_)
            restart();
    });
}

void Walk::setActive(bool active) {
    if (std::exchange(active_, active) != active)
        restart();
}

void Walk::restart() {
    const Analysis* analysis = active_ ? solver_.current() : nullptr;
    terrain_ = analysis != nullptr ? analysis->terrain : nullptr;
    path_ = terrain_ && !terrain_->starts().empty() ? Path{terrain_->starts().front()} : Path{};
    show();
}

void Walk::stepTo(Position to) {
    if (path_.empty() || to == path_.back())
        return;
    const Obstacle obstacle = walker().obstacleTo(to);
    if (path_.size() == 1 && obstacle == Obstacle::TooFar && std::ranges::count(terrain_->starts(), to) > 0) {
        path_ = {to};
    } else if (isAtGoal() || obstacle == Obstacle::TooFar || obstacle == Obstacle::Outside) {
        return;
    } else if (obstacle != Obstacle::None) {
        refusal_ = whyNoStep(*terrain_, walker(), to);
        emit changed();
        return;
    } else {
        path_.push_back(to);
        if (const auto twin = terrain_->twinOf(to))
            path_.push_back(*twin);
    }
    show();
    state_.reveal(path_.back());
}

void Walk::step(Position move) {
    if (!path_.empty())
        stepTo(path_.back() + move);
}

void Walk::hop() {
    if (path_.empty())
        return;
    const Position at = path_.back();
    const auto nextIn = [](const Path& cells, Position after) {
        return cells[(std::ranges::find(cells, after) - cells.begin() + 1) % cells.size()];
    };
    if (terrain_->pieceAt(at).portal == Portal::Optional) {
        const Path& portals = terrain_->portals().groups().at(terrain_->level().cells[at]).cells;
        if (path_.size() > 1 && route_->isJump(path_.size() - 1))
            stepBack();
        stepTo(nextIn(portals, at));
    } else if (path_.size() == 1) {
        path_ = {nextIn(terrain_->starts(), at)};
        show();
    }
}

void Walk::stepBack() {
    if (path_.size() < 2)
        return;
    path_.resize(path_.size() - (terrain_->twinOf(path_.back()) ? 2 : 1));
    show();
    state_.reveal(path_.back());
}

void Walk::show() {
    refusal_.clear();
    route_ = path_.empty() ? nullptr : std::make_shared<const DrawnRoute>(terrain_, path_);
    overlays_.setWalk(route_);
    overlays_.setRival(isAtGoal() && solver_.current() != nullptr ? solver_.current()->route : nullptr);
    emit changed();
}

QString Walk::report() const {
    if (!active_)
        return {};
    if (!route_)
        return terrain_ ? tr("Put the start on a free cell first.") : tr("Solving…");
    const Score score = route_->replay().score();
    if (isAtGoal())
        return tr("Goal reached: %1.").arg(inWords(score, terrain_->level().legend)) + ' ' +
               comparison(score);
    const QString carried = belongings(*terrain_, walker().state());
    const QString state =
        tr("Your walk: %1.")
            .arg(inWords(score, terrain_->level().legend) + (carried.isEmpty() ? "" : " · ") + carried) +
        ' ';
    if (!refusal_.isEmpty())
        return state + tr("No way: %1.").arg(refusal_);
    if (terrain_->pieceAt(path_.back()).portal == Portal::Optional)
        return state + tr("Enter, or a click on another portal of this kind, jumps there.");
    if (path_.size() == 1 && terrain_->starts().size() > 1)
        return state + tr("Enter, or a click on another start, begins there.");
    return state + tr("Arrow keys move, Backspace steps back, Esc ends.");
}

QString Walk::comparison(Score score) const {
    const Analysis* analysis = solver_.current();
    if (const auto& limit = document_.map().rules.timeLimit; limit && score.seconds > limit->mostSeconds())
        return tr("That is past the time limit.");
    if (const auto cap = document_.map().rules.maxDamage; cap && score.damage > *cap)
        return tr("That is over the cap of %1.").arg(*cap);
    if (analysis == nullptr || analysis->answer.status != Status::Solved)
        return {};
    if (score == analysis->answer.score)
        return tr("That is optimal.");
    return tr("The optimum, dotted, is %1, so yours is %2.")
        .arg(inWords(analysis->answer, analysis->map->legend),
             Text::ofChange(score - analysis->answer.score));
}

} // namespace dunzou::ui
