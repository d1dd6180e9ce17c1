#include "solver/judge/drafting/sample_layouts.h"

#include "solver/io/formats/line_shapes.h"
#include "solver/rules/traits.h"

#include <algorithm>

namespace dunzou {
namespace {

using Role = ProblemDraft::Role;

struct SampleLine {
    QStringList words;
    int blankLinesBefore = 0;

    [[nodiscard]] bool isNumbers() const {
        return std::ranges::all_of(
            words, [](const QString& word) { return leadingNumber(word.toStdString()).has_value(); });
    }
};

/// One way in which the sample might be laid out.
struct Shape {
    bool isCounted;
    int linesBefore;
    int linesAfter;
    qsizetype rowsAt; ///< Among the numbers before the grid.
    qsizetype columnsAt;
};

/// Reads the whole sample in one shape.
class LayoutTrial {
public:
    LayoutTrial(std::span<const SampleLine> lines, const Shape& shape) : lines_(lines), shape_(shape) {}

    std::optional<SampleLayout> run() && {
        std::vector<std::int64_t> announced;
        if (shape_.isCounted && (!takeNumbers(announced) || announced.size() != 1))
            return std::nullopt;
        while (!lines_.empty() && !isAtZeros()) {
            if (!takeCase())
                return std::nullopt;
        }
        if (grids_.empty() ||
            (shape_.isCounted && (announced.front() != std::ssize(grids_) || !lines_.empty())))
            return std::nullopt;
        using enum Problem::Count;
        draft_.count = shape_.isCounted    ? Announced
                       : !lines_.empty()   ? UntilZeros
                       : grids_.size() > 1 ? UntilEnd
                                           : One;
        draft_.cases = {1, std::ssize(grids_)};
        return SampleLayout{std::move(draft_), std::move(grids_)};
    }

private:
    [[nodiscard]] bool isAtZeros() const {
        return lines_.size() == 1 && lines_.front().words.count("0") == lines_.front().words.size();
    }

    bool takeNumbers(std::vector<std::int64_t>& numbers) {
        if (lines_.empty() || !lines_.front().isNumbers())
            return false;
        for (const QString& word : lines_.front().words)
            numbers.push_back(word.toLongLong());
        lines_ = lines_.subspan(1);
        return true;
    }

    bool takeLines(int count, std::vector<ProblemDraft::Line>& lines, std::vector<std::int64_t>& all) {
        for (; count > 0; --count) {
            const std::size_t before = all.size();
            if (!takeNumbers(all))
                return false;
            ProblemDraft::Line& line = lines.emplace_back();
            for (auto at = static_cast<qsizetype>(before); at < std::ssize(all); ++at) {
                const Role side =
                    at == shape_.rowsAt ? (at == shape_.columnsAt ? Role::Size : Role::Rows) : Role::Columns;
                line.push_back({all[at],
                                at == shape_.rowsAt || at == shape_.columnsAt ? side : Role::Unused,
                                {all[at], all[at]}});
            }
        }
        return true;
    }

    bool takeCase() {
        const int gap = lines_.front().blankLinesBefore;
        std::vector<ProblemDraft::Line> lines;
        std::vector<std::int64_t> numbers;
        if (!takeLines(shape_.linesBefore, lines, numbers) ||
            std::max(shape_.rowsAt, shape_.columnsAt) >= std::ssize(numbers))
            return false;
        const std::int64_t rows = numbers[shape_.rowsAt];
        const std::int64_t columns = numbers[shape_.columnsAt];
        if (rows < 1 || rows > std::min<std::int64_t>(std::ssize(lines_), maxMapSide) || columns > maxMapSide)
            return false;
        std::string grid;
        for (const SampleLine& row : lines_.first(rows)) {
            const std::string cells = row.words.join("").toStdString();
            if (std::ssize(cells) != columns || (row.words.size() != 1 && row.words.size() != columns) ||
                !std::ranges::all_of(cells, [](char c) { return isSymbol(c); }))
                return false;
            draft_.isSpaced = draft_.isSpaced || row.words.size() > 1;
            grid += cells;
        }
        lines_ = lines_.subspan(rows);
        lines.emplace_back();
        if (!takeLines(shape_.linesAfter, lines, numbers))
            return false;
        std::ranges::copy(
            grid,
            grids_.emplace_back(Size{static_cast<int>(rows), static_cast<int>(columns)}).values().begin());
        if (grids_.size() == 1)
            draft_.lines = lines;
        else
            draft_.gap = std::min(gap, 9);
        return widenRanges(lines);
    }

    /// False if this case's lines have other lengths than the first one's.
    bool widenRanges(const std::vector<ProblemDraft::Line>& lines) {
        if (!std::ranges::equal(lines, draft_.lines, {}, &ProblemDraft::Line::size,
                                &ProblemDraft::Line::size))
            return false;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            for (std::size_t i = 0; i < lines[line].size(); ++i) {
                Range& range = draft_.lines[line][i].range;
                range = {std::min(range.least, lines[line][i].example),
                         std::max(range.most, lines[line][i].example)};
            }
        }
        return true;
    }

    std::span<const SampleLine> lines_;
    Shape shape_;
    ProblemDraft draft_;
    std::vector<Grid<Symbol>> grids_;
};

} // namespace

std::vector<SampleLayout> layoutsOf(const QString& input) {
    std::vector<SampleLine> lines;
    int blankLines = 0;
    for (const QString& line : input.split('\n')) {
        if (const QString text = line.simplified(); text.isEmpty())
            ++blankLines;
        else
            lines.push_back({text.split(' '), std::exchange(blankLines, 0)});
    }
    std::vector<SampleLayout> layouts;
    constexpr std::array<std::pair<int, int>, 9> sides{
        {{0, 1}, {1, 0}, {1, 2}, {2, 1}, {0, 2}, {2, 0}, {0, 0}, {1, 1}, {2, 2}}};
    for (const auto& [before, after] : {std::pair{1, 0}, {2, 0}, {1, 1}, {3, 0}, {2, 1}, {1, 2}}) {
        for (const auto& [rowsAt, columnsAt] : sides) {
            for (const bool isCounted : {true, false}) {
                if (auto layout = LayoutTrial(lines, {isCounted, before, after, rowsAt, columnsAt}).run())
                    layouts.push_back(std::move(*layout));
            }
        }
    }
    return layouts;
}

} // namespace dunzou
