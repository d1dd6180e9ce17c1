#pragma once

#include "ui/tools/tool.h"

namespace dunzou::ui {

/// Selects a rectangle, or moves the one that is selected, which never leaves the map.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] bool usesBrush() const override { return false; }

    void press(const Press& press) override {
        from_ = press.at;
        const bool lifts = !press.erases && state.selection().contains(pointOf(press.at));
        lifted_ = lifts ? state.selection() : QRect();
        if (!lifts)
            state.setSelection(press.erases ? QRect() : areaBetween(from_, from_));
    }

    void drag(Position to) override {
        if (lifted_.isEmpty()) {
            state.setSelection(areaBetween(from_, to));
            return;
        }
        Level map = document.map();
        const Level piece = copyArea(map, lifted_);
        const Position corner =
            keptInside(positionOf(lifted_.topLeft()) + to - from_, piece.size(), state.floorArea());
        clearArea(map, lifted_);
        stampAt(map, corner, piece);
        document.setDraft(std::move(map));
        state.setSelection(areaOf(piece.size(), corner));
    }

    void release() override { document.commitDraft(Text::tr("Move Selection")); }

private:
    Position from_;
    QRect lifted_;
};

} // namespace dunzou::ui
