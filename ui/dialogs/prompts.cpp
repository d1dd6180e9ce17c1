#include "ui/dialogs/prompts.h"

#include "solver/problems/map_files.h"
#include "solver/text/text.h"
#include "ui/document/file_state.h"
#include "ui/tools/idle_queue.h"
#include "ui/widgets/helpers.h"
#include "ui/work/worker.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QFormLayout>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace dunzou::ui {
namespace {

using namespace std::chrono_literals;

QPlainTextEdit* excerptView(const ReadResult& result) {
    QPlainTextEdit* view = textPane("excerpt", Text::tr("The offending line"));
    view->setPlainText(result.excerpt + ' ');
    view->setWordWrapMode(QTextOption::WrapAnywhere);
    view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    view->setFixedHeight(3 * view->fontMetrics().height() + 14);
    QTextEdit::ExtraSelection spot{view->textCursor(), {}};
    spot.cursor.setPosition(result.excerptColumn);
    spot.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    spot.format.setBackground(QColor(0xC4162A));
    spot.format.setForeground(Qt::white);
    view->setExtraSelections({spot});
    return view;
}

/// Keeps the window painting but takes no input, except for the Cancel of a dialog that a long wait gets.
class Wait {
public:
    using Condition = std::function<bool()>;

    Wait(QWidget* parent, const QString& label, Cancelling cancelling)
        : dialog_(label, cancelling == Cancelling::Allowed ? Text::tr("Cancel") : QString(), 0, 0, parent),
          mayCancel_(cancelling == Cancelling::Allowed) {
        dialog_.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        dialog_.setWindowModality(Qt::WindowModal);
        dialog_.setAutoReset(false);
        dialog_.reset();
    }

    /// Has the condition looked at again.
    void wake() { loop_.quit(); }

    void setPercent(int percent) {
        auto* bar = dialog_.findChild<QProgressBar*>();
        bar->setMaximum(100);
        bar->setValue(percent);
    }

    /// False if the user cancelled.
    bool until(const Condition& isOver) {
        QTimer grace;
        grace.setSingleShot(true);
        QObject::connect(&grace, &QTimer::timeout, &loop_, &QEventLoop::quit);
        grace.start(250ms);
        silentlyUntil([&] { return isOver() || !grace.isActive(); });
        if (isOver())
            return true;

        QObject::connect(&dialog_, &QProgressDialog::canceled, &loop_, &QEventLoop::quit);
        QObject::connect(&dialog_, &QDialog::rejected, &loop_, &QEventLoop::quit);
        dialog_.show();
        if (!mayCancel_)
            silentlyUntil(isOver);
        while (!isOver() && dialog_.isVisible())
            loop_.exec();
        const bool wasCancelled = mayCancel_ && !dialog_.isVisible();
        dialog_.hide();
        return !wasCancelled;
    }

    void silentlyUntil(const Condition& isOver) {
        while (!isOver())
            loop_.exec(QEventLoop::ExcludeUserInputEvents);
    }

private:
    IdleQueue::Hold hold_;
    QProgressDialog dialog_;
    QEventLoop loop_;
    bool mayCancel_;
};

} // namespace

std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QList<Choice>& choices) {
    // The informative label guesses its format, so everything goes into the one that can be told.
    QMessageBox box(QMessageBox::Warning, "Dunzou", question + (detail.isEmpty() ? "" : "\n\n") + detail,
                    choices.isEmpty() ? QMessageBox::Ok : QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const Choice& choice : choices)
        buttons << box.addButton(choice.text, static_cast<QMessageBox::ButtonRole>(choice.role));
    if (!buttons.isEmpty())
        box.setDefaultButton(buttons.first());
    box.exec();
    const qsizetype index = buttons.indexOf(box.clickedButton());
    return index < 0 ? std::nullopt : std::optional(static_cast<int>(index));
}

void warn(QWidget* parent, const QString& headline, const QString& detail) {
    std::ignore = ask(parent, headline, detail, {});
}

std::optional<Salvage> offerSalvage(QWidget* parent, const QString& name, const ReadResult& result) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Cannot Open"));
    dialog.setMinimumWidth(480);
    auto* form = new QFormLayout(&dialog);
    const auto [place, message] = *result.error;
    QLabel* cause = plainLabel("cause");
    cause->setText(place.line == 0
                       ? name + ": " + message
                       : Text::tr("%1, line %2, column %3:")
                                 .arg(name, QString::number(place.line), QString::number(place.column)) +
                             '\n' + message);
    form->addRow(cause);
    if (!result.excerpt.isEmpty())
        form->addRow(excerptView(result));
    const bool hasWholeCases = !result.file.cases.empty();
    // Rows of text that made no case may be a maze in other symbols.
    const Format tried = result.file.format;
    const bool maySalvage =
        hasWholeCases || (tried != nullptr && (tried == gridFormat() || tried->problem() != nullptr));
    QPushButton* salvage = addButtons(
        &dialog, form,
        hasWholeCases ? Text::tr("Open What Is Whole (%1)").arg(Text::cases(std::ssize(result.file.cases)))
                      : Text::tr("Open as Symbols"));
    salvage->setVisible(maySalvage);
    salvage->setEnabled(maySalvage);
    dialog.resize(dialog.minimumWidth(), dialog.heightForWidth(dialog.minimumWidth()));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return hasWholeCases ? Salvage::WholeCases : Salvage::AsSymbols;
}

bool runWithProgress(QWidget* parent, const QString& label, const LongTask& task, Cancelling cancelling) {
    Wait wait(parent, label, cancelling);
    bool over = false;
    std::optional<QString> failure;
    const auto finish = [&] {
        over = true;
        wait.wake();
    };
    Worker worker([&](const QString& reason) {
        failure = reason;
        finish();
    });
    std::stop_source cancel;
    worker.start([&](const Job& job) {
        task(cancel.get_token(), job.progress([&wait](int percent) { wait.setPercent(percent); }));
        job.post(finish);
    });
    if (!wait.until([&] { return over; })) {
        // The task uses the caller's variables, so it has to be over; the window keeps painting meanwhile.
        cancel.request_stop();
        wait.silentlyUntil([&] { return over; });
        return false;
    }
    if (failure)
        warn(parent, label, *failure);
    return !failure;
}

bool waitForOverlays(QWidget* parent, const Overlays& overlays) {
    Wait wait(parent, Text::tr("Solving…"), Cancelling::Allowed);
    const QObject listener;
    QObject::connect(&overlays, &Overlays::changed, &listener, [&] { wait.wake(); });
    return wait.until([&] { return !overlays.isAwaiting(); });
}

Destination askWhereToExport(QWidget* parent, const FileState& file, const QString& kind,
                             const QString& suffix, const QString& name) {
    QFileDialog dialog(parent, Text::tr("Export"), QFileInfo(file.origin().path).path(),
                       kind + " (*." + suffix + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile((name.isEmpty() ? QFileInfo(file.displayName()).completeBaseName() : name) + '.' +
                      suffix);
    return {dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString(), file.inputs()};
}

QPushButton* addButtons(QDialog* dialog, QFormLayout* form, const QString& acceptText) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    accept->setDefault(true);
    return accept;
}

} // namespace dunzou::ui
