#pragma once

#include "solver/problems/problem.h"

namespace dunzou {

/// A problem's symbols, sorted by the part that they can play in a made-up map.
struct Cast {
    explicit Cast(const Problem& problem);

    Symbol floor;
    /// What layouts use for their walls: a wall, or where there is none, whatever is hardest to pass.
    Symbol obstacle;
    /// What can be strewn about in any number: towers, monsters, rough ground, refills.
    std::string common;
    /// The one of those that is worst to walk on, or else floor.
    Symbol costliest;
    bool hasTowers;
    bool movesPlainly; ///< The hero has the four steps, on one floor, and no piece steers him.
};

/// Whether the cell is on the map's edge, and the problem wants a frame there.
[[nodiscard]] bool isInFrame(const Problem& problem, Size size, Position at);

/// Takes a tower away. One that blocks leaves a wall, so that no other sees any further.
void blind(Level& map, Position tower);

/// Puts the ends, what is under them and the frame as the judge wants them, and takes away portals that have
/// lost their twins. False if the map still breaks a promise about its symbols.
bool mendSymbols(Level& map, const Problem& problem);

/// A map of these cells with its ends as positions, as far apart as the problem lets them be.
[[nodiscard]] Level withEndsApart(Grid<Symbol> cells, const Problem& problem);

/// An empty case to start drawing on, with its ends, its frame and its numbers.
[[nodiscard]] Level blankCase(const Problem& problem, Size size);

/// As `mendSymbols`, and false too if it breaks any other promise.
bool makeLegal(Level& map, const Problem& problem);

} // namespace dunzou
