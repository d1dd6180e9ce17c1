#pragma once

#include "solver/rules/traits.h"

#include <functional>

class QCheckBox;
class QFormLayout;
class QWidget;

namespace dunzou::ui {

/// A field for each trait in the table of traits, in rows by their groups.
class TraitFields {
public:
    /// Adds the rows to the form, showing `piece`. A door can take any key among `others`, and a gate any
    /// switch.
    TraitFields(QFormLayout* form, const Piece& piece, const Legend::Pieces& others);

    /// The piece that the fields show, without a name.
    [[nodiscard]] Piece piece() const;

private:
    struct Field {
        const Trait* trait;
        QWidget* widget;
        std::function<void(Piece&)> store;
    };

    static Field fieldFor(const Trait& trait, const Piece& piece, const Legend::Pieces& others);

    std::vector<Field> fields_;
    QCheckBox* isTower_;
};

} // namespace dunzou::ui
