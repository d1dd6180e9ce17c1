#include "ui/dialogs/moves_dialog.h"

#include "solver/text/moves_text.h"
#include "solver/text/text.h"
#include "ui/dialogs/prompts.h"
#include "ui/render/icons.h"
#include "ui/render/move_icons.h"
#include "ui/render/pieces.h"
#include "ui/widgets/helpers.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace dunzou::ui {

namespace {

/// How far the board shows. Offsets beyond it are kept.
constexpr int boardReach = 3;

/// The move with one offset added or taken away. A pattern that has a name gets it back.
Move toggled(Move move, Position offset) {
    move.offsets = offsetsOf(move, {});
    move.by = Move::By::Offsets;
    if (std::erase(move.offsets, offset) == 0)
        move.offsets.push_back(offset);
    for (const Move::By by : {Move::By::Orthogonal, Move::By::Diagonal, Move::By::Knight}) {
        if (std::ranges::is_permutation(move.offsets, offsetsOf({.by = by}, {}))) {
            move.by = by;
            move.offsets.clear();
        }
    }
    return move;
}

class MovesDialog : public QDialog {
public:
    MovesDialog(QWidget* parent, std::vector<Move> moves) : QDialog(parent), moves_(std::move(moves)) {
        setWindowTitle(Text::tr("Moves"));
        auto* columns = new QHBoxLayout;
        columns->setSpacing(14);
        columns->addLayout(buildList());
        columns->addWidget(buildBoard(), 0, Qt::AlignTop);
        columns->addLayout(buildFields());
        auto* form = new QFormLayout(this);
        form->addRow(columns);
        summary_->setMinimumHeight(3 * fontMetrics().height());
        summary_->setAlignment(Qt::AlignTop);
        form->addRow(summary_);
        accept_ = addButtons(this, form, Text::tr("Use These Moves"));
        showList(0);
    }

    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

private:
    QLayout* buildList() {
        list_->setObjectName("moveList");
        list_->setAccessibleName(Text::tr("Moves"));
        list_->setIconSize({35, 35});
        list_->setFixedWidth(200);
        connect(list_, &QListWidget::currentRowChanged, this, [this] { showMove(); });
        auto* add = new QPushButton(Text::tr("Add"));
        auto* kinds = new QMenu(add);
        add->setMenu(kinds);
        using enum Move::By;
        for (const auto& [by, name] : {std::pair{Orthogonal, "steps"},
                                       {Diagonal, "diagonals"},
                                       {Knight, "knight"},
                                       {Vertical, "vertical"},
                                       {Offsets, "pattern"}}) {
            const Move move{.by = by};
            makeAction(kinds, QString("add-") + name, titleOf(by), {}, [=, this] {
                moves_.push_back(move);
                showList(list_->count());
            })->setIcon(movesIcon({move}));
        }
        remove_->setObjectName("removeMove");
        connect(remove_, &QPushButton::clicked, this, [this] {
            moves_.erase(moves_.begin() + list_->currentRow());
            showList(std::max(list_->currentRow() - 1, 0));
        });
        auto* layout = new QGridLayout;
        layout->addWidget(list_, 0, 0, 1, 2);
        layout->addWidget(add, 1, 0);
        layout->addWidget(remove_, 1, 1);
        return layout;
    }

    QWidget* buildBoard() {
        auto* grid = new QGridLayout(board_);
        grid->setContentsMargins({});
        grid->setSpacing(1);
        for (const Position at : Positions({2 * boardReach + 1, 2 * boardReach + 1})) {
            const Position offset = at - Position{boardReach, boardReach};
            if (offset == Position()) {
                auto* hero = new QLabel;
                hero->setPixmap(drawnIcon(drawHero).pixmap(QSize(28, 28), devicePixelRatioF()));
                grid->addWidget(hero, at.row, at.column, Qt::AlignCenter);
                continue;
            }
            QToolButton* cell = cells_[offset] = new QToolButton;
            cell->setObjectName(QString("offset%1,%2").arg(offset.row).arg(offset.column));
            cell->setAccessibleName(Text::tr("%1 down, %2 across").arg(offset.row).arg(offset.column));
            cell->setCheckable(true);
            cell->setFixedSize(32, 32);
            connect(cell, &QToolButton::clicked, this,
                    [=, this] { change([=](Move& move) { move = toggled(move, offset); }); });
            grid->addWidget(cell, at.row, at.column);
        }
        return board_;
    }

