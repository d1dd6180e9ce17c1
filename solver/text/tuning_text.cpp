#include "solver/text/tuning_text.h"

#include "solver/text/text.h"

#include <QStringList>

namespace dunzou {

QString describe(const Targets& targets, Unit unit) {
    const auto spanning = [](Range range, const QString& upperEnd) {
        return range.least == range.most ? upperEnd : Text::tr("%1 to %2").arg(range.least).arg(upperEnd);
    };
    QStringList parts;
    if (targets.damage)
        parts << spanning(*targets.damage, Text::tr("%1 damage").arg(targets.damage->most));
    if (targets.seconds)
        parts << spanning(*targets.seconds, Text::time(targets.seconds->most, unit));
    return parts.join(" · ");
}

QString describe(const Change& change, const Level& level) {
    const QString before = Text::pieceName(level.legend, change.before);
    const QString after = Text::pieceName(level.legend, change.after);
    const QString at = Text::of(change.at, level.size());
    if (change.movedFrom)
        return Text::tr("move %1 from %2 to %3").arg(after, Text::of(*change.movedFrom, level.size()), at);
    if (change.before == level.legend.floor())
        return Text::tr("add %1 at %2").arg(after, at);
    return change.after == level.legend.floor() ? Text::tr("remove %1 at %2").arg(before, at)
                                                : Text::tr("change %1 at %2 to %3").arg(before, at, after);
}

QString changeCount(std::size_t count) {
    return count == 1 ? Text::tr("1 change") : Text::tr("%1 changes").arg(count);
}

QString describeFailure(const Tuning& tuning, const Targets& targets, const Level& level) {
    const QString cause = [&] {
        switch (tuning.failure) {
        case Tuning::Failure::Unsolved:
            return Text::tr(
                "The level has no route, and no change of towers or monsters was found that gives it one.");
        case Tuning::Failure::NoTowers:
            return Text::tr("The level's pieces include no tower that could be added to raise the damage.");
        case Tuning::Failure::NoPieces:
            return Text::tr(
                "The level's pieces include no monster or tower that could be added to slow the hero.");
        case Tuning::Failure::Incomplete:
            return Text::tr(
                "Incomplete: the search met its memory bound, so some changes could not be proved.");
        default:
            return Text::tr("No changes were found that give %1.").arg(describe(targets, level.rules.unit));
        }
    }();
    return tuning.nearest
               ? cause + ' ' +
                     Text::tr("The nearest was %1.").arg(Text::of(*tuning.nearest, level.rules.unit))
               : cause;
}

} // namespace dunzou
