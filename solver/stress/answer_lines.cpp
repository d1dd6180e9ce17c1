#include "solver/stress/answer_lines.h"

namespace dunzou {
namespace {

std::string_view trimmed(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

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
    for (std::string_view rest = trimmed(output); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        lines.push_back({trimmed(line), static_cast<int>(lines.size()) + 1});
    }
    return lines;
}

std::vector<AnswerLine> answerLinesOf(std::string_view output, const Problem& problem) {
    std::vector<AnswerLine> lines = linesOf(output);
    std::erase_if(lines, [&](const AnswerLine& line) { return tellsOfRoute(line.text, problem.output); });
    return lines;
}

} // namespace dunzou
