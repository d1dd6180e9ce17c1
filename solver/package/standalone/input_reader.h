#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/problems/output_format.h"

#include <cstdio>
#include <sstream>

namespace dunzou {

/// Both ends included.
struct Range {
    std::int64_t least;
    std::int64_t most;

    bool contains(std::int64_t value) const { return value >= least && value <= most; }
};

struct Problem {
    enum class Count { One, Announced, UntilEnd, UntilZeros };
    enum class From { Pieces, Marker, Corner, Border, Input };
    enum class Protocol { Testlib, TestlibWithoutFormat, Kattis, Hustoj };
    struct End {
        From from = From::Pieces;
        char marker = '\0'; ///< Stands once, on the piece `under`.
        Symbol under = '.';
        std::string allowedUnder; ///< Empty for any piece.
        Optional<char> facing;
    };

    Count count = Count::One;
    int gap = 0;                    ///< Blank lines between cases; -1 for any number before each.
    std::vector<std::string> input; ///< The names of each line's numbers, or nothing for the grid.
    bool isSpaced = false;
    int floorGap = 0;
    Size size{0, 0}; ///< The sides of a floor and their number, as far as the input does not give them.
    std::string axes = "rc";
    int origin = 1;
    std::array<int, 4> facingCodes{};
    std::string floorsField, facingField, goalFacingField;
    std::string closingZeros;
    std::map<std::string, Range> ranges;
    Legend::Pieces pieces;
    std::map<Symbol, Range> counts;
    End start;
    End goal;
    char frame = '\0';
    bool hasGoalOnEdge = false;
    bool startsInCorner = false;
    bool endsDiffer = false;
    bool hasSafeEnds = false;
    Rules rules;
    std::string gaugeField;
    std::string limitField;
    std::string periodField;
    OutputFormat output;

    Protocol protocol = Protocol::Testlib;
    Rulebook mechanics;
    bool usesDominance = false;
    bool waitsLazily = false;
    bool costsLieOnCells = false;

    // These two are for wrong solutions.
    int queueOrder = 0;
    int gaugeError = 0;
};

/// A package adds this function to each of its programs.
Problem theProblem();

// NOLINTNEXTLINE(misc-definitions-in-headers): a program is one translation unit.
const Rulebook& rulebook() {
    static const Rulebook book = theProblem().mechanics;
    return book;
}

struct InputFault {
    std::string message;
};

/// At most `most` bytes of a stream.
inline std::string readAll(std::FILE* file, std::size_t most = std::string::npos) {
    std::string text;
    std::array<char, 1 << 16> block{};
    while (text.size() < most && std::feof(file) == 0 && std::ferror(file) == 0)
        text.append(block.data(),
                    std::fread(block.data(), 1, std::min(block.size(), most - text.size()), file));
    return text;
}

/// Reads a problem's cases one by one, or throws an InputFault. Refers to the problem and the text.
class InputReader {
public:
    /// A strict reader minds every space and line end, and the ranges of the numbers.
    InputReader(const Problem& problem, const std::string& text, bool isStrict)
        : problem_(problem), text_(text), rest_(text), isStrict_(isStrict) {
        level_.legend = Legend(problem.pieces);
        if (problem.count == Problem::Count::Announced) {
            announced_ = number("cases");
            expect("\n");
        }
    }

    /// Null after the last. It is valid until the next call.
    const Level* next() {
        if (isAtEnd()) {
            require(!isStrict_ || rest_.empty(), "more text after the last case");
            require(!isStrict_ || problem_.ranges.at("cases").contains(cases_), "too few or too many cases");
            return nullptr;
        }
        if (problem_.gap < 0)
            skip("\n");
        else if (cases_ > 0)
            expect(std::string(problem_.gap, '\n'));
        ++cases_;
        readCase();
        return &level_;
    }

    int caseNumber() const { return cases_; }

    void require(bool holds, const char* cause) const {
        if (!holds)
            throw InputFault{"line " + std::to_string(std::count(text_.begin(), rest_.begin(), '\n') + 1) +
                             ": " + cause};
    }

private:
    void skip(StringView characters) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
    }

    void skipUnlessStrict() {
        if (!isStrict_ && !rest_.empty() && rest_[0] <= ' ')
            skip(" \t\r\n");
    }

    void expect(StringView text) {
        if (!isStrict_)
            return;
        require(rest_.starts_with(text),
                "a space or a line end is missing, or something else stands in its place");
        rest_.remove_prefix(text.size());
    }

    std::int64_t number(const std::string& field) {
        constexpr std::size_t mostDigits = 18;
        skipUnlessStrict();
        const StringView digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        require(!digits.empty() && digits.size() <= mostDigits, "expected a number");
        require(!isStrict_ || digits.size() == 1 || digits[0] != '0', "a leading zero is not allowed");
        const std::int64_t value = std::stoll(std::string(digits.begin(), digits.end()));
        const auto range = problem_.ranges.find(field);
        require(!isStrict_ || range == problem_.ranges.end() || range->second.contains(value),
                "the number is outside its range");
        rest_.remove_prefix(digits.size());
        return value;
    }

