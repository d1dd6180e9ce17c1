#pragma once

#include "solver/rules/level.h"
#include "solver/rules/mask.h"
#include "ui/render/moment.h"
#include "ui/render/theme.h"

namespace dunzou::ui {

/// How a piece is drawn: a ground that fills the cell, and a figure on it. Both follow from its traits, so a
/// piece that someone has just made up looks like what it does, unless its author chose an icon or a colour.
struct Look {
    enum class Ground { Floor, Wall, Rough, Free, Cracked, Wet, OneWay, Ice, Painted };
    enum class Figure {
        None,
        Start,
        Goal,
        Tower,
        Fire,
        Door,
        Key,
        ForcedPortal,
        OptionalPortal,
        Monster,
        Refill,
        Lift,
        KeyTrap,
        Watcher,
        Spikes,
        TimedDoor,
        Switch,
        Gate,
        Treasure,
        Scenery ///< Has an icon, and no trait that would give it a figure.
    };

    /// As it stands at a moment, or else as the palette shows it.
    [[nodiscard]] static Look of(const Legend& legend, Symbol symbol, const Moment* moment = nullptr);

    Ground ground = Ground::Floor;
    Figure figure = Figure::None;
    int cost = 1;
    int variant = 0; ///< A tower's shape or -1 if it is deadly, the colour that a key or a switch shares with
                     ///< what it opens, or a monster's HP.
    char letter = ' ';
    bool isSpent = false; ///< It is gone, open or at rest; for a switch, flipped.
    int exits = -1; ///< The arrows on the ground, a bit for each of `fourWays`; -1 for a cell that can be
                    ///< left any way.
    int facing = allRound; ///< Of a tower that looks one way.
    char link = ' '; ///< The key of a door or the switch of a gate, unless that is its own letter in small.
    std::string_view icon; ///< One of `pieceIcons`, which gives the figure another shape.
    QRgb tint = 0; ///< The author's colour for the figure, or with none for the ground; 0 if none was chosen.

    [[nodiscard]] bool isBlank() const { return ground == Ground::Floor && figure == Figure::None; }
    /// True for slow or quick ground, which has its seconds in place of a figure.
    [[nodiscard]] bool showsCost() const {
        return figure == Figure::None && (ground == Ground::Rough || ground == Ground::Free);
    }
    /// The letter or the number that the figure carries, if any.
    [[nodiscard]] QString label() const;

    /// Differs whenever the drawing does.
    [[nodiscard]] QString key() const;
    [[nodiscard]] QColor groundColour(const Theme& theme) const;
    /// The figure's, or with none the ground's: all that is shown of a very small cell.
    [[nodiscard]] QColor colour(const Theme& theme) const;
};

} // namespace dunzou::ui
