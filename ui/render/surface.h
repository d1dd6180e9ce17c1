#pragma once

#include "ui/document/area.h"
#include "ui/render/theme.h"

#include <QPainter>

#include <functional>
#include <span>

namespace dunzou::ui {

/// A premultiplied colour for each cell, by a code.
struct Coat {
    std::array<QRgb, 256> colours{};
    /// Gives the codes of every `stride`th cell of a row.
    std::function<void(Position first, int stride, std::span<std::uint8_t> codes)> codesOfRow;

    [[nodiscard]] Coat fadedTo(double opacity) &&;
};

using Drawing = std::function<void(QPainter&, QRectF)>;

/// A drawing for each cell, by a code. The code 0 stands for none.
struct Stamps {
    using Code = std::uint16_t;

    /// The codes are 0 to begin with.
    std::function<void(Position first, std::span<Code> codes)> codesOfRow;
    /// Gives a key that differs whenever the drawing does, and the drawing.
    std::function<std::pair<QString, Drawing>(Code code)> drawingOf;
};

/// Where a map is being drawn: a painter in pixels, and how cells fall on it.
struct Surface {
    /// On screen, speed comes first: pieces are cached sprites, and far views a pixel a cell.
    /// A figure is drawn with shapes throughout, so that SVG and PDF are true vectors.
    enum class Medium { Screen, Figure };

    QPainter& painter;
    const Theme& theme;
    QPointF origin; ///< The map's top left corner.
    double cellSize;
    QRect cells; ///< Those to draw; within one floor.
    Medium medium = Medium::Screen;

    [[nodiscard]] QRectF rectOf(QRect area) const {
        return {origin + QPointF(area.topLeft()) * cellSize, QSizeF(area.size()) * cellSize};
    }
    [[nodiscard]] QRectF rectOf(Position at) const { return rectOf(areaOf({1, 1}, at)); }
    [[nodiscard]] QPointF centreOf(QPointF cell) const {
        return origin + (cell + QPointF(0.5, 0.5)) * cellSize;
    }

    /// A cell's square, but never so small that what is drawn in it would be lost.
    [[nodiscard]] QRectF noticeable(QPointF cell, double leastSide) const {
        const double side = std::max(cellSize, leastSide);
        return {centreOf(cell) - QPointF(side, side) / 2, QSizeF(side, side)};
    }

    /// In pixels. Below the first a piece is a square, and below the second a plain silhouette.
    static constexpr double smallestShape = 4;
    static constexpr double smallestDetail = 11;

    [[nodiscard]] bool showsShapes() const { return cellSize >= smallestShape; }
    [[nodiscard]] bool hasSprites() const { return showsShapes() && medium == Medium::Screen; }
    [[nodiscard]] bool showsDetail() const { return cellSize >= smallestDetail; }
    [[nodiscard]] bool showsNumbers() const { return cellSize >= 20; }

    /// Lays the coats over each other, on `ground` unless that is clear. Takes at most one sample a pixel, so
    /// its cost does not grow with the map, and several coats at once cost little more than one.
    void fillCells(std::span<const Coat> coats, QRgb ground = 0) const;
    void fillCells(const Coat& coat) const { fillCells({&coat, 1}); }

    /// Draws `draw(painter, rect)` in a cell. On screen it is drawn once for each key, size and theme.
    void stamp(Position at, const QString& key, const Drawing& draw) const;
    /// The same for many cells, and several times quicker. Requires a surface that shows shapes.
    void stampCells(const Stamps& stamps) const;

    /// A clear image of one row of `cells`, at the screen's resolution. Drawing a row at a time is several
    /// times quicker than drawing each sprite or line by itself.
    [[nodiscard]] QImage rowStrip() const;
    void drawStrip(int row, const QImage& strip) const;

private:
    [[nodiscard]] QImage sprite(const QString& key, const Drawing& draw) const;
};

/// A cell size for the screen. All but the smallest are whole device pixels, which sprites and strips rely
/// on.
[[nodiscard]] double wholePixels(double cellSize, double devicePixelRatio);

/// Text centred in `box`, `height` pixels tall, or smaller if it would not fit.
void drawFitted(QPainter& painter, QRectF box, const QString& text, double height, bool bold = false);

} // namespace dunzou::ui
