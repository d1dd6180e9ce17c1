#pragma once

#include "solver/io/foreign/import.h"
#include "ui/render/art.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace dunzou::ui {

[[nodiscard]] QIcon iconOf(Meaning meaning, const Legend& legend);

/// A row for each symbol that stands in a layer that counts: what it looks like, how often, and its meaning.
class TokenListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { SymbolColumn, CountColumn, MeaningColumn };

    /// The import and the art may be null. While the rows stay the same, so does a view's selection.
    void show(ImportPointer import, const Legend& legend, ArtPointer art);
    /// By row.
    [[nodiscard]] const std::vector<Token::Index>& tokens() const { return tokens_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QIcon pictureOf(const Token& token) const;

    ImportPointer import_;
    Legend legend_;
    ArtPointer art_;
    std::vector<Token::Index> tokens_;
};

} // namespace dunzou::ui
