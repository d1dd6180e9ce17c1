#include "ui/dialogs/new_problem_dialog.h"

#include "solver/io/formats/misfit.h"
#include "solver/judge/check.h"
#include "solver/problems/answers.h"
#include "solver/problems/map_files.h"
#include "solver/text/excerpt.h"
#include "solver/text/text.h"
#include "ui/dialogs/prompts.h"
#include "ui/solving/analysis.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>

namespace dunzou::ui {
namespace {

QPlainTextEdit* samplePane(const QString& objectName, const QString& title) {
    QPlainTextEdit* pane = textPane(objectName, title);
    pane->setReadOnly(false);
    pane->setLineWrapMode(QPlainTextEdit::NoWrap);
    return pane;
}

/// "Cup 7, Rescue" gives "cup7".
QString idFor(const QString& title) {
    const QString id = title.section(',', 0, 0).toLower().remove(QRegularExpression("[^a-z0-9-]"));
    return id.isEmpty() ? "my-problem" : id;
}

} // namespace

NewProblemDialog::NewProblemDialog(QWidget* parent)
    : QDialog(parent), input_(samplePane("sampleInput", tr("Sample input"))),
      output_(samplePane("sampleOutput", tr("Sample output"))) {
    setWindowTitle(tr("New Problem"));
    questions_->setMinimumSize(600, 360);
    readingList_->setObjectName("readings");
    readingList_->setAccessibleName(tr("Readings"));
    readingList_->setWordWrap(true);
    readingList_->setAlternatingRowColors(true);
    readingList_->setSpacing(1);
    readingList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* answers = new QVBoxLayout;
    answers->addWidget(readingsTitle_);
    answers->addWidget(readingList_);
    answers->addWidget(questions_, 1);
    auto* columns = new QHBoxLayout;
    columns->addLayout(makeSampleColumn(), 2);
    columns->addLayout(answers, 3);
    verdict_->setMinimumHeight(2 * verdict_->fontMetrics().height());
    auto* form = new QFormLayout(this);
    form->addRow(columns);
    form->addRow(verdict_);
    save_ = addButtons(this, form, tr("Save and Open…"));

    connect(input_, &QPlainTextEdit::textChanged, this, &NewProblemDialog::readSample);
    connect(output_, &QPlainTextEdit::textChanged, this, &NewProblemDialog::readSample);
    connect(readingList_, &QListWidget::currentRowChanged, this, &NewProblemDialog::choose);
    offer({});
    resize(1000, 660);
    input_->setFocus();
}

QLayout* NewProblemDialog::makeSampleColumn() {
    title_->setObjectName("title");
    title_->setAccessibleName(tr("Title"));
    title_->setPlaceholderText(tr("Title: the judge and the number"));
    preview_->setMinimumSize(320, 150);
    auto* column = new QVBoxLayout;
    column->addWidget(title_);
    for (QPlainTextEdit* pane : {input_, output_}) {
        column->addWidget(faintLabel(pane->accessibleName()));
        column->addWidget(pane, pane == input_ ? 5 : 2);
    }
    column->addWidget(preview_, 4);
    return column;
}

ProblemDraft NewProblemDialog::draft() const {
    ProblemDraft named = form_->draft();
    named.title = title_->text().trimmed();
    named.id = idFor(named.title);
    return named;
}

void NewProblemDialog::readSample() {
    // The search is quick only on a text of a sample's size.
    constexpr int longestSample = 20'000;
    if (input_->document()->characterCount() > longestSample ||
        output_->document()->characterCount() > longestSample) {
        reader_.cancel();
        offer({});
        showVerdict(tr("A sample may have at most %L1 characters.").arg(longestSample), false);
        return;
    }
    worker_.cancel();
    save_->setEnabled(false);
    verdict_->setText(tr("Reading the sample…"));
    reader_.start([this, input = sample(), output = output_->toPlainText()](const Job& job) {
        job.post([this, readings = interpretSample(input, output, job.stop())] { offer(readings); });
    });
}

void NewProblemDialog::offer(std::vector<Interpretation> readings) {
    readingList_->clear();
    readings_ = std::move(readings);
    // The rows say only what tells the readings apart. The form below shows all of the chosen one.
    for (const Interpretation& reading : readings_) {
        QStringList own = reading.phrases;
        own.removeIf([this](const QString& phrase) {
            return std::ranges::all_of(
                readings_, [&](const Interpretation& other) { return other.phrases.contains(phrase); });
        });
        readingList_->addItem(QString("%1.  %2")
                                  .arg(readingList_->count() + 1)
                                  .arg((own.isEmpty() ? reading.phrases : own).join(Text::tr("; "))));
    }
    readingList_->setFixedHeight((readingList_->count() + 1) * (fontMetrics().lineSpacing() + 3));
    readingList_->setVisible(!readings_.empty());
    readingsTitle_->setVisible(!readings_.empty());
    if (readings_.empty()) {
        QLabel* hint = faintLabel(
            tr("Paste the problem's sample on the left.\nIts numbers and symbols will be listed here."));
        hint->setAlignment(Qt::AlignCenter);
        form_ = nullptr;
        questions_->setWidget(hint);
        check();
        return;
    }
    readingsTitle_->setText(
        readings_.front().givesOutput
            ? tr("These guesses give the sample's output. Choose the one that the statement describes.")
        : output_->toPlainText().trimmed().isEmpty()
            ? tr("This is a first guess. Paste the sample's output for better ones.")
            : tr("No guess gives the sample's output. Correct this one below."));
    readingList_->setCurrentRow(0);
}

void NewProblemDialog::choose(int row) {
    if (row < 0)
        return;
    ProblemDraft chosen = readings_[row].draft;
    // The ranges that the user has typed hold for every reading of the same numbers.
    if (form_ != nullptr && form_->draft().sample == chosen.sample &&
        std::ranges::equal(form_->draft().lines, chosen.lines, {}, &ProblemDraft::Line::size,
                           &ProblemDraft::Line::size)) {
        chosen.cases = form_->draft().cases;
        for (std::size_t line = 0; line < chosen.lines.size(); ++line) {
            for (std::size_t i = 0; i < chosen.lines[line].size(); ++i)
                chosen.lines[line][i].range = form_->draft().lines[line][i].range;
        }
    }
    form_ = new DraftForm(std::move(chosen));
    questions_->setWidget(form_);
    connect(form_, &DraftForm::changed, this, &NewProblemDialog::check);
    check();
}

void NewProblemDialog::check() {
    worker_.cancel();
    if (form_ == nullptr) {
        showVerdict(
            sample().trimmed().isEmpty()
                ? QString()
                : tr("No cases are found in this. Each needs a line of numbers that gives its size, and then its rows."),
            false);
        return;
    }
    save_->setEnabled(false);
    worker_.start([this, draft = draft(), input = sample().toStdString(),
                   output = output_->toPlainText().toStdString()](const Job& job) {
        const Problem problem = parseProblem(problemFileOf(draft));
        const ReadResult read = readMaps(input, {.format = &problem, .stop = job.stop()});
        if (read.error)
            throw Diagnostic{{}, read.error->located(tr("Sample input"))};
        const Cases& cases = read.file.cases;
        if (const Misfits misfits = findMisfits(cases, &problem, job.stop());
            hasMisfit(misfits, Misfit::Severity::PastLimits))
            throw Diagnostic{{},
                             tr("The sample breaks a range or a promise: %1").arg(describe(misfits.front()))};
        const Verdict verdict = checkOutput(cases, problem, output, job.stop());
        const QString ours =
            excerptAround(judgeOutput(cases, problem, job.stop()), 1, 6).text.replace('\n', " ⏎ ");
        const QString text =
            verdict.type == Verdict::Type::Accepted ? "✓ " + tr("This gives the sample's output.")
            : output.empty() ? tr("This gives: %1").arg(ours)
                             : "✗ " + tr("This does not give the sample's output, but: %1").arg(ours);
        job.post([this, text, analysis = analyse(cases[verdict.caseIndex], job.stop())] {
            showVerdict(text, true, analysis.picture());
        });
    });
}

void NewProblemDialog::showVerdict(const QString& text, bool isUsable, const Picture& picture) {
    verdict_->setText(isUsable || text.isEmpty() ? text : "✗ " + text);
    preview_->setPicture(picture);
    save_->setEnabled(isUsable);
    emit checked();
}

void NewProblemDialog::accept() {
    const ProblemDraft finished = draft();
    QFileDialog dialog(this, tr("Save the Problem File"), {}, tr("Problem files") + " (*.json)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    dialog.selectFile(finished.id + ".json");
    if (dialog.exec() != QDialog::Accepted)
        return;
    savedPath_ = dialog.selectedFiles().first();
    const auto write = [&](const std::stop_token&, const Progress&) {
        Destination(savedPath_).write(problemFileOf(finished));
    };
    if (runWithProgress(this, Text::tr("Exporting…"), write, Cancelling::NotAllowed))
        QDialog::accept();
}

} // namespace dunzou::ui
