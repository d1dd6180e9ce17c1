#pragma once

#include "ui/tools/end_tool.h"
#include "ui/tools/stamp_tool.h"
#include "ui/tools/walk.h"

namespace dunzou::ui {

enum class ToolId { Brush, Eraser, Fill, Line, Outline, Box, Patrol, Select, Walk, Stamp };

/// Holds the tools, and hands each gesture to the one that it is meant for.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(Document& document, ToolState& state, Walk& walk);

    [[nodiscard]] ToolId active() const { return active_; }
    [[nodiscard]] Tool& tool() const { return *tools_.at(active_); }
    void activate(ToolId tool);
    /// Requires a stamp that fits in the map.
    void beginStamp(Level stamp);
    [[nodiscard]] const Level& stamp() const { return stamp_->stamp(); }

    /// With a painting tool, a press on the start or the goal grabs it, unless `mayGrab` is false.
    void press(const Press& press, bool mayGrab = true);
    /// With or without a gesture in progress.
    void moveTo(Position at);
    void release();
    /// Takes what is on the cell as the brush.
    void pick(Position at);
    /// Gives up one thing: the gesture, else the stamp or the walk, else the selection.
    void escape();

    [[nodiscard]] bool isBusy() const { return gesture_.has_value(); }
    /// A gesture or a stamp is in hand, and has yet to land.
    [[nodiscard]] bool holdsDraft() const { return isBusy() || tool().stay() == Tool::Stay::ForOneClick; }
    [[nodiscard]] bool paints() const { return tool().usesBrush(); }
    [[nodiscard]] QRect footprint(Position at) const;

signals:
    void activeChanged();
    void gestureChanged();

private:
    struct Gesture {
        Tool* tool;
        Press press;
        Position at;
        QRect selectionBefore;
        bool isUnmovedGrab = false;
    };

    void abandon();

    Document& document_;
    ToolState& state_;
    std::map<ToolId, std::unique_ptr<Tool>> tools_;
    EndTool ends_;
    StampTool* stamp_ = nullptr; ///< One of `tools_`.
    ToolId active_ = ToolId::Brush;
    std::optional<Gesture> gesture_;
};

} // namespace dunzou::ui
