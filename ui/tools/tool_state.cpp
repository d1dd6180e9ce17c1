#include "ui/tools/tool_state.h"

#include "ui/document/area.h"

namespace dunzou::ui {

ToolState::ToolState(const Document& document) : document_(document) {
    connect(&document, &Document::frameChanged, this, [this] {
        cursor_.reset();
        setSelection({});
    });
    connect(&document, &Document::interrupted, this, [this] {
        if (isTower(brush_.cell) && !document_.map().rules.towers[kindOf(brush_.cell)]) {
            brush_ = {};
            emit changed();
        }
    });
}

void ToolState::setBrush(Brush brush) {
    brush_ = brush;
    emit brushChosen();
    emit changed();
}

void ToolState::setBrushSize(int size) {
    brushSize_ = std::clamp(size, 1, largestBrush);
    emit changed();
}

void ToolState::setSelection(QRect area) {
    selection_ = area & areaOf(document_.map().size());
    emit changed();
}

void ToolState::setCursor(std::optional<Position> at) {
    if (at && !document_.map().cells.contains(*at))
        at.reset();
    if (std::exchange(cursor_, at) != at)
        emit changed();
}

void ToolState::reveal(Position at) {
    setCursor(at);
    emit revealed(at);
}

} // namespace dunzou::ui
