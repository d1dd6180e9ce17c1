#include "ui/panels/palette_panel.h"

#include "solver/rules/traits.h"
#include "ui/dialogs/piece_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/panels/sharing_button.h"
#include "ui/render/icons.h"
#include "ui/render/pieces.h"
#include "ui/widgets/helpers.h"
#include "ui/widgets/range_field.h"

#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace dunzou::ui {
namespace {

constexpr int nameWidth = 86;
constexpr int figureWidth = 52;

QLabel* heading(const QString& text, int width = 0) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.85);
    label->setFont(font);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setContentsMargins(width == 0 ? 4 : 0, 4, 0, 0);
    if (width > 0) {
        label->setFixedWidth(width);
        label->setAlignment(Qt::AlignCenter);
    }
    return label;
}

/// W and 0 for wall and floor; a digit is its own key, and a capital has Shift, unless a tool has taken that.
QKeySequence keyFor(const Legend& legend, Symbol symbol) {
    if (symbol == legend.wall())
        return Qt::Key_W;
    if (std::isdigit(symbol) != 0 || (symbol == legend.floor() && !legend.has('0')))
        return QString(std::isdigit(symbol) != 0 ? symbol : '0');
    return std::isupper(symbol) != 0 && !QString("JPZ").contains(symbol) ? QString("Shift+") + symbol
                                                                         : QString();
}

/// A new range or damage must not replace the field that it was typed in.
Legend withoutFigures(const Legend& legend) {
    Legend::Pieces pieces = legend.pieces();
    for (auto& [symbol, piece] : pieces) {
        if (piece.tower) {
            // Whether it reaches beyond its own cell can change its look.
            piece.tower->range =
                piece.tower->deadly || !piece.tower->active.empty() ? std::min(piece.tower->range, 1) : 0;
            piece.tower->damage = 0;
        }
    }
    return Legend(std::move(pieces));
}

QString familyOf(const Look& look) {
    switch (look.figure) {
    case Look::Figure::Monster: return PalettePanel::tr("Monsters, by HP");
    case Look::Figure::Key: return PalettePanel::tr("Keys");
    case Look::Figure::Door: return PalettePanel::tr("Doors");
    case Look::Figure::ForcedPortal:
    case Look::Figure::OptionalPortal: return PalettePanel::tr("Portals");
    default: break;
    }
    const bool isTimed = look.ground == Look::Ground::Rough || look.ground == Look::Ground::Free;
    return isTimed && look.figure == Look::Figure::None ? PalettePanel::tr("Ground, by seconds") : QString();
}

/// What a door or a gate is without its lock: "floor", or its other traits.
QString afterUnlocking(const Piece& door) {
    return actAlike(door, {}) ? Text::tr("floor")
                              : Text::tr("a piece with these traits: %1").arg(Text::traits(door));
}

} // namespace

PalettePanel::PalettePanel(Workspace& workspace)
    : workspace_(workspace), menu_(new QMenu(tr("&Palette"), this)), area_(scrollable(new QWidget)) {
    auto* presets = new QMenu(tr("&Add Piece"), this);
    for (std::size_t i = 0; i < piecePresets().size(); ++i) {
        const PiecePreset preset = piecePresets()[i];
        makeAction(presets, "add-" + preset.id, preset.title + "…", {}, [=, this] {
            addNewPiece(i);
        })->setIcon(preset.icon());
    }
    menu_->addMenu(presets);
    edit_ = makeAction(menu_, "edit-piece", tr("&Edit Piece…"), {Qt::Key_F4}, [this] { editPiece(); });
    menu_->addSeparator();

    auto* add = new QPushButton(nameOf(*presets->menuAction()));
    add->setMenu(presets);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(pushButtonFor(edit_));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    area_->setMinimumSize(9 * 24 + 16, 54);
    layout->addWidget(area_, 1);
    layout->addLayout(buttons);
    layout->addWidget(new SharingButton(workspace));

    connect(&workspace.sharing, &Sharing::changed, this, &PalettePanel::rebuild);
    connect(&workspace.state, &ToolState::changed, this, &PalettePanel::showBrush);
    rebuild();
}

void PalettePanel::rebuild() {
    const Level& map = workspace_.document.map();
    const auto lacks = [&](bool Piece::* trait) { return symbolsWhere(map.legend.pieces(), trait).empty(); };
    const Contents contents{withoutFigures(map.legend), map.start || lacks(&Piece::start),
                            map.goal || (lacks(&Piece::goal) && !map.borderIsGoal)};
    if (std::exchange(shown_, contents) != contents)
        makeEntries();
    showPieces();
    showBrush();
}

