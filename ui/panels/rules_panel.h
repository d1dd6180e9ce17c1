#pragma once

#include "ui/workspace.h"

#include <QFormLayout>
#include <QPushButton>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace dunzou::ui {

/// The current map's rules, and the numbers that its judge's case has. Each change is an undo step.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(Workspace& workspace);

private:
    using Change = std::function<void(Level&)>;

    void addDamageRules();
    void addTimeRules();
    /// Each of these makes `change` an undo step whenever the user gives the control a new value.
    QSpinBox* whenSet(QSpinBox* field, const QString& step, const Change& change);
    QComboBox* whenSet(QComboBox* field, const QString& step, const Change& change);
    QCheckBox* whenSet(QCheckBox* field, const QString& step, const Change& change);
    void apply(const QString& step, const Change& change);
    void restoreDefaults();
    void showRules();
    void showFields();
    void showWhatApplies();
    void markOwnRules();

    Workspace& workspace_;
    QFormLayout* form_ = new QFormLayout;
    QComboBox* damageRule_ = nullptr;
    QComboBox* objective_ = nullptr;
    QCheckBox* capped_ = nullptr;
    QSpinBox* cap_ = nullptr;
    QCheckBox* limited_ = nullptr;
    QComboBox* limitKind_ = nullptr;
    QSpinBox* limit_ = nullptr;
    QSpinBox* gauge_ = nullptr;
    QSpinBox* extra_ = nullptr;
    QCheckBox* startCosts_ = nullptr;
    QCheckBox* wait_ = nullptr;
    QCheckBox* border_ = nullptr;
    QCheckBox* startsOnWalls_ = nullptr;
    QComboBox* unit_ = nullptr;
    QPushButton* defaults_ = new QPushButton;
    std::map<std::string, QSpinBox*> fields_;
    bool showing_ = false;
};

} // namespace dunzou::ui
