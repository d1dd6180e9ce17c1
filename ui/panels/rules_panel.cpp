#include "ui/panels/rules_panel.h"

#include "solver/io/formats/moves_json.h"
#include "solver/io/formats/rule_names.h"
#include "solver/judge/legality.h"
#include "solver/rules/traits.h"
#include "solver/text/piece_words.h"
#include "solver/text/text.h"
#include "ui/document/uses.h"
#include "ui/panels/moves_panel.h"
#include "ui/panels/sharing_button.h"
#include "ui/widgets/helpers.h"

#include <QPushButton>
#include <QScopedValueRollback>

namespace dunzou::ui {
namespace {

constexpr int largestNumber = std::numeric_limits<int>::max();

QComboBox* choiceField(const QString& objectName, const QStringList& choices) {
    auto* field = new QComboBox;
    field->setObjectName(objectName);
    field->addItems(choices);
    return field;
}

void showNumber(QSpinBox* field, std::int64_t value) {
    field->setValue(static_cast<int>(std::min<std::int64_t>(value, field->maximum())));
}

QString captionOf(GaugeUse use) {
    switch (use) {
    case GaugeUse::Breaks: return RulesPanel::tr("Walls to break:");
    case GaugeUse::BreaksInARow: return RulesPanel::tr("Obstacles in a row:");
    case GaugeUse::Jumps: return RulesPanel::tr("Jumps:");
    case GaugeUse::Steps: return RulesPanel::tr("Steps in hand:");
    case GaugeUse::Other: break;
    }
    return RulesPanel::tr("Gauge:");
}

} // namespace

RulesPanel::RulesPanel(Workspace& workspace) : workspace_(workspace) {
    form_->setVerticalSpacing(6);
    addDamageRules();
    addTimeRules();
    defaults_->setObjectName("defaultRules");
    connect(defaults_, &QPushButton::clicked, this, &RulesPanel::restoreDefaults);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new MovesPanel(workspace));
    layout->addSpacing(6);
    layout->addLayout(form_);
    layout->addWidget(new SharingButton(workspace));
    layout->addWidget(defaults_);
    layout->addStretch();

    connect(&workspace.sharing, &Sharing::changed, this, &RulesPanel::showRules);
    connect(&workspace.file, &FileState::originChanged, this, &RulesPanel::showWhatApplies);
    showRules();
}

void RulesPanel::addDamageRules() {
    QStringList titles;
    for (const DamageRuleNames& names : damageRuleNames)
        titles << Text::tr(names.title);
    damageRule_ = whenSet(choiceField("damageRule", titles), tr("Change Damage Rule"), [this](Level& map) {
        map.rules.damage = static_cast<DamageRule>(damageRule_->currentIndex());
    });
    objective_ = whenSet(
        choiceField("objective", {tr("Safest"), tr("Fastest")}), tr("Change Objective"),
        [this](Level& map) { map.rules.objective = static_cast<Objective>(objective_->currentIndex()); });
    const Change setCap = [this](Level& map) {
        map.rules.maxDamage =
            capped_->isChecked() ? std::optional<std::int64_t>(cap_->value()) : std::nullopt;
    };
    capped_ = whenSet(checkField("capped", tr("Damage cap:")), tr("Change Damage Cap"), setCap);
    cap_ = whenSet(numberField("cap", tr("Damage cap:"), largestNumber), tr("Change Damage Cap"), setCap);
    form_->addRow(tr("Towers hurt:"), damageRule_);
    form_->addRow(tr("Best route:"), objective_);
    form_->addRow(capped_, cap_);
}

