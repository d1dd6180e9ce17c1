#pragma once

#include "ui/workspace.h"

#include <QActionGroup>
#include <QMenu>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace dunzou::ui {

/// This map's pieces and its ends, to paint with, and the buttons that add and edit pieces.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Workspace& workspace);

    /// The same choices for the menu bar, so that their keys work while the panel is closed.
    [[nodiscard]] QMenu* menu() const { return menu_; }

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the entries depend on.
    struct Contents {
        Legend legend;
        bool offersStart;
        bool offersGoal;

        friend bool operator==(const Contents&, const Contents&) = default;
    };

    /// A tower's range or damage, edited in place.
    struct Figure {
        Symbol symbol;
        int Tower::* member;
        QSpinBox* field;
    };

    void rebuild();
    void makeEntries();
    void showPieces();
    [[nodiscard]] QLayout* makeBasics(const std::string& symbols);
    [[nodiscard]] QLayout* makeTowers(const std::string& symbols);
    [[nodiscard]] QLayout* makeFamily(const QString& title, const std::string& symbols);
    QToolButton* addEntry(Brush brush, const QIcon& icon, const QString& text, const QKeySequence& key);
    QToolButton* addPiece(Symbol symbol);
    QSpinBox* addFigure(Symbol symbol, int Tower::* figure);
    void showBrush();
    void addNewPiece(std::size_t preset);
    void editPiece();

    Workspace& workspace_;
    QMenu* menu_;
    QScrollArea* area_;
    QAction* edit_ = nullptr;
    std::optional<Contents> shown_;
    QActionGroup* group_ = nullptr;
    std::vector<std::pair<Brush, QAction*>> actions_;
    std::vector<Figure> figures_;
};

} // namespace dunzou::ui
