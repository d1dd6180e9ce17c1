#pragma once

#include "solver/judge/trial.h"
#include "ui/widgets/format_chooser.h"
#include "ui/widgets/progress_row.h"
#include "ui/workspace.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace dunzou::ui {

/// Runs the user's program, only ever on a click, and shows where it goes wrong.
class TesterPanel : public QWidget {
    Q_OBJECT

public:
    explicit TesterPanel(Workspace& workspace);

    /// Asks for a program if none is chosen yet.
    void begin();

signals:
    /// A failing input, for the window to make the document of if it may.
    void foundInput(const dunzou::Cases& cases, dunzou::Format format);
    void finished();

private:
    /// A trial, and all that is to be said of it.
    struct Finding {
        Trial trial;
        QString summary;
        bool isNewInput = false;
    };
    using Search = std::function<Finding(const Job& job, const Problem& problem)>;

    [[nodiscard]] QLayout* makeControls();
    void browse();
    void findBug();
    void
    judgeOpenFile(const std::function<Trial(const Cases&, const Problem&, const std::stop_token&)>& judge);
    void start(const Search& search);
    void showFinding(const Finding& finding, const RoutePointer& route);
    void showOutcome(const QString& verdict);
    void setBusy(bool busy);

    Workspace& workspace_;
    QLineEdit* path_ = new QLineEdit;
    FormatChooser* judge_ = new FormatChooser;
    QWidget* buttons_ = new QWidget;
    ProgressRow* progress_;
    QLabel* verdict_;
    QPlainTextEdit* expected_;
    QPlainTextEdit* actual_;
    Worker worker_{[this](const QString& reason) { showOutcome(reason); }};
};

} // namespace dunzou::ui
