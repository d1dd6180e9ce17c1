#pragma once

#include "solver/rules/moves.h"
#include "solver/rules/piece.h"

#include <QSpinBox>

namespace dunzou::ui {

/// A tower's range. One step past the longest it is any range, which only a line may have.
class RangeField : public QSpinBox {
public:
    explicit RangeField(bool mayBeAny) { setMaximum(maxTowerRange + (mayBeAny ? 1 : 0)); }

    [[nodiscard]] static int rangeFor(int value) { return value > maxTowerRange ? anyDistance : value; }

protected:
    [[nodiscard]] QString textFromValue(int value) const override {
        return value > maxTowerRange ? "∞" : QSpinBox::textFromValue(value);
    }
    [[nodiscard]] int valueFromText(const QString& text) const override {
        return text == "∞" ? maximum() : QSpinBox::valueFromText(text);
    }
    QValidator::State validate(QString& text, int& position) const override {
        return text == "∞" ? QValidator::Acceptable : QSpinBox::validate(text, position);
    }
};

} // namespace dunzou::ui
