#include "ui/panels/palette_panel.h"

#include "solver/rules/traits.h"
#include "ui/dialogs/piece_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/panels/piece_details.h"
#include "ui/panels/sharing_button.h"
#include "ui/render/icons.h"
#include "ui/render/pieces.h"
#include "ui/widgets/helpers.h"

#include <QGuiApplication>
#include <QScrollBar>
#include <QVBoxLayout>

namespace dunzou::ui {
namespace {

/// Icons in rows. The list is as tall as they need, up to five rows, and scrolls beyond that.
class SwatchGrid : public QListWidget {
public:
    SwatchGrid() {
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setUniformItemSizes(true);
        setIconSize({side - 6, side - 6});
        setGridSize({side, side});
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setMinimumWidth(5 * side);
        setItemDelegate(new Swatch(this));
    }

    [[nodiscard]] int heightForWidth(int width) const override {
        constexpr int mostRows = 5;
        // The view keeps room for its scroll bar even while that is hidden.
        const int perRow =
            std::max(1, (width - 2 * frameWidth() - verticalScrollBar()->sizeHint().width() - 1) / side);
        return std::min((count() + perRow - 1) / perRow, mostRows) * side + 2 * frameWidth() + 1;
    }
    [[nodiscard]] QSize sizeHint() const override { return {minimumWidth(), side}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    static constexpr int side = 31;

    /// The chosen swatch has a frame, and keeps its colours.
    class Swatch : public QAbstractItemDelegate {
    public:
        using QAbstractItemDelegate::QAbstractItemDelegate;

        void paint(QPainter* painter, const QStyleOptionViewItem& option,
                   const QModelIndex& index) const override {
            painter->save();
            if (option.state.testFlag(QStyle::State_Selected)) {
                const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
                painter->setRenderHint(QPainter::Antialiasing);
                painter->setPen(QPen(accent, 2));
                painter->setBrush(
                    withAlpha(accent, option.state.testFlag(QStyle::State_HasFocus) ? 110 : 50));
                painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);
            }
            index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect.adjusted(3, 3, -3, -3));
            painter->setPen(option.palette.color(QPalette::Text));
            painter->drawText(option.rect.adjusted(0, -3, -1, 0), Qt::AlignTop | Qt::AlignRight,
                              index.data(Qt::UserRole).toString());
            painter->restore();
        }
        [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                     const QModelIndex& /*index*/) const override {
            return {side, side};
        }
    };
};

/// W and 0 for wall and floor; a digit is its own key, and a capital has Shift, unless a tool has taken that.
QKeySequence keyFor(const Legend& legend, Symbol symbol) {
    if (symbol == legend.wall())
        return Qt::Key_W;
    if (std::isdigit(symbol) != 0 || (symbol == legend.floor() && !legend.has('0')))
        return QString(std::isdigit(symbol) != 0 ? symbol : '0');
    return std::isupper(symbol) != 0 && !QString("JPZ").contains(symbol) ? QString("Shift+") + symbol
                                                                         : QString();
}

/// What a door or a gate is without its lock: "floor", or its other traits.
QString afterUnlocking(const Piece& door) {
    return actAlike(door, {}) ? Text::tr("floor")
                              : Text::tr("a piece with these traits: %1").arg(Text::traits(door));
}

} // namespace

