#pragma once

#include "ui/render/drawn_route.h"
#include "ui/render/heat.h"

namespace dunzou::ui {

/// How much of an out-of-date overlay shows.
inline constexpr double staleOpacity = 0.3;

/// A cell singled out.
struct Mark {
    enum class Style { Fault, Hint };

    Position at;
    Style style = Style::Fault;
    QString label;
};

/// Everything that is drawn of a map. The overlays may be null, and are always of the map's size.
struct Picture {
    MapPointer map;
    std::shared_ptr<const Heat> heat;
    std::shared_ptr<const BitGrid> reachable;
    RoutePointer route;
    RoutePointer rival;
    std::vector<Mark> marks;
    Moment moment;
    std::optional<QPointF> hero; ///< In cells.
    bool routeIsStale = false;
    bool heatIsStale = false;
    bool gridLines = true;

    /// Puts the playhead at this second of `played`, which may be null.
    void setMoment(const DrawnRoute* played, double second) {
        moment = {static_cast<std::int64_t>(second), {}};
        hero.reset();
        if (played != nullptr) {
            moment.paid = played->timeline().stateAt(moment.second).spent;
            hero = played->heroAt(second);
        }
    }
};

} // namespace dunzou::ui
