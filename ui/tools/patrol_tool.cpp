#include "ui/tools/patrol_tool.h"

#include "solver/rules/traits.h"

namespace dunzou::ui {

namespace {

/// The brush if it is a tower, or else the latest guard's piece or the legend's own guard. A legend that has
/// none gets one, if it has room.
std::optional<Symbol> pieceOfNewGuard(Level& map, Brush brush) {
    if (brush.type == Brush::Type::Piece && map.legend[brush.cell].tower)
        return brush.cell;
    if (!map.guards.empty())
        return map.guards.back().piece;
    const auto walks = [](const Piece& piece) { return piece.tower && piece.tower->looks && !piece.wall; };
    if (const std::string own = symbolsWhere(map.legend.pieces(), walks); !own.empty())
        return own.front();
    const std::string_view symbols = "GHIJKLMNOPQRSTUVWXYZghijklmnopqrstuvwxyz";
    const auto free = std::ranges::find_if(symbols, [&](Symbol symbol) { return !map.legend.has(symbol); });
    if (free == symbols.end() || map.legend.kinds().size() == maxTowerKinds)
        return std::nullopt;
    map.legend = map.legend.with(*free, {.name = "Guard", .tower = usualGuard()});
    return *free;
}

} // namespace

bool PatrolTool::staysWith(Brush brush) const {
    return brush.type == Brush::Type::Piece && document.map().legend[brush.cell].tower;
}

QString PatrolTool::hint() const {
    return Text::tr(
        "Click the corners of a beat. End on its first corner for a loop, or on its last for there and back. Drag a corner to move it. Shift+click adds a pause, and a right click removes a pause, a corner or the guard.");
}

bool PatrolTool::isDrawing() const {
    const std::vector<Guard>& guards = document.map().guards;
    return drawn_ && guard_ < guards.size() && guards[guard_] == *drawn_ && isOnFloor(drawn_->path.front());
}

Path PatrolTool::preview(Position at) const {
    if (!isDrawing() || cornerInHand_)
        return {};
    Path leg = Beat{{{beat_.corners.back().at}, {at}}}.path(document.map());
    leg.resize(leg.size() / 2 + 1);
    return leg;
}

void PatrolTool::press(const Press& press) {
    cornerInHand_.reset();
    goesOn_ = false;
    base_ = document.map();
    if (!isOnFloor(press.at))
        return;
    const auto isOnBeat = [&](const Guard& guard) { return std::ranges::count(guard.path, press.at) > 0; };
    const auto isCorner = [&](const Guard& guard) {
        return std::ranges::count(Beat::of(guard.path).corners, press.at, &Beat::Corner::at) > 0;
    };
    const std::vector<Guard>& guards = base_.guards;
    // Where beats cross, a corner comes before a leg.
    auto touched = std::ranges::find_if(guards, isCorner);
    touched = touched != guards.end() ? touched : std::ranges::find_if(guards, isOnBeat);
    if (isDrawing() && !press.extends) {
        if (!press.erases)
            addCorner(press.at);
    } else if (touched != guards.end()) {
        guard_ = touched - guards.begin();
        change(press);
    } else if (!press.erases) {
        addGuard(press.at);
    }
}

void PatrolTool::addGuard(Position at) {
    const std::optional<Symbol> piece =
        base_.guards.size() < maxGuards ? pieceOfNewGuard(base_, state.brush()) : std::nullopt;
    if (!piece) {
        emit state.noted(base_.guards.size() < maxGuards
                             ? Text::tr("Choose a tower in the palette to walk the beat.")
                             : Text::tr("A map has at most %1 guards.").arg(maxGuards));
        return;
    }
    // Few beats can be passed by a hero who has to keep moving.
    base_.rules.wait = base_.rules.wait || base_.guards.empty();
    guard_ = base_.guards.size();
    base_.guards.push_back({*piece, {at}});
    beat_ = {{{at}}};
    cornerInHand_ = 0;
    goesOn_ = true;
    stepName_ = Text::tr("Add Guard");
    showDraft();
}

void PatrolTool::addCorner(Position at) {
    if (at == beat_.corners.back().at)
        return;
    beat_.isLoop = at == beat_.corners.front().at;
    goesOn_ = !beat_.isLoop;
    if (goesOn_) {
        cornerInHand_ = beat_.corners.size();
        beat_.corners.push_back({at});
    }
    stepName_ = Text::tr("Extend Beat");
    showDraft();
}

void PatrolTool::change(const Press& press) {
    beat_ = Beat::of(base_.guards[guard_].path);
    const std::size_t corners = beat_.corners.size();
    const std::size_t index = beat_.cornerAt(press.at);
    int& pause = beat_.corners[index].pause;
    if (!press.erases && !press.extends) {
        cornerInHand_ = index;
        stepName_ = Text::tr("Move Corner");
    } else if (!press.erases || pause > 0) {
        pause += press.erases ? -1 : 1;
        stepName_ = Text::tr("Change Pause");
    } else if (index > 0 && beat_.corners.size() == corners) {
        beat_.corners.erase(beat_.corners.begin() + static_cast<std::ptrdiff_t>(index));
        stepName_ = Text::tr("Remove Corner");
    } else {
        base_.guards.erase(base_.guards.begin() + static_cast<std::ptrdiff_t>(guard_));
        stepName_ = Text::tr("Remove Guard");
        document.setDraft(base_);
        return;
    }
    showDraft();
}

void PatrolTool::drag(Position to) {
    if (!cornerInHand_)
        return;
    beat_.corners[*cornerInHand_].at = clamped(to, state.floorArea());
    showDraft();
}

void PatrolTool::showDraft() {
    Level map = base_;
    map.guards[guard_].path = beat_.path(map);
    if (map.guards[guard_].path.size() <= maxGuardPath) {
        document.setDraft(std::move(map));
    } else {
        goesOn_ = false;
        emit state.noted(Text::tr("A beat takes at most %1 seconds.").arg(maxGuardPath));
    }
}

void PatrolTool::release() {
    cornerInHand_.reset();
    document.commitDraft(stepName_);
    drawn_ = goesOn_ ? std::optional(document.map().guards[guard_]) : std::nullopt;
    base_ = {};
}

} // namespace dunzou::ui
