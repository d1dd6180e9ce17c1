#pragma once

#include "ui/widgets/progress_row.h"
#include "ui/widgets/target_fields.h"
#include "ui/workspace.h"

#include <QLabel>
#include <QListWidget>

namespace dunzou::ui {

/// Asks for targets, and lists the proposals that meet them.
class TunePanel : public QWidget {
    Q_OBJECT

public:
    explicit TunePanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showTargets(const Targets& targets);
    void refreshControls();
    void listProposals();

    Workspace& workspace_;
    TargetFields* targets_ = new TargetFields;
    QSpinBox* seed_;
    QPushButton* start_ = new QPushButton;
    ProgressRow* progress_;
    QLabel* summary_;
    QListWidget* list_ = new QListWidget;
    QPushButton* accept_ = new QPushButton;
};

} // namespace dunzou::ui
