#pragma once

#include "ui/workspace.h"

class QKeyEvent;
class QMouseEvent;

namespace dunzou::ui {

class MapView;

/// Turns the view's mouse and key events into gestures on cells, and into panning.
class CanvasInput : public QObject {
public:
    CanvasInput(MapView& view, Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool onViewport(QEvent& event);
    bool onView(QEvent& event);
    void mousePressed(const QMouseEvent& event);
    void mouseMoved(const QMouseEvent& event);
    void mouseReleased(const QMouseEvent& event);
    bool keyPressed(const QKeyEvent& event);
    void keyReleased(const QKeyEvent& event);
    void moveCursor(Position move, Qt::KeyboardModifiers modifiers);
    void endKeyDrag();
    void showPointerShape();

    MapView& view_;
    Workspace& workspace_;
    Qt::MouseButton heldButton_ = Qt::NoButton;
    std::optional<QPoint> panFrom_;
    bool spaceHeld_ = false;
    bool keyDragging_ = false;
    bool keyboardHasCursor_ = false;
};

} // namespace dunzou::ui
