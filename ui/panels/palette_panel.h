#pragma once

#include "ui/workspace.h"

#include <QActionGroup>
#include <QListWidget>
#include <QMenu>

namespace dunzou::ui {

/// This map's pieces and its ends as a grid of swatches to paint with, and the chosen one's details beneath.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Workspace& workspace);

    /// The same choices for the menu bar, so that their keys work while the panel is closed.
    [[nodiscard]] QMenu* menu() const { return menu_; }

private:
    /// What the entries depend on.
    struct Contents {
        Legend legend;
        std::string ownPieces;
        bool offersStart;
        bool offersGoal;

        friend bool operator==(const Contents&, const Contents&) = default;
    };

    void rebuild();
    [[nodiscard]] std::vector<Brush> brushes() const;
    void addSwatch(Brush brush);
    void showBrush();
    void addNewPiece(std::size_t preset);
    void editPiece();

    Workspace& workspace_;
    QMenu* menu_;
    QListWidget* swatches_;
    QAction* edit_ = nullptr;
    std::optional<Contents> shown_;
    QActionGroup* group_ = new QActionGroup(this);
    std::vector<std::pair<Brush, QAction*>> actions_; ///< One for each swatch.
};

} // namespace dunzou::ui
