#include "ui/panels/moves_panel.h"

#include "solver/rules/move_sets.h"
#include "solver/text/moves_text.h"
#include "solver/text/text.h"
#include "ui/dialogs/moves_dialog.h"
#include "ui/panels/sharing_button.h"
#include "ui/render/move_icons.h"
#include "ui/widgets/helpers.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace dunzou::ui {

namespace {

/// In the order of the buttons, after that for no facing.
constexpr std::string_view facingLetters = "UDLR";

QToolButton* pictureButton(const QString& name, const QString& text, const QIcon& picture, int side) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setIcon(picture);
    button->setIconSize({side, side});
    button->setCheckable(true);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

} // namespace

MovesPanel::MovesPanel(Workspace& workspace)
    : workspace_(workspace), form_(new QFormLayout(this)), heading_(new QLabel) {
    form_->setContentsMargins({});
    form_->setVerticalSpacing(6);
    addMoveSets();
    addTurns();
    connect(&workspace.sharing, &Sharing::changed, this, &MovesPanel::showRules);
    showRules();
}

void MovesPanel::addMoveSets() {
    constexpr int side = 35;
    sets_ = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](QToolButton* button, const QString& tip) {
        button->setToolTip(plainToolTip(tip));
        sets_->addButton(button, static_cast<int>(sets_->buttons().size()));
        row->addWidget(button, 1);
    };
    for (const MoveSet& set : moveSets()) {
        QStringList sentences;
        for (const Move& move : set.moves)
            sentences << describeMove(move);
        add(pictureButton("moves-" + Text::name(set.id), Text::tr(set.title), movesIcon(set.moves), side),
            sentences.join('\n'));
    }
    add(pictureButton("moves-other", tr("Other…"), {}, side),
        tr("Draw a pattern, or set costs, runs and moves between floors"));
    form_->addRow(heading_);
    form_->addRow(row);
    connect(sets_, &QButtonGroup::idClicked, this, [this](int id) {
        if (id < std::ssize(moveSets()))
            setMoves(moveSets()[id].moves);
        else if (const auto moves = askForMoves(this, workspace_.document.map().rules.moves))
            setMoves(*moves);
        showRules();
    });
}

void MovesPanel::addTurns() {
    constexpr int side = 22;
    hasTurns_ = checkField("hasTurns", {});
    hasTurns_->setToolTip(
        tr("The hero faces the way of his latest move. All of his moves must be orthogonal."));
    straight_ = pictureButton("goesStraight", tr("Straight on"), turnIcon(Bend::Straight), side);
    back_ = pictureButton("goesBack", tr("Back"), turnIcon(Bend::Back), side);
    turnCost_ = numberField("turnCost", tr("A quarter turn takes:"), maxStepSeconds);
    turnCost_->setKeyboardTracking(false);
    const auto setTurns = [this] {
        apply(tr("Change Turns"), [this](Level& map) {
            map.rules.turns =
                hasTurns_->isChecked()
                    ? std::optional(TurnRules{turnCost_->value(), straight_->isChecked(), back_->isChecked()})
                    : std::nullopt;
        });
    };
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{hasTurns_, straight_, back_})
        connect(button, &QAbstractButton::toggled, this, setTurns);
    connect(turnCost_, &QSpinBox::valueChanged, this, setTurns);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(straight_, 1);
    row->addWidget(back_, 1);
    form_->addRow(hasTurns_);
    firstRowOfTurns_ = form_->rowCount();
    form_->addRow(tr("He may go:"), row);
    form_->addRow(tr("A quarter turn takes:"), turnCost_);
    facing_ = addFacingRow("facing", tr("Facing at the start:"), &Level::facing);
    goalFacing_ = addFacingRow("goalFacing", tr("Facing at the goal:"), &Level::goalFacing);
}

QButtonGroup* MovesPanel::addFacingRow(const QString& name, const QString& label,
                                       std::optional<char> Level::* facing) {
    auto* group = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    for (int id = 0; id <= std::ssize(facingLetters); ++id) {
        auto* button = new QToolButton;
        button->setObjectName(name + '-' + (id == 0 ? QString("any") : QString(facingLetters[id - 1])));
        button->setText(id == 0 ? tr("Any") : Text::arrow(facingLetters[id - 1]));
        button->setAccessibleName(label + ' ' + button->text());
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        group->addButton(button, id);
        row->addWidget(button, id == 0 ? 3 : 2);
    }
    form_->addRow(label, row);
    connect(group, &QButtonGroup::idClicked, this, [=, this](int id) {
        apply(tr("Change Facing"), [=](Level& map) {
            map.*facing = id == 0 ? std::nullopt : std::optional(facingLetters[id - 1]);
        });
    });
    return group;
}

void MovesPanel::setMoves(const std::vector<Move>& moves) {
    apply(tr("Change Moves"), [&](Level& map) {
        map.rules.moves = moves;
        if (!areAllOrthogonal(moves))
            map.rules.turns.reset();
    });
}

void MovesPanel::apply(const QString& step, const std::function<void(Level&)>& change) {
    if (isShowing_)
        return;
    Level map = workspace_.document.map();
    change(map);
    workspace_.sharing.edit(step, std::move(map));
}

void MovesPanel::showRules() {
    const QScopedValueRollback guard(isShowing_, true);
    const Document& document = workspace_.document;
    const Level& map = document.map();
    const Rules& rules = map.rules;
    const Rules& shared = document.caseCount() > 1 && document.shared() ? document.shared()->rules : rules;
    heading_->setText(tr("Moves:") + (rules.moves != shared.moves ? ownMark : ""));
    hasTurns_->setText(tr("The hero has a facing") + (rules.turns != shared.turns ? ownMark : ""));

    const MoveSet* const set = moveSetOf(rules.moves);
    sets_->button(static_cast<int>(set != nullptr ? set - moveSets().data() : std::ssize(moveSets())))
        ->setChecked(true);
    sets_->buttons().last()->setIcon(movesIcon(set != nullptr ? std::vector<Move>() : rules.moves));

    const TurnRules turns = rules.turns.value_or(TurnRules{.cost = 1});
    hasTurns_->setChecked(rules.turns.has_value());
    hasTurns_->setEnabled(areAllOrthogonal(rules.moves));
    straight_->setChecked(turns.straight);
    back_->setChecked(turns.back);
    turnCost_->setValue(turns.cost);
    for (const auto& [group, facing] : {std::pair{facing_, map.facing}, {goalFacing_, map.goalFacing}})
        group->button(facing ? static_cast<int>(facingLetters.find(*facing)) + 1 : 0)->setChecked(true);
    for (int row = firstRowOfTurns_; row < form_->rowCount(); ++row)
        form_->setRowVisible(row, rules.turns.has_value());
}

} // namespace dunzou::ui
