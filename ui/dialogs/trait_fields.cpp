#include "ui/dialogs/trait_fields.h"

#include "solver/text/text.h"
#include "ui/dialogs/piece_presets.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"
#include "ui/widgets/pattern_strip.h"
#include "ui/widgets/range_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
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
    row->addStretch();
    return {field, [isSet, buttons] {
                int directions = 0;
                for (const auto& [bit, button] : buttons)
                    directions |= button->isChecked() ? bit : 0;
                return isSet->isChecked() ? directions : -1;
            }};
}

/// A trait that is set stays in sight even if it makes no sense, so that it can be taken back.
bool appliesTo(const Trait& trait, Piece piece) {
    if (trait.isPartOfTower() && !piece.tower)
        return false;
    if (trait.isSetIn(piece))
        return trait.isWorthTellingOf(piece);
    const bool madeSense = whyMeaningless(piece) == nullptr;
    trait.set(piece, trait.usual() + 1);
    return trait.isWorthTellingOf(piece) && (!madeSense || whyMeaningless(piece) == nullptr);
}

QGridLayout* traitRows(QWidget* parent = nullptr) {
    auto* rows = new QGridLayout(parent);
    rows->setContentsMargins({});
    rows->setColumnStretch(1, 1);
    return rows;
}

} // namespace

TraitFields::TraitFields(const Piece& piece, const PiecePreset& kind, const Legend::Pieces& others)
    : isTower_(checkField("tower", tr("It attacks the cells within a range"))) {
    // A piece that is no tower shows the figures that it would begin with as one.
    Piece shown = piece;
    shown.tower = piece.tower.value_or(Tower{2, 1});
    isTower_->setChecked(piece.tower.has_value());

    auto* rest = new QWidget;
    QGridLayout* const firstRows = traitRows();
    QGridLayout* const otherRows = traitRows(rest);
    auto* more = new QToolButton;
    more->setObjectName("more");
    more->setText(tr("More"));
    more->setCheckable(true);
    more->setAutoRaise(true);
    more->setArrowType(Qt::RightArrow);
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(firstRows);
    layout->addStretch();

    for (const Trait& trait : traits()) {
        if (trait.key == "range")
            otherRows->addWidget(isTower_, otherRows->rowCount(), 0, 1, 2);
        const bool comesFirst =
            std::ranges::count(kind.fields, trait.key) > 0 ||
            trait.isSetIn(piece) != trait.isSetIn(kind.piece) ||
            (trait.type == Trait::Type::Number && trait.get(piece) != trait.get(kind.piece));
        addRow(comesFirst ? *firstRows : *otherRows, fieldFor(trait, shown, others));
    }
    // Added last, they follow the first fields in the order of the Tab key too.
    layout->insertWidget(1, more);
    layout->insertWidget(2, rest);
    rest->hide();

    connect(more, &QToolButton::toggled, this, [=](bool isOpen) {
        more->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        rest->setVisible(isOpen);
    });
    onAnyChange(this, [this] {
        hideWhatDoesNotApply();
        emit changed();
    });
    hideWhatDoesNotApply();
}

void TraitFields::addRow(QGridLayout& rows, Field field) {
    const int row = rows.rowCount();
    field.widget->setObjectName(Text::name(field.trait->key));
    if (field.trait->caption == nullptr) {
        rows.addWidget(field.widget, row, 0, 1, 2);
    } else {
        field.caption = new QLabel(Text::tr(field.trait->caption));
        field.caption->setFixedHeight(isTower_->sizeHint().height() + 4);
        field.widget->setAccessibleName(Text::tr(field.trait->caption));
        rows.addWidget(field.caption, row, 0, Qt::AlignTop);
        rows.addWidget(field.widget, row, 1, Qt::AlignLeft);
    }
    fields_.push_back(std::move(field));
}

void TraitFields::hideWhatDoesNotApply() {
    const Piece made = piece();
    for (const Field& field : fields_) {
        for (QWidget* part : {field.widget, field.caption}) {
            if (part != nullptr)
                part->setVisible(appliesTo(*field.trait, made));
        }
    }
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
    list->addItem(label, 0);
    for (const Trait::Choice& choice : trait.choices)
        list->addItem(Text::tr(choice.wording.label), list->count());
    if (trait.type == Trait::Type::Link) {
        std::string symbols = symbolsWhere(others, trait.linksTo);
        // A piece may be the key or the switch to itself, which only a file can say.
        if (const auto own = static_cast<Symbol>(value); own != 0 && symbols.find(own) == symbols.npos)
            symbols += own;
        for (const Symbol symbol : symbols) {
            const Legend legend =
                previewLegend(symbol, others.contains(symbol) ? others.at(symbol) : piece, others);
            list->addItem(pieceIcon(legend, symbol), Text::pieceName(legend, symbol), int{symbol});
        }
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
