#include "ui/widgets/target_fields.h"

#include "solver/text/text.h"
#include "ui/widgets/helpers.h"

#include <QGridLayout>
#include <QLabel>

namespace dunzou::ui {

TargetFields::TargetFields() {
    (new QGridLayout(this))->setContentsMargins({});
    damage_ = addRow("targetDamage", tr("Damage"));
    seconds_ = addRow("targetSeconds", tr("Seconds"));
}

TargetFields::Row TargetFields::addRow(const QString& name, const QString& title) {
    const Row row{checkField(name, title),
                  numberField(name + "Least", tr("%1, at least").arg(title), maxTarget),
                  numberField(name + "Most", tr("%1, at most").arg(title), maxTarget)};
    auto* grid = static_cast<QGridLayout*>(layout());
    const int line = grid->count() / 4;
    grid->addWidget(row.isOn, line, 0);
    grid->addWidget(row.least, line, 1);
    grid->addWidget(new QLabel(tr("to")), line, 2);
    grid->addWidget(row.most, line, 3);
    for (QSpinBox* field : {row.least, row.most}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->setKeyboardTracking(false);
        field->setMinimumWidth(fontMetrics().horizontalAdvance("000000") + 20);
        grid->setColumnStretch(field == row.least ? 1 : 3, 1);
        // A new figure switches its range on, and takes the other end along if it passes that.
        connect(field, &QSpinBox::valueChanged, this, [=, this](int value) {
            if (row.least->value() > row.most->value())
                (field == row.least ? row.most : row.least)->setValue(value);
            row.isOn->setChecked(true);
            emit edited();
        });
    }
    connect(row.isOn, &QCheckBox::toggled, this, &TargetFields::edited);
    return row;
}

void TargetFields::Row::set(std::optional<Range> range, std::int64_t present) const {
    const Range shown = range.value_or(Range{present, present});
    least->setValue(static_cast<int>(std::min<std::int64_t>(shown.least, maxTarget)));
    most->setValue(static_cast<int>(std::min<std::int64_t>(shown.most, maxTarget)));
    isOn->setChecked(range.has_value());
}

void TargetFields::setTargets(const Targets& targets, Score present) {
    const QSignalBlocker quiet(this);
    damage_.set(targets.damage, present.damage);
    seconds_.set(targets.seconds, present.seconds);
}

void TargetFields::setUnit(Unit unit) const {
    const QString word = Text::nameOf(unit);
    seconds_.isOn->setText(word.left(1).toUpper() + word.mid(1));
}

} // namespace dunzou::ui
