#include "ui/tools/tool_state.h"

#include "solver/rules/traits.h"
#include "solver/text/text.h"
#include "ui/document/area.h"

namespace dunzou::ui {

QString nameOf(Brush brush, const Legend& legend) {
    return brush.type == Brush::Type::Piece   ? Text::pieceName(legend, brush.cell)
           : brush.type == Brush::Type::Start ? Text::tr("Start")
                                              : Text::tr("Goal");
}

ToolState::ToolState(const Document& document) : document_(document) {
    connect(&document, &Document::frameChanged, this, [this] {
        floor_ = std::min(floor_, document_.map().size().floors - 1);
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

QRect ToolState::floorArea() const {
    const Size size = document_.map().size();
    return areaOfFloor(size, std::min(floor_, size.floors - 1));
}

void ToolState::setFloor(int floor) {
    const Size size = document_.map().size();
    const int before = std::exchange(floor_, std::clamp(floor, 0, size.floors - 1));
    if (floor_ == before)
        return;
    cursor_ = cursor_ ? std::optional(size.originOf(floor_) + size.onItsFloor(*cursor_)) : std::nullopt;
    selection_ = {};
    emit floorChanged();
    emit changed();
}

void ToolState::setSelection(QRect area) {
    selection_ = area & floorArea();
    emit changed();
}

void ToolState::setCursor(std::optional<Position> at) {
    if (at && !floorArea().contains(pointOf(*at)))
        at.reset();
    if (std::exchange(cursor_, at) != at)
        emit changed();
}

void ToolState::reveal(Position at) {
    setFloor(document_.map().size().floorOf(at));
    setCursor(at);
    emit revealed(at);
}

} // namespace dunzou::ui