PalettePanel::PalettePanel(Workspace& workspace)
    : workspace_(workspace), menu_(new QMenu(tr("&Palette"), this)), swatches_(new SwatchGrid) {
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

    group_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    edit_->setIcon(icon("rename-case"));

    presets->setIcon(icon("add-case"));
    QToolButton* add = buttonFor(presets->menuAction());
    add->setPopupMode(QToolButton::InstantPopup);
    add->setStyleSheet("QToolButton::menu-indicator { image: none; }");
    swatches_->setObjectName("swatches");
    swatches_->setAccessibleName(tr("Pieces"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 0, 0);
    top->addWidget(headingLabel(tr("Pieces")), 1);
    top->addWidget(add);
    top->addWidget(buttonFor(edit_));
    layout->addLayout(top);
    layout->addWidget(swatches_);
    layout->addWidget(new PieceDetails(workspace));
    layout->addWidget(new SharingButton(workspace));

    const auto choose = [this](const QModelIndex& index) {
        if (index.isValid())
            actions_[index.row()].second->trigger();
    };
    connect(swatches_, &QListWidget::pressed, this, choose);
    connect(swatches_, &QListWidget::currentRowChanged, this, [=, this] {
        // The arrow keys choose as they move.
        if (swatches_->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton)
            choose(swatches_->currentIndex());
    });
    // It is queued, since the edit replaces the swatch that was clicked.
    connect(swatches_, &QListWidget::doubleClicked, edit_, &QAction::trigger, Qt::QueuedConnection);
    connect(&workspace.sharing, &Sharing::changed, this, &PalettePanel::rebuild);
    connect(&workspace.state, &ToolState::changed, this, &PalettePanel::showBrush);
    rebuild();
}

void PalettePanel::rebuild() {
    const Level& map = workspace_.document.map();
    const auto lacks = [&](bool Piece::* trait) { return symbolsWhere(map.legend.pieces(), trait).empty(); };
    const Contents contents{map.legend, workspace_.sharing.ownPieces(), map.start || lacks(&Piece::start),
                            map.goal || (lacks(&Piece::goal) && !map.borderIsGoal)};
    if (std::exchange(shown_, contents) == contents)
        return;
    const QSignalBlocker quiet(swatches_);
    swatches_->clear();
    for (const auto& [brush, action] : std::exchange(actions_, {}))
        delete action;
    for (const Brush brush : brushes())
        addSwatch(brush);
    swatches_->updateGeometry();
    showBrush();
}

/// Wall, floor and the ends come first, and then pieces of one kind stand together.
std::vector<Brush> PalettePanel::brushes() const {
    const Legend& legend = shown_->legend;
    std::vector<Brush> all;
    if (const auto wall = legend.wall(); wall && wall != legend.floor())
        all.push_back({Brush::Type::Piece, *wall});
    all.push_back({Brush::Type::Piece, legend.floor()});
    if (shown_->offersStart)
        all.push_back({Brush::Type::Start});
    if (shown_->offersGoal)
        all.push_back({Brush::Type::Goal});
    std::string others = legend.symbols();
    std::erase_if(others, [&](Symbol symbol) { return symbol == legend.floor() || symbol == legend.wall(); });
    std::ranges::stable_sort(others, {}, [&](Symbol symbol) { return Look::of(legend, symbol).figure; });
    for (const Symbol symbol : others)
        all.push_back({Brush::Type::Piece, symbol});
    return all;
}

void PalettePanel::addSwatch(Brush brush) {
    const Legend& legend = shown_->legend;
    const bool isPiece = brush.type == Brush::Type::Piece;
    const bool isStart = brush.type == Brush::Type::Start;
    const QKeySequence key =
        isPiece ? keyFor(legend, brush.cell) : QKeySequence(isStart ? Qt::Key_S : Qt::Key_G);
    const QString mark =
        isPiece && shown_->ownPieces.find(brush.cell) != std::string::npos ? ownMark : QString();
    const QString name = nameOf(brush, legend) + mark;
    QAction* action =
        makeAction(menu_, "brush-" + (isPiece ? "piece-" + QString(brush.cell) : key.toString()),
                   QString(name).replace('&', "&&"), key.isEmpty() ? QList<QKeySequence>() : QList{key},
                   [this, brush] { workspace_.state.setBrush(brush); });
    action->setIcon(isPiece ? pieceIcon(legend, brush.cell) : drawnIcon(isStart ? drawStart : drawGoal));
    action->setCheckable(true);
    group_->addAction(action);
    actions_.emplace_back(brush, action);

    auto* swatch = new QListWidgetItem(action->icon(), {}, swatches_);
    swatch->setData(Qt::AccessibleTextRole, name);
    swatch->setData(Qt::UserRole, mark);
    swatch->setToolTip(plainToolTip(
        (isPiece ? QString("%1 '%2': %3").arg(name, QString(brush.cell), Text::traits(legend[brush.cell]))
                 : name) +
        (key.isEmpty() ? "" : " (" + key.toString(QKeySequence::NativeText) + ')')));
}

void PalettePanel::showBrush() {
    const QSignalBlocker quiet(swatches_);
    for (int row = 0; row < std::ssize(actions_); ++row) {
        const auto& [brush, action] = actions_[row];
        action->setChecked(brush == workspace_.state.brush());
        if (action->isChecked() && !swatches_->item(row)->isSelected())
            swatches_->setCurrentRow(row);
    }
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
