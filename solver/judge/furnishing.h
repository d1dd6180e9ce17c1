#pragma once

#include "solver/analysis/random.h"
#include "solver/judge/legality.h"

/// What turns a layout into a case of a problem. Each function draws random numbers only for the mechanics
/// that the problem has, so adding a mechanic changes no other problem's maps. The map's ends are positions.
namespace dunzou::furnishing {

/// True for a start, a goal or a thing to collect.
[[nodiscard]] bool isEnd(const Level& map, Position at);
/// How many keys or things a map of this size may have and still be solved quickly. Each doubles the states.
[[nodiscard]] int affordableDoublings(Size size);

/// Clears the fewest cells that keep a start from a goal and from each thing to collect, doors, gates, timed
/// cells and forced portals included.
void clearWay(Level& map, const Problem& problem, const Cast& cast);

enum class Plenty { None, Some, All };

/// Adds keys and doors, fire, portals, things to collect and whatever else the problem counts, and turns the
/// ends into pieces if that is what the problem has. What it counts is added even with `Plenty::None`.
void addRarePieces(Level& map, const Problem& problem, const Cast& cast, Random& random, Plenty plenty);

/// Puts each key on the route, and then its door, so that all of them are needed.
void lockRoute(Level& map, const Cast& cast);

/// Lays a band of draining pieces across the map, as wide as the gauge is full.
void drainRoute(Level& map, const Cast& cast);

/// The pieces that a search has to remember: keys, switches, walls to break and the like.
[[nodiscard]] std::string symbolsThatAddStates(const Problem& problem);
/// Puts as many of those as can be solved near the start of an open map, each on its own so that the hero
/// can take any set of them. A full search then meets nearly every state on nearly every cell.
void addMostStates(Level& map, const Problem& problem, const Cast& cast);

/// Chooses the case's own numbers and facings. A time limit often falls right at the best time.
void chooseFields(Level& map, const Problem& problem, Random& random);

/// Puts the case's own gauge and time limit at one end of their ranges; the most helps the hero.
void setFieldsToExtreme(Level& map, const Problem& problem, std::int64_t Range::* end);

/// How many seconds the best route has to spare, if the case has a time limit of its own and a route without
/// it.
[[nodiscard]] std::optional<std::int64_t> slackOf(const Level& map, const Problem& problem);
/// Moves that limit so that the route has this many to spare, as far as its range allows.
void setSlack(Level& map, const Problem& problem, std::int64_t slack);

/// Each changes as little as it can, and gives false if that was not enough.
bool ensureRoute(Level& map, const Problem& problem, const Cast& cast);
bool ensureNoRoute(Level& map, const Problem& problem, const Cast& cast);

} // namespace dunzou::furnishing
