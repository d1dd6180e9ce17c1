#include "ui/panels/removal_list_model.h"

#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

namespace dunzou::ui {

void RemovalListModel::setCellsToClear(LevelPointer map, std::vector<Position> cells) {
    beginResetModel();
    map_ = std::move(map);
    toClear_ = std::move(cells);
    endResetModel();
}

void RemovalListModel::setResult(LevelPointer map, std::shared_ptr<const WhatIf> result) {
    beginResetModel();
    map_ = std::move(map);
    result_ = std::move(result);
    endResetModel();
}

void RemovalListModel::clear() {
    if (!map_)
        return;
    beginResetModel();
    map_.reset();
    toClear_.clear();
    result_.reset();
    endResetModel();
}

const Removal* RemovalListModel::removalOf(int row) const {
    return row < std::ssize(toClear_) ? nullptr : &result_->removals[row - toClear_.size()];
}

Position RemovalListModel::cellOf(int row) const {
    return removalOf(row) != nullptr ? removalOf(row)->at : toClear_[row];
}

QString RemovalListModel::labelOf(int row) const {
    return removalOf(row) != nullptr ? QString("#%1").arg(row - toClear_.size() + 1) : "×";
}

int RemovalListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0
                            : static_cast<int>(toClear_.size() + (result_ ? result_->removals.size() : 0));
}

int RemovalListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant RemovalListModel::data(const QModelIndex& index, int role) const {
    const Position at = cellOf(index.row());
    if (index.column() == 0) {
        const int guard = removalOf(index.row()) != nullptr ? removalOf(index.row())->guard : 0;
        const Symbol symbol = map_->symbolOf(at, guard);
        const QString name = guard > 0
                                 ? Text::guardName(*map_, guard)
                                 : Text::pieceName(map_->legend, symbol) + ' ' + Text::of(at, map_->size());
        switch (role) {
        case Qt::DisplayRole: return labelOf(index.row()) + "  " + name;
        case Qt::DecorationRole: return pieceIcon(map_->legend, symbol);
        case Qt::ToolTipRole: return plainToolTip(name);
        default: return {};
        }
    }
    if (role != Qt::DisplayRole)
        return {};
    const Removal* removal = removalOf(index.row());
    if (removal == nullptr)
        return tr("clear it");
    return removal->answer.status == result_->baseline.status
               ? Text::ofChange(removal->answer.score - result_->baseline.score, map_->rules.unit)
               : headline(removal->answer, map_->rules.unit);
}

} // namespace dunzou::ui
