#include "ui/canvas/canvas_input.h"

#include "ui/canvas/map_view.h"

#include <QKeyEvent>

namespace dunzou::ui {
namespace {

std::optional<Position> moveOf(int key) {
    switch (key) {
    case Qt::Key_Up: return Position{-1, 0};
    case Qt::Key_Down: return Position{1, 0};
    case Qt::Key_Left: return Position{0, -1};
    case Qt::Key_Right: return Position{0, 1};
    default: return std::nullopt;
    }
}

} // namespace

CanvasInput::CanvasInput(MapView& view, Workspace& workspace)
    : QObject(&view), view_(view), workspace_(workspace) {
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
}

bool CanvasInput::eventFilter(QObject* watched, QEvent* event) {
    return watched == parent() ? onView(*event) : onViewport(*event);
}

bool CanvasInput::onViewport(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: mousePressed(static_cast<QMouseEvent&>(event)); break;
    case QEvent::MouseMove: mouseMoved(static_cast<QMouseEvent&>(event)); break;
    case QEvent::MouseButtonRelease: mouseReleased(static_cast<QMouseEvent&>(event)); break;
    case QEvent::Leave:
        if (!keyboardHasCursor_)
            workspace_.state.setCursor({});
        return false;
    default: return false;
    }
    showPointerShape();
    return true;
}

bool CanvasInput::onView(QEvent& event) {
    switch (event.type()) {
    case QEvent::KeyPress: return keyPressed(static_cast<QKeyEvent&>(event));
    case QEvent::KeyRelease: keyReleased(static_cast<QKeyEvent&>(event)); return false;
    case QEvent::FocusOut:
        // The release of whatever is held will go elsewhere.
        spaceHeld_ = keyDragging_ = false;
        heldButton_ = Qt::NoButton;
        panFrom_.reset();
        workspace_.tools.release();
        return false;
    default: return false;
    }
}

void CanvasInput::mousePressed(const QMouseEvent& event) {
    if (heldButton_ != Qt::NoButton)
        return;
    heldButton_ = event.button();
    const Position at = view_.cellAt(event.position());
    if (event.button() == Qt::MiddleButton || spaceHeld_) {
        panFrom_ = event.position().toPoint();
    } else if (event.modifiers().testFlag(Qt::AltModifier)) {
        workspace_.tools.pick(at);
    } else if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton) {
        workspace_.state.setCursor(at);
        workspace_.tools.press(
            {at, event.button() == Qt::RightButton, event.modifiers().testFlag(Qt::ShiftModifier)});
    }
}

void CanvasInput::mouseMoved(const QMouseEvent& event) {
    if (panFrom_) {
        const QPoint point = event.position().toPoint();
        view_.panBy(point - *std::exchange(panFrom_, point));
    } else if (!keyDragging_) {
        keyboardHasCursor_ = false;
        workspace_.tools.moveTo(view_.cellAt(event.position()));
    }
}

void CanvasInput::mouseReleased(const QMouseEvent& event) {
    if (event.button() != heldButton_)
        return;
    mouseMoved(event);
    heldButton_ = Qt::NoButton;
    panFrom_.reset();
    workspace_.tools.release();
}

bool CanvasInput::keyPressed(const QKeyEvent& event) {
    Toolbox& tools = workspace_.tools;
    if (const auto move = moveOf(event.key())) {
        moveCursor(*move, event.modifiers());
        return true;
    }
    const auto cursor = workspace_.state.cursor();
    switch (event.key()) {
    case Qt::Key_Escape: tools.escape(); return true;
    case Qt::Key_Backspace: workspace_.walk.stepBack(); return true;
    case Qt::Key_Space:
        spaceHeld_ = !workspace_.walk.wait();
        showPointerShape();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!tools.tool().usesCursor()) {
            tools.tool().enter();
        } else if (cursor && event.modifiers().testFlag(Qt::AltModifier)) {
            tools.pick(*cursor);
        } else if (cursor) {
            tools.press({*cursor, false, event.modifiers().testFlag(Qt::ShiftModifier)}, false);
            tools.release();
            keyDragging_ = false;
        }
        return true;
    default: return false;
    }
}

void CanvasInput::keyReleased(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Shift)
        endKeyDrag();
    if (event.key() == Qt::Key_Space && !event.isAutoRepeat()) {
        spaceHeld_ = false;
        showPointerShape();
    }
}

void CanvasInput::moveCursor(Position move, Qt::KeyboardModifiers modifiers) {
    constexpr int longStep = 10;
    Toolbox& tools = workspace_.tools;
    if (!tools.tool().usesCursor()) {
        tools.tool().arrow(move, modifiers.testFlag(Qt::ShiftModifier));
        return;
    }
    keyboardHasCursor_ = true;
    const QRect floor = workspace_.state.floorArea();
    const auto from = workspace_.state.cursor();
    if (!from) {
        workspace_.state.reveal(clamped(view_.cellAt({0, 0}), floor));
        return;
    }
    if (!modifiers.testFlag(Qt::ShiftModifier))
        endKeyDrag();
    else if (!std::exchange(keyDragging_, true))
        tools.press({*from}, false);
    const int steps = modifiers.testFlag(Qt::ControlModifier) ? longStep : 1;
    const Position to = clamped(*from + Position{move.row * steps, move.column * steps}, floor);
    tools.moveTo(to);
    workspace_.state.reveal(to);
}

void CanvasInput::endKeyDrag() {
    if (std::exchange(keyDragging_, false))
        workspace_.tools.release();
}

void CanvasInput::showPointerShape() {
    const Level& map = *workspace_.document.shown();
    const auto at = workspace_.state.cursor();
    const bool overEnd = at && workspace_.tools.paints() && (at == map.start || at == map.goal);
    const bool overSelection = at && workspace_.tools.active() == ToolId::Select &&
                               workspace_.state.selection().contains(pointOf(*at));
    if (panFrom_ || spaceHeld_)
        view_.viewport()->setCursor(panFrom_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        view_.viewport()->setCursor(overEnd || overSelection ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

} // namespace dunzou::ui
