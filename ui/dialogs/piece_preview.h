#pragma once

#include "solver/rules/level.h"

#include <QWidget>

namespace dunzou::ui {

/// A piece on a patch of floor, with the cells that it reaches. One that needs sight gets a wall to show it.
class PiecePreview : public QWidget {
public:
    PiecePreview();

    void setPiece(const Legend& legend, Symbol symbol);
    [[nodiscard]] const Path& covered() const { return covered_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Level patch_ = Level::blank({1, 1});
    Position centre_;
    Path covered_;
};

} // namespace dunzou::ui
