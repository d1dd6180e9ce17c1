#include "solver/judge/advice.h"

#include "solver/text/piece_words.h"
#include "solver/text/text.h"

namespace dunzou {

QString Words::ofSymbols(const std::string& symbols) const {
    return symbols.empty() ? Text::tr("cell") : describePieces(problem_.legend(), symbols);
}

Words::Gauge Words::gauge() const {
    switch (gaugeUseOf(problem_.legend(), problem_.rules)) {
    case GaugeUse::Breaks:
        return {problem_.rules.gauge == 1 ? Text::tr("whether a wall has been broken yet")
                                          : Text::tr("how many walls have been broken"),
                Text::tr("broken wall"), "broken"};
    case GaugeUse::BreaksInARow:
        return {Text::tr("how many obstacles in a row have been crossed"), Text::tr("obstacle in a row"),
                "inARow"};
    case GaugeUse::Jumps: return {Text::tr("how many jumps have been made"), Text::tr("jump"), "jumps"};
    case GaugeUse::Steps: return {Text::tr("how many steps the hero has left"), Text::tr("step"), "left"};
    case GaugeUse::Other: break;
    }
    return {Text::tr("how much the gauge holds"), Text::tr("draining step"), "left"};
}

QString indexedBy(const QString& index) {
    return Text::tr("Index the visited array by that too, as in visited[row][column][%1].").arg(index);
}

} // namespace dunzou
