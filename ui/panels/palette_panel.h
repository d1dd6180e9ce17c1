#pragma once

#include "ui/workspace.h"

#include <QActionGroup>
#include <QToolButton>

namespace dunzou::ui {

/// Everything that can be put on the map, each with a key.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Workspace& workspace);

    /// For a menu, so that the keys work while the panel is closed.
    [[nodiscard]] QList<QAction*> choices() const { return group_.actions(); }

private:
    struct Entry {
        Brush brush;
        QAction* action;
        QToolButton* button;
    };

    QToolButton* addEntry(Brush brush, const QIcon& icon, const QString& text, const QKeySequence& key);
    QToolButton* addPiece(Cell cell, const QKeySequence& key);
    void showTowers();
    void showBrush();

    Workspace& workspace_;
    QActionGroup group_{this};
    std::vector<Entry> entries_;
};

} // namespace dunzou::ui
