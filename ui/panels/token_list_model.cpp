#include "ui/panels/token_list_model.h"

#include "ui/render/icons.h"
#include "ui/render/pieces.h"
#include "ui/widgets/helpers.h"

namespace dunzou::ui {
namespace {

/// Characters go by their counts. Tiles keep their tileset's order, where those of one wall stand together,
/// and come after the objects.
std::vector<Token::Index> rowsOf(const Import& import) {
    const ForeignMap& source = *import.source;
    std::vector<Token::Index> rows;
    for (std::size_t token = 0; token < source.tokens.size(); ++token) {
        if (import.counts[token] > 0)
            rows.push_back(static_cast<Token::Index>(token));
    }
    std::ranges::stable_sort(rows, {}, [&](Token::Index index) -> std::int64_t {
        if (source.kind == ForeignMap::Kind::Characters)
            return -import.counts[index];
        return source.tokens[index].isObject ? -1 : source.tokens[index].key.toLongLong();
    });
    return rows;
}

} // namespace

QIcon iconOf(Meaning meaning, const Legend& legend) {
    switch (meaning.role) {
    case Meaning::Role::Start: return drawnIcon(drawStart);
    case Meaning::Role::Goal: return drawnIcon(drawGoal);
    case Meaning::Role::Piece: return pieceIcon(legend, meaning.symbol);
    case Meaning::Role::Nothing: break;
    }
    return drawnIcon([](QPainter& painter, QRectF square, const Theme& theme) {
        painter.setPen(QPen(theme.wall, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(square.adjusted(1.5, 1.5, -1.5, -1.5));
    });
}

void TokenListModel::show(ImportPointer import, const Legend& legend, ArtPointer art) {
    if (import == import_ && legend == legend_ && art == art_)
        return;
    std::vector<Token::Index> rows = import ? rowsOf(*import) : std::vector<Token::Index>();
    const bool keepsRows = !rows.empty() && rows == tokens_ && import->source == import_->source;
    if (!keepsRows)
        beginResetModel();
    import_ = std::move(import);
    legend_ = legend;
    art_ = std::move(art);
    tokens_ = std::move(rows);
    if (keepsRows)
        emit dataChanged(index(0, SymbolColumn), index(rowCount() - 1, MeaningColumn));
    else
        endResetModel();
}

int TokenListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(tokens_.size());
}

int TokenListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : MeaningColumn + 1;
}

QIcon TokenListModel::pictureOf(const Token& token) const {
    if (!art_)
        return {};
    return drawnIcon([image = art_->pictureOf(token.tile)](QPainter& painter, QRectF square, const Theme&) {
        QRectF box({}, QSizeF(image.size()).scaled(square.size(), Qt::KeepAspectRatio));
        box.moveCenter(square.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(box, image);
    });
}

QVariant TokenListModel::data(const QModelIndex& index, int role) const {
    const Token::Index number = tokens_[index.row()];
    const Token& token = import_->source->tokens[number];
    Meaning meaning = import_->meaningOf(token);
    if (!legend_.has(meaning.symbol))
        meaning.symbol = legend_.floor();
    const QString text = index.column() == SymbolColumn  ? nameOf(number, *import_->source)
                         : index.column() == CountColumn ? QLocale().toString(qint64{import_->counts[number]})
                                                         : nameOf(meaning, legend_);
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    if (index.column() == CountColumn)
        return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    if (role != Qt::DecorationRole)
        return {};
    const QIcon picture = index.column() == SymbolColumn ? pictureOf(token) : iconOf(meaning, legend_);
    return picture.isNull() ? QVariant() : picture;
}

QVariant TokenListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const bool hasTiles = import_ && import_->source->kind != ForeignMap::Kind::Characters;
    return QStringList{hasTiles ? tr("Tile") : tr("Symbol"), tr("Count"), tr("Means")}.value(section);
}

} // namespace dunzou::ui
