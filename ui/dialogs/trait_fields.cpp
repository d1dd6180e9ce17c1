#include "ui/dialogs/trait_fields.h"

#include "solver/text/text.h"
#include "ui/dialogs/piece_presets.h"
#include "ui/widgets/helpers.h"
#include "ui/widgets/pattern_strip.h"
#include "ui/widgets/range_field.h"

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
        if (trait.key == "range") {
            isTower_->setText(Text::tr(trait.group));
            form->addRow(isTower_, row = new QHBoxLayout);
        } else if (row == nullptr) {
            form->addRow(Text::tr(trait.group), row = new QHBoxLayout);
        }
        QWidget* widget = fields_.emplace_back(fieldFor(trait, shown, others)).widget;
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

TraitFields::Field TraitFields::fieldFor(const Trait& trait, const Piece& piece,
                                         const Legend::Pieces& others) {
    const QString label = Text::tr(trait.wording.label);
    const int value = trait.get(piece);
    const auto field = [&trait](QWidget* widget, const std::function<int()>& read) -> Field {
        return {&trait, widget, [&trait, read](Piece& made) { trait.set(made, read()); }};
    };
    if (trait.type == Trait::Type::Flag) {
        QCheckBox* box = checkField({}, label);
        box->setChecked(value != 0);
        return field(box, [box] { return box->isChecked() ? 1 : 0; });
    }
    if (trait.type == Trait::Type::Number) {
        QSpinBox* number = trait.mayBeAny ? new RangeField(true) : numberField({}, {}, trait.most);
        number->setAccessibleName(Text::tr(trait.group) + ' ' + label);
        number->setValue(value);
        return field(number, [number, &trait] {
            return trait.mayBeAny ? RangeField::rangeFor(number->value()) : number->value();
        });
    }
    if (trait.type == Trait::Type::Directions) {
        const auto [widget, directions] = directionsField(trait, value);
        return field(widget, directions);
    }
    if (trait.type == Trait::Type::Timing) {
        auto* strip = new PatternStrip(Text::name(trait.key), label, trait.patternIn(piece));
        return {&trait, strip, [&trait, strip](Piece& made) { trait.setPattern(made, strip->pattern()); }};
    }
    auto* list = new QComboBox;
    list->setAccessibleName(Text::tr(trait.group));
    list->addItem(label, 0);
    for (const Trait::Choice& choice : trait.choices)
        list->addItem(Text::tr(choice.wording.label), list->count());
    if (trait.type == Trait::Type::Link) {
        std::string symbols = symbolsWhere(others, trait.linksTo);
        // A piece may be the key or the switch to itself, which only a file can say.
        if (const auto own = static_cast<Symbol>(value); own != 0 && symbols.find(own) == symbols.npos)
            symbols += own;
        Piece sample;
        sample.*trait.linksTo = true;
        for (const Symbol symbol : symbols)
            list->addItem(previewIcon(symbol, sample, others),
                          (sample.key ? Text::tr("Door for the key %1") : Text::tr("Gate of the switch %1"))
                              .arg(symbol),
                          int{symbol});
    }
    list->setCurrentIndex(list->findData(value));
    return field(list, [list] { return list->currentData().toInt(); });
}

Piece TraitFields::piece() const {
    Piece made;
    for (const Field& field : fields_) {
        if (isTower_->isChecked() || !field.trait->isPartOfTower())
            field.store(made);
    }
    return made;
}

} // namespace dunzou::ui
