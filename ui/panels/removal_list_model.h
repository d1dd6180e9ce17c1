#pragma once

#include "solver/analysis/what_if.h"
#include "solver/io/formats/map_file.h"

#include <QAbstractTableModel>

namespace dunzou::ui {

/// The rows of What If: any cells to clear, and then each piece that matters, however many there are.
class RemovalListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void setCellsToClear(LevelPointer map, std::vector<Position> cells);
    void setResult(LevelPointer map, std::shared_ptr<const WhatIf> result);
    void clear();

    [[nodiscard]] bool hasCellsToClear() const { return !toClear_.empty(); }
    [[nodiscard]] Position cellOf(int row) const;
    /// "×" or "#3".
    [[nodiscard]] QString labelOf(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    /// Null for a cell to clear.
    [[nodiscard]] const Removal* removalOf(int row) const;

    LevelPointer map_;
    std::vector<Position> toClear_;
    std::shared_ptr<const WhatIf> result_;
};

} // namespace dunzou::ui
