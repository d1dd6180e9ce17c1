#include "ui/panels/piece_details.h"

#include "ui/panels/sharing_button.h"
#include "ui/widgets/helpers.h"
#include "ui/widgets/range_field.h"

#include <QGridLayout>

namespace dunzou::ui {

PieceDetails::PieceDetails(Workspace& workspace)
    : workspace_(workspace), name_(headingLabel({})), traits_(plainLabel("pieceTraits")) {
    name_->setObjectName("pieceName");
    traits_->setForegroundRole(QPalette::PlaceholderText);
    auto* rows = new QGridLayout(this);
    rows->setContentsMargins(4, 2, 2, 2);
    rows->setVerticalSpacing(2);
    rows->setColumnStretch(0, 1);
    rows->addWidget(name_, 0, 0, 1, 2);
    rows->addWidget(traits_, 1, 0, 1, 2);
    for (const Trait& trait : traits()) {
        if (trait.type != Trait::Type::Number)
            continue;
        QSpinBox* field = trait.mayBeAny ? new RangeField(true) : numberField({}, {}, trait.most);
        field->setObjectName("figure-" + Text::name(trait.key));
        field->setAccessibleName(Text::tr(trait.caption));
        field->setAlignment(Qt::AlignRight);
        field->setKeyboardTracking(false);
        field->setFixedWidth(64);
        figures_.push_back({&trait, new QLabel(Text::tr(trait.caption)), field});
        const int row = rows->rowCount();
        rows->addWidget(figures_.back().caption, row, 0);
        rows->addWidget(field, row, 1);
        connect(field, &QSpinBox::valueChanged, this, [this, &trait](int value) { change(trait, value); });
    }
    rows->setRowStretch(rows->rowCount(), 1);
    // With room for a tower's two figures, the list below stays still while pieces are chosen.
    setMinimumHeight(2 * (fontMetrics().height() + figures_.front().field->sizeHint().height() + 4) + 2);

    connect(&workspace.sharing, &Sharing::changed, this, &PieceDetails::refresh);
    connect(&workspace.state, &ToolState::changed, this, &PieceDetails::refresh);
    refresh();
}

void PieceDetails::refresh() {
    const Brush brush = workspace_.state.brush();
    const bool isAsBefore = std::exchange(shown_, brush) == brush;
    const Legend& legend = workspace_.document.map().legend;
    const bool isPiece = brush.type == Brush::Type::Piece;
    const Piece& piece = legend[brush.cell];
    const bool isOwn = isPiece && workspace_.sharing.ownPieces().find(brush.cell) != std::string::npos;
    name_->setText(nameOf(brush, legend) + (isOwn ? ownMark : QString()));
    traits_->setText(isPiece ? Text::traits(piece, false) : QString());
    traits_->setVisible(!traits_->text().isEmpty());
    for (const auto& [trait, caption, field] : figures_) {
        const QSignalBlocker quiet(field);
        // A field that is being used stays, even as it passes through the value that floor has.
        const bool applies = isPiece && (trait->isWorthTellingOf(piece) ||
                                         (isAsBefore && field->hasFocus() && !trait->isPartOfTower()));
        caption->setVisible(applies);
        field->setVisible(applies);
        if (applies && trait->mayBeAny)
            field->setMaximum(trait->most + (piece.tower->isLine() ? 1 : 0));
        // Setting the same value would throw away what is being typed.
        if (const int value = std::min(trait->get(piece), field->maximum());
            applies && (value != field->value() || !isAsBefore))
            field->setValue(value);
    }
}

void PieceDetails::change(const Trait& trait, int value) {
    Level map = workspace_.document.map();
    Piece piece = map.legend[shown_.cell];
    if (!map.legend.has(shown_.cell) || (trait.isPartOfTower() && !piece.tower))
        return;
    trait.set(piece, trait.mayBeAny ? RangeField::rangeFor(value) : value);
    map.legend = map.legend.with(shown_.cell, piece);
    workspace_.sharing.edit(tr("Edit Piece"), std::move(map));
}

} // namespace dunzou::ui
