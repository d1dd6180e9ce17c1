#pragma once

#include "ui/workspace.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace dunzou::ui {

/// What a right program prints for the map. It hides itself if no judge's format can hold that. Its actions
/// copy the output.
class JudgeOutputPanel : public QWidget {
    Q_OBJECT

public:
    explicit JudgeOutputPanel(Workspace& workspace);

private:
    void request();
    void showOutput(const Problem* problem, const QString& text);
    void copyOutput(int first, int count);

    Workspace& workspace_;
    QLabel* title_;
    QPlainTextEdit* text_;
    QAction* copy_;
    QAction* copyAll_;
    const Problem* problem_ = nullptr;
    Worker worker_{[this](const QString& reason) { text_->setPlainText(reason); }};
};

} // namespace dunzou::ui
