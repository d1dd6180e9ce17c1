#pragma once

#include "ui/widgets/helpers.h"
#include "ui/workspace.h"

#include <QAbstractTableModel>
#include <QListWidget>

namespace dunzou::ui {

/// Each piece with its use.
class UseListModel : public QAbstractTableModel {
public:
    void show(std::shared_ptr<const Checks::Result> result);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Checks::Result> result_;
};

/// The level's soft-locks, and which of its pieces are required. While it is in view they are marked on the
/// map, and choosing a row shows the route that proves it.
class ChecksPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChecksPanel(Workspace& workspace);

    /// Plays the quickest way into one of those that are listed.
    void playSoftLock(int row);

signals:
    /// A route that was asked for is on the map.
    void demonstrated();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void listSoftLocks(const Checks::Result* result);
    void markCells();
    void explainPiece(int row);

    Workspace& workspace_;
    QLabel* softLockSummary_ = plainLabel("softLockSummary");
    QListWidget* softLocks_ = new QListWidget;
    QLabel* useSummary_ = plainLabel("useSummary");
    UseListModel uses_;
    QTableView* useList_;
    QLabel* detail_ = plainLabel("useDetail");
    Worker worker_{
        [this](const QString& reason) { detail_->setText(tr("The search failed: %1").arg(reason)); }};
};

} // namespace dunzou::ui