    bool isAtEnd() {
        skipUnlessStrict();
        if (problem_.count == Problem::Count::UntilEnd)
            return rest_.empty();
        if (problem_.count != Problem::Count::UntilZeros)
            return cases_ == announced_;
        const StringView before = rest_;
        const std::string gap(std::max(problem_.gap, 0), '\n');
        rest_.remove_prefix(rest_.starts_with(gap) ? gap.size() : 0);
        const std::string zeros = problem_.closingZeros.substr(0, problem_.closingZeros.size() - 1);
        if (!rest_.starts_with(zeros)) {
            rest_ = before;
            return rest_.empty() && !isStrict_;
        }
        expect(problem_.closingZeros);
        return true;
    }

    void readCase() {
        level_.start = level_.goal = nothing;
        level_.rules = problem_.rules;
        level_.borderIsGoal = problem_.goal.from == Problem::From::Border;
        level_.facing = problem_.start.facing;
        level_.goalFacing = problem_.goal.facing;
        level_.cells = Grid<Symbol>();
        for (const std::string& line : problem_.input) {
            std::istringstream names(line);
            for (std::string field; names >> field;) {
                readField(field);
                expect(names.eof() ? "\n" : " ");
            }
            if (line.empty())
                readGrid();
        }
        if (level_.size().area() == 0)
            level_.cells = Grid<Symbol>(wholeSize(), problem_.pieces.begin()->first);
        placeEnd(problem_.start, {0, 0}, start_, level_.start);
        placeEnd(problem_.goal, level_.size().lastCell(), goal_, level_.goal);
        level_.rules.gauge = std::max(level_.rules.gauge + problem_.gaugeError, 0);
    }

    Size wholeSize() const {
        require(size_.rows * size_.floors <= maxMapSide, "the map is too large");
        return {size_.rows * size_.floors, size_.columns, size_.floors};
    }

    /// An end's numbers from 0, by their axes.
    using Place = std::map<char, std::int64_t>;

    void placeEnd(const Problem::End& end, Position corner, Place place, Optional<Position>& at) const {
        if (end.from == Problem::From::Corner)
            at = corner;
        if (end.from != Problem::From::Input)
            return;
        require(Range{0, size_.rows - 1}.contains(place['r']) &&
                    Range{0, size_.columns - 1}.contains(place['c']) &&
                    Range{0, size_.floors - 1}.contains(place['f']),
                "the start or the goal lies outside the map");
        at = Position{static_cast<int>(place['f'] * size_.rows + place['r']), static_cast<int>(place['c'])};
    }

    void readField(const std::string& field) {

        const std::int64_t value = number(field);
        const auto asSide = [&](std::int64_t side) {
            require(side >= 1 && side <= maxMapSide, "the number is outside its range");
            return static_cast<int>(side);
        };
        for (std::size_t i = 0; (field == "start" || field == "goal") && i < problem_.axes.size(); ++i) {
            expect(i > 0 ? " " : "");
            (field == "start" ? start_ : goal_)[problem_.axes[i]] =
                (i > 0 ? number(field) : value) - problem_.origin;
        }
        if (field == problem_.facingField || field == problem_.goalFacingField) {
            std::size_t direction = 0;
            while (direction < fourWays.size() && problem_.facingCodes[direction] != value)
                ++direction;
            require(direction < fourWays.size(), "the number is no facing");
            (field == problem_.facingField ? level_.facing : level_.goalFacing) = directionLetters[direction];
        }
        if (field == problem_.floorsField)
            size_.floors = asSide(value);
        if (field == "rows" || field == "size")
            size_.rows = asSide(value);
        if (field == "columns" || field == "size")
            size_.columns = asSide(value);
        if (field == problem_.periodField) {
            require(Range{1, maxPatternLength}.contains(value), "the number is outside its range");
            level_.legend = Legend(withPeriod(problem_.pieces, value));
        }
        if (field == problem_.gaugeField)
            level_.rules.gauge = static_cast<int>(value);
        if (field == problem_.limitField && level_.rules.timeLimit)
            level_.rules.timeLimit->seconds = value;
    }

    void readGrid() {
        level_.cells = Grid<Symbol>(wholeSize(), '\0');
        for (const Position at : level_.cells.positions()) {
            if (at.column == 0 && at.row > 0 && at.row % size_.rows == 0)
                expect(std::string(problem_.floorGap, '\n'));
            skipUnlessStrict();
            require(!rest_.empty(), "the file ends early");
            const Symbol symbol = unmarked(unmarked(rest_[0], problem_.start, level_.start, at),
                                           problem_.goal, level_.goal, at);
            require(level_.legend.has(symbol), "expected a cell");
            level_.cells[at] = symbol;
            rest_.remove_prefix(1);
            if (at.column + 1 == size_.columns || problem_.isSpaced)
                expect(at.column + 1 == size_.columns ? "\n" : " ");
        }
    }

    Symbol unmarked(char cell, const Problem::End& end, Optional<Position>& place, Position at) const {
        const bool isLeftToGoal = place && &end == &problem_.start && cell == problem_.goal.marker;
        if (end.from != Problem::From::Marker || cell != end.marker || isLeftToGoal)
            return cell;
        require(!place, "a second start or goal");
        place = at;
        return end.under;
    }

    const Problem& problem_;
    StringView text_;
    StringView rest_;
    bool isStrict_;
    std::int64_t announced_ = 1;
    int cases_ = 0;
    Size size_ = problem_.size;
    Place start_;
    Place goal_;
    Level level_;
};

} // namespace dunzou
