#include "ui/tools/toolbox.h"

#include "ui/tools/brush_tool.h"
#include "ui/tools/fill_tool.h"
#include "ui/tools/patrol_tool.h"
#include "ui/tools/select_tool.h"
#include "ui/tools/shape_tool.h"
#include "ui/tools/walk_tool.h"

namespace dunzou::ui {

Toolbox::Toolbox(Document& document, ToolState& state, Walk& walk)
    : document_(document), state_(state), ends_(document, state) {
    tools_[ToolId::Brush] = std::make_unique<BrushTool>(document, state, BrushTool::Mode::Paint);
    tools_[ToolId::Eraser] = std::make_unique<BrushTool>(document, state, BrushTool::Mode::Erase);
    tools_[ToolId::Fill] = std::make_unique<FillTool>(document, state);
    tools_[ToolId::Line] = std::make_unique<ShapeTool>(document, state, ShapeTool::Shape::Line);
    tools_[ToolId::Outline] = std::make_unique<ShapeTool>(document, state, ShapeTool::Shape::Outline);
    tools_[ToolId::Box] = std::make_unique<ShapeTool>(document, state, ShapeTool::Shape::Box);
    tools_[ToolId::Patrol] = std::make_unique<PatrolTool>(document, state);
    tools_[ToolId::Select] = std::make_unique<SelectTool>(document, state);
    tools_[ToolId::Walk] = std::make_unique<WalkTool>(document, state, walk);
    auto stamp = std::make_unique<StampTool>(document, state);
    stamp_ = stamp.get();
    tools_[ToolId::Stamp] = std::move(stamp);

    connect(&document, &Document::interrupted, this, [this] {
        gesture_.reset();
        emit gestureChanged();
        if (tool().stay() == Tool::Stay::ForOneClick)
            activate(ToolId::Select);
    });
    connect(&state, &ToolState::floorChanged, this, [this] {
        if (gesture_ && active_ != ToolId::Walk)
            abandon();
        if (tool().stay() == Tool::Stay::ForOneClick)
            tool().hover(state_.cursor().value_or(positionOf(state_.floorArea().topLeft())));
    });
    connect(&state, &ToolState::brushChosen, this, [this] {
        if (!tool().staysWith(state_.brush()))
            activate(ToolId::Brush);
    });
}

void Toolbox::activate(ToolId tool) {
    abandon();
    tools_.at(std::exchange(active_, tool))->setActive(false);
    tools_.at(tool)->setActive(true);
    emit activeChanged();
}

void Toolbox::beginStamp(Level stamp) {
    const Position at =
        state_.cursor().value_or(clamped(positionOf(state_.selection().topLeft()), state_.floorArea()));
    activate(ToolId::Stamp);
    stamp_->setStamp(std::move(stamp));
    stamp_->hover(at);
    state_.reveal(at);
}

void Toolbox::press(const Press& press, bool mayGrab) {
    if (gesture_)
        return;
    if (tool().stay() == Tool::Stay::ForOneClick && press.erases) {
        escape();
        return;
    }
    gesture_ = {&tool(), press, press.at, state_.selection()};
    const Level& map = document_.map();
    if (paints() && !press.erases) {
        gesture_->isUnmovedGrab = mayGrab && !press.extends &&
                                  state_.floorArea().contains(pointOf(press.at)) &&
                                  (press.at == map.start || press.at == map.goal);
        const Brush::Type grabbed = press.at == map.start ? Brush::Type::Start : Brush::Type::Goal;
        if (const Brush::Type end = gesture_->isUnmovedGrab ? grabbed : state_.brush().type;
            end != Brush::Type::Piece) {
            ends_.take(end);
            gesture_->tool = &ends_;
        }
    }
    gesture_->tool->press(press);
    emit gestureChanged();
}

void Toolbox::moveTo(Position at) {
    const bool moved = state_.cursor() != at;
    state_.setCursor(at);
    if (gesture_ && std::exchange(gesture_->at, at) != at) {
        gesture_->isUnmovedGrab = false;
        gesture_->tool->drag(at);
    } else if (!gesture_ && moved) {
        tool().hover(at);
    }
}

void Toolbox::release() {
    const auto gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture)
        return;
    gesture->tool->release();
    emit gestureChanged();
    if (gesture->isUnmovedGrab) {
        // It was a click after all, which is how a monster gets onto the goal.
        press(gesture->press, false);
        release();
    } else if (tool().stay() == Tool::Stay::ForOneClick) {
        activate(ToolId::Select);
    }
}

void Toolbox::pick(Position at) {
    const Level& map = document_.map();
    if (!state_.floorArea().contains(pointOf(at)))
        return;
    if (map.cells[at] == map.legend.floor() && (at == map.start || at == map.goal))
        state_.setBrush({at == map.start ? Brush::Type::Start : Brush::Type::Goal});
    else
        state_.setBrush({Brush::Type::Piece, map.cells[at]});
}

void Toolbox::escape() {
    if (gesture_) {
        abandon();
        return;
    }
    if (tool().stay() != Tool::Stay::UntilReplaced)
        activate(ToolId::Brush);
    state_.setSelection({});
}

void Toolbox::abandon() {
    if (const auto gesture = std::exchange(gesture_, std::nullopt))
        state_.setSelection(gesture->selectionBefore);
    document_.dropDraft();
    emit gestureChanged();
}

QRect Toolbox::footprint(Position at) const {
    return paints() && state_.brush().type != Brush::Type::Piece ? brushArea(at, 1) : tool().footprint(at);
}

} // namespace dunzou::ui
