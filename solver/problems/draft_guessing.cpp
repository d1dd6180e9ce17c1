#include "solver/io/formats/line_shapes.h"
#include "solver/problems/draft.h"
#include "solver/rules/traits.h"

#include <QRegularExpression>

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
class Trial {
public:
    Trial(std::span<const SampleLine> lines, const Shape& shape) : lines_(lines), shape_(shape) {}

    std::optional<ProblemDraft> run() && {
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
        guessPieces();
        return std::move(draft_);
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
                line.push_back(
                    {all[at], at == shape_.rowsAt || at == shape_.columnsAt ? side : Role::Unused});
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
        if (rows < 1 || rows > std::ssize(lines_))
            return false;
        std::string& grid = grids_.emplace_back();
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
        draft_.longestSide = static_cast<int>(
            std::min<std::int64_t>(std::max<std::int64_t>({draft_.longestSide, rows, columns}), maxMapSide));
        if (grids_.size() == 1)
            draft_.lines = lines;
        else
            draft_.gap = std::min(gap, 9);
        return std::ranges::equal(lines, draft_.lines, {}, &ProblemDraft::Line::size,
                                  &ProblemDraft::Line::size);
    }

    /// The first of the candidates that stands exactly once in every case.
    [[nodiscard]] std::optional<Symbol> singleAmong(std::string_view candidates) const {
        const auto found = std::ranges::find_if(candidates, [this](char symbol) {
            return std::ranges::all_of(
                       grids_,
                       [=](const std::string& grid) { return std::ranges::count(grid, symbol) == 1; }) &&
                   actAlike(draft_.pieces.at(symbol), {});
        });
        return found == candidates.end() ? std::nullopt : std::optional(*found);
    }

    void guessPieces() {
        Legend::Pieces& pieces = draft_.pieces;
        for (const std::string& grid : grids_) {
            for (const Symbol symbol : grid)
                pieces.try_emplace(symbol);
        }
        const bool isBinary = pieces.begin()->first >= '0' && pieces.rbegin()->first <= '1';
        for (auto& [symbol, piece] : pieces) {
            const auto small = static_cast<Symbol>(std::tolower(symbol));
            if (std::isdigit(symbol) != 0 && !isBinary)
                piece.cost = symbol - '0';
            else if (symbol == '#' || symbol == '1' ||
                     (!pieces.contains('#') && (symbol == 'X' || symbol == '*')))
                piece.wall = true;
            else if (small != symbol && pieces.contains(small))
                pieces[*(piece.door = small)].key = true;
            else
                piece.fire = symbol == 'F';
        }
        const auto start = singleAmong("S@$sJAY*");
        if (start)
            pieces[*start].start = true;
        const auto goal = singleAmong("GT!gE^BDX=e");
        if (goal)
            pieces[*goal].goal = true;
        draft_.startsInCorner = !start;
        draft_.goal = goal    ? ProblemDraft::Goal::Symbols
                      : start ? ProblemDraft::Goal::Border
                              : ProblemDraft::Goal::Corner;
    }

    std::span<const SampleLine> lines_;
    Shape shape_;
    ProblemDraft draft_;
    std::vector<std::string> grids_;
};

} // namespace

std::optional<ProblemDraft> draftFromSample(const QString& input) {
    std::vector<SampleLine> lines;
    int blankLines = 0;
    for (const QString& line : input.split('\n')) {
        if (const QString text = line.simplified(); text.isEmpty())
            ++blankLines;
        else
            lines.push_back({text.split(' '), std::exchange(blankLines, 0)});
    }
    // The plainest shapes come first.
    constexpr std::array<std::pair<int, int>, 9> sides{
        {{0, 1}, {1, 0}, {1, 2}, {2, 1}, {0, 2}, {2, 0}, {0, 0}, {1, 1}, {2, 2}}};
    for (const auto& [before, after] : {std::pair{1, 0}, {2, 0}, {1, 1}, {3, 0}, {2, 1}, {1, 2}}) {
        for (const auto& [rowsAt, columnsAt] : sides) {
            for (const bool isCounted : {true, false}) {
                if (auto draft = Trial(lines, {isCounted, before, after, rowsAt, columnsAt}).run())
                    return draft;
            }
        }
    }
    return std::nullopt;
}

void guessSentences(const QString& output, ProblemDraft& draft) {
    static const QRegularExpression caseNumber(R"(^(\D*[A-Za-z]\D*)\d+(?=\D*[:.]\s*\S))");
    static const QRegularExpression cost(R"((?<![-\d])\d+(?=\D*$))");
    static const QRegularExpression route("^[LRUD]+$");
    QStringList found;
    QStringList others;
    for (QString line : output.split('\n', Qt::SkipEmptyParts)) {
        line = line.trimmed()
                   .replace('{', "{{")
                   .replace(caseNumber, "\\1{case}")
                   .replace(cost, "{cost}")
                   .replace(route, "{moves}");
        if (!line.isEmpty())
            (line.contains("{cost}") || draft.count == Problem::Count::One ? found : others) << line;
    }
    const bool isYes = !found.isEmpty() && found.first().compare("yes", Qt::CaseInsensitive) == 0;
    if (isYes || found.join("").contains("{cost}"))
        draft.found = (draft.count == Problem::Count::One ? found.join('\n') : found.first()).toStdString();
    else
        others += found;
    if (isYes || !others.isEmpty())
        draft.none = isYes ? (found.first() == "YES" ? "NO" : "No") : others.first().toStdString();
}

} // namespace dunzou
