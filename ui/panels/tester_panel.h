#pragma once

#include "ui/solving/finding.h"
#include "ui/widgets/comparison_view.h"
#include "ui/widgets/format_chooser.h"
#include "ui/widgets/program_field.h"
#include "ui/widgets/progress_row.h"
#include "ui/workspace.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace dunzou::ui {

/// Runs the user's program, only ever when they have asked, and shows where it goes wrong.
class TesterPanel : public QWidget {
    Q_OBJECT

public:
    explicit TesterPanel(Workspace& workspace);

    /// Asks for a program if none is chosen yet.
    void begin();

    /// Goes on with the test that `finder` began, in a window whose document is now the failing input.
    void takeOver(const FindingPointer& finding, TesterPanel& finder);
    /// Whether the document is still just what `takeOver` came with, so that nothing is lost if it goes.
    [[nodiscard]] bool holdsOnlyAFinding() const;

signals:
    /// A search has found a failing input, which wants a window.
    void found(const dunzou::ui::FindingPointer& finding);
    void finished();

private:
    /// Runs on the worker, and may throw CannotRun.
    using Test = std::function<Report(const TestRequest& request, const Referee& referee, const Job& job)>;

    void makeButtons();
    void setTerms(const TestTerms& terms);
    void followSource();
    void findBug();
    void runOn(const Cases& cases);
    void runAfterSave();
    void judgePasted();
    void start(const Test& test, bool isSearch = false);
    void showFinding(const Finding& finding);
    void showOutcome(const QString& verdict, const QStringList& details = {});
    void setBusy(bool busy);
    /// Ends any run, and takes its verdict off the screen.
    void forgetTest();
    void clearFinding();

    Workspace& workspace_;
    ProgramField* program_ = new ProgramField(workspace_.program, "programPath");
    FormatChooser* judge_ = new FormatChooser;
    QWidget* buttons_ = new QWidget;
    QCheckBox* runsOnSave_;
    QLabel* termsLabel_;
    ProgressRow* progress_;
    QLabel* verdict_;
    QLabel* details_;
    QPushButton* playBoth_ = new QPushButton(tr("Play Both Searches"));
    QPushButton* switchProblem_ = new QPushButton(tr("Test It for That Problem"));
    ComparisonView* outputs_ = new ComparisonView;
    SearchPointer mistaken_;
    const Problem* suggested_ = nullptr;
    TestTerms terms_;
    FileWatch source_;
    bool wasSavedMeanwhile_ = false;
    bool isSearching_ = false; ///< The last run was a search, which does not depend on the document.
    Cases foundElsewhere_;     ///< The failing input that a save runs again, if it is not the document.
    Cases takenOver_;
    Worker worker_{[this](const QString& reason) { showOutcome(reason); }};
};

} // namespace dunzou::ui
