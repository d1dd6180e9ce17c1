#include "solver/io/formats/decoding.h"
#include "solver/io/formats/level_json.h"
#include "solver/problems/output_template.h"
#include "solver/problems/problem.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace dunzou {
namespace {

using From = Problem::End::From;

constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

/// Reads the keys in whatever order they come, and then checks that they fit together.
class ProblemReader {
public:
    explicit ProblemReader(std::string_view text) : json_(text) { problem_.json = text; }

    Problem read() && {
        const Json root = json_.root();
        offsets_[""] = root.offset();
        std::ignore = root.requireFormat("dunzou-problem", 2,
                                         Text::tr("a problem file needs the keys 'format' and 'version'"));
        for (const Json member : root.members()) {
            if (member.isNull())
                continue;
            const std::string key(member.key());
            offsets_[key] = member.offset();
            if (!readIdentity(key, member) && !readShape(key, member) && !readRule(key, member) &&
                !readOutput(key, member))
                failOnKey(member);
        }
        json_.requireEnd();
        for (const char* key : {"id", "input", "pieces", "found"})
            require(offsets_.contains(key), "", Text::tr("a problem file needs the key '%1'").arg(key));
        if (problem_.fullTitle.isEmpty())
            problem_.fullTitle = problem_.name;
        settleFields();
        settlePieces();
        settleOutput();
        return std::move(problem_);
    }

private:
    /// Fails at the value of `key`.
    void require(bool holds, const std::string& key, const QString& message) const {
        if (!holds)
            json_.fail(offsets_.at(offsets_.contains(key) ? key : ""), message);
    }

    /// A misspelt key would change the answers without a word, so it is refused.
    [[noreturn]] static void failOnKey(Json member) {
        member.failAtKey(Text::tr("the key '%1' is unknown").arg(Text::name(member.key())));
    }

    bool readIdentity(const std::string& key, Json json) {
        if (key == "id") {
            problem_.name = json.qstring();
            require(problem_.name.contains(QRegularExpression(R"(\A[\w.+-]+\z)")), key,
                    Text::tr("an id is letters, digits and dashes"));
        } else if (key == "title") {
            problem_.fullTitle = Text::name(json.string());
        } else {
            return key == "format" || key == "version";
        }
        return true;
    }

    bool readShape(const std::string& key, Json json) {
        if (key == "cases") {
            problem_.count =
                static_cast<Problem::Count>(json.choice({"one", "counted", "until-end", "until-zeros"}));
        } else if (key == "gap") {
            if (json.isString() && json.choice({"any"}) == 0)
                problem_.gap.reset();
            else
                problem_.gap = static_cast<int>(json.integer(0, 9));
        } else if (key == "input") {
            for (const Json line : json.elements())
                readInputLine(line);
        } else if (key == "ranges") {
            for (const Json range : json.members()) {
                const std::string field(range.key());
                offsets_["ranges/" + field] = range.keyOffset();
                problem_.ranges[field] = readRange(range);
            }
        } else if (key == "pieces") {
            pieces_.read(json, [this](Json member, const std::string& symbols) {
                if (member.key() != "count")
                    failOnKey(member);
                for (const Symbol symbol : symbols)
                    problem_.counts[symbol] = readRange(member);
            });
        } else if (key == "start") {
            problem_.start.from = json.choice({"corner"}) == 0 ? From::Corner : From::Pieces;
        } else if (key == "goal") {
            problem_.goal.from = json.choice({"corner", "border"}) == 0 ? From::Corner : From::Border;
        } else if (key == "ends") {
            readEnds(json);
        } else if (key == "goal_on_edge") {
            problem_.hasGoalOnEdge = json.boolean();
        } else if (key == "frame") {
            const std::string symbols = readSymbols(json);
            require(symbols.size() == 1, key, Text::tr("expected one symbol"));
            problem_.frame = symbols.front();
        } else {
            return false;
        }
        return true;
    }

