#include "solver/io/formats/level_json.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/io/formats/preview.h"
#include "solver/problems/problem.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <QRegularExpression>

#include <algorithm>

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
          headerLength_(problem.input.front().numberCount()) {}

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
            } else if (isProse(line) && !couldBeRow(line) && !couldBeCase(line)) {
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
        Level rows;
        for (const Problem::InputLine& line : problem_.input) {
            if (line.isGrid()) {
                reading_.requireRoomForCase(header);
                rows = readAnnouncedRows(scanner_, problem_.alphabet, size_, header, casesSeen_);
            } else {
                readFields(line, header);
            }
        }
        lastWidth_ = size_.columns;
        requireMarkedEnds(rows, problem_.alphabet, casesSeen_, header);
        reading_.addCase(assembled(std::move(rows), header), header);
        reading_.file().layout.blankLinesBefore.push_back(blankLines);
    }

    void readFields(const Problem::InputLine& line, Place header) {
        const bool hasText = scanner_.more();
        if (!hasText || leadingNumbers(scanner_.rest(), line.numberCount()) < line.numberCount()) {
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
            if (field == "start" || field == "goal")
                number.second = takeNumber();
            if (field == "rows" || field == "columns" || field == "size") {
                requireValidSide(number.value, number.place);
                size_.rows = field == "columns" ? size_.rows : static_cast<int>(number.value);
                size_.columns = field == "rows" ? size_.columns : static_cast<int>(number.value);
            } else if (const std::int64_t most = field == problem_.gaugeField ? maxGauge : maxFieldValue;
                       number.value > most) {
                throw Diagnostic{
                    number.place,
                    Text::tr("expected %1").arg(Text::tr("a whole number from %1 to %2").arg(0).arg(most))};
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

    [[nodiscard]] Level assembled(Level rows, Place header) const {
        Level map = problem_.levelWith(std::move(rows.cells));
        map.start = rows.start ? rows.start : map.start;
        map.goal = rows.goal ? rows.goal : map.goal;
        for (const auto& [field, place, value, second] : numbers_) {
            if (field != "start" && field != "goal") {
                problem_.setField(field, value, map);
            } else if (value < 1 || value > size_.rows || second < 1 || second > size_.columns) {
                throw Diagnostic{place,
                                 Text::tr("row %1, column %2 lies outside the %3 map; they count from 1")
                                     .arg(value)
                                     .arg(second)
                                     .arg(Text::of(size_))};
            } else {
                (field == "start" ? map.start : map.goal) = {static_cast<int>(value) - 1,
                                                             static_cast<int>(second) - 1};
            }
        }
        const auto requirePiece = [&](bool Piece::* trait, const QString& message) {
            if (const std::string symbols = symbolsWhere(map.legend.pieces(), trait);
                !SymbolSet(symbols).occursIn(map.cells.values()))
                throw Diagnostic{header,
                                 message.arg(QString::number(casesSeen_), QString::fromStdString(symbols))};
        };
        if (!map.start)
            requirePiece(&Piece::start, Text::tr("case %1 has no start (%2)"));
        if (problem_.needsGoalPiece)
            requirePiece(&Piece::goal, Text::tr("case %1 has no goal (%2)"));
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

    /// One of a case's numbers, other than its size.
    struct Number {
        std::string field;
        Place place;
        std::int64_t value = 0;
        std::int64_t second = 0; ///< An end's column.
    };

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
    Size size_;
    std::vector<Number> numbers_;
};

} // namespace

void Problem::read(std::string_view text, Reading& reading) const {
    InputReader(*this, text, reading).read();
}

} // namespace dunzou
