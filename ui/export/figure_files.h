#pragma once

#include "solver/io/files/destination.h"
#include "ui/export/figure.h"

#include <QImage>

/// Each function throws ExportError if it cannot draw what is asked, WriteError if it cannot write that, and
/// Cancelled if it is cancelled. In each case it leaves the disk as it was.
namespace dunzou::ui {

struct ExportError {
    QString reason;
};

/// Qt Svg is optional.
[[nodiscard]] bool canWriteSvg();

[[nodiscard]] QImage renderImage(const Figure& figure, double scale);

/// PNG, SVG or PDF, by the path's suffix. Only PNG has a scale.
void writeFigure(const Figure& figure, const Destination& destination, double scale,
                 const std::stop_token& stop = {});

/// A route and how long to follow it. The route is null where a wave plays, or a search, whose steps count as
/// seconds.
struct Playable {
    RoutePointer route;
    std::int64_t seconds = 0;
};

/// One frame for each second from 0: `walk.png` gives `walk-0000.png` and on, and `walk.pdf` has a page for
/// each.
void writeFrames(const Figure& figure, const Playable& played, const Destination& destination, double scale,
                 const std::stop_token& stop = {}, const Progress& progress = {});

/// The same as a GIF that loops and holds its last frame. A long run is thinned out, and a large map is drawn
/// smaller.
void writeGif(const Figure& figure, const Playable& played, const Destination& destination, double scale,
              const std::stop_token& stop = {}, const Progress& progress = {});
/// The scale at which that draws the figure.
[[nodiscard]] double scaleInGif(const Figure& figure, double scale);

/// A PDF on A4: all the maps to solve by hand, and then the answers. Returns false if any of those is
/// incomplete.
bool writeHandout(const Cases& cases, const QString& title, const Destination& destination,
                  const std::stop_token& stop = {}, const Progress& progress = {});

/// One line for each event.
void writeEventsCsv(const Playable& played, const Destination& destination, const std::stop_token& stop = {});

} // namespace dunzou::ui
