#pragma once

#include "ui/panels/case_list_model.h"

#include <QTableView>

namespace dunzou::ui {

/// The list of cases, and what can be done to those that are selected. A drag moves them, or copies them into
/// another window's list. While it has the focus, the keys of the clipboard and Delete are for cases.
///
/// It is a table of one column, because that stays quick with 100,000 rows.
class CaseList : public QTableView {
    Q_OBJECT

public:
    explicit CaseList(Workspace& workspace);

    /// In order, and never empty.
    [[nodiscard]] std::vector<int> chosenRows() const;
    [[nodiscard]] Cases chosenCases() const;

    /// Each of these is one undo step, and selects what it has placed.
    void insertAt(const QString& name, int index, const Cases& cases);
    /// Gathers the chosen cases before the one that is at `index` now.
    void moveChosenTo(int index);
    /// Does nothing if no case would be left.
    void deleteChosen();
    void copyChosen() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followDocument();
    void selectRows(int first, int count);
    [[nodiscard]] int gapAt(QPointF point) const;

    Workspace& workspace_;
    CaseListModel model_;
    std::optional<int> dropGap_;
};

} // namespace dunzou::ui
