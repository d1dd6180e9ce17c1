#include "solver/io/formats/line_shapes.h"
#include "solver/io/formats/preview.h"
#include "solver/problems/problem.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace dunzou {
namespace {

using Count = Problem::Count;

/// How many of the line's first fields are numbers, up to `most`.
int leadingNumbers(std::string_view line, int most) {
    int count = 0;
    for (; count < most && leadingNumber(line); line = afterFirstField(line))
        ++count;
    return count;
}

std::string_view afterFields(std::string_view line, int count) {
    for (; count > 0; --count)
        line = afterFirstField(line);
    return line;
}

class InputReader {
public:
    InputReader(const Problem& problem, std::string_view text, Reading& reading)
        : problem_(problem), symbols_(problem.alphabet.listed),
          scanner_(text, reading, meaningOfHash(text), symbols_), reading_(reading),
          headerLength_(problem.numbersIn(problem.input.front())) {}

    void read() {
        if (!moreData())
            return;
        const Place countPlace = scanner_.place();
        announced_ = readCount();
        readCases();
        if (announced_ && *announced_ != casesSeen_)
            throw Diagnostic{
                countPlace,
                Text::tr("%1 announced, %2 present").arg(Text::cases(*announced_)).arg(casesSeen_)};
        if (problem_.count == Count::UntilZeros && !isClosed_)
            reading_.note(Repair::NoZeros, {scanner_.place().line + 1, 1});
        reading_.file().layout.blankLinesAtEnd = scanner_.takeBlankLines();
    }

private:
    /// One of a case's fields, other than its size.
    struct Number {
        std::string field;
        Place place;
        std::int64_t value = 0;
        std::vector<std::int64_t> others; ///< The rest of an end's numbers.
    };

    [[nodiscard]] bool startsCase(std::string_view line) const {
        return leadingNumbers(line, headerLength_) == headerLength_;
    }
    [[nodiscard]] bool isLoneHeaderOfCase(std::string_view line) const {
        return startsCase(line) && afterFields(line, headerLength_).empty();
    }
    [[nodiscard]] bool isComplete() const {
        return isClosed_ || casesSeen_ == (problem_.count == Count::One ? 1 : announced_.value_or(-1));
    }

    /// A line of nothing but this problem's symbols, unless it is a word such as "Input" of another width.
    [[nodiscard]] bool couldBeRow(std::string_view line) const {
        static const QRegularExpression word(R"(^[A-Z][a-z]{3,}\d*$)");
        line = line.substr(0, 2 * maxMapSide);
        if (isSpacedRow(line))
            return std::ranges::all_of(line, [this](char c) { return c == ' ' || symbols_.contains(c); });
        return symbols_.containsAll(line) &&
               (std::ssize(line) == lastWidth_ || !QString::fromLatin1(QByteArrayView(line)).contains(word));
    }

    /// A header, perhaps with the rows run on behind it.
    [[nodiscard]] bool couldBeCase(std::string_view line) const {
        const auto belongs = [this](char c) {
            return c == ' ' || (c >= '0' && c <= '9') || symbols_.contains(c);
        };
        return startsCase(line) &&
               (headerLength_ > 2 || std::ranges::all_of(line.substr(0, 2 * maxMapSide), belongs));
    }

    /// An answer may be a bare number, so it is told from data by the heading above it.
    [[nodiscard]] bool isAnswer(std::string_view line) const {
        const auto fits = [line](const LineTemplate& sentence) { return sentence.match(line).has_value(); };
        const OutputFormat& output = problem_.output;
        return isBelowHeading_ && (isComplete() || !startsCase(line)) &&
               (std::ranges::any_of(output.found, fits) ||
                (output.none && std::ranges::any_of(*output.none, fits)));
    }

    /// Skips whatever stands between cases and can be no part of one.
    bool moreData() {
        while (scanner_.more()) {
            const std::string_view line = scanner_.rest();
            if (isAnswer(line)) {
                scanner_.note(Repair::Prose);
                scanner_.skipLine();
            } else if (!couldBeCase(line) && isProse(line) && !couldBeRow(line)) {
                scanner_.skipProse();
                isBelowHeading_ = casesSeen_ > 0;
            } else {
                return true;
            }
        }
        return false;
    }

    std::optional<std::int64_t> readCount() {
        const std::string_view line = scanner_.rest();
        const bool expected = problem_.count == Count::Announced;
        // One number more than a header has begins with a count only where one is expected.
        const bool isThere = isLoneNumber(line)
                                 ? expected || headerLength_ > 1
                                 : expected && leadingNumbers(line, headerLength_ + 1) > headerLength_;
        if (!isThere) {
            if (expected)
                scanner_.note(Repair::NoCount);
            return std::nullopt;
        }
        if (!expected)
            scanner_.note(Repair::StrayCount);
        const auto announced = leadingNumber(line);
        if (announced > maxCases)
            throw Diagnostic{scanner_.place(), tooManyCases()};
        if (scanner_.takeBlankLines() > 0)
            scanner_.note(Repair::BlankLines);
        scanner_.skipField();
        return announced;
    }

