#pragma once

#include "ui/panels/token_list_model.h"
#include "ui/workspace.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

namespace dunzou::ui {

/// Says what each symbol of another program's file means, and which of its layers count.
class MeaningsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MeaningsPanel(Workspace& workspace);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void setUpTable();
    void refresh();
    void showLayers(const Import& import);
    [[nodiscard]] QString advice() const;
    [[nodiscard]] std::vector<Token::Index> selectedTokens() const;
    void followMapSelection();
    void markSelected();

    void fillMenu();
    void popUpMenu(const QModelIndex& row);
    /// `legend` is the level's, or that with a piece more.
    void giveMeaning(Meaning meaning, const Legend& legend);
    void apply(const QString& name, Meanings meanings, const Legend& legend);

    Workspace& workspace_;
    TokenListModel model_;
    QLabel* advice_;
    QPushButton* confirm_ = new QPushButton;
    QTableView* table_;
    QMenu* menu_ = new QMenu(this);
    QPushButton* choose_ = new QPushButton;
    QLabel* layersHeading_;
    QListWidget* layers_ = new QListWidget;
    QRect mapSelection_;
    /// Marks are a help that nobody waits for.
    Worker marker_{[](const QString&) {}};
};

} // namespace dunzou::ui