void PalettePanel::makeEntries() {
    const Legend& legend = shown_->legend;
    figures_.clear();
    // The change may come from a double click on one of the old buttons.
    for (const auto& [brush, action] : std::exchange(actions_, {}))
        delete action;
    area_->takeWidget()->deleteLater();
    auto* entries = new QWidget;
    group_ = new QActionGroup(entries);
    group_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);

    // Pieces that differ in only a letter or a number stand together as icons, if there are many.
    constexpr std::size_t mostNamed = 3;
    std::map<QString, std::string> families;
    std::string towers;
    for (const auto& [symbol, piece] : legend.pieces()) {
        if (symbol != legend.floor() && symbol != legend.wall())
            (piece.tower ? towers : families[familyOf(Look::of(legend, symbol))]) += symbol;
    }
    std::string named;
    for (auto& [title, symbols] : families)
        named += title.isEmpty() || symbols.size() <= mostNamed ? std::exchange(symbols, {}) : "";

    auto* layout = new QVBoxLayout(entries);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBasics(named));
    if (!towers.empty())
        layout->addLayout(makeTowers(towers));
    for (const auto& [title, symbols] : families) {
        if (!symbols.empty())
            layout->addLayout(makeFamily(title, symbols));
    }
    layout->addStretch();
    area_->setWidget(entries);
    updateGeometry();
}

QLayout* PalettePanel::makeBasics(const std::string& symbols) {
    const Legend& legend = shown_->legend;
    QList<QToolButton*> buttons;
    if (const auto wall = legend.wall(); wall && wall != legend.floor())
        buttons << addPiece(*wall);
    buttons << addPiece(legend.floor());
    if (shown_->offersStart)
        buttons << addEntry({Brush::Type::Start}, drawnIcon(drawStart), tr("Start"), Qt::Key_S);
    if (shown_->offersGoal)
        buttons << addEntry({Brush::Type::Goal}, drawnIcon(drawGoal), tr("Goal"), Qt::Key_G);
    for (const Symbol symbol : symbols)
        buttons << addPiece(symbol);
    auto* grid = new QGridLayout;
    for (int i = 0; i < buttons.size(); ++i) {
        grid->addWidget(buttons[i], i / 2, i % 2);
        grid->setColumnStretch(i % 2, 1);
    }
    return grid;
}

QLayout* PalettePanel::makeTowers(const std::string& symbols) {
    auto* headings = new QHBoxLayout;
    headings->setSpacing(2);
    headings->addWidget(heading(tr("Towers")), 1);
    headings->addWidget(heading(tr("range"), figureWidth));
    headings->addWidget(heading(tr("damage"), figureWidth));
    auto* rows = new QVBoxLayout;
    rows->addLayout(headings);
    for (const Symbol symbol : symbols) {
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        row->addWidget(addPiece(symbol), 1);
        row->addWidget(addFigure(symbol, &Tower::range));
        row->addWidget(shown_->legend[symbol].tower->deadly
                           ? static_cast<QWidget*>(heading(tr("deadly"), figureWidth))
                           : addFigure(symbol, &Tower::damage));
        rows->addLayout(row);
    }
    return rows;
}

QSpinBox* PalettePanel::addFigure(Symbol symbol, int Tower::* figure) {
    const bool isRange = figure == &Tower::range;
    const Tower& tower = *shown_->legend[symbol].tower;
    QSpinBox* field = isRange ? new RangeField(tower.isLine()) : numberField({}, {}, maxTowerDamage);
    field->setObjectName((isRange ? "range-" : "damage-") + QString(symbol));
    field->setAccessibleName(
        (isRange ? tr("Range of %1") : tr("Damage of %1")).arg(Text::pieceName(shown_->legend, symbol)));
    field->setFixedSize(figureWidth, 23);
    field->setAlignment(Qt::AlignRight);
    field->setKeyboardTracking(false);
    // Or scrolling the palette would change whichever figure passes under the pointer.
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(this);
    connect(field, &QSpinBox::valueChanged, this, [=, this](int value) {
        Level map = workspace_.document.map();
        Piece piece = map.legend[symbol];
        if (!piece.tower)
            return;
        (*piece.tower).*figure = isRange ? RangeField::rangeFor(value) : value;
        map.legend = map.legend.with(symbol, piece);
        workspace_.sharing.edit(isRange ? tr("Change Range") : tr("Change Damage"), std::move(map));
    });
    figures_.push_back({symbol, figure, field});
    return field;
}

void PalettePanel::showPieces() {
    const Legend& legend = workspace_.document.map().legend;
    const std::string own = workspace_.sharing.ownPieces();
    for (const auto& [symbol, figure, field] : figures_) {
        const QSignalBlocker quiet(field);
        field->setValue(legend[symbol].tower.value_or(Tower()).*figure);
    }
    for (const auto& [brush, action] : actions_) {
        if (brush.type != Brush::Type::Piece)
            continue;
        const QString mark = own.find(brush.cell) != own.npos ? ownMark : QString();
        action->setText(fontMetrics()
                            .elidedText(Text::pieceName(legend, brush.cell), Qt::ElideRight,
                                        nameWidth - fontMetrics().horizontalAdvance(mark))
                            .replace('&', "&&") +
                        mark);
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(plainToolTip(QString("%1 '%2': %3")
                                            .arg(Text::pieceName(legend, brush.cell) + mark,
                                                 QString(brush.cell), Text::traits(legend[brush.cell])) +
                                        (key.isEmpty() ? "" : " (" + key + ')')));
    }
}

