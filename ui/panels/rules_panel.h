#pragma once

#include "ui/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace dunzou::ui {

/// The current map's own rules and tower kinds. Each change is an undo step.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(Workspace& workspace);

private:
    struct KindRow {
        QList<QWidget*> widgets;
        QLineEdit* name = nullptr;
        QSpinBox* range = nullptr;
        QSpinBox* damage = nullptr;
        QCheckBox* blocks = nullptr;
    };

    [[nodiscard]] QLayout* makeRuleFields();
    void addKindRow(QGridLayout* grid, Kind kind);
    void addKind();
    void removeKind(Kind kind);
    void restoreDefaults();
    void change(const QString& name, const std::function<void(Map&)>& apply);
    void showRules();

    Document& document_;
    QComboBox* damageRule_ = new QComboBox;
    QComboBox* objective_ = new QComboBox;
    QCheckBox* capped_ = new QCheckBox;
    QSpinBox* cap_ = nullptr;
    QPushButton* addKind_ = new QPushButton;
    std::array<KindRow, kindCount> rows_;
    bool showing_ = false;
};

} // namespace dunzou::ui
