#include "ui/dialogs/prompts.h"

#include "solver/formats/text.h"
#include "ui/solving/worker.h"
#include "ui/widgets/helpers.h"

#include <QEventLoop>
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

std::optional<int> showMessage(QWidget* parent, const QString& headline, const QString& detail,
                               const QList<Choice>& choices) {
    // The informative label guesses its format, so everything goes into the one that can be told.
    QMessageBox box(QMessageBox::Warning, "Dunzou", headline + (detail.isEmpty() ? "" : "\n\n") + detail,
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

QPlainTextEdit* excerptView(const ReadResult& result) {
    QPlainTextEdit* view = textPane("excerpt", Text::tr("The offending line"));
    view->setPlainText(result.excerpt + ' ');
    view->setWordWrapMode(QTextOption::WrapAnywhere);
    view->setFixedHeight(3 * view->fontMetrics().height() + 14);
    QTextEdit::ExtraSelection spot{view->textCursor(), {}};
    spot.cursor.setPosition(result.excerptColumn);
    spot.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    spot.format.setBackground(QColor(0xC4162A));
    spot.format.setForeground(Qt::white);
    view->setExtraSelections({spot});
    return view;
}

} // namespace

std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QList<Choice>& choices) {
    return showMessage(parent, question, detail, choices);
}

void warn(QWidget* parent, const QString& headline, const QString& detail) {
    showMessage(parent, headline, detail, {});
}

bool offerWholeCases(QWidget* parent, const QString& name, const ReadResult& result) {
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
    QPushButton* salvage = addButtons(
        &dialog, form, Text::tr("Open What Is Whole (%1)").arg(Text::cases(std::ssize(result.file.cases))));
    salvage->setVisible(!result.file.cases.empty());
    salvage->setEnabled(!result.file.cases.empty());
    return dialog.exec() == QDialog::Accepted;
}

bool runWithProgress(QWidget* parent, const QString& label, const LongTask& task, Cancelling cancelling) {
    QProgressDialog dialog(label, cancelling == Cancelling::Allowed ? Text::tr("Cancel") : QString(), 0, 0,
                           parent);
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setAutoReset(false);
    dialog.reset();
    auto* bar = dialog.findChild<QProgressBar*>();
    QEventLoop loop;
    bool over = false;
    std::optional<QString> failure;
    const auto finish = [&] {
        over = true;
        loop.quit();
    };

    Worker worker;
    QObject::connect(&worker, &Worker::failed, &loop, [&](const QString& reason) {
        failure = reason;
        finish();
    });
    worker.start([&](const Job& job) {
        task(job.stop(), job.progress([bar](int percent) {
            bar->setMaximum(100);
            bar->setValue(percent);
        }));
        job.post(finish);
    });
    QTimer::singleShot(250ms, &loop, [&] {
        if (!dialog.isVisible())
            loop.quit();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!over) {
        if (cancelling == Cancelling::Allowed) {
            QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
            QObject::connect(&dialog, &QDialog::rejected, &loop, &QEventLoop::quit);
        }
        dialog.show();
        loop.exec(cancelling == Cancelling::Allowed ? QEventLoop::AllEvents
                                                    : QEventLoop::ExcludeUserInputEvents);
    }
    if (failure)
        warn(parent, label, *failure);
    return over && !failure;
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
