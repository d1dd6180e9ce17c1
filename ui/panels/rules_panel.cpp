#include "ui/panels/rules_panel.h"

#include "ui/dialogs/prompts.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QFormLayout>
#include <QScopedValueRollback>

namespace dunzou::ui {
namespace {

QSpinBox* numberField(const QString& objectName, const QString& accessibleName, int most) {
    auto* field = new QSpinBox;
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    field->setRange(0, most);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

RulesPanel::RulesPanel(Workspace& workspace) : document_(workspace.document) {
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeRuleFields());

    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    int column = 0;
    for (const QString& title : {tr("Tower"), tr("Range"), tr("Damage"), tr("Blocks")}) {
        auto* label = new QLabel(title);
        label->setForegroundRole(QPalette::PlaceholderText);
        ++column;
        grid->addWidget(label, 0, column, 1, column == 4 ? 2 : 1);
    }
    grid->setColumnStretch(1, 1);
    for (Kind kind = 0; kind < kindCount; ++kind)
        addKindRow(grid, kind);
    layout->addLayout(grid);

    addKind_->setObjectName("addKind");
    addKind_->setText(tr("Add Kind"));
    auto* defaults = new QPushButton(tr("Judges' Rules"));
    defaults->setObjectName("defaultRules");
    connect(addKind_, &QPushButton::clicked, this, &RulesPanel::addKind);
    connect(defaults, &QPushButton::clicked, this, &RulesPanel::restoreDefaults);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(addKind_);
    buttons->addWidget(defaults);
    layout->addLayout(buttons);
    layout->addStretch();

    connect(&document_, &Document::interrupted, this, &RulesPanel::showRules);
    showRules();
}

QLayout* RulesPanel::makeRuleFields() {
    damageRule_->setObjectName("damageRule");
    damageRule_->addItems({tr("Once per kind"), tr("Every second")});
    objective_->setObjectName("objective");
    objective_->addItems({tr("Safest"), tr("Fastest")});
    capped_->setObjectName("capped");
    capped_->setText(tr("Damage cap:"));
    cap_ = numberField("cap", tr("Damage cap:"), std::numeric_limits<int>::max());

    connect(damageRule_, &QComboBox::currentIndexChanged, this, [this](int index) {
        change(tr("Change Damage Rule"),
               [=](Map& map) { map.rules.damage = static_cast<DamageRule>(index); });
    });
    connect(objective_, &QComboBox::currentIndexChanged, this, [this](int index) {
        change(tr("Change Objective"),
               [=](Map& map) { map.rules.objective = static_cast<Objective>(index); });
    });
    const auto changeCap = [this] {
        change(tr("Change Damage Cap"), [this](Map& map) {
            map.rules.maxDamage =
                capped_->isChecked() ? std::optional<std::int64_t>(cap_->value()) : std::nullopt;
        });
    };
    connect(capped_, &QCheckBox::toggled, this, changeCap);
    connect(cap_, &QSpinBox::valueChanged, this, changeCap);

    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    form->addRow(tr("Towers hurt:"), damageRule_);
    form->addRow(tr("Best route:"), objective_);
    form->addRow(capped_, cap_);
    return form;
}

void RulesPanel::addKindRow(QGridLayout* grid, Kind kind) {
    const QString letter(QLatin1Char(symbolOf(tower(kind))));
    KindRow& row = rows_[kind];
    auto* shape = new QToolButton;
    shape->setIcon(pieceIcon(tower(kind)));
    shape->setIconSize({20, 20});
    shape->setAccessibleName(Text::tr("Tower %1").arg(letter));
    shape->setAutoRaise(true);
    shape->setFocusPolicy(Qt::NoFocus);
    shape->setAttribute(Qt::WA_TransparentForMouseEvents);
    row.name = new QLineEdit;
    row.name->setObjectName("name" + letter);
    row.name->setAccessibleName(tr("Name of tower %1").arg(letter));
    row.name->setMinimumWidth(70);
    row.range = numberField("range" + letter, tr("Range of tower %1").arg(letter), maxTowerRange);
    row.damage = numberField("damage" + letter, tr("Damage of tower %1").arg(letter), maxTowerDamage);
    row.blocks = new QCheckBox;
    row.blocks->setObjectName("blocks" + letter);
    row.blocks->setAccessibleName(tr("Tower %1 blocks the way").arg(letter));
    row.widgets = {shape, row.name, row.range, row.damage, row.blocks};
    if (!defaultTowers()[kind])
        row.widgets << buttonFor(
            makeAction(this, "close", tr("Remove Tower Kind"), {}, [=, this] { removeKind(kind); }));
    for (int column = 0; column < row.widgets.size(); ++column)
        grid->addWidget(row.widgets[column], kind + 1, column);

    const auto changeKind = [=, this] {
        change(tr("Change Tower Kind"), [=, this](Map& map) {
            const KindRow& fields = rows_[kind];
            if (auto& definition = map.rules.towers[kind]) {
                const bool renamed = fields.name->text() != Text::towerName(map.rules, kind);
                definition =
                    TowerKind{renamed ? fields.name->text().trimmed().toStdString() : definition->name,
                              fields.range->value(), fields.damage->value(), fields.blocks->isChecked()};
            }
        });
    };
    connect(row.name, &QLineEdit::editingFinished, this, changeKind);
    connect(row.range, &QSpinBox::valueChanged, this, changeKind);
    connect(row.damage, &QSpinBox::valueChanged, this, changeKind);
    connect(row.blocks, &QCheckBox::toggled, this, changeKind);
}

void RulesPanel::addKind() {
    change(tr("Add Tower Kind"), [](Map& map) {
        *std::ranges::find(map.rules.towers, std::optional<TowerKind>()) = TowerKind{.range = 2, .damage = 6};
    });
}

void RulesPanel::removeKind(Kind kind) {
    if (holds(document_.map(), tower(kind)) &&
        !ask(this, tr("Towers of this kind stand on the map. Remove them too?"), {}, {{tr("Remove")}}))
        return;
    change(tr("Remove Tower Kind"), [=](Map& map) {
        map.rules.towers[kind].reset();
        std::ranges::replace(map.cells.values(), tower(kind), Cell::Floor);
    });
}

void RulesPanel::restoreDefaults() {
    change(tr("Restore the Judges' Rules"), [](Map& map) {
        const Rules custom = std::exchange(map.rules, {});
        for (Kind kind = 0; kind < kindCount; ++kind) {
            if (!map.rules.towers[kind] && holds(map, tower(kind)))
                map.rules.towers[kind] = custom.towers[kind];
        }
    });
}

void RulesPanel::change(const QString& name, const std::function<void(Map&)>& apply) {
    if (showing_)
        return;
    Map map = document_.map();
    apply(map);
    document_.edit(name, std::move(map));
}

void RulesPanel::showRules() {
    const QScopedValueRollback guard(showing_, true);
    const Rules& rules = document_.map().rules;
    damageRule_->setCurrentIndex(static_cast<int>(rules.damage));
    objective_->setCurrentIndex(static_cast<int>(rules.objective));
    capped_->setChecked(rules.maxDamage.has_value());
    cap_->setEnabled(rules.maxDamage.has_value());
    if (rules.maxDamage)
        cap_->setValue(static_cast<int>(std::min<std::int64_t>(*rules.maxDamage, cap_->maximum())));
    addKind_->setEnabled(std::ranges::count(rules.towers, std::optional<TowerKind>()) > 0);
    for (Kind kind = 0; kind < kindCount; ++kind) {
        const auto& definition = rules.towers[kind];
        const KindRow& row = rows_[kind];
        for (QWidget* widget : row.widgets)
            widget->setVisible(definition.has_value());
        if (!definition)
            continue;
        row.name->setText(Text::towerName(rules, kind));
        row.name->setCursorPosition(0);
        row.range->setValue(definition->range);
        row.damage->setValue(definition->damage);
        row.blocks->setChecked(definition->blocks);
    }
}

} // namespace dunzou::ui
