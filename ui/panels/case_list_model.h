#pragma once

#include "ui/workspace.h"

#include <QAbstractTableModel>

namespace dunzou::ui {

/// The cases with their answers, for the list and for the table. A row is solved when a view asks about it.
class CaseListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, DamageColumn, SecondsColumn, StepsColumn, ColumnCount };
    /// The whole answer in words, how the last edit moved it if it did, and any soft-locks.
    enum Role { AnswerRole = Qt::UserRole, ChangeRole, WarningRole };

    explicit CaseListModel(Workspace& workspace);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QString titleOf(int row) const;
    [[nodiscard]] QString answerOf(int row) const;
    [[nodiscard]] QString changeOf(int row) const;
    [[nodiscard]] QString warningOf(int row) const;
    [[nodiscard]] QString figureAt(const QModelIndex& index) const;

    Workspace& workspace_;
};

} // namespace dunzou::ui
