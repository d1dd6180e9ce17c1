#pragma once

#include "solver/rules/level.h"
#include "solver/rules/mask.h"
#include "ui/render/moment.h"
#include "ui/render/theme.h"

namespace dunzou::ui {

/// How a piece is drawn: a ground that fills the cell, and a figure on it. Both follow from its traits, so a
/// piece that someone has just made up looks like what it does.
struct Look {
    enum class Ground { Floor, Wall, Rough, Free, Cracked, Wet, OneWay, Ice };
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
        Treasure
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

    [[nodiscard]] bool isBlank() const { return ground == Ground::Floor && figure == Figure::None; }
    [[nodiscard]] Look groundAlone() const { return {.ground = ground, .cost = cost, .exits = exits}; }
    [[nodiscard]] Look figureAlone() const {
        return {Ground::Floor, figure, 1, variant, letter, isSpent, -1, facing};
    }

    /// Differs whenever the drawing does.
    [[nodiscard]] QString key() const;
    [[nodiscard]] QColor groundColour(const Theme& theme) const;
    /// The figure's, or with none the ground's: all that is shown of a very small cell.
    [[nodiscard]] QColor colour(const Theme& theme) const;
};

} // namespace dunzou::ui
