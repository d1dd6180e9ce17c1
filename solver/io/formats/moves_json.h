#pragma once

#include "solver/io/formats/json.h"
#include "solver/io/formats/json_writer.h"
#include "solver/rules/level.h"

namespace dunzou {

// The rules of moving in JSON, as documents and problem files both spell them.

/// True for `moves`, `turns`, `wait`, `start_on_wall` and `counts`.
[[nodiscard]] bool isRuleOfMoving(std::string_view key);
/// Reads a member with one of those keys. A `turns` of null or false means none.
void readRuleOfMoving(Json member, Rules& rules);
/// Fails at `blamed` if the rules have turns and moves that do not go together.
void requireTurnsToFitMoves(const Rules& rules, Json blamed);

/// Writes the members that differ from `usual`.
void writeRulesOfMoving(const Rules& rules, const Rules& usual, JsonWriter& json);
/// True if that writes anything against the defaults.
[[nodiscard]] bool hasRulesOfMoving(const Rules& rules);

/// Reads `U`, `D`, `L` or `R`.
[[nodiscard]] char readFacing(Json json);

/// On a map of one floor, the floor may be left out.
[[nodiscard]] Position readPosition(Json json, Size size);
/// Writes `[row, column]`, or `[row, column, floor]` on a map of several floors.
void writePosition(Position at, Size map, JsonWriter::Spacing spacing, JsonWriter& json);

} // namespace dunzou
