#include "ui/dialogs/problem_tree.h"

#include "solver/problems/catalogue.h"
#include "solver/text/text.h"
#include "ui/render/icons.h"
#include "ui/render/look.h"

namespace dunzou::ui {
namespace {

/// Every group in the order shown, and whether the problem fits it. A problem belongs to the last that it
/// fits.
std::vector<std::pair<QString, bool>> groupsFor(const Problem& problem) {
    const auto has = [&](auto test) { return !symbolsWhere(problem.legend().pieces(), test).empty(); };
    const auto isTimed = [](const Piece& piece) {
        return !piece.open.empty() || (piece.tower && (piece.tower->deadly || !piece.tower->active.empty()));
    };
    return {
        {Text::tr("Plain mazes"), true},
        {Text::tr("Towers, monsters and slow ground"),
         has(&Piece::tower) || has(&Piece::fight) || has([](const Piece& piece) { return piece.cost != 1; })},
        {Text::tr("Other moves, turns and floors"),
         problem.rules.moves != Rules().moves || problem.rules.turns || problem.floors.most > 1},
        {Text::tr("Breaking walls, and gauges"), has(&Piece::drain)},
        {Text::tr("Portals, ice and arrows"),
         has(&Piece::slide) || has(&Piece::exits) ||
             has([](const Piece& piece) { return piece.portal != Portal::None; })},
        {Text::tr("Fire"), has(&Piece::fire)},
        {Text::tr("Things to collect"), has(&Piece::collect)},
        {Text::tr("Keys, doors and switches"), has(&Piece::door) || has(&Piece::gate)},
        {Text::tr("Guards and timing"), has(isTimed)}};
}

bool matches(const Problem& problem, const QString& group, const QString& words) {
    const QString title = problem.longTitle();
    const QString text = QStringList{problem.id(), title, QString(title).replace("boj", "Baekjoon"), group}
                             .join('\n')
                             .remove(' ')
                             .remove('-');
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts), [&](QString word) {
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

} // namespace

ProblemTree::ProblemTree() {
    setObjectName("problems");
    setAccessibleName(Text::tr("Problem"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(12);
    setIconSize({20, 20});
    QFont bold = font();
    bold.setBold(true);
    for (const auto& [title, fits] : groupsFor(*allProblems().front())) {
        auto* group = new QTreeWidgetItem(this, {title});
        group->setFlags(Qt::ItemIsEnabled);
        group->setFont(0, bold);
    }
    for (const Problem* problem : allProblems()) {
        const auto groups = groupsFor(*problem);
        const auto last =
            std::ranges::find(groups.rbegin(), groups.rend(), true, &std::pair<QString, bool>::second);
        auto* item = new QTreeWidgetItem(topLevelItem(static_cast<int>(groups.rend() - last - 1)),
                                         {problem->longTitle()});
        item->setIcon(0, emblemOf(problem->legend()));
        item->setData(0, Qt::UserRole, static_cast<int>(problems_.size()));
        problems_.push_back(problem);
    }
    expandAll();
}

void ProblemTree::search(const QString& words) {
    QTreeWidgetItem* first = nullptr;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* group = topLevelItem(index);
        bool hasMatch = false;
        for (int row = 0; row < group->childCount(); ++row) {
            QTreeWidgetItem* item = group->child(row);
            const bool isMatch =
                matches(*problems_[item->data(0, Qt::UserRole).toInt()], group->text(0), words);
            item->setHidden(!isMatch);
            hasMatch = hasMatch || isMatch;
            first = first == nullptr && isMatch ? item : first;
        }
        group->setHidden(!hasMatch);
    }
    setCurrentItem(first);
    scrollToTop();
}

const Problem* ProblemTree::problem() const {
    return currentItem() == nullptr || currentItem()->parent() == nullptr
               ? nullptr
               : problems_[currentItem()->data(0, Qt::UserRole).toInt()];
}

} // namespace dunzou::ui
