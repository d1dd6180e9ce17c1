#include "ui/tools/walk.h"

#include "solver/rules/mechanics/optional_portals.h"
#include "solver/text/check_text.h"
#include "solver/text/message.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/document/area.h"
#include "ui/document/uses.h"

namespace dunzou::ui {

Walk::Walk(const Document& document, const LiveSolver& solver, Checks& checks, Overlays& overlays,
           ToolState& state)
    : document_(document), solver_(solver), checks_(checks), overlays_(overlays), state_(state) {
    connect(&checks, &Checks::changed, this, [this] {
        if (active_)
            emit changed();
    });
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
    checks_.want(active_ ? Checks::Depth::SoftLocks : Checks::Depth::None);
    walked_ = {.path = terrain_ && !terrain_->starts().empty() ? Path{terrain_->starts().front()} : Path{}};
    show();
}

void Walk::stepTo(Position to) {
    if (walked_.path.empty() || !terrain_->level().cells.contains(to))
        return;
    const std::optional<Step> step = hero().stepOnto(to);
    const std::vector<Step> steps = step ? std::vector{*step} : runTo(to);
    if (walked_.path.size() == 1 && steps.empty() && std::ranges::count(terrain_->starts(), to) > 0) {
        walked_.path = {to};
        show();
    } else if (!isAtGoal() && !steps.empty()) {
        take(steps);
    }
}

std::vector<Step> Walk::runTo(Position to) const {
    for (int index = 0; const Way& way : terrain_->ways()) {
        const auto number = static_cast<std::uint8_t>(index++);
        std::vector<Step> steps;
        for (Position at = walked_.path.back() + way.offset;
             std::ssize(steps) < way.move->run && terrain_->level().cells.contains(at);
             at = at + way.offset) {
            steps.push_back({{steps.empty() ? Action::Type::Move : Action::Type::Run, number}, at});
            if (at == to)
                return steps;
        }
    }
    return {};
}

void Walk::take(const std::vector<Step>& steps) {
    Hero walking = hero();
    Route longer = walked_;
    for (const Step& step : steps) {
        if (const auto obstacle = walking.obstacleTo(step)) {
            refusal_ = describe(*obstacle, terrain_->level().size());
            emit changed();
            return;
        }
        const std::size_t before = longer.actions.size();
        for (std::optional<Step> next = step; next;
             next = walking.isAtGoal() ? std::nullopt : walking.forcedStep()) {
            walking.take(next);
            longer.add(*next);
        }
        // A goal, ice or a portal ends a run.
        if (walking.isAtGoal() || longer.actions.size() > before + 1)
            break;
    }
    walked_ = std::move(longer);
    show();
    state_.reveal(walked_.path.back());
}

void Walk::step(Position move) {
    if (walked_.path.empty())
        return;
    if (aim_ || std::ranges::none_of(terrain_->ways(), &Way::isOrthogonal))
        aim(move);
    else if (const Position at = walked_.path.back(); terrain_->level().size().containsBeside(at, at + move))
        stepTo(at + move);
}

void Walk::aim(Position move) {
    if (walked_.path.empty())
        return;
    const Size size = terrain_->level().size();
    const Position at = walked_.path.back();
    const Position to = clamped(aim_.value_or(at) + move, areaOfFloor(size, size.floorOf(at)));
    aim_ = to == at ? std::nullopt : std::optional(to);
    state_.reveal(to);
    emit changed();
}

bool Walk::climb(int floors) {
    if (walked_.path.empty() || terrain_->level().size().floors == 1 ||
        std::ranges::none_of(terrain_->ways(), &Way::isVertical))
        return false;
    stepTo(walked_.path.back() + terrain_->level().size().originOf(floors));
    return true;
}

void Walk::enter() {
    if (walked_.path.empty())
        return;
    const Position at = walked_.path.back();
    if (aim_) {
        stepTo(*aim_);
    } else if (const std::optional<Step> turn = lastTurn()) {
        take({*turn});
    } else if (const std::optional<Step> other =
                   terrain_->pieceAt(at).portal == Portal::Optional ? std::nullopt : otherLastStep()) {
        stepBack();
        take({*other});
    } else {
        hop();
    }
}

std::optional<Step> Walk::lastTurn() const {
    StepList list{.wantsGroup = [](int) { return false; }};
    terrain_->listSteps(hero().state(), list);
    return list.steps.back().action.type == Action::Type::Turn ? std::optional(list.steps.back())
                                                               : std::nullopt;
}

bool Walk::wait() {
    if (walked_.path.empty() || !terrain_->level().rules.wait)
        return false;
    if (!isAtGoal())
        take({{{Action::Type::Wait, 0}, walked_.path.back()}});
    return true;
}

std::optional<Step> Walk::otherLastStep() const {
    if (walked_.actions.empty() || walked_.actions.back().staysOnCell())
        return std::nullopt;
    std::size_t last = walked_.actions.size();
    while (route_->timeline().heroAfter(last - 1).forcedStep())
        --last;
    const Hero before = route_->timeline().heroAfter(last - 1);
    const Step taken = walked_.stepOnto(last);
    StepList list{.wantsGroup = [](int) { return false; }};
    terrain_->listSteps(before.state(), list);
    std::erase_if(list.steps,
                  [&](const Step& step) { return step.to != taken.to || before.obstacleTo(step); });
    const auto place = std::ranges::find(list.steps, taken.action, &Step::action) - list.steps.begin();
    return list.steps.size() < 2 ? std::nullopt : std::optional(list.steps[(place + 1) % list.steps.size()]);
}

Path Walk::choices() const {
    if (!route_ || isAtGoal() || terrain_->level().rules.moves == Rules().moves)
        return {};
    StepList list{.wantsGroup = [](int) { return false; }};
    terrain_->listSteps(hero().state(), list);
    Path cells;
    for (const Step& step : list.steps) {
        if (step.action.followsWay() && !hero().obstacleTo(step))
            cells.push_back(step.to);
    }
    return cells;
}

void Walk::hop() {
    const Position at = walked_.path.back();
    const auto nextIn = [](const Path& cells, Position after) {
        return cells[(std::ranges::find(cells, after) - cells.begin() + 1) % cells.size()];
    };
    if (terrain_->pieceAt(at).portal == Portal::Optional) {
        const Path& portals = terrain_->find<OptionalPortals>()->groups().at(terrain_->level().cells[at]);
        if (!walked_.actions.empty() && walked_.actions.back().type == Action::Type::Jump)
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
    aim_.reset();
    route_ = walked_.path.empty() ? nullptr : std::make_shared<const DrawnRoute>(terrain_, walked_);
    overlays_.setWalk(route_);
    overlays_.setRival(isAtGoal() && solver_.current() != nullptr ? solver_.current()->route : nullptr);
    emit changed();
}

QString Walk::report() const {
    if (!active_)
        return {};
    if (!route_)
        return terrain_ && terrain_->fault()
                   ? tr("The level cannot be played: %1.").arg(describeFault(*terrain_))
               : terrain_ ? tr("Put the start on a free cell first.")
                          : tr("Solving…");
    const Score score = route_->timeline().score();
    if (isAtGoal())
        return tr("Goal reached: %1.").arg(inWords(score, terrain_->level())) + ' ' + comparison(score);
    const QString carried = belongings(*terrain_, hero().state().bits);
    const QString state =
        tr("Your walk: %1.")
            .arg(inWords(score, terrain_->level()) + (carried.isEmpty() ? "" : " · ") + carried) +
        ' ';
    if (const QString stuck = softLockReport(); !stuck.isEmpty())
        return state + stuck;
    return state + (refusal_.isEmpty() ? hint() : tr("No way: %1.").arg(refusal_));
}

QString Walk::softLockReport() const {
    const std::shared_ptr<const Checks::Result>& result = checks_.result();
    const bool applies = result && result->softLocks.graph && result->map.get() == &terrain_->level();
    const std::optional<std::size_t> length =
        applies ? result->softLocks.graph->lengthUntilStuck(walked_) : std::nullopt;
    if (!length)
        return {};
    Route way = walked_;
    way.path.resize(*length);
    way.actions.resize(*length - 1);
    return (*length == walked_.path.size()
                ? tr("Soft-lock: %1. Backspace takes that move back.")
                : tr("Soft-locked since an earlier move: %1. Backspace steps back."))
        .arg(describeLoss(*terrain_, way));
}

QString Walk::hint() const {
    const Position at = walked_.path.back();
    const std::vector<Way>& ways = terrain_->ways();
    if (aim_)
        return tr("Enter moves to the framed cell.");
    if (lastTurn())
        return tr("Enter turns the way that the goal asks for.");
    if (terrain_->pieceAt(at).portal == Portal::Optional)
        return tr("Enter, or a click on another portal of this kind, jumps there.");
    if (walked_.path.size() == 1 && terrain_->starts().size() > 1)
        return tr("Enter, or a click on another start, begins there.");
    QStringList hints;
    if (std::ranges::all_of(ways, [](const Way& way) { return way.isOrthogonal() || way.isVertical(); }))
        hints << tr("Arrow keys move, Backspace steps back, Esc ends.");
    else
        hints << tr("Click a dot, or aim with Shift and the arrow keys. Backspace steps back, Esc ends.");
    if (terrain_->level().rules.wait)
        hints << tr("Space waits.");
    if (terrain_->level().size().floors > 1 && std::ranges::any_of(ways, &Way::isVertical))
        hints << tr("Alt+Up and Alt+Down change floors.");
    if (otherLastStep())
        hints << tr("Enter makes the last step by another move.");
    return hints.join(' ');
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
        .arg(inWords(analysis->answer, *analysis->map),
             Text::ofChange(score - analysis->answer.score, analysis->map->rules.unit));
}

} // namespace dunzou::ui
