#pragma once

#include "solver/judge/legality.h"
#include "solver/judge/random.h"

/// What turns a layout into a case of a problem. Each function draws random numbers only for the mechanics
/// that the problem has, so adding a mechanic changes no other problem's maps. The map's ends are positions.
namespace dunzou::furnishing {

/// Clears the fewest cells that keep a start from a goal, doors and forced portals included.
void clearWay(Level& map, const Problem& problem, const Cast& cast);

/// Adds keys and doors, fire, portals and whatever else the problem counts, and turns the ends into pieces if
/// that is what the problem has.
void addRarePieces(Level& map, const Problem& problem, const Cast& cast, Random& random);

/// Chooses the case's own numbers. A time limit often falls right at the best time.
void chooseFields(Level& map, const Problem& problem, Random& random);

/// Each changes as little as it can, and gives false if that was not enough.
bool ensureRoute(Level& map, const Problem& problem, const Cast& cast);
bool ensureNoRoute(Level& map, const Problem& problem, const Cast& cast);

} // namespace dunzou::furnishing
