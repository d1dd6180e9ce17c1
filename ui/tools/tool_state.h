#pragma once

#include "ui/document/document.h"

#include <QRect>

namespace dunzou::ui {

/// What the tools put down.
struct Brush {
    enum class Type { Piece, Start, Goal };

    Type type = Type::Piece;
    Symbol cell = '#';

    friend bool operator==(Brush a, Brush b) {
        return a.type == b.type && (a.type != Type::Piece || a.cell == b.cell);
    }
};

[[nodiscard]] QString nameOf(Brush brush, const Legend& legend);

/// The editing state that is no part of the file: the brush, the floor, the selection and the cell in hand.
class ToolState : public QObject {
    Q_OBJECT

public:
    static constexpr int largestBrush = 32;

    explicit ToolState(const Document& document);

    [[nodiscard]] Brush brush() const { return brush_; }
    void setBrush(Brush brush);
    [[nodiscard]] int brushSize() const { return brushSize_; }
    void setBrushSize(int size);

    /// The floor that is shown and edited, and its cells.
    [[nodiscard]] int floor() const { return floor_; }
    [[nodiscard]] QRect floorArea() const;
    /// A floor that the map lacks gives the nearest.
    void setFloor(int floor);

    /// Empty if nothing is selected; otherwise within the floor.
    [[nodiscard]] QRect selection() const { return selection_; }
    void setSelection(QRect area);

    /// The cell under the pointer or the keyboard's cursor, whichever moved last; always within the floor.
    [[nodiscard]] std::optional<Position> cursor() const { return cursor_; }
    void setCursor(std::optional<Position> at);
    /// Shows the cell's floor, puts the cursor there and scrolls it into view.
    void reveal(Position at);

signals:
    /// The brush was chosen, even if it is the same one again.
    void brushChosen();
    void changed();
    void floorChanged();
    void revealed(dunzou::Position at);
    /// A tool tells why it did not do what was asked.
    void noted(const QString& note);

private:
    const Document& document_;
    Brush brush_;
    int brushSize_ = 1;
    int floor_ = 0;
    QRect selection_;
    std::optional<Position> cursor_;
};

} // namespace dunzou::ui