    QLayout* buildFields() {
        cost_->setToolTip(Text::tr("Multiplies the seconds that a cell takes to enter"));
        run_->setMinimum(1);
        connect(cost_, &QSpinBox::valueChanged, this,
                [this](int cost) { change([=](Move& move) { move.cost = cost; }); });
        const auto setRun = [this] {
            change([this](Move& move) { move.run = endless_->isChecked() ? anyDistance : run_->value(); });
        };
        connect(run_, &QSpinBox::valueChanged, this, setRun);
        connect(endless_, &QCheckBox::toggled, this, setRun);
        connect(drain_, &QCheckBox::toggled, this,
                [this](bool drains) { change([=](Move& move) { move.drain = drains; }); });
        connect(corners_, &QCheckBox::toggled, this,
                [this](bool cuts) { change([=](Move& move) { move.cutsCorners = cuts; }); });
        auto* form = new QFormLayout;
        form->addRow(Text::tr("Cost:"), cost_);
        form->addRow(Text::tr("Most cells in a run:"), run_);
        for (QCheckBox* box : {endless_, drain_, corners_})
            form->addRow(box);
        return form;
    }

    void change(const std::function<void(Move&)>& edit) {
        if (isShowing_)
            return;
        edit(moves_[list_->currentRow()]);
        showList(list_->currentRow());
    }

    void showList(int current) {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const Move& move : moves_)
            new QListWidgetItem(movesIcon({move}), titleOf(move.by), list_);
        list_->setCurrentRow(current);
        remove_->setEnabled(moves_.size() > 1);
        showMove();
    }

    void showMove() {
        const QScopedValueRollback guard(isShowing_, true);
        const std::vector<Move> shown{moves_[list_->currentRow()]};
        const Move& move = shown.front();
        const std::vector<Way> ways = waysOf(shown, {});
        board_->setEnabled(move.by != Move::By::Vertical);
        for (const auto& [offset, cell] : cells_) {
            cell->setChecked(std::ranges::count(ways, offset, &Way::offset) > 0);
            cell->setText(cell->isChecked() ? "●" : "");
        }
        cost_->setValue(move.cost);
        endless_->setChecked(move.run == anyDistance);
        run_->setEnabled(move.run != anyDistance);
        if (run_->isEnabled())
            run_->setValue(move.run);
        drain_->setChecked(move.drain);
        corners_->setChecked(move.cutsCorners);
        corners_->setEnabled(std::ranges::any_of(ways, &Way::isDiagonal));

        const bool hasEmptyPattern =
            std::ranges::any_of(moves_, [](const Move& each) { return offsetsOf(each, {}).empty(); });
        const bool hasTooMany = waysOf(moves_, {}).size() > maxWays;
        accept_->setEnabled(!hasEmptyPattern && !hasTooMany);
        summary_->setText(
            hasEmptyPattern
                ? Text::tr("Click the cells that the hero can reach from the middle of the board.")
            : hasTooMany ? Text::tr("The moves may lead to at most %1 cells in all.").arg(maxWays)
                         : describeMove(move));
    }

    std::vector<Move> moves_;
    QListWidget* list_ = new QListWidget;
    QPushButton* remove_ = new QPushButton(Text::tr("Remove"));
    QWidget* board_ = new QWidget;
    std::map<Position, QToolButton*> cells_;
    QSpinBox* cost_ = numberField("moveCost", Text::tr("Cost:"), maxStepSeconds);
    QSpinBox* run_ = numberField("run", Text::tr("Most cells in a run:"), anyDistance - 1);
    QCheckBox* endless_ = checkField("anyDistance", Text::tr("Runs any distance"));
    QCheckBox* drain_ = checkField("moveDrains", Text::tr("Takes 1 from the gauge"));
    QCheckBox* corners_ = checkField("cutsCorners", Text::tr("Cuts the corners of walls"));
    QLabel* summary_ = plainLabel("moveSummary");
    QPushButton* accept_ = nullptr;
    bool isShowing_ = false;
};

} // namespace

std::optional<std::vector<Move>> askForMoves(QWidget* parent, std::vector<Move> moves) {
    MovesDialog dialog(parent, std::move(moves));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.moves()) : std::nullopt;
}

} // namespace dunzou::ui
