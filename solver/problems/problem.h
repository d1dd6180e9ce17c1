#pragma once

#include "solver/analysis/range.h"
#include "solver/io/formats/format.h"
#include "solver/io/formats/row_reader.h"
#include "solver/problems/output_format.h"

namespace dunzou {

/// What a field of the input means. Version 1 of the problem file has none of the last three.
enum class FieldRole { Own, Rows, Columns, Size, Start, Goal, Floors, Facing, GoalFacing };

/// A judge's problem, as its file describes it: a legend, the shape of the input, the sentences of the
/// output, and what the statement promises.
struct Problem final : FileFormat {
    enum class Count { One, Announced, UntilEnd, UntilZeros };

    /// A line of a case: numbers with these names, or with none, the grid.
    struct InputLine {
        std::vector<std::string> fields;

        [[nodiscard]] bool isGrid() const { return fields.empty(); }
    };

    /// Where a case's start or goal comes from, beside any pieces.
    struct End {
        /// A marker is a symbol that stands exactly once, on what is otherwise an ordinary piece. In a level
        /// it becomes the position, so that the editor can drag it.
        enum class From { Pieces, Marker, Corner, Border, Input };

        From from = From::Pieces;
        std::string allowedUnder;   ///< Empty for any piece.
        std::optional<char> facing; ///< Where it is the same in every case.
    };

    QString name; ///< Its id.
    QString fullTitle;
    QString originalTitle;   ///< In the language of its statement, if that is not English.
    QStringList otherIds;    ///< Of the same problem on other judges.
    std::string sampleInput; ///< An input for a package's statement; empty for a generated one.
    QString path;            ///< Of the user's file; empty for a shipped problem.
    std::string json;
    int version = 1;

    Count count = Count::One;
    std::optional<int> gap = 0; ///< Blank lines between cases; nothing for any number before each.
    std::vector<InputLine> input;
    Range floors{1, 1};
    std::string axes = "rc";          ///< The order of an end's numbers: `r`ow, `c`olumn and `f`loor.
    int origin = 1;                   ///< The number of the first row, column and floor.
    std::array<int, 4> facingCodes{}; ///< The numbers that stand for `fourWays`.
    std::map<std::string, Range>
        ranges;                     ///< Of every field, and of `rows`, `columns` and `cases` in any event.
    Alphabet alphabet{{}, ""};      ///< Its legend is that of every case, but for the length of patterns.
    std::map<Symbol, Range> counts; ///< A forced portal that is not listed has 0 or 2.
    End start;
    End goal;
    bool needsGoalPiece = false; ///< A case with none is refused, not answered with `none`.
    std::optional<Symbol> frame;
    bool hasGoalOnEdge = false;  ///< The goal is the gap in that frame.
    bool startsInCorner = false; ///< The start has a symbol, but stands in the first cell.
    bool endsDiffer = false;
    bool hasSafeEnds = false; ///< No deadly tower reaches a start or a goal.
    Rules rules;
    std::string gaugeField; ///< Empty where the rule is the same for all cases; likewise the next.
    std::string limitField;
    /// If it is not empty, this number of a case is the length of its patterns, which are filled up with
    /// `0`s.
    std::string periodField;
    OutputFormat output;

    [[nodiscard]] const Legend& legend() const { return alphabet.legend; }
    /// The same with the patterns as long as they are in this case.
    [[nodiscard]] Legend legendFor(const Level& map) const;
    /// The symbols of the pieces that are this end. Where nothing is a goal, things to collect stand in for
    /// one.
    [[nodiscard]] std::string endSymbols(bool isStart) const;
    [[nodiscard]] bool endsOnLastCollected() const {
        return goal.from == End::From::Pieces && symbolsWhere(legend().pieces(), &Piece::goal).empty();
    }
    /// The title, followed by the original one and the other ids.
    [[nodiscard]] QString longTitle() const;
    [[nodiscard]] bool hasField(std::string_view field) const;
    [[nodiscard]] FieldRole roleOf(std::string_view field) const;
    [[nodiscard]] bool hasField(FieldRole role) const;
    /// True if the end has a facing, be it fixed or given by the input.
    [[nodiscard]] bool hasStartFacing() const { return start.facing || hasField(FieldRole::Facing); }
    [[nodiscard]] bool hasGoalFacing() const { return goal.facing || hasField(FieldRole::GoalFacing); }
    /// True if a piece or a move drains the gauge.
    [[nodiscard]] bool hasGauge() const;
    /// The most floors that a generated map gets when only its rows and columns are chosen.
    [[nodiscard]] int fewFloors() const {
        return static_cast<int>(std::clamp<std::int64_t>(3, floors.least, floors.most));
    }
    [[nodiscard]] bool hasGrid() const { return std::ranges::any_of(input, &InputLine::isGrid); }
    /// An end is several numbers.
    [[nodiscard]] int numbersIn(const InputLine& line) const;
    [[nodiscard]] bool isSquare() const { return hasField("size"); }
    /// The names of a case's numbers, but for its size, its ends and their facings.
    [[nodiscard]] std::vector<std::string> ownFields() const;
    /// What Dunzou can hold for one of those.
    [[nodiscard]] Range widestRangeOf(const std::string& field) const;
    /// Nothing if the map has no such number.
    [[nodiscard]] std::optional<std::int64_t> valueOf(const std::string& field, const Level& map) const;
    /// Gives the map one of `ownFields`, and whatever rule follows it.
    void setField(const std::string& field, std::int64_t value, Level& map) const;
    /// A map with these cells, which are in its symbols, with its rules and fixed ends.
    [[nodiscard]] Level levelWith(Grid<Symbol> cells) const;

    /// The promises about symbols: counts, ends and frame.
    void checkSymbols(const Level& map, Misfits& misfits) const;
    void writeCase(const Level& map, std::string& out) const;
    [[nodiscard]] std::string closingZeros() const;

    [[nodiscard]] QString id() const override { return name; }
    [[nodiscard]] QString title() const override { return fullTitle; }
    [[nodiscard]] QString suffix() const override { return "in"; }
    [[nodiscard]] const Problem* problem() const override { return this; }
    /// Only HDU 3442 and HDU 1026 claim a text by its looks, so that their files keep their meaning however
    /// many
    /// problems are added. How well a text fits any other problem is found by reading it.
    [[nodiscard]] Fit fitOf(const TextSample& sample) const override;
    void read(std::string_view text, Reading& reading) const override;
    void checkFit(const Level& map, int caseNumber, Misfits& misfits) const override;
    void checkLimits(const Level& map, int caseNumber, Misfits& misfits) const override;
    void checkRoute(const Level& map, Misfits& misfits, const std::stop_token& stop) const override;
    void write(const Cases& cases, const Layout& layout, std::string& out) const override;
};

/// Reads a problem file. Throws a Diagnostic that names the place and the cause.
[[nodiscard]] Problem parseProblem(std::string_view bytes);

} // namespace dunzou
