#pragma once

#include "solver/analysis/what_if.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"

/// What a legend has a use for, so that the window can leave out the rest. It goes by the legend and not by
/// the cells, or words and controls would come and go under the brush.
namespace dunzou::ui {

[[nodiscard]] inline bool hasDamage(const Legend& legend) {
    return std::ranges::any_of(legend.kinds(), [&](Symbol kind) { return !legend[kind].tower->deadly; });
}

[[nodiscard]] inline bool hasGauge(const Level& map) {
    return !symbolsWhere(map.legend.pieces(), &Piece::drain).empty() || Gauge::isUsedUnder(map.rules);
}

/// "6 damage · 13 s", or "13 s" where nothing can hurt.
[[nodiscard]] inline QString inWords(Score score, const Level& map) {
    return hasDamage(map.legend) ? Text::of(score, map.rules.unit)
                                 : Text::time(score.seconds, map.rules.unit);
}

[[nodiscard]] inline QString inWords(const Answer& answer, const Level& map) {
    return answer.status == Status::Solved ? inWords(answer.score, map) : headline(answer);
}

/// Marks an answer that rests on guessed meanings.
[[nodiscard]] inline QString qualified(const QString& answer, bool isProvisional) {
    return isProvisional ? Text::tr("%1 (provisional)").arg(answer) : answer;
}

} // namespace dunzou::ui