    void readInputLine(Json json) {
        static const QRegularExpression name(R"(\A[A-Za-z_]\w*\z)");
        const QStringList words = json.qstring().split(' ', Qt::SkipEmptyParts);
        const bool isGrid = words == QStringList{"grid"} || words == QStringList{"spaced-grid"};
        const bool hasSize =
            problem_.isSquare() || (problem_.hasField("rows") && problem_.hasField("columns"));
        if (isGrid && (hasGrid_ || !hasSize))
            json.fail(Text::tr("a case has one grid, after 'rows' and 'columns' or after 'size'"));
        Problem::InputLine& line = problem_.input.emplace_back();
        if (isGrid) {
            hasGrid_ = true;
            isSpaced_ = words.first() != "grid";
            return;
        }
        for (const QString& word : words.isEmpty() ? QStringList{""} : words) {
            const std::string field = word.toStdString();
            if (!word.contains(name) || word == "grid" || word == "cases")
                json.fail(Text::tr("a line is 'grid', 'spaced-grid', or the names of its numbers"));
            const bool repeatsSide = word == "size"
                                         ? problem_.hasField("rows") || problem_.hasField("columns")
                                         : (word == "rows" || word == "columns") && problem_.isSquare();
            if (problem_.hasField(field) || repeatsSide)
                json.fail(Text::tr("the number '%1' is given twice").arg(word));
            line.fields.push_back(field);
        }
    }

    static Range readRange(Json json) {
        std::vector<std::int64_t> ends;
        for (const Json end : json.elements()) {
            const std::int64_t noBound = ends.empty() ? 0 : unbounded;
            ends.push_back(end.isNull() ? noBound : end.integer(0, maxFieldValue));
        }
        if (ends.size() != 2 || ends[0] > ends[1])
            json.fail(Text::tr("expected %1").arg(Text::tr("[least, most]")));
        return {ends[0], ends[1]};
    }

    void readEnds(Json json) {
        if (json.isString()) {
            problem_.start.allowedUnder = problem_.goal.allowedUnder = readSymbols(json);
            return;
        }
        for (const Json end : json.members()) {
            if (end.key() != "start" && end.key() != "goal")
                failOnKey(end);
            (end.key() == "start" ? problem_.start : problem_.goal).allowedUnder = readSymbols(end);
        }
    }

    /// A number, or 0 and the name of a field.
    static std::int64_t readNumberOrField(Json json, std::string& field, std::int64_t most) {
        if (!json.isString())
            return json.integer(0, most);
        field = json.string().empty() ? " " : json.string();
        return 0;
    }

    bool readRule(const std::string& key, Json json) {
        Rules& rules = problem_.rules;
        if (key == "start_costs") {
            rules.startCosts = json.boolean();
        } else if (key == "extra") {
            rules.extraSeconds = static_cast<int>(json.integer(0, maxStepSeconds));
        } else if (key == "gauge") {
            rules.gauge = static_cast<int>(readNumberOrField(json, problem_.gaugeField, maxGauge));
        } else if (key == "limit") {
            const auto [seconds, isStrict] = readLimit(json);
            rules.timeLimit = {readNumberOrField(seconds, problem_.limitField, maxFieldValue), isStrict};
        } else if (key == "rules") {
            for (const Json rule : json.members()) {
                if (rule.isNull())
                    continue;
                offsets_[std::string(rule.key())] = rule.keyOffset();
                if (!readDamageRule(rule, rules))
                    failOnKey(rule);
            }
        } else {
            return false;
        }
        return true;
    }

    static OutputTemplate readTemplate(Json json, std::initializer_list<Slot> allowed) {
        const std::string text(json.string());
        try {
            return parseOutputTemplate(text, allowed);
        } catch (const Diagnostic& error) {
            json.fail(error.message);
        }
    }

