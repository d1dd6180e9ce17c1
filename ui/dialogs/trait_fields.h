#pragma once

#include "solver/rules/traits.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QGridLayout;

namespace dunzou::ui {

struct PiecePreset;

/// A field for each trait that a piece can have. Those that matter for its kind come first, and the rest
/// are under More. A trait that would make no sense with the others is left out.
class TraitFields : public QWidget {
    Q_OBJECT

public:
    /// A door can take any key among `others`, and a gate any switch.
    TraitFields(const Piece& piece, const PiecePreset& kind, const Legend::Pieces& others);

    /// The piece that the fields show, without a name.
    [[nodiscard]] Piece piece() const;

signals:
    void changed();

private:
    struct Field {
        const Trait* trait;
        QWidget* widget;
        std::function<void(Piece&)> store;
        QWidget* caption = nullptr;
    };

    static Field fieldFor(const Trait& trait, const Piece& piece, const Legend::Pieces& others);
    void addRow(QGridLayout& rows, Field field);
    void hideWhatDoesNotApply();

    std::vector<Field> fields_;
    QCheckBox* isTower_;
};

} // namespace dunzou::ui
