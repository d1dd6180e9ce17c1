#include "ui/panels/event_list_model.h"

#include "solver/rules/mechanics/fire.h"
#include "solver/text/piece_words.h"
#include "solver/text/text.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

namespace dunzou::ui {

void EventListModel::setRoute(RoutePointer route) {
    beginResetModel();
    route_ = std::move(route);
    first_ = 0;
    endResetModel();
}

int EventListModel::turnTo(std::int64_t second) {
    const std::int64_t last = route_ ? route_->timeline().eventsBy(second) - 1 : -1;
    // Pages overlap by half, so that there is always a way on from the row in hand.
    const std::int64_t first =
        std::max<std::int64_t>(last - pageLength / 4, 0) / (pageLength / 2) * (pageLength / 2);
    if (first != first_) {
        beginResetModel();
        first_ = first;
        endResetModel();
    }
    return static_cast<int>(last - first_);
}

int EventListModel::rowCount(const QModelIndex& parent) const {
    return route_ && !parent.isValid()
               ? static_cast<int>(std::min(route_->timeline().eventCount() - first_, pageLength))
               : 0;
}

QVariant EventListModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::DecorationRole && role != Qt::ToolTipRole)
        return {};
    const Event event = eventAt(index.row());
    const Level& map = route_->timeline().map();
    const Symbol source = map.symbolOf(event.source, event.guard);

    if (role == Qt::DecorationRole && event.type == Event::Type::Wait)
        return icon("pause");
    if (role == Qt::DecorationRole)
        return event.type == Event::Type::Move || event.type == Event::Type::Run ||
                       event.type == Event::Type::Turn
                   ? drawnIcon([](QPainter&, QRectF, const Theme&) {})
                   : pieceIcon(map.legend, source);
    const QString sentence = sentenceOf(route_->timeline(), event);
    return role == Qt::ToolTipRole ? plainToolTip(sentence) : sentence;
}

QString EventListModel::sentenceOf(const Timeline& timeline, const Event& event) {
    const Level& map = timeline.map();
    const QString clock = map.rules.unit == Unit::Seconds ? Text::time(event.second, Unit::Seconds)
                                                          : QString::number(event.second);
    return tr("%1: %2").arg(clock, describe(timeline, event));
}

QString EventListModel::describe(const Timeline& timeline, const Event& event) {
    const Level& map = timeline.map();
    const Symbol source = map.symbolOf(event.source, event.guard);
    const QString amount = QString::number(event.amount);
    const QString place = Text::of(event.at, map.size());
    const QString name = Text::pieceName(map.legend, source);
    const auto burns = secondOfFire(timeline.game(), event.at);
    const QString fire = burns ? tr(", fire at %1 s").arg(*burns) : QString();
    const auto [down, across] = event.at - event.source;
    switch (event.type) {
    case Event::Type::Move:
        return (!map.size().containsBeside(event.source, event.at) ? tr("climb to %1")
                : std::max(std::abs(down), std::abs(across)) > 1   ? tr("leap to %1")
                                                                   : tr("move to %1"))
                   .arg(place) +
               fire;
    case Event::Type::Run: return tr("run on to %1").arg(place) + fire;
    case Event::Type::Slide: return tr("slide to %1").arg(place) + fire;
    case Event::Type::Jump: return tr("jump to %1").arg(place) + fire;
    case Event::Type::Turn: return tr("turn to face %1").arg(Text::arrow(directionLetters[event.amount]));
    case Event::Type::Fight:
        return tr("fight %1 at %2, %3 HP left")
            .arg(map.legend[source].name.empty() ? tr("the monster") : name, place, amount);
    case Event::Type::Door: return tr("%1 opens").arg(name);
    case Event::Type::Key: return tr("%1 is picked up").arg(name);
    case Event::Type::Drop: return tr("the keys are taken away");
    case Event::Type::Drain:
    case Event::Type::Refill:
        if (const GaugeUse use = gaugeUseOf(map.legend, map.rules); use != GaugeUse::Other)
            return tr("the hero now has %1").arg(describeGauge(use, event.amount));
        return (event.type == Event::Type::Drain ? tr("the gauge drops to %1") : tr("the gauge fills to %1"))
            .arg(amount);
    case Event::Type::Wait: return tr("wait at %1").arg(place);
    case Event::Type::Switch: return tr("%1 is flipped").arg(name);
    case Event::Type::Collect: return tr("%1 is collected, %2 left").arg(name, amount);
    case Event::Type::Hit: break;
    }
    const bool isCommonNoun = Legend()[source].tower && Legend()[source].name == map.legend[source].name;
    return tr("%1 at %2 hits for %3")
        .arg(isCommonNoun ? name.toLower() : name, Text::of(event.source, map.size()), amount);
}

} // namespace dunzou::ui
