#pragma once

#include "ui/workspace.h"

#include <QAbstractTableModel>

#include <set>

namespace dunzou::ui {

/// The cases with their answers. Only rows that a view asks about are solved, off the GUI thread.
class CaseListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, AnswerColumn, ColumnCount };

    explicit CaseListModel(Workspace& workspace);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QString answerText(int row) const;
    void solveWanted();
    void giveUpOnNext();
    void markFailed(int row);
    void setAnswer(int row, std::optional<Answer> answer);
    void takeLiveAnswer();

    Workspace& workspace_;
    std::vector<std::optional<Answer>> answers_;
    mutable std::set<int> wanted_;
    mutable QTimer batching_;
    std::set<int> failed_; ///< Rows whose solving threw; they are tried again once they change.
    Worker worker_{[this](const QString&) { giveUpOnNext(); }};
};

} // namespace dunzou::ui
