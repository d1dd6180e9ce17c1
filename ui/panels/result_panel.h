#pragma once

#include "solver/formats/format.h"
#include "ui/workspace.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace dunzou::ui {

/// The answer in words, the towers that hit, and the judge's output.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultPanel(Workspace& workspace);

private:
    void showAnswer();
    void showLate();
    void requestJudgeText();
    void copyOutput(int first, int count);

    Workspace& workspace_;
    QLabel* headline_;
    QLabel* details_;
    QWidget* judgeBox_ = new QWidget;
    QLabel* judgeTitle_;
    QPlainTextEdit* judgeText_;
    QWidget* copyAll_;
    const Problem* problem_ = nullptr;
    Worker worker_{[this](const QString& reason) { judgeText_->setPlainText(reason); }};
};

} // namespace dunzou::ui