    bool readOutput(const std::string& key, Json json) {
        OutputFormat& output = problem_.output;
        if (key == "found") {
            output.found =
                readTemplate(json, {Slot::Cost, Slot::Case, Slot::Moves, Slot::Damage, Slot::Timeline});
        } else if (key == "none") {
            output.none = readTemplate(json, {Slot::Case});
        } else if (key == "accept") {
            output.acceptsAnyRoute = json.choice({"any-route"}) == 0;
        } else if (key == "most_steps") {
            output.limitsStepsToCells = json.choice({"cells"}) == 0;
        } else if (key == "timeline") {
            for (const Json sentence : json.members()) {
                const std::string kind(sentence.key());
                if (kind != "move" && kind != "fight")
                    failOnKey(sentence);
                offsets_[kind] = sentence.offset();
                const OutputTemplate lines = readTemplate(
                    sentence, {Slot::Second, Slot::FromRow, Slot::FromColumn, Slot::Row, Slot::Column});
                require(lines.size() == 1, kind, Text::tr("expected a single line"));
                (kind == "move" ? output.move : output.fight) = lines.front();
            }
        } else {
            return false;
        }
        return true;
    }

    void settleFields() {
        require(hasGrid_, "input",
                Text::tr("a case has one grid, after 'rows' and 'columns' or after 'size'"));
        std::map<std::string, Range>& ranges = problem_.ranges;
        const auto isNumber = [this](const std::string& field) {
            return problem_.hasField(field) && field != "start" && field != "goal";
        };
        const auto noSuchNumber = [](const std::string& field) {
            return Text::tr("the input has no number '%1'").arg(Text::name(field));
        };
        for (const auto& [field, range] : ranges)
            require(field == "cases" || isNumber(field), "ranges/" + field, noSuchNumber(field));
        require(problem_.gaugeField.empty() || isNumber(problem_.gaugeField), "gauge",
                noSuchNumber(problem_.gaugeField));
        require(problem_.limitField.empty() || isNumber(problem_.limitField), "limit",
                noSuchNumber(problem_.limitField));

        // What is left out is bounded only by what Dunzou can hold.
        const auto settle = [&](const std::string& field, Range widest) {
            Range& range = ranges.try_emplace(field, widest).first->second;
            range = {std::max(range.least, widest.least), std::min(range.most, widest.most)};
            require(range.least <= range.most, "ranges/" + field,
                    Text::tr("this range lies outside %1 to %2").arg(widest.least).arg(widest.most));
            return range;
        };
        for (const char* side : {"rows", "columns"})
            ranges[side] = settle(problem_.isSquare() ? "size" : side, {1, maxMapSide});
        settle("cases", {1, problem_.count == Problem::Count::One ? 1 : maxCases});
        for (const std::string& field : problem_.ownFields())
            settle(field, {0, field == problem_.gaugeField ? maxGauge : maxFieldValue});
    }

    /// Takes the end's symbol out of the pieces if it is a marker.
    Alphabet::Marker settleEnd(Problem::End& end, const std::string& key, bool Piece::* trait) {
        Legend::Pieces& pieces = pieces_.pieces;
        const std::string symbols = symbolsWhere(pieces, trait);
        if (problem_.hasField(key)) {
            require(end.from == From::Pieces, key, Text::tr("the input gives this end already"));
            end.from = From::Input;
        }
        require(end.from != From::Pieces || !symbols.empty(), "pieces",
                Text::tr("nothing says where the %1 is: give a piece that trait, or add the key '%1'")
                    .arg(key.c_str()));
        for (const Symbol symbol : symbols)
            problem_.counts.try_emplace(symbol, Range{1, 1});
        if (end.from != From::Pieces || symbols.size() != 1 ||
            problem_.counts.at(symbols.front()) != Range{1, 1})
            return {};
        Piece ground = pieces.at(symbols.front());
        ground.*trait = false;
        const bool isOrdinary =
            !ground.start && !ground.goal && !ground.tower && !ground.key && ground.portal == Portal::None;
        const std::string alike =
            symbolsWhere(pieces, [&](const Piece& piece) { return actAlike(piece, ground); });
        if (!isOrdinary || alike.empty() || problem_.counts.contains(alike.front()))
            return {};
        end = {From::Marker, {}};
        pieces.erase(symbols.front());
        problem_.counts.erase(symbols.front());
        return {symbols.front(), alike.find('.') != alike.npos ? '.' : alike.front()};
    }