void RulesPanel::addTimeRules() {
    const Change setLimit = [this](Level& map) {
        map.rules.timeLimit = limited_->isChecked()
                                  ? std::optional(TimeLimit{limit_->value(), limitKind_->currentIndex() == 1})
                                  : std::nullopt;
    };
    limited_ = whenSet(checkField("limited", tr("Time limit:")), tr("Change Time Limit"), setLimit);
    limitKind_ =
        whenSet(choiceField("limitKind", {tr("at most"), tr("below")}), tr("Change Time Limit"), setLimit);
    limitKind_->setAccessibleName(tr("Kind of time limit"));
    limit_ = numberField("limit", tr("Time limit:"), largestNumber);
    limit_->setValue(100);
    limit_->setMinimumWidth(60);
    limit_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    whenSet(limit_, tr("Change Time Limit"), setLimit);
    auto* limitRow = new QHBoxLayout;
    limitRow->addWidget(limitKind_);
    limitRow->addWidget(limit_, 1);
    form_->addRow(limited_, limitRow);

    gauge_ = whenSet(numberField("gauge", tr("Gauge:"), maxGauge), tr("Change Gauge"),
                     [this](Level& map) { map.rules.gauge = gauge_->value(); });
    gauge_->setToolTip(tr("How many draining cells and moves it allows between refills"));
    extra_ = whenSet(numberField("extra", tr("Extra seconds:"), maxStepSeconds), tr("Change Extra Seconds"),
                     [this](Level& map) { map.rules.extraSeconds = extra_->value(); });
    extra_->setToolTip(tr("Added to the answer, such as the step out of the building"));
    startCosts_ = whenSet(checkField("startCosts", tr("The start's own cost counts")), tr("Change Rules"),
                          [this](Level& map) { map.rules.startCosts = startCosts_->isChecked(); });
    border_ = whenSet(checkField("border", tr("The border is a goal")), tr("Change Rules"),
                      [this](Level& map) { map.borderIsGoal = border_->isChecked(); });
    wait_ = whenSet(checkField("wait", tr("The hero may wait")), tr("Change Rules"),
                    [this](Level& map) { map.rules.wait = wait_->isChecked(); });
    startsOnWalls_ = whenSet(checkField("startsOnWalls", tr("The start may be a wall")), tr("Change Rules"),
                             [this](Level& map) { map.rules.startsOnWalls = startsOnWalls_->isChecked(); });
    QStringList units;
    for (const Unit unit : {Unit::Seconds, Unit::Moves, Unit::Turns, Unit::Warps, Unit::Commands})
        units << Text::nameOf(unit);
    unit_ = whenSet(choiceField("unit", units), tr("Change Rules"),
                    [this](Level& map) { map.rules.unit = static_cast<Unit>(unit_->currentIndex()); });
    form_->addRow(tr("The answer counts:"), unit_);
    form_->addRow(tr("Gauge:"), gauge_);
    form_->addRow(tr("Extra seconds:"), extra_);
    form_->addRow(wait_);
    form_->addRow(startCosts_);
    form_->addRow(border_);
    form_->addRow(startsOnWalls_);
}

QSpinBox* RulesPanel::whenSet(QSpinBox* field, const QString& step, const Change& change) {
    field->setKeyboardTracking(false);
    connect(field, &QSpinBox::valueChanged, this, [=, this] { apply(step, change); });
    return field;
}

QComboBox* RulesPanel::whenSet(QComboBox* field, const QString& step, const Change& change) {
    connect(field, &QComboBox::currentIndexChanged, this, [=, this] { apply(step, change); });
    return field;
}

QCheckBox* RulesPanel::whenSet(QCheckBox* field, const QString& step, const Change& change) {
    connect(field, &QCheckBox::toggled, this, [=, this] { apply(step, change); });
    return field;
}

void RulesPanel::apply(const QString& step, const Change& change) {
    if (showing_)
        return;
    Level map = workspace_.document.map();
    change(map);
    workspace_.sharing.edit(step, std::move(map));
}

void RulesPanel::restoreDefaults() {
    apply(defaults_->text(), [problem = workspace_.file.origin().format->problem()](Level& map) {
        const Level before = withCells(map, {});
        const Level standard = problem != nullptr ? blankCase(*problem, {1, 1}) : Level();
        map.rules = standard.rules;
        map.borderIsGoal = standard.borderIsGoal;
        // A case's own numbers are part of the map, not of the rules.
        if (problem != nullptr && !problem->gaugeField.empty())
            map.rules.gauge = before.rules.gauge;
        if (problem != nullptr && !problem->limitField.empty() && before.rules.timeLimit)
            map.rules.timeLimit->seconds = before.rules.timeLimit->seconds;
        Legend::Pieces pieces = (problem != nullptr ? problem->legendFor(before) : standard.legend).pieces();
        for (const auto& [symbol, piece] : before.legend.pieces()) {
            if (map.hasGuard(symbol) && !standard.legend[symbol].tower)
                pieces[symbol] = piece;
            else if (holds(map, symbol) || piece.key || piece.isSwitch)
                pieces.try_emplace(symbol, piece);
        }
        try {
            map.legend = Legend(withoutBrokenLinks(std::move(pieces)));
        } catch (const std::invalid_argument&) {
            // The two together have too many keys or towers.
            map.legend = before.legend;
        }
    });
}

