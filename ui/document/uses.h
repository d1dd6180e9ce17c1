#pragma once

#include "solver/analysis/what_if.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"

/// What a legend has a use for, so that the window can leave out the rest. It goes by the legend and not by
/// the cells, or words and controls would come and go under the brush.
namespace dunzou::ui {

[[nodiscard]] inline bool hasDamage(const Legend& legend) {
    return !legend.kinds().empty();
}

[[nodiscard]] inline bool hasGauge(const Legend& legend) {
    return !symbolsWhere(legend.pieces(), &Piece::drain).empty();
}

/// "6 damage · 13 s", or "13 s" where nothing can hurt.
[[nodiscard]] inline QString inWords(Score score, const Legend& legend) {
    return hasDamage(legend) ? Text::of(score) : Text::tr("%1 s").arg(score.seconds);
}

[[nodiscard]] inline QString inWords(const Answer& answer, const Legend& legend) {
    return answer.status == Status::Solved ? inWords(answer.score, legend) : headline(answer);
}

/// Marks an answer that rests on guessed meanings.
[[nodiscard]] inline QString qualified(const QString& answer, bool isProvisional) {
    return isProvisional ? Text::tr("%1 (provisional)").arg(answer) : answer;
}

} // namespace dunzou::ui
