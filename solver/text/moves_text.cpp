#include "solver/text/moves_text.h"

#include "solver/rules/mechanics/runs.h"
#include "solver/rules/mechanics/slides.h"
#include "solver/text/text.h"

namespace dunzou {

namespace {

/// True if the offsets are all the other cells of a square around the hero.
bool fillsSquare(const Path& offsets, int reach) {
    const auto isWithin = [=](Position offset) {
        return std::max(std::abs(offset.row), std::abs(offset.column)) <= reach;
    };
    return std::ssize(offsets) == 4 * reach * (reach + 1) && std::ranges::all_of(offsets, isWithin);
}

QString describePattern(const Move& move, const Translate& inLanguage) {
    switch (move.by) {
    case Move::By::Orthogonal:
        return inLanguage(translatable("Text", "He may move one cell up, down, left or right."));
    case Move::By::Diagonal: return inLanguage(translatable("Text", "He may move one cell diagonally."));
    case Move::By::Knight:
        return inLanguage(
            translatable("Text", "He may jump like a knight in chess, over whatever lies between."));
    case Move::By::Vertical:
        return inLanguage(
            translatable("Text", "He may move to the same cell of the floor before or after his own."));
    case Move::By::Offsets: break;
    }
    for (int reach = 1; 4 * reach * (reach + 1) <= maxWays; ++reach) {
        if (fillsSquare(move.offsets, reach))
            return inLanguage(
                       translatable(
                           "Text",
                           "He may jump to any cell within %1 rows and %1 columns, over whatever lies between."))
                .arg(reach);
    }
    QStringList offsets;
    for (const Position offset : move.offsets)
        offsets << Text::of(offset);
    return inLanguage(
               translatable(
                   "Text",
                   "He may jump by any of these numbers of rows down and columns to the right, over whatever lies between: %1."))
        .arg(offsets.join(", "));
}

QString describeTurns(const TurnRules& turns, const Translate& inLanguage) {
    QStringList sentences{inLanguage(translatable("Text", "He faces the way of his latest move."))};
    if (turns.cost > 0)
        sentences
            << inLanguage(
                   translatable(
                       "Text",
                       "A quarter turn takes %1 s on the cell that he leaves, and turning round is two of those."))
                   .arg(turns.cost);
    if (!turns.straight)
        sentences << inLanguage(translatable("Text", "He may not move the way he faces."));
    if (!turns.back)
        sentences << inLanguage(translatable("Text", "He may not move against the way he faces."));
    return sentences.join(' ');
}

} // namespace

QString inUsersLanguage(const char* english) {
    return Text::tr(english);
}

QString describeMove(const Move& move, const Translate& inLanguage) {
    QStringList sentences{describePattern(move, inLanguage)};
    if (std::ranges::any_of(offsetsOf(move, {}),
                            [&](Position offset) { return Way{offset, &move}.isDiagonal(); }))
        sentences << (move.cutsCorners
                          ? inLanguage(
                                translatable("Text", "A diagonal step may pass between blocked cells."))
                          : inLanguage(translatable(
                                "Text", "Neither of the two cells beside a diagonal step may be blocked.")));
    if (move.run == anyDistance)
        sentences << inLanguage(translatable(
            "Text",
            "Such a move may go on in the same direction for any number of cells, and only the first takes time to enter."));
    else if (move.run > 1)
        sentences
            << inLanguage(
                   translatable(
                       "Text",
                       "Such a move may go on in the same direction for up to %1 cells in all, and only the first takes time to enter."))
                   .arg(move.run);
    if (move.cost == 0)
        sentences << inLanguage(translatable("Text", "It takes no time, apart from any fight."));
    else if (move.cost != 1)
        sentences << inLanguage(
                         translatable("Text",
                                      "It takes %1 times as long as the cell says, apart from any fight."))
                         .arg(move.cost);
    if (move.drain)
        sentences << inLanguage(
            translatable("Text", "It takes 1 from the gauge, and cannot be made while the gauge is empty."));
    return sentences.join(' ');
}

QStringList describeMoves(const Rules& rules, bool hasFloors, const Translate& inLanguage) {
    QStringList items;
    if (rules.moves == Rules().moves && !rules.turns && !hasFloors)
        return items;
    for (const Move& move : rules.moves)
        items << describeMove(move, inLanguage);
    if (rules.turns)
        items << describeTurns(*rules.turns, inLanguage);
    if (hasFloors)
        items << inLanguage(
            translatable("Text", "The map has floors of one size. Towers and fire keep to their own floor."));
    return items;
}

QString titleOf(Move::By by) {
    switch (by) {
    case Move::By::Orthogonal: return Text::tr("Steps");
    case Move::By::Diagonal: return Text::tr("Diagonals");
    case Move::By::Knight: return Text::tr("Knight");
    case Move::By::Vertical: return Text::tr("Between floors");
    case Move::By::Offsets: break;
    }
    return Text::tr("Own pattern");
}

QStringList describeMotion(const Game& game, const StateBits& bits) {
    const auto headingOf = [](const Way& way) {
        const auto [down, across] = way.offset;
        if (way.isVertical())
            return QString(down > 0 ? "+1" : "−1");
        return way.isAdjacent() ? QString(QString("↖↑↗← →↙↓↘").at(3 * down + across + 4))
                                : Text::of(way.offset);
    };
    QStringList parts;
    if (const auto* runs = game.find<Runs>(); runs != nullptr && runs->wayIn(bits) != nullptr) {
        const QString heading = headingOf(*runs->wayIn(bits));
        const int left = runs->cellsLeftIn(bits);
        parts << (left == 0 ? Text::tr("running %1").arg(heading)
                            : Text::tr("running %1, %2 more").arg(heading).arg(left));
    }
    if (const auto* slides = game.find<Slides>(); slides != nullptr && slides->wayIn(bits) != nullptr)
        parts << Text::tr("sliding %1").arg(headingOf(*slides->wayIn(bits)));
    return parts;
}

} // namespace dunzou
