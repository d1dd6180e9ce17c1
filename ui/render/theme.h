#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace dunzou::ui {

/// Marks guesses and whatever has no meaning yet, in either theme.
inline constexpr QRgb doubtColour = 0xFFF5A800;

/// The map's colours. The window's own come from its QPalette.
///
/// Floor, heat, walls, dangers and the route each keep to a band of lightness, in that order, so that they
/// stay apart in grey and where a cell is too small for a shape.
struct Theme {
    bool isDark = false;
    QColor backdrop;
    QColor floor;
    QColor gridLine;
    QColor wall;
    QColor ink;
    QColor route;
    QColor rival;
    QColor pinned;
    QColor casing; ///< Outlines the route and the pieces, so that they stand out on any heat.
    QColor reach;
    QColor hit;
    QColor start;
    QColor goal;
    QColor fire;
    /// A search's cells. They keep to the heat's band.
    QColor visited;
    QColor revisited;
    QColor frontier;
    QColor current;
    QColor found;
    /// Premultiplied, by heat shade. Lightness runs one way, so the order survives in grey.
    std::array<QRgb, 256> heat{};

    /// The hue at a danger's lightness. A strength from 0 to 1 takes it further from the walls'.
    [[nodiscard]] QColor asDanger(const QColor& hue, double strength = 0.25) const;

    [[nodiscard]] static const Theme& light();
    [[nodiscard]] static const Theme& dark();
    /// For a black and white printer.
    [[nodiscard]] static const Theme& paper();
    [[nodiscard]] static const Theme& of(const QPalette& palette);
};

[[nodiscard]] QColor mixed(const QColor& from, const QColor& to, double share);
[[nodiscard]] QColor withAlpha(QColor colour, int alpha);

/// Near black or white, whichever reads on the colour.
[[nodiscard]] QColor inkOn(QRgb background);

} // namespace dunzou::ui
