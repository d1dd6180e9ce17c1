#pragma once

#include "solver/rules/traits.h"
#include "ui/workspace.h"

#include <QLabel>
#include <QSpinBox>

namespace dunzou::ui {

/// The name and the traits of the piece that is chosen in the palette. Its numbers are edited in place.
class PieceDetails : public QWidget {
    Q_OBJECT

public:
    explicit PieceDetails(Workspace& workspace);

private:
    struct Figure {
        const Trait* trait;
        QLabel* caption;
        QSpinBox* field;
    };

    void refresh();
    void change(const Trait& trait, int value);

    Workspace& workspace_;
    QLabel* name_;
    QLabel* traits_;
    std::vector<Figure> figures_;
    Brush shown_;
};

} // namespace dunzou::ui
