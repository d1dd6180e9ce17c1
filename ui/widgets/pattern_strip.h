#pragma once

#include "solver/rules/piece.h"

#include <QWidget>

class QAbstractButton;
class QCheckBox;
class QSpinBox;

namespace dunzou::ui {

/// Edits a pattern as a strip of seconds, from 1 on, each of which is on or off.
class PatternStrip : public QWidget {
public:
    /// Its parts' object names begin with `name`. `label` stands on the box that makes it a pattern at all.
    PatternStrip(const QString& name, const QString& label, const Pattern& pattern);

    /// Empty unless that box is ticked.
    [[nodiscard]] Pattern pattern() const;

private:
    void showLength();

    QCheckBox* isSet_;
    QSpinBox* length_;
    std::vector<QAbstractButton*> seconds_;
};

} // namespace dunzou::ui
