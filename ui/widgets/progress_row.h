#pragma once

#include "solver/text/text.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace dunzou::ui {

/// A progress bar with a Cancel button, shown while a panel works in the background.
class ProgressRow : public QWidget {
public:
    explicit ProgressRow(const std::function<void()>& cancel) {
        auto* button = new QPushButton(Text::tr("Cancel"));
        button->setObjectName("cancel");
        connect(button, &QPushButton::clicked, this, cancel);
        bar_->setAccessibleName(Text::tr("Progress"));
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(bar_, 1);
        layout->addWidget(button);
        hide();
    }

    void setPercent(int percent) { bar_->setValue(percent); }

private:
    QProgressBar* bar_ = new QProgressBar;
};

} // namespace dunzou::ui
