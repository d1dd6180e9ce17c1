#include "ui/dialogs/which_problem_dialog.h"

#include "solver/io/formats/format.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/canvas/thumbnail.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/uses.h"
#include "ui/solving/analysis.h"
#include "ui/widgets/helpers.h"
#include "ui/work/worker.h"

#include <QFormLayout>
#include <QListWidget>

namespace dunzou::ui {
namespace {

/// What the symbols that stand on the map mean, a line each.
QString meaningsOn(const Level& map) {
    constexpr qsizetype mostListed = 4;
    QStringList lines;
    for (const auto& [symbol, piece] : map.legend.pieces()) {
        if (lines.size() < mostListed && SymbolSet({&symbol, 1}).occursIn(map.cells.values()))
            lines << QString("'%1': %2").arg(QString(symbol), Text::traits(piece));
    }
    return lines.join('\n');
}

} // namespace

Format askWhichProblem(QWidget* parent, const QString& name, const std::vector<Format>& choices,
                       const Reader& read) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Which Problem?"));
    QLabel* question = plainLabel();
    question->setText(Text::tr("%1 fits more than one problem. Which is it meant for?").arg(name));
    auto* list = new QListWidget;
    list->setObjectName("problems");
    list->setAccessibleName(Text::tr("Problem"));
    list->setFixedWidth(260);
    for (const Format format : choices)
        list->addItem(format->title());
    auto* preview = new Thumbnail;
    preview->setMinimumSize(400, 240);
    QLabel* caption = plainLabel("caption");
    caption->setAlignment(Qt::AlignTop);
    caption->setMinimumHeight(5 * caption->fontMetrics().height());
    auto* grid = new QGridLayout;
    grid->addWidget(list, 0, 0, 2, 1);
    grid->addWidget(preview, 0, 1);
    grid->addWidget(caption, 1, 1);
    auto* form = new QFormLayout(&dialog);
    form->addRow(question);
    form->addRow(grid);
    addButtons(&dialog, form, Text::tr("Open"));

    Worker worker([=](const QString& reason) { caption->setText(reason); });
    QObject::connect(list, &QListWidget::currentRowChanged, &worker, [&](int row) {
        worker.start([=, &read, format = choices[row]](const Job& job) {
            const ReadResult result = read({.format = format, .stop = job.stop()});
            if (result.error)
                throw Diagnostic(*result.error);
            job.post([=, analysis = analyse(result.file.cases.front(), job.stop()),
                      meanings = meaningsOn(*result.file.cases.front())] {
                preview->setPicture(analysis.picture());
                caption->setText(Text::tr("First case: %1").arg(inWords(analysis.answer, *analysis.map)) +
                                 '\n' + meanings);
            });
        });
    });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    list->setCurrentRow(0);
    return dialog.exec() == QDialog::Accepted ? choices[list->currentRow()] : nullptr;
}

} // namespace dunzou::ui
