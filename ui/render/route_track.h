#pragma once

#include "ui/render/drawn_route.h"
#include "ui/render/theme.h"
#include "ui/render/time_axis.h"

#include <QPainter>

/// Draws a route along an axis of time. The cost grows with the width, and hardly with the route.
namespace dunzou::ui {

/// An icon on the timeline.
struct TrackIcon {
    DrawnRoute::Highlight highlight;
    std::int64_t second = 0;
    QRectF square;
};

/// Puts an icon at each highlight, in a row of the given height at the top of the axis. Icons make way for
/// each other, and one that would end up far from its second is left out.
[[nodiscard]] std::vector<TrackIcon> placeIcons(const DrawnRoute& route, const TimeAxis& axis, double side);

/// Shades the fights, hatches the waits and the seconds that the rules add, and draws the damage so far as a
/// curve that rises to `top`.
void paintTrack(QPainter& painter, const DrawnRoute& route, const TimeAxis& axis, double top,
                const Theme& theme);

void paintTrackIcons(QPainter& painter, const DrawnRoute& route, std::span<const TrackIcon> icons,
                     const TimeAxis& axis, const Theme& theme);

} // namespace dunzou::ui
