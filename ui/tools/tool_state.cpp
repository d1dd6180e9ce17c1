#include "ui/tools/tool_state.h"

#include "solver/rules/traits.h"
#include "ui/document/area.h"

namespace dunzou::ui {

ToolState::ToolState(const Document& document) : document_(document) {
    connect(&document, &Document::frameChanged, this, [this] {
        cursor_.reset();
        setSelection({});
    });
    connect(&document, &Document::interrupted, this, [this] {
        const Legend& legend = document_.map().legend;
        if (brush_.type == Brush::Type::Piece && !legend.has(brush_.cell)) {
            brush_ = {Brush::Type::Piece, legend.wall().value_or(legend.pieces().rbegin()->first)};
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
