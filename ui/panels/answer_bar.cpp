#include "ui/panels/answer_bar.h"

#include "solver/io/foreign/import.h"
#include "ui/document/uses.h"
#include "ui/render/icons.h"

#include <QHBoxLayout>

namespace dunzou::ui {

AnswerBar::AnswerBar(Workspace& workspace)
    : workspace_(workspace),
      pin_(makeAction(this, "pin-route", tr("P&in the Route"), {QString("Ctrl+K")}, [this] {
          workspace_.overlays.setPinned(pin_->isChecked());
          refresh();
      })) {
    pin_->setCheckable(true);
    headline_->setWordWrap(false);
    remark_->setForegroundRole(QPalette::PlaceholderText);

    auto* target = new FormatChooser(FormatChooser::Offer::AllFormats);
    target->setToolTip(tr("Save in this format, check the file against it, and show its judge's output"));
    connect(target, &QComboBox::activated, this,
            [=, this] { workspace_.problems.setTarget(target->format()); });
    connect(&workspace.problems, &Problems::targetChanged, this,
            [=, this] { target->choose(workspace_.problems.target()); });

    softLocks_->setObjectName("softLockMark");
    softLocks_->setAutoRaise(true);
    softLocks_->setAccessibleName(tr("Soft-locks"));
    softLocks_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    softLocks_->setIcon(icon("error"));
    softLocks_->setToolTip(tr("Show how the player can get stuck"));
    softLocks_->hide();
    connect(softLocks_, &QToolButton::clicked, this, &AnswerBar::softLocksChosen);
    connect(&workspace.checks, &Checks::changed, this, &AnswerBar::showSoftLocks);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 2, 2);
    layout->setSpacing(4);
    layout->addWidget(headline_);
    layout->addSpacing(8);
    layout->addWidget(softLocks_);
    layout->addWidget(remark_, 1);
    layout->addWidget(buttonFor(pin_));
    layout->addWidget(target);

    connect(&workspace.solver, &LiveSolver::solved, this, &AnswerBar::refresh);
    connect(&workspace.solver, &LiveSolver::becameLate, this, &AnswerBar::refresh);
    connect(&workspace.overlays, &Overlays::changed, this, &AnswerBar::showPin);
    connect(&workspace.overlays, &Overlays::routeChosen, this, &AnswerBar::refresh);
    connect(&workspace.document, &Document::casesChanged, this, [this] {
        if (workspace_.solver.current() != nullptr)
            refresh();
    });
    connect(&workspace.diagnosis, &Diagnosis::arrived, this, &AnswerBar::refresh);
    connect(&workspace.tradeOff, &TradeOff::arrived, this, &AnswerBar::refresh);
    refresh();
}

void AnswerBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        enlargeHeadline();
}

void AnswerBar::enlargeHeadline() {
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.45);
    large.setBold(!workspace_.document.isProvisional());
    headline_->setFont(large);
}

void AnswerBar::refresh() {
    const Analysis* analysis = workspace_.solver.current();
    const ImportPointer& import = workspace_.document.import();
    enlargeHeadline();
    if (analysis == nullptr) {
        headline_->setText(workspace_.solver.failure() ? tr("Solving failed") : tr("Solving…"));
        remark_->setText(workspace_.solver.failure().value_or(""));
    } else if (import && import->firstUnknown() != nullptr &&
               analysis->answer.status == Status::MissingEnds) {
        headline_->setText(tr("No answer yet"));
        remark_->setText(import->firstUnknown()->whyUnknown);
    } else {
        const RoutePointer& chosen = workspace_.overlays.chosenRoute();
        const Answer shown = chosen ? Answer{Status::Solved, chosen->timeline().score()} : analysis->answer;
        headline_->setText(qualified(inWords(shown, *analysis->map), workspace_.document.isProvisional()));
        remark_->setText(remarkOn(*analysis, shown));
    }
}

void AnswerBar::showSoftLocks() {
    // While an edit is being checked the mark stays in place, greyed, so that the bar does not jump.
    const auto& result = workspace_.checks.result();
    const bool hasFailed = !workspace_.checks.failure().isEmpty();
    softLocks_->setEnabled(result || hasFailed);
    if (result || hasFailed)
        softLocks_->setText(softLockWarning(result ? SoftLockCounts::countIn(result->softLocks)
                                                   : SoftLockCounts::incomplete));
    softLocks_->setAccessibleDescription(softLocks_->text());
    softLocks_->setVisible(!softLocks_->text().isEmpty() && (result || !workspace_.file.isForJudge()));
}

void AnswerBar::showPin() {
    pin_->setChecked(workspace_.overlays.pinned() != nullptr);
    pin_->setEnabled(pin_->isChecked() || workspace_.overlays.playedRoute());
}

QString AnswerBar::remarkOn(const Analysis& analysis, const Answer& shown) const {
    const Unit unit = analysis.map->rules.unit;
    if (shown != analysis.answer)
        return tr("chosen from the front; the answer is: %1").arg(inWords(analysis.answer, *analysis.map));
    if (const RoutePointer pinned = workspace_.overlays.pinned()) {
        const Score score = pinned->timeline().score();
        const QString remark = tr("pinned: %1").arg(inWords(score, pinned->timeline().map()));
        const bool differs = analysis.route && analysis.answer.score != score;
        return differs ? tr("%1; now %2").arg(remark, Text::ofChange(analysis.answer.score - score, unit))
                       : remark;
    }
    if (workspace_.document.isProvisional())
        return tr("It rests on guesses.");
    if (analysis.answer.status != Status::Solved)
        return workspace_.diagnosis.explanation();
    const std::vector<Score> scores = workspace_.tradeOff.scores();
    if (scores.size() < 2)
        return {};
    if (analysis.map->rules.objective == Objective::Fastest)
        return scores.front() == analysis.answer.score ? QString()
                                                       : tr("safest: %1").arg(Text::of(scores.front(), unit));
    return workspace_.tradeOff.state() == TradeOff::State::Complete
               ? tr("fastest: %1").arg(Text::of(scores.back(), unit))
               : QString();
}

} // namespace dunzou::ui