QLayout* PalettePanel::makeFamily(const QString& title, const std::string& symbols) {
    const int perRow = symbols.size() > 9 ? 10 : 9;
    auto* grid = new QGridLayout;
    grid->addWidget(heading(title), 0, 0, 1, perRow);
    for (int i = 0; i < std::ssize(symbols); ++i) {
        QToolButton* button = addPiece(symbols[i]);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setMinimumWidth(21);
        grid->addWidget(button, 1 + i / perRow, i % perRow);
    }
    for (int column = 0; column < perRow; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

QToolButton* PalettePanel::addEntry(Brush brush, const QIcon& icon, const QString& text,
                                    const QKeySequence& key) {
    const QString name =
        "brush-" + (brush.type == Brush::Type::Piece ? "piece-" + QString(brush.cell) : key.toString());
    QAction* action = makeAction(menu_, name, text, key.isEmpty() ? QList<QKeySequence>() : QList{key},
                                 [this, brush] { workspace_.state.setBrush(brush); });
    action->setIcon(icon);
    action->setCheckable(true);
    group_->addAction(action);
    actions_.emplace_back(brush, action);
    QToolButton* button = buttonFor(action);
    button->setIconSize({22, 22});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFixedHeight(26);
    button->installEventFilter(this);
    return button;
}

QToolButton* PalettePanel::addPiece(Symbol symbol) {
    const Legend& legend = shown_->legend;
    const QString name = Text::pieceName(legend, symbol);
    QToolButton* button =
        addEntry({Brush::Type::Piece, symbol}, pieceIcon(legend, symbol), name, keyFor(legend, symbol));
    button->setAccessibleName(name);
    return button;
}

QSize PalettePanel::sizeHint() const {
    return layout()->minimumSize() + QSize(0, area_->widget()->sizeHint().height() - area_->minimumHeight());
}

bool PalettePanel::eventFilter(QObject* watched, QEvent* event) {
    if (const auto* field = qobject_cast<QSpinBox*>(watched)) {
        if (event->type() != QEvent::Wheel || field->hasFocus())
            return false;
        event->ignore();
        return true;
    }
    if (event->type() != QEvent::MouseButtonDblClick)
        return false;
    QTimer::singleShot(0, edit_, &QAction::trigger);
    return true;
}

void PalettePanel::showBrush() {
    for (const auto& [brush, action] : actions_)
        action->setChecked(brush == workspace_.state.brush());
    edit_->setEnabled(workspace_.state.brush().type == Brush::Type::Piece);
}

void PalettePanel::addNewPiece(std::size_t preset) {
    constexpr int handyGauge = 3;
    Level map = workspace_.document.map();
    const auto added = askForNewPiece(this, map.legend.pieces(), piecePresets()[preset]);
    if (!added)
        return;
    map.legend = map.legend.with(added->symbol, added->piece);
    // With an empty gauge, the first piece that drains would be just a wall.
    if (added->piece.drain && map.rules.gauge == 0)
        map.rules.gauge = handyGauge;
    if (!added->piece.open.empty() || (added->piece.tower && !added->piece.tower->active.empty()))
        map.rules.wait = true;
    workspace_.sharing.edit(tr("Add Piece"), std::move(map));
    workspace_.state.setBrush({Brush::Type::Piece, added->symbol});
}

void PalettePanel::editPiece() {
    Level map = workspace_.document.map();
    const Symbol symbol = workspace_.state.brush().cell;
    const auto edited = askToEditPiece(this, map.legend.pieces(), symbol);
    if (!edited)
        return;
    Legend::Pieces pieces = map.legend.pieces();
    pieces[symbol] = edited->isRemoved ? Piece() : edited->piece;
    pieces = withoutBrokenLinks(std::move(pieces));
    QStringList losses;
    if (edited->isRemoved && holds(map, symbol))
        losses << tr("This piece stands on the map, and will be removed there too.");
    else if (!edited->piece.tower && map.hasGuard(symbol))
        losses << tr("Only a tower can walk a beat, so this piece's guards will be removed.");
    for (const auto& [other, piece] : map.legend.pieces()) {
        if (other != symbol && piece != pieces.at(other))
            losses << (piece.door != pieces.at(other).door
                           ? tr("%1 will need no key any more, and so become %2.")
                           : tr("%1 will have no switch any more, and so become %2."))
                          .arg(Text::pieceName(map.legend, other), afterUnlocking(pieces.at(other)));
    }
    const QString name = Text::pieceName(map.legend, symbol);
    if (!losses.isEmpty() && !ask(this, (edited->isRemoved ? tr("Remove %1?") : tr("Change %1?")).arg(name),
                                  losses.join('\n'), {{edited->isRemoved ? tr("Remove") : tr("Change")}}))
        return;

    if (edited->isRemoved) {
        removePiece(map, symbol);
    } else {
        map.legend = Legend(std::move(pieces));
        dismissIdleGuards(map);
    }
    workspace_.sharing.edit(edited->isRemoved ? tr("Remove Piece") : tr("Edit Piece"), std::move(map));
}

} // namespace dunzou::ui
