#pragma once

#include "ui/widgets/elided_label.h"
#include "ui/widgets/format_chooser.h"
#include "ui/workspace.h"

#include <QToolButton>

namespace dunzou::ui {

/// The answer, above the map and always in sight, with one remark on it and the judge that it is for. Its
/// action pins the route.
class AnswerBar : public QWidget {
    Q_OBJECT

public:
    explicit AnswerBar(Workspace& workspace);

signals:
    void softLocksChosen();

protected:
    void changeEvent(QEvent* event) override;

private:
    void enlargeHeadline();
    void refresh();
    void showPin();
    void showSoftLocks();
    [[nodiscard]] QString remarkOn(const Analysis& analysis, const Answer& shown) const;

    Workspace& workspace_;
    QLabel* headline_ = plainLabel("headline");
    ElidedLabel* remark_ = new ElidedLabel("remark");
    QAction* pin_;
    QToolButton* softLocks_ = new QToolButton;
};

} // namespace dunzou::ui
