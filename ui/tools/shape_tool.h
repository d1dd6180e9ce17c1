#pragma once

#include "ui/tools/tool.h"

namespace dunzou::ui {

/// Stretches a shape between the press and the pointer. It is shown, and solved, before it lands.
class ShapeTool : public Tool {
public:
    enum class Shape { Line, Outline, Box };

    ShapeTool(Document& edited, ToolState& shared, Shape shape) : Tool(edited, shared), shape_(shape) {}

    void press(const Press& press) override {
        press_ = press;
        drag(press.at);
    }

    void drag(Position to) override {
        Level map = document.map();
        const QRect area = areaBetween(press_.at, to) & state.floorArea();
        if (shape_ == Shape::Line)
            paintLine(map, press_.at, to, state.brushSize(), cellFor(press_));
        else if (shape_ == Shape::Outline)
            paintOutline(map, area, state.brushSize(), cellFor(press_));
        else
            paintArea(map, area, cellFor(press_));
        draftOnFloor(std::move(map));
    }

    void release() override {
        document.commitDraft(shape_ == Shape::Line ? Text::tr("Draw Line") : Text::tr("Draw Rectangle"));
    }

    [[nodiscard]] QRect footprint(Position at) const override {
        return brushArea(at, shape_ == Shape::Line ? state.brushSize() : 1);
    }

private:
    Shape shape_;
    Press press_;
};

} // namespace dunzou::ui
