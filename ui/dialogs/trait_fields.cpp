#include "ui/dialogs/trait_fields.h"

#include "solver/text/text.h"
#include "ui/dialogs/piece_presets.h"
#include "ui/widgets/helpers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace dunzou::ui {

namespace {

/// A box that sets the trait at all, and a button for each direction.
std::pair<QWidget*, std::function<int()>> directionsField(const Trait& trait, int value) {
    auto* field = new QWidget;
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    QCheckBox* isSet = checkField(Text::name(trait.key) + "-set", Text::tr(trait.wording.label));
    isSet->setChecked(value >= 0);
    row->addWidget(isSet);
    std::map<int, QToolButton*> buttons;
    for (const char letter : lettersOfDirections(trait.most)) {
        Piece sample;
        trait.set(sample, directionsIn({&letter, 1}));
        QToolButton* button = buttons[trait.get(sample)] = new QToolButton;
        button->setObjectName(Text::name(trait.key) + '-' + letter);
        button->setText(Text::valueOf(trait, sample));
        button->setCheckable(true);
        button->setChecked(value >= 0 && (value & trait.get(sample)) != 0);
        button->setEnabled(value >= 0);
        QObject::connect(isSet, &QCheckBox::toggled, button, &QWidget::setEnabled);
        row->addWidget(button);
    }
    return {field, [isSet, buttons] {
                int directions = 0;
                for (const auto& [bit, button] : buttons)
                    directions |= button->isChecked() ? bit : 0;
                return isSet->isChecked() ? directions : -1;
            }};
}

} // namespace

TraitFields::TraitFields(QFormLayout* form, const Piece& piece, const Legend::Pieces& others)
    : isTower_(checkField("tower", {})) {
    // A piece that is no tower shows the figures that it would begin with as one.
    Piece shown = piece;
    shown.tower = piece.tower.value_or(Tower{2, 1});
    isTower_->setChecked(piece.tower.has_value());

    std::map<std::string_view, QHBoxLayout*> rows;
    for (const Trait& trait : traits()) {
        QHBoxLayout*& row = rows[trait.group];
        if (row == nullptr && trait.isPartOfTower()) {
            isTower_->setText(Text::tr(trait.group));
            form->addRow(isTower_, row = new QHBoxLayout);
        } else if (row == nullptr) {
            form->addRow(Text::tr(trait.group), row = new QHBoxLayout);
        }
        QWidget* widget = fields_.emplace_back(fieldFor(trait, trait.get(shown), others)).widget;
        widget->setObjectName(Text::name(trait.key));
        if (trait.type == Trait::Type::Number)
            row->addWidget(new QLabel(Text::tr(trait.wording.label)));
        row->addWidget(widget);
        if (trait.isPartOfTower()) {
            widget->setEnabled(isTower_->isChecked());
            QObject::connect(isTower_, &QCheckBox::toggled, widget, &QWidget::setEnabled);
        }
    }
    for (const auto& [group, row] : rows)
        row->addStretch();
}

TraitFields::Field TraitFields::fieldFor(const Trait& trait, int value, const Legend::Pieces& others) {
    const QString label = Text::tr(trait.wording.label);
    if (trait.type == Trait::Type::Flag) {
        QCheckBox* box = checkField({}, label);
        box->setChecked(value != 0);
        return {&trait, box, [box] { return box->isChecked() ? 1 : 0; }};
    }
    if (trait.type == Trait::Type::Number) {
        QSpinBox* number = numberField({}, Text::tr(trait.group) + ' ' + label, trait.most);
        number->setValue(value);
        return {&trait, number, [number] { return number->value(); }};
    }
    if (trait.type == Trait::Type::Directions) {
        const auto [widget, directions] = directionsField(trait, value);
        return {&trait, widget, directions};
    }
    auto* list = new QComboBox;
    list->setAccessibleName(Text::tr(trait.group));
    list->addItem(label, 0);
    for (const Trait::Choice& choice : trait.choices)
        list->addItem(Text::tr(choice.wording.label), list->count());
    if (trait.type == Trait::Type::Key) {
        std::string keys = symbolsWhere(others, &Piece::key);
        // A piece may be the key to itself, which only a file can say.
        if (const auto own = static_cast<Symbol>(value); own != 0 && keys.find(own) == keys.npos)
            keys += own;
        for (const Symbol key : keys)
            list->addItem(previewIcon(key, {.key = true}, others), Text::tr("Door for the key %1").arg(key),
                          int{key});
    }
    list->setCurrentIndex(list->findData(value));
    return {&trait, list, [list] { return list->currentData().toInt(); }};
}

Piece TraitFields::piece() const {
    Piece made;
    for (const Field& field : fields_) {
        if (isTower_->isChecked() || !field.trait->isPartOfTower())
            field.trait->set(made, field.value());
    }
    return made;
}

} // namespace dunzou::ui
