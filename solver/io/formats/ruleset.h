#pragma once

#include "solver/rules/level.h"

#include <span>

namespace dunzou {

/// Pieces and rules: what the levels of a document can share. A level follows each shared piece or rule that
/// it agrees with, and has overridden each that it does not.
struct Ruleset {
    Legend legend;
    Rules rules;

    [[nodiscard]] static Ruleset of(const Level& level) { return {level.legend, level.rules}; }
    /// For each piece and rule, what more than half of the levels have, if they agree that far. Requires a
    /// level.
    [[nodiscard]] static Ruleset commonTo(std::span<const std::shared_ptr<const Level>> levels);

    friend bool operator==(const Ruleset&, const Ruleset&) = default;
};

/// Calls `visit` with a pointer to each member of Rules.
template <class Visit>
void forEachRule(Visit visit) {
    visit(&Rules::damage);
    visit(&Rules::objective);
    visit(&Rules::maxDamage);
    visit(&Rules::gauge);
    visit(&Rules::timeLimit);
    visit(&Rules::startCosts);
    visit(&Rules::extraSeconds);
    visit(&Rules::moves);
    visit(&Rules::turns);
    visit(&Rules::startsOnWalls);
    visit(&Rules::unit);
    visit(&Rules::wait);
}

[[nodiscard]] inline std::optional<Piece> pieceIn(const Legend& legend, Symbol symbol) {
    return legend.has(symbol) ? std::optional(legend[symbol]) : std::nullopt;
}

} // namespace dunzou