    void settlePieces() {
        const Alphabet::Marker start = settleEnd(problem_.start, "start", &Piece::start);
        const Alphabet::Marker goal = settleEnd(problem_.goal, "goal", &Piece::goal);
        const Legend legend = pieces_.finish(json_.root());
        problem_.alphabet = {legend, legend.symbols(), start, goal};
        problem_.alphabet.isSpaced = isSpaced_;
        problem_.needsGoalPiece = problem_.goal.from == From::Pieces &&
                                  std::ranges::any_of(problem_.counts, [&](const auto& entry) {
                                      return legend[entry.first].goal && entry.second.least > 0;
                                  });
        const QString unknown = Text::tr("this symbol is not among the ordinary pieces");
        require(!problem_.frame || legend.has(*problem_.frame), "frame", unknown);
        require(
            SymbolSet(legend.symbols()).containsAll(problem_.start.allowedUnder + problem_.goal.allowedUnder),
            "ends", unknown);
        require(!problem_.hasGoalOnEdge || (problem_.frame && problem_.goal.from == From::Marker),
                "goal_on_edge",
                Text::tr("this promise needs a 'frame', and one goal with a symbol of its own"));
        require(!legend[legend.floor()].wall, "pieces", Text::tr("no piece can be walked on"));
    }

    void settleOutput() {
        const OutputFormat& output = problem_.output;
        const Legend::Pieces& pieces = problem_.legend().pieces();
        const bool hasJumps = !symbolsWhere(pieces, [](const Piece& piece) {
                                   return piece.portal == Portal::Optional;
                               }).empty();
        require(!output.states(Slot::Moves) || !hasJumps, "found",
                Text::tr("{moves} cannot spell a jump through an optional portal"));
        require(!output.states(Slot::Moves) || !output.states(Slot::Timeline), "found",
                Text::tr("the route can be given only once"));
        require(!output.acceptsAnyRoute || output.statesRoute(), "accept",
                Text::tr("any route can pass only if 'found' has the route"));
        // With these, even the best route may pass a cell twice.
        const bool mayDoubleBack = !symbolsWhere(pieces, [](const Piece& piece) {
                                        return piece.door || piece.refill || piece.portal != Portal::None;
                                    }).empty();
        require(!output.limitsStepsToCells || (output.acceptsAnyRoute && !mayDoubleBack), "most_steps",
                Text::tr("this limit needs 'any-route', and no doors, refills or portals"));
        if (output.states(Slot::Timeline)) {
            const bool hasFights =
                !symbolsWhere(pieces, [](const Piece& piece) { return piece.fight > 0; }).empty();
            require(
                output.move.has(Slot::Row) && output.move.has(Slot::Column) &&
                    (!hasFights || offsets_.contains("fight")),
                offsets_.contains("timeline") ? "timeline" : "found",
                Text::tr(
                    "{timeline} needs a 'timeline' with a 'move' that has {row} and {column}, and a 'fight' if there are monsters"));
        }
        // An answer that is only a time is the least time, however much the towers hurt.
        if (!offsets_.contains("objective") && !output.states(Slot::Damage) &&
            !problem_.legend().kinds().empty())
            problem_.rules.objective = Objective::Fastest;
    }

    JsonText json_;
    Problem problem_;
    PieceList pieces_;
    std::map<std::string, std::size_t> offsets_;
    bool hasGrid_ = false;
    bool isSpaced_ = false;
};

} // namespace

Problem parseProblem(std::string_view bytes) {
    ScratchReading scratch;
    const DecodedText text(bytes, scratch.reading);
    scratch.reading.requireUtf8();
    return ProblemReader(text.view()).read();
}

} // namespace dunzou
