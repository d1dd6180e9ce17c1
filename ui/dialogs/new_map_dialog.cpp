#include "ui/dialogs/new_map_dialog.h"

#include "solver/judge/legality.h"
#include "solver/problems/catalogue.h"
#include "solver/rules/traits.h"
#include "solver/rules/transform.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/size_fields.h"
#include "ui/render/icons.h"
#include "ui/render/look.h"
#include "ui/widgets/helpers.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace dunzou::ui {
namespace {

/// Every word must occur in an id or a title; case, spaces and dashes do not count.
bool matches(Format format, const QString& search) {
    const QString title = format->problem() != nullptr ? format->problem()->longTitle() : format->title();
    const QString text =
        QString(format->id() + '\n' + title + '\n' + QString(title).replace("boj", "Baekjoon"))
            .remove(' ')
            .remove('-');
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts), [&](QString word) {
        return text.contains(word.remove('-'), Qt::CaseInsensitive);
    });
}

/// The piece that tells most of what the problem is about.
QIcon emblemOf(const Legend& legend) {
    const auto rarity = [&](Symbol symbol) {
        const Look look = Look::of(legend, symbol);
        return std::pair(look.figure > Look::Figure::Goal, look.ground);
    };
    return pieceIcon(legend, std::ranges::max(legend.symbols(), {}, rarity));
}

QString limitsOf(const Problem& problem) {
    const Range rows = problem.ranges.at("rows");
    const Range columns = problem.ranges.at("columns");
    return Text::tr("The judge allows %1 to %2.")
        .arg(Text::of(Size{static_cast<int>(rows.least), static_cast<int>(columns.least)}),
             Text::of(Size{static_cast<int>(rows.most), static_cast<int>(columns.most)}));
}

} // namespace

Level freshMap(Size size, Format format, const Legend& legend) {
    if (const Problem* problem = format->problem())
        return blankCase(*problem, size);
    Level map = Level::blank(size, legend);
    putEndsInCorners(map);
    return map;
}

std::optional<NewMap> askForNewMap(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("New Map"));
    dialog.setMinimumWidth(560);
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(Text::tr("Search by judge, number or title"));
    search->setClearButtonEnabled(true);
    auto* list = new QListWidget;
    list->setObjectName("problems");
    list->setAccessibleName(Text::tr("Problem"));
    list->setMinimumHeight(240);
    list->setIconSize({20, 20});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    std::vector<Format> formats{dunzouFormat()};
    new QListWidgetItem(icon("brush"), Text::tr("No judge: any pieces and rules"), list);
    for (const Problem* problem : allProblems()) {
        formats.push_back(problem);
        new QListWidgetItem(emblemOf(problem->legend()), problem->longTitle(), list);
    }
    list->setCurrentRow(0);

    auto* form = new QFormLayout(&dialog);
    form->addRow(Text::tr("&Meant for:"), search);
    form->addRow(list);
    SizeFields size(form, {15, 20});
    QLabel* hint = plainLabel("hint");
    hint->setMinimumHeight(hint->fontMetrics().height());
    form->addRow(hint);
    QPushButton* create = addButtons(&dialog, form, Text::tr("Create"));

    QObject::connect(search, &QLineEdit::textChanged, list, [&](const QString& text) {
        int first = -1;
        for (int row = list->count() - 1; row >= 0; --row) {
            list->setRowHidden(row, !matches(formats[row], text));
            first = list->isRowHidden(row) ? first : row;
        }
        list->setCurrentRow(first);
    });
    QObject::connect(list, &QListWidget::currentRowChanged, hint, [&](int row) {
        const Problem* problem = row < 0 ? nullptr : formats[row]->problem();
        create->setEnabled(row >= 0);
        size.suit(problem);
        hint->setText(problem != nullptr ? limitsOf(*problem)
                      : row < 0 ? Text::tr("No problem matches. Judge → New Problem makes one from a sample.")
                                : QString());
    });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Format format = formats[list->currentRow()];
    return NewMap{freshMap(size.value(), format), format};
}

} // namespace dunzou::ui