    void readCases() {
        constexpr int mostErrorsToPass = 1000;
        std::optional<Diagnostic> firstError;
        for (int errors = 0; errors < mostErrorsToPass && moreData();) {
            const Place place = scanner_.place();
            try {
                if (!takeClosingZeros())
                    readCase();
            } catch (const Diagnostic& error) {
                if (!reading_.options().salvage)
                    throw;
                firstError = firstError.value_or(error);
                ++errors;
                if (scanner_.place() == place)
                    scanner_.skipLine();
                while (scanner_.more() && !(scanner_.atLineStart() && isLoneHeaderOfCase(scanner_.rest())))
                    scanner_.skipLine();
            }
        }
        if (firstError)
            throw Diagnostic(*firstError);
    }

    bool takeClosingZeros() {
        const std::string_view line = scanner_.rest();
        const std::string_view header = line.substr(0, line.size() - afterFields(line, headerLength_).size());
        if (problem_.count != Count::UntilZeros || isClosed_ || !startsCase(line) ||
            header.find_first_not_of("0 ") != header.npos)
            return false;
        reading_.file().layout.blankLinesBeforeZeros = scanner_.takeBlankLines();
        scanner_.skip(header.size());
        isClosed_ = true;
        return true;
    }

    void readCase() {
        const Place header = scanner_.place();
        if (!startsCase(scanner_.rest()))
            throw Diagnostic{header, strayLineMessage()};
        if (isClosed_ || (problem_.count == Count::One && casesSeen_ == 1))
            throw Diagnostic{header, Text::tr("more text after the last case")};
        const int blankLines = scanner_.takeBlankLines();
        ++casesSeen_;
        isBelowHeading_ = false;

        numbers_.clear();
        reading_.requireRoomForCase(header);
        Level rows;
        for (const Problem::InputLine& line : problem_.input) {
            if (line.isGrid())
                rows = readAnnouncedRows(scanner_, problem_.alphabet, wholeSize(header), header, casesSeen_);
            else
                readFields(line, header);
        }
        if (rows.size().area() == 0)
            rows.cells = openBoard(header);
        lastWidth_ = size_.columns;
        requireMarkedEnds(rows, problem_.alphabet, casesSeen_, header);
        reading_.addCase(assembled(std::move(rows), header), header);
        reading_.file().layout.blankLinesBefore.push_back(blankLines);
    }

    [[nodiscard]] Size wholeSize(Place header) const {
        if (size_.rows * floors_ > maxMapSide)
            throw Diagnostic{
                header, Text::tr("the map is past the limit of %1 rows on all its floors").arg(maxMapSide)};
        return size_.stacked(floors_);
    }

    /// A few numbers can ask for millions of cells, so they are held to what a file could spell out.
    Grid<Symbol> openBoard(Place header) {
        cellsUnspelled_ += static_cast<std::int64_t>(wholeSize(header).area());
        if (cellsUnspelled_ > maxFileBytes)
            throw Diagnostic{header,
                             Text::tr("the maps are past the limit of %L1 cells a file").arg(maxFileBytes)};
        return {wholeSize(header), problem_.legend().floor()};
    }

    void readFields(const Problem::InputLine& line, Place header) {
        const bool hasText = scanner_.more();
        if (!hasText ||
            leadingNumbers(scanner_.rest(), problem_.numbersIn(line)) < problem_.numbersIn(line)) {
            throw Diagnostic{
                hasText ? scanner_.place() : Place{scanner_.place().line + 1, 1},
                Text::tr("case %1 lacks its numbers %2; its header is on line %3")
                    .arg(QString::number(casesSeen_), namesOf(line), QString::number(header.line))};
        }
        if (scanner_.takeBlankLines() > 0)
            scanner_.note(Repair::BlankLines);
        if (!scanner_.atLineStart())
            scanner_.note(Repair::RunOn);
        for (const std::string& field : line.fields) {
            Number number{field, scanner_.place(), takeNumber()};
            const FieldRole role = problem_.roleOf(field);
            for (std::size_t axis = 1;
                 (role == FieldRole::Start || role == FieldRole::Goal) && axis < problem_.axes.size(); ++axis)
                number.others.push_back(takeNumber());
            if (role == FieldRole::Rows || role == FieldRole::Columns || role == FieldRole::Size ||
                role == FieldRole::Floors) {
                requireValidSide(number.value, number.place);
                const auto side = static_cast<int>(number.value);
                size_.rows = role == FieldRole::Rows || role == FieldRole::Size ? side : size_.rows;
                size_.columns = role == FieldRole::Columns || role == FieldRole::Size ? side : size_.columns;
                floors_ = role == FieldRole::Floors ? side : floors_;
            } else if (const Range widest = problem_.widestRangeOf(field); !widest.contains(number.value)) {
                throw Diagnostic{
                    number.place,
                    Text::tr("expected %1")
                        .arg(Text::tr("a whole number from %1 to %2").arg(widest.least).arg(widest.most))};
            } else {
                numbers_.push_back(std::move(number));
            }
        }
    }

