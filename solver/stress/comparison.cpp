#include "solver/stress/comparison.h"

#include "solver/text/excerpt.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

/// The excerpt's lines, and the index of the one asked for, which is one past the last if the text has ended.
std::pair<QStringList, int> linesAround(std::string_view text, int line, int mostLines) {
    const Excerpt excerpt = excerptAround(text, std::max(line, 1), mostLines);
    const QStringList lines = text.empty() ? QStringList() : excerpt.text.split('\n');
    return {lines, std::min(excerpt.lineIndex, static_cast<int>(lines.size()))};
}

} // namespace

Comparison::Comparison(const Trial& trial, int mostLines) {
    int expectedRow = 0;
    int actualRow = 0;
    std::tie(expected, expectedRow) = linesAround(trial.expected, trial.expectedLine, mostLines);
    std::tie(actual, actualRow) = linesAround(trial.actual, trial.verdict.line, mostLines);
    if (trial.verdict.line == 0)
        return;
    row = std::max(expectedRow, actualRow);
    expected.insert(0, *row - expectedRow, {});
    actual.insert(0, *row - actualRow, {});

    const QString want = expected.value(*row);
    const QString give = actual.value(*row);
    const auto [wanted, given] = std::ranges::mismatch(want, give);
    column = static_cast<int>(wanted - want.begin());
    const bool spaceDiffers =
        (wanted != want.end() && wanted->isSpace()) || (given != give.end() && given->isSpace());
    for (QStringList* lines : {&expected, &actual}) {
        if (lines->size() == *row)
            *lines << Text::tr("(the output ends here)");
        else if (lines->at(*row).isEmpty())
            (*lines)[*row] = Text::tr("(an empty line)");
        else if (spaceDiffers)
            (*lines)[*row].replace(' ', u'·').replace('\t', u'→');
    }
}

} // namespace dunzou
