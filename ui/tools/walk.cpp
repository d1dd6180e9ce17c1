#include "ui/tools/walk.h"

#include "solver/rules/mechanics/optional_portals.h"
#include "solver/text/message.h"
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
    walked_ = {.path = terrain_ && !terrain_->starts().empty() ? Path{terrain_->starts().front()} : Path{}};
    show();
}

void Walk::stepTo(Position to) {
    if (walked_.path.empty() || to == walked_.path.back())
        return;
    Hero walking = hero();
    const std::optional<Step> step =
        terrain_->level().cells.contains(to) ? walking.stepOnto(to) : std::nullopt;
    if (walked_.path.size() == 1 && !step && std::ranges::count(terrain_->starts(), to) > 0) {
        walked_.path = {to};
    } else if (isAtGoal() || !step) {
        return;
    } else if (const auto obstacle = walking.obstacleTo(*step)) {
        refusal_ = describe(*obstacle);
        emit changed();
        return;
    } else {
        for (std::optional<Step> next = step; next; next = walking.forcedStep()) {
            walking.take(next);
            walked_.add(*next);
        }
    }
    show();
    state_.reveal(walked_.path.back());
}

void Walk::step(Position move) {
    if (!walked_.path.empty())
        stepTo(walked_.path.back() + move);
}

void Walk::hop() {
    if (walked_.path.empty())
        return;
    const Position at = walked_.path.back();
    const auto nextIn = [](const Path& cells, Position after) {
        return cells[(std::ranges::find(cells, after) - cells.begin() + 1) % cells.size()];
    };
    if (terrain_->pieceAt(at).portal == Portal::Optional) {
        const Path& portals = terrain_->find<OptionalPortals>()->groups().at(terrain_->level().cells[at]);
        if (walked_.path.size() > 1 && route_->isJump(walked_.path.size() - 1))
            stepBack();
        stepTo(nextIn(portals, at));
    } else if (walked_.path.size() == 1) {
        walked_.path = {nextIn(terrain_->starts(), at)};
        show();
    }
}

void Walk::stepBack() {
    if (walked_.path.size() < 2)
        return;
    // A step goes back together with those that it forced.
    do {
        walked_.path.pop_back();
        walked_.actions.pop_back();
    } while (hero().forcedStep());
    show();
    state_.reveal(walked_.path.back());
}

void Walk::show() {
    refusal_.clear();
    route_ = walked_.path.empty() ? nullptr : std::make_shared<const DrawnRoute>(terrain_, walked_);
    overlays_.setWalk(route_);
    overlays_.setRival(isAtGoal() && solver_.current() != nullptr ? solver_.current()->route : nullptr);
    emit changed();
}

QString Walk::report() const {
    if (!active_)
        return {};
    if (!route_)
        return terrain_ ? tr("Put the start on a free cell first.") : tr("Solving…");
    const Score score = route_->timeline().score();
    if (isAtGoal())
        return tr("Goal reached: %1.").arg(inWords(score, terrain_->level().legend)) + ' ' +
               comparison(score);
    const QString carried = belongings(*terrain_, hero().state().bits);
    const QString state =
        tr("Your walk: %1.")
            .arg(inWords(score, terrain_->level().legend) + (carried.isEmpty() ? "" : " · ") + carried) +
        ' ';
    if (!refusal_.isEmpty())
        return state + tr("No way: %1.").arg(refusal_);
    if (terrain_->pieceAt(walked_.path.back()).portal == Portal::Optional)
        return state + tr("Enter, or a click on another portal of this kind, jumps there.");
    if (walked_.path.size() == 1 && terrain_->starts().size() > 1)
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