    std::int64_t takeNumber() {
        const std::int64_t value = *leadingNumber(scanner_.rest());
        scanner_.skipField();
        return value;
    }

    [[nodiscard]] Position endAt(const Number& number, Size size) const {
        const auto along = [&](char axis) -> std::int64_t {
            const std::size_t place = problem_.axes.find(axis);
            return place == std::string::npos ? problem_.origin
                   : place == 0               ? number.value
                                              : number.others[place - 1];
        };
        const auto isWithin = [&](char axis, int count) {
            return along(axis) >= problem_.origin && along(axis) < count + problem_.origin;
        };
        if (!isWithin('r', size.rowsPerFloor()) || !isWithin('c', size.columns))
            throw Diagnostic{number.place,
                             Text::tr("row %1, column %2 lies outside the %3 map; they count from %4")
                                 .arg(along('r'))
                                 .arg(along('c'))
                                 .arg(Text::of(size))
                                 .arg(problem_.origin)};
        if (!isWithin('f', size.floors))
            throw Diagnostic{number.place, Text::tr("the map has no floor %1; floors count from %2")
                                               .arg(along('f'))
                                               .arg(problem_.origin)};
        const auto index = [&](char axis) { return static_cast<int>(along(axis)) - problem_.origin; };
        return size.originOf(index('f')) + Position{index('r'), index('c')};
    }

    [[nodiscard]] char facingFor(const Number& number) const {
        const auto& codes = problem_.facingCodes;
        if (const auto found = std::ranges::find(codes, number.value); found != codes.end())
            return directionLetters[found - codes.begin()];
        QStringList choices;
        for (const int code : std::set(codes.begin(), codes.end()))
            choices << QString::number(code);
        throw Diagnostic{
            number.place,
            Text::tr("%1 is no facing; this problem has %2").arg(number.value).arg(choices.join(", "))};
    }

    [[nodiscard]] Level assembled(Level rows, Place header) const {
        Level map = problem_.levelWith(std::move(rows.cells));
        map.start = rows.start ? rows.start : map.start;
        map.goal = rows.goal ? rows.goal : map.goal;
        for (const Number& number : numbers_) {
            switch (problem_.roleOf(number.field)) {
            case FieldRole::Start: map.start = endAt(number, map.size()); break;
            case FieldRole::Goal: map.goal = endAt(number, map.size()); break;
            case FieldRole::Facing: map.facing = facingFor(number); break;
            case FieldRole::GoalFacing: map.goalFacing = facingFor(number); break;
            default: problem_.setField(number.field, number.value, map);
            }
        }
        const auto requirePiece = [&](bool isStart, const QString& message) {
            if (const std::string symbols = problem_.endSymbols(isStart);
                !SymbolSet(symbols).occursIn(map.cells.values()))
                throw Diagnostic{header,
                                 message.arg(QString::number(casesSeen_), QString::fromStdString(symbols))};
        };
        if (!map.start)
            requirePiece(true, Text::tr("case %1 has no start (%2)"));
        if (problem_.needsGoalPiece)
            requirePiece(false, problem_.endsOnLastCollected()
                                    ? Text::tr("case %1 has nothing to collect (%2)")
                                    : Text::tr("case %1 has no goal (%2)"));
        return map;
    }

    static QString namesOf(const Problem::InputLine& line) {
        QStringList names;
        for (const std::string& field : line.fields)
            names << QString::fromStdString(field);
        return '\'' + names.join(' ') + '\'';
    }

    [[nodiscard]] QString strayLineMessage() const {
        if (leadingNumber(scanner_.rest()) && !couldBeRow(scanner_.rest()))
            return Text::tr("expected the numbers %1").arg(namesOf(problem_.input.front()));
        if (casesSeen_ == 0)
            return Text::tr("a row outside any case: the header with its rows and columns is missing");
        return Text::tr("a row outside any case: case %1 has a row too many, or the next header is missing")
            .arg(casesSeen_);
    }

    const Problem& problem_;
    SymbolSet symbols_;
    Scanner scanner_;
    Reading& reading_;
    int headerLength_; ///< The numbers on a case's first line.
    std::optional<std::int64_t> announced_;
    int casesSeen_ = 0;
    int lastWidth_ = 0;
    bool isClosed_ = false;
    bool isBelowHeading_ = false;
    /// The sides of a floor, and their number. Those that the input does not give are fixed.
    Size size_{static_cast<int>(problem_.ranges.at("rows").least),
               static_cast<int>(problem_.ranges.at("columns").least)};
    int floors_ = static_cast<int>(problem_.floors.least);
    std::int64_t cellsUnspelled_ = 0;
    std::vector<Number> numbers_;
};

} // namespace

void Problem::read(std::string_view text, Reading& reading) const {
    InputReader(*this, text, reading).read();
}

} // namespace dunzou
