#include "ui/panels/event_list_model.h"

#include "solver/rules/mechanics/fire.h"
#include "solver/text/text.h"
#include "ui/render/icons.h"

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
    if (role != Qt::DisplayRole && role != Qt::DecorationRole)
        return {};
    const Event event = eventAt(index.row());
    const Level& map = route_->timeline().map();
    const Symbol source = map.cells[event.source];
    if (role == Qt::DecorationRole)
        return event.type == Event::Type::Move ? drawnIcon([](QPainter&, QRectF, const Theme&) {})
                                               : pieceIcon(map.legend, source);

    const QString second = QString::number(event.second);
    const QString amount = QString::number(event.amount);
    const QString place = Text::of(event.at);
    const QString name = Text::pieceName(map.legend, source);
    const auto burns = secondOfFire(route_->timeline().game(), event.at);
    const QString fire = burns ? tr(", fire at %1 s").arg(*burns) : QString();
    switch (event.type) {
    case Event::Type::Move: return tr("%1 s: move to %2").arg(second, place) + fire;
    case Event::Type::Jump: return tr("%1 s: jump to %2").arg(second, place) + fire;
    case Event::Type::Fight: return tr("%1 s: fight at %2, %3 HP left").arg(second, place, amount);
    case Event::Type::Door: return tr("%1 s: %2 opens").arg(second, name);
    case Event::Type::Key: return tr("%1 s: %2 is picked up").arg(second, name);
    case Event::Type::Drain: return tr("%1 s: the gauge drops to %2").arg(second, amount);
    case Event::Type::Refill: return tr("%1 s: the gauge fills to %2").arg(second, amount);
    case Event::Type::Hit: break;
    }
    const bool isCommonNoun = Legend()[source].tower && Legend()[source].name == map.legend[source].name;
    return tr("%1 s: %2 at %3 hits for %4")
        .arg(second, isCommonNoun ? name.toLower() : name, Text::of(event.source), amount);
}

} // namespace dunzou::ui
