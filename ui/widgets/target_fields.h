#pragma once

#include "solver/analysis/tuning/targets.h"

#include <QCheckBox>
#include <QSpinBox>

namespace dunzou::ui {

/// A range of damage and one of seconds, each of which can be switched off.
class TargetFields : public QWidget {
    Q_OBJECT

public:
    TargetFields();

    [[nodiscard]] Targets targets() const { return {damage_.value(), seconds_.value()}; }

    /// A range that is missing is switched off, and shows the score's figure.
    void setTargets(const Targets& targets, Score present);
    void setUnit(Unit unit) const;

signals:
    /// Not for `setTargets`.
    void edited();

private:
    struct Row {
        QCheckBox* isOn = nullptr;
        QSpinBox* least = nullptr;
        QSpinBox* most = nullptr;

        [[nodiscard]] std::optional<Range> value() const {
            return isOn->isChecked() ? std::optional(Range{least->value(), most->value()}) : std::nullopt;
        }
        void set(std::optional<Range> range, std::int64_t present) const;
    };

    Row addRow(const QString& name, const QString& title);

    Row damage_;
    Row seconds_;
};

} // namespace dunzou::ui
