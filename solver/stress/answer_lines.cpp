#include "solver/stress/answer_lines.h"

#include "solver/judge/output_check.h"

namespace dunzou {
namespace {

bool tellsOfRoute(std::string_view line, const OutputFormat& output) {
    if (output.states(Slot::Timeline) && (output.move.match(line) || output.fight.match(line)))
        return true;
    return std::ranges::any_of(output.found, [&](const LineTemplate& sentence) {
        // Where any route will do, so will any length.
        const bool mayDiffer =
            sentence.isOnly(Slot::Moves) || (output.acceptsAnyRoute && sentence.has(Slot::Cost));
        return mayDiffer && (line.empty() || sentence.match(line));
    });
}

} // namespace

std::vector<AnswerLine> linesOf(std::string_view output) {
    std::vector<AnswerLine> lines;
    for (OutputLines rest(output); !rest.atEnd();)
        lines.push_back({rest.take(), rest.number()});
    return lines;
}

std::vector<AnswerLine> answerLinesOf(std::string_view output, const Problem& problem) {
    std::vector<AnswerLine> lines = linesOf(output);
    std::erase_if(lines, [&](const AnswerLine& line) { return tellsOfRoute(line.text, problem.output); });
    return lines;
}

} // namespace dunzou
