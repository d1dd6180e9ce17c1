#include "ui/panels/token_list_model.h"

#include "ui/render/icons.h"
#include "ui/render/pieces.h"
#include "ui/widgets/helpers.h"

namespace dunzou::ui {
namespace {

/// Unknown tokens come first, and then guesses. Within each group, characters go by their counts. Tiles keep
/// their tileset's order, where those of one wall stand together, and come after the objects.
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
    std::ranges::stable_sort(rows, {}, [&](Token::Index index) {
        return std::pair(!import.isUnknown(source.tokens[index]), !import.isDoubtful(source.tokens[index]));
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
    // A row that has just been given its meaning stays under the pointer.
    const bool keepsRows = !rows.empty() && import_ && import->source == import_->source &&
                           std::set(rows.begin(), rows.end()) == std::set(tokens_.begin(), tokens_.end());
    if (!keepsRows)
        beginResetModel();
    import_ = std::move(import);
    legend_ = legend;
    art_ = std::move(art);
    if (!keepsRows)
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
    const bool isDoubtful = import_->isDoubtful(token);
    const bool hasNoMeaning =
        import_->isUnknown(token) || (isDoubtful && token.isObject && meaning.role == Meaning::Role::Nothing);
    const QString means = hasNoMeaning ? tr("No meaning")
                          : isDoubtful ? tr("%1?").arg(nameOf(meaning, legend_))
                                       : nameOf(meaning, legend_);
    const QString text = index.column() == SymbolColumn  ? nameOf(number, *import_->source)
                         : index.column() == CountColumn ? QLocale().toString(qint64{import_->counts[number]})
                                                         : means;
    if (role == Qt::DisplayRole)
        return text;
    if (role == Qt::ToolTipRole)
        return plainToolTip(import_->isUnknown(token) ? text + '\n' + token.whyUnknown : text);
    if (role == Qt::BackgroundRole)
        return isDoubtful ? withAlpha(QColor(doubtColour), 45) : QVariant();
    if (role == Qt::DecorationRole && index.column() == MeaningColumn && hasNoMeaning)
        return drawnIcon(
            [](QPainter& painter, QRectF square, const Theme&) { drawQuestionMark(painter, square); });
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