void RulesPanel::showRules() {
    const QScopedValueRollback guard(showing_, true);
    const Level& map = workspace_.document.map();
    const Rules& rules = map.rules;
    damageRule_->setCurrentIndex(static_cast<int>(rules.damage));
    objective_->setCurrentIndex(static_cast<int>(rules.objective));
    capped_->setChecked(rules.maxDamage.has_value());
    cap_->setEnabled(rules.maxDamage.has_value());
    if (rules.maxDamage)
        showNumber(cap_, *rules.maxDamage);
    limited_->setChecked(rules.timeLimit.has_value());
    limitKind_->setEnabled(rules.timeLimit.has_value());
    limit_->setEnabled(rules.timeLimit.has_value());
    if (rules.timeLimit) {
        limitKind_->setCurrentIndex(rules.timeLimit->isStrict ? 1 : 0);
        showNumber(limit_, rules.timeLimit->seconds);
    }
    gauge_->setValue(rules.gauge);
    extra_->setValue(rules.extraSeconds);
    startCosts_->setChecked(rules.startCosts);
    wait_->setChecked(rules.wait);
    border_->setChecked(map.borderIsGoal);
    startsOnWalls_->setChecked(rules.startsOnWalls);
    unit_->setCurrentIndex(static_cast<int>(rules.unit));
    showFields();
    showWhatApplies();
    markOwnRules();
}

void RulesPanel::markOwnRules() {
    const Document& document = workspace_.document;
    const auto mark = [&](QWidget* label, auto rule) {
        const bool isOwn = document.caseCount() > 1 && document.shared() &&
                           document.shared()->rules.*rule != document.map().rules.*rule;
        // Labels and check boxes both have the property.
        label->setProperty("text",
                           label->property("text").toString().remove(ownMark) + (isOwn ? ownMark : ""));
    };
    mark(form_->labelForField(damageRule_), &Rules::damage);
    mark(form_->labelForField(objective_), &Rules::objective);
    mark(capped_, &Rules::maxDamage);
    mark(limited_, &Rules::timeLimit);
    const QString caption = captionOf(gaugeUseOf(document.map().legend, document.map().rules));
    form_->labelForField(gauge_)->setProperty("text", caption);
    gauge_->setAccessibleName(caption);
    mark(form_->labelForField(gauge_), &Rules::gauge);
    mark(form_->labelForField(extra_), &Rules::extraSeconds);
    mark(wait_, &Rules::wait);
    mark(startCosts_, &Rules::startCosts);
    mark(startsOnWalls_, &Rules::startsOnWalls);
    mark(form_->labelForField(unit_), &Rules::unit);
}

void RulesPanel::showWhatApplies() {
    const Level& map = workspace_.document.map();
    for (QWidget* field : std::initializer_list<QWidget*>{damageRule_, objective_, cap_})
        form_->setRowVisible(field, hasDamage(map.legend));
    form_->setRowVisible(gauge_, hasGauge(map) || map.rules.gauge != 0);
    form_->setRowVisible(unit_, hasRulesOfMoving(map.rules));
    form_->setRowVisible(startsOnWalls_, map.rules.startsOnWalls);
    defaults_->setText(workspace_.file.isForJudge() ? tr("Restore the Judge's Rules")
                                                    : tr("Restore the Default Rules"));
}

void RulesPanel::showFields() {
    const auto& fields = workspace_.document.map().fields;
    std::erase_if(fields_, [&](const auto& entry) {
        if (!fields.contains(entry.first))
            form_->removeRow(entry.second);
        return !fields.contains(entry.first);
    });
    for (const auto& [name, value] : fields) {
        if (!fields_.contains(name)) {
            QLabel* label = plainLabel();
            label->setText(Text::name(name) + ':');
            QSpinBox* field = numberField("field-" + Text::name(name), label->text(), largestNumber);
            fields_[name] = whenSet(field, tr("Change Number"),
                                    [name, field](Level& map) { map.fields[name] = field->value(); });
            form_->addRow(label, field);
        }
        showNumber(fields_[name], value);
    }
}

} // namespace dunzou::ui
