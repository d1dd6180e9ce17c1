#include "solver/text/search_text.h"

#include "solver/text/moves_text.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"

#include <algorithm>
#include <ranges>

namespace dunzou {
namespace {

using Entry = SearchLog::Entry;
using Stay = SearchLog::Stay;

QString placeOf(Position at, const SearchLog& log) {
    return Text::of(at, log.terrain->level().size());
}

QString wordsFor(Score label, const SearchLog& log) {
    if (log.method == Method::Program)
        return QString::number(log.shownLabel(label));
    const Unit unit = log.terrain->level().rules.unit;
    return log.terrain->harmful() != 0 ? Text::of(label, unit) : Text::time(label.seconds, unit);
}

QString describeEnd(const SearchLog& log) {
    if (log.end == SearchLog::End::CutOff)
        return Text::tr("The search is shown only up to step %L1.").arg(log.steps());
    if (log.method == Method::Program)
        return {};
    if (log.end == SearchLog::End::Exhausted)
        return Text::tr("The queue is empty, so it finds no route.");
    const auto fromLast = log.entries | std::views::reverse;
    const Entry& goal = *std::ranges::find_if(fromLast, &Entry::isOnRoute);
    return Text::tr("It takes the goal %1 out of the queue, and answers %2.")
        .arg(placeOf(goal.hero.at, log), wordsFor(goal.label, log));
}

QString describeExpansion(const SearchLog& log, int step) {
    const Entry& taken = log.entryOf(step);
    const Position at = taken.hero.at;
    if (log.method == Method::Program)
        return taken.hasLabel ? Text::tr("It visits %1 with the label %2.")
                                    .arg(placeOf(at, log), wordsFor(taken.label, log))
                              : Text::tr("It visits %1.").arg(placeOf(at, log));

    const bool wasHereBefore = std::ranges::any_of(log.staysOn(at), [&](const Stay& other) {
        return other.isVisitedAt(step - 1) && log.entries[other.entry].layer != taken.layer;
    });
    const QString place = wasHereBefore
                              ? Text::tr("%1 again, now in the layer “%2”,")
                                    .arg(placeOf(at, log), nameOf(log.layers[taken.layer], *log.terrain))
                              : placeOf(at, log);
    const std::span<const Entry> queued = log.queuedIn(step);
    const auto isImprovement = [&](const Entry& entry) {
        return std::ranges::any_of(log.staysOn(entry.hero.at), [&](const Stay& other) {
            return other.leftAt == step && !other.wasExpanded;
        });
    };
    const QString result =
        queued.empty()      ? Text::tr("finds nothing new")
        : queued.size() > 1 ? Text::tr("queues %1 neighbours").arg(queued.size())
        : isImprovement(queued.front())
            ? Text::tr("finds a better way to %1").arg(placeOf(queued.front().hero.at, log))
            : Text::tr("queues %1").arg(placeOf(queued.front().hero.at, log));
    const QString label = wordsFor(taken.label, log);
    switch (log.method) {
    case Method::BreadthFirst:
        return Text::tr("It takes %1 with %2 from the front of the queue, and %3.").arg(place, label, result);
    case Method::Mistaken:
        return Text::tr("It takes %1 with %2 out of the queue, and %3.").arg(place, label, result);
    case Method::Dijkstra:
        return Text::tr("It takes %1 with %2, the least label, and %3.").arg(place, label, result);
    default:
        return Text::tr("It takes %1 with %2 and at least %3 to go, the least sum, and %4.")
            .arg(place, label, Text::time(taken.estimate, log.terrain->level().rules.unit), result);
    }
}

} // namespace

QString nameOf(Method method) {
    switch (method) {
    case Method::BreadthFirst: return Text::tr("Breadth-first");
    case Method::Dijkstra: return Text::tr("Dijkstra");
    case Method::AStar: return "A*";
    case Method::Mistaken: return Text::tr("The mistaken search");
    case Method::Program: break;
    }
    return Text::tr("My program");
}

QString nameOf(const StateLayer& layer, const Terrain& terrain) {
    QStringList parts = QStringList{belongings(terrain, layer.bits)} + describeMotion(terrain, layer.bits);
    const StateLayout& layout = terrain.layout();
    QStringList kinds;
    forEachBit(layout.paidKinds.get(layer.bits),
               [&](int kind) { kinds << QString(terrain.level().legend.kinds()[kind]); });
    if (terrain.has(Feature::DamageOncePerKind))
        parts << (kinds.isEmpty() ? Text::tr("nothing paid") : Text::tr("paid: %1").arg(kinds.join(' ')));
    constexpr int mostNamed = 3;
    QStringList things;
    int count = 0;
    layer.things.forEach([&](int thing) {
        if (++count <= mostNamed)
            things << Text::of(layout.things[thing].at, terrain.level().size());
    });
    if (!layout.things.empty())
        parts << (count == 0 ? Text::tr("nothing used")
                             : Text::tr("used: %1")
                                   .arg(count <= mostNamed ? things.join(' ')
                                                           : Text::tr("%1 and %2 more")
                                                                 .arg(things.join(' '))
                                                                 .arg(count - mostNamed)));
    if (layout.period > 1)
        parts.prepend(Text::tr("time mod %1 = %2").arg(layout.period).arg(layout.phase.getWide(layer.bits)));
    parts.removeAll(QString());
    return parts.isEmpty()
               ? (terrain.has(Feature::Switches) ? Text::tr("nothing flipped") : Text::tr("standing"))
               : parts.join(" · ");
}

QString describeEntry(const SearchLog& log, int entry) {
    const Entry& way = log.entries[entry];
    QString text = placeOf(way.hero.at, log);
    if (way.hasLabel)
        text += "  " + wordsFor(way.label, log);
    if (log.method == Method::AStar)
        text += QString(" + %1").arg(way.estimate);
    return log.layers.size() > 1 ? text + " · " + nameOf(log.layers[way.layer], *log.terrain) : text;
}

QString describeStep(const SearchLog& log, int step) {
    if (step >= log.steps() && !describeEnd(log).isEmpty())
        return log.terrain->starts().empty() ? Text::tr("There is no start to search from.")
                                             : describeEnd(log);
    if (step > 0 && log.steps() > 0)
        return describeExpansion(log, std::min(step, log.steps()));
    if (log.method == Method::Program)
        return Text::tr("It has visited nothing yet.");
    return log.queuedIn(0).size() == 1 ? Text::tr("The start goes into the queue.")
                                       : Text::tr("All the starts go into the queue.");
}

QString describeProgress(const SearchLog& log, int step) {
    QString expanded = Text::tr("%L1 expanded").arg(std::min(step, log.steps()));
    if (log.method == Method::Program)
        return expanded;
    const auto waiting =
        std::ranges::count_if(log.stays, [=](const Stay& stay) { return stay.isWaitingAt(step); });
    return expanded + " · " + Text::tr("%L1 in the queue").arg(waiting);
}

QString describeFault(const SearchLog& log) {
    const auto [step, truth] = *log.fault;
    const Entry& entry = log.entryOf(step);
    const QString wrong = Text::tr("Step %L1 gives %2 the label %3")
                              .arg(step)
                              .arg(placeOf(entry.hero.at, log), wordsFor(entry.label, log));
    return truth ? Text::tr("%1, but the true one is %2.").arg(wrong, wordsFor(*truth, log))
                 : Text::tr("%1, but it cannot be reached.").arg(wrong);
}

} // namespace dunzou
