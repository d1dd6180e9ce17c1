#include "solver/io/formats/decoding.h"
#include "solver/io/formats/level_json.h"
#include "solver/io/formats/moves_json.h"
#include "solver/problems/output_template.h"
#include "solver/problems/problem.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/mechanics/collectables.h"
#include "solver/rules/move_sets.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <algorithm>
#include <set>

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
        problem_.version = root.requireFormat(
            "dunzou-problem", 2, Text::tr("a problem file needs the keys 'format' and 'version'"));
        for (const Json member : root.members()) {
            if (member.isNull())
                continue;
            const std::string key(member.key());
            offsets_[key] = member.offset();
            if (!readIdentity(key, member) && !readShape(key, member) && !readLayout(key, member) &&
                !readRule(key, member) && !readOutput(key, member))
                failOnKey(member);
        }
        json_.requireEnd();
        for (const char* key : {"id", "input", "pieces", "found"})
            require(offsets_.contains(key), "", Text::tr("a problem file needs the key '%1'").arg(key));
        if (problem_.fullTitle.isEmpty())
            problem_.fullTitle = problem_.name;
        settleSize();
        settleFields();
        settleEnds();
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

    /// True for ASCII letters, digits and these marks. Compiling a pattern would slow the start of every
    /// command.
    static bool isWord(QStringView text, QStringView marks) {
        return !text.isEmpty() && std::ranges::all_of(text, [=](QChar c) {
            return (c.unicode() < 128 && c.isLetterOrNumber()) || marks.contains(c);
        });
    }

    static QString readId(Json json) {
        if (!isWord(json.qstring(), u"_.+-"))
            json.fail(Text::tr("an id is letters, digits and dashes"));
        return json.qstring();
    }

    bool readIdentity(const std::string& key, Json json) {
        if (key == "id") {
            problem_.name = readId(json);
        } else if (key == "title") {
            problem_.fullTitle = Text::name(json.string());
        } else if (key == "original_title") {
            requireVersion2(json);
            problem_.originalTitle = Text::name(json.string());
        } else if (key == "also") {
            requireVersion2(json);
            for (const Json id : json.elements())
                problem_.otherIds << readId(id);
        } else if (key == "sample") {
            requireVersion2(json);
            problem_.sampleInput = json.string();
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

    void requireVersion2(Json member) const {
        if (problem_.version < 2)
            member.failAtKey(
                Text::tr("the key '%1' needs version 2 of the problem file").arg(Text::name(member.key())));
    }

    /// Reads the keys that came with version 2.
    bool readLayout(const std::string& key, Json json) {
        if (key == "fixed") {
            for (const Json side : json.members()) {
                if (side.key() != "rows" && side.key() != "columns" && side.key() != "floors")
                    failOnKey(side);
                fixed_[std::string(side.key())] = side.integer(1, maxMapSide);
            }
        } else if (key == "coordinates") {
            problem_.axes.clear();
            for (const QString& word : json.qstring().split(' ', Qt::SkipEmptyParts))
                problem_.axes +=
                    word == "row" || word == "column" || word == "floor" ? word.front().toLatin1() : '?';
        } else if (key == "origin") {
            problem_.origin = static_cast<int>(json.integer(0, 1));
        } else if (key == "floor_gap") {
            floorGap_ = static_cast<int>(json.integer(0, 9));
        } else if (key == "facings") {
            readFacingCodes(json);
        } else if (key == "facing" || key == "goal_facing") {
            (key == "facing" ? problem_.start : problem_.goal).facing = readFacing(json);
        } else if (key == "both_ends") {
            const std::string symbols = readSymbols(json);
            require(symbols.size() == 1, key, Text::tr("expected one symbol"));
            bothEnds_ = symbols.front();
        } else if (key == "period") {
            problem_.periodField = json.string().empty() ? " " : json.string();
        } else if (key == "safe_ends") {
            problem_.hasSafeEnds = json.boolean();
        } else if (key == "start_in_corner" || key == "ends_differ") {
            (key == "ends_differ" ? problem_.endsDiffer : problem_.startsInCorner) = json.boolean();
        } else {
            return false;
        }
        requireVersion2(json);
        return true;
    }

    void readFacingCodes(Json json) {
        std::set<std::int64_t> codes;
        std::set<std::size_t> directions;
        for (const Json member : json.members()) {
            const std::size_t direction = member.key().size() == 1
                                              ? directionLetters.find(member.key().front())
                                              : std::string_view::npos;
            if (direction == std::string_view::npos)
                member.failAtKey(Text::tr("directions are the letters U, D, L and R"));
            directions.insert(direction);
            codes.insert(problem_.facingCodes[direction] = static_cast<int>(member.integer(0, 999)));
        }
        if (codes.size() != fourWays.size() || directions.size() != fourWays.size())
            json.fail(Text::tr("each of U, D, L and R needs a number of its own"));
    }

    void readInputLine(Json json) {
        const QStringList words = json.qstring().split(' ', Qt::SkipEmptyParts);
        const bool isGrid = words == QStringList{"grid"} || words == QStringList{"spaced-grid"};
        if (isGrid && problem_.hasGrid())
            json.fail(Text::tr("a case has at most one grid"));
        Problem::InputLine& line = problem_.input.emplace_back();
        if (isGrid) {

            isSpaced_ = words.first() != "grid";
            return;
        }
        for (const QString& word : words.isEmpty() ? QStringList{""} : words) {
            const std::string field = word.toStdString();
            if (!isWord(word, u"_") || word.front().isDigit() || word == "grid" || word == "cases")
                json.fail(Text::tr("a line is 'grid', 'spaced-grid', or the names of its numbers"));
            const bool repeatsSide = word == "size"
                                         ? problem_.hasField("rows") || problem_.hasField("columns")
                                         : (word == "rows" || word == "columns") && problem_.isSquare();
            if (problem_.hasField(field) || repeatsSide)
                json.fail(Text::tr("the number '%1' is given twice").arg(word));
            const bool isSide = word == "rows" || word == "columns" || word == "size" ||
                                problem_.roleOf(field) == FieldRole::Floors;
            if (isSide &&
                std::ranges::count_if(problem_.input, &Problem::InputLine::isGrid) > (line.isGrid() ? 1 : 0))
                json.fail(Text::tr("the size must come before the grid"));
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
                if (isRuleOfMoving(rule.key())) {
                    requireVersion2(rule);
                    readRuleOfMoving(rule, rules);
                } else if (!readDamageRule(rule, rules)) {
                    failOnKey(rule);
                }
            }
            requireTurnsToFitMoves(rules, json["turns"]);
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

    /// Each side is given by the input or is fixed.
    void settleSize() {
        for (const char* side : {"rows", "columns"}) {
            require(problem_.isSquare() || problem_.hasField(side) || fixed_.contains(side), "input",
                    Text::tr("a case needs 'rows' and 'columns' or 'size', in the input or under 'fixed'"));
        }
        for (const auto& [side, length] : fixed_)
            require(!problem_.hasField(side) && (side == "floors" || !problem_.isSquare()), "fixed",
                    Text::tr("the number '%1' is given twice").arg(side.c_str()));
        require(!problem_.input.empty(), "input", Text::tr("a case needs at least one line"));
        require(problem_.count != Problem::Count::UntilZeros || !problem_.input.front().isGrid(), "cases",
                Text::tr("a line of zeros can close only cases that begin with numbers"));
    }

    void settleEnds() {
        const bool hasFloors = problem_.floors.most > 1;
        if (hasFloors && !offsets_.contains("coordinates"))
            problem_.axes = "rcf";
        require(std::ranges::is_permutation(problem_.axes, std::string_view(hasFloors ? "rcf" : "rc")),
                "coordinates",
                Text::tr(
                    "expected the words 'row' and 'column' in some order, with 'floor' if there are floors"));
        for (const auto& [key, role, end] : {std::tuple{"facing", FieldRole::Facing, &problem_.start},
                                             {"goal_facing", FieldRole::GoalFacing, &problem_.goal}}) {
            const bool isField = problem_.hasField(role);
            require(!isField || !end->facing, key, Text::tr("the input gives this facing already"));
            require(!isField || offsets_.contains("facings"), "input",
                    Text::tr("'%1' needs the key 'facings', which gives each direction its number").arg(key));
            require((!isField && !end->facing) || problem_.rules.turns, isField ? "input" : key,
                    Text::tr("'%1' needs the rule 'turns', which gives the hero a facing").arg(key));
        }
        require(!problem_.frame || (!hasFloors && problem_.hasGrid()), "frame",
                Text::tr("a frame needs a grid of one floor"));
    }

    void settleFields() {
        std::map<std::string, Range>& ranges = problem_.ranges;
        const auto isNumber = [this](const std::string& field) {
            return problem_.hasField(field) && field != "start" && field != "goal" &&
                   problem_.roleOf(field) < FieldRole::Facing;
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
        for (const auto& [side, length] : fixed_)
            ranges[side] = {length, length};
        if (problem_.hasField(FieldRole::Floors) || fixed_.contains("floors"))
            problem_.floors = settle("floors", {1, maxMapSide});
        for (const char* side : {"rows", "columns"})
            ranges[side] = settle(problem_.isSquare() ? "size" : side, {1, maxMapSide});
        require(ranges["rows"].most * problem_.floors.most <= maxMapSide, "ranges",
                Text::tr("the ranges of rows and floors must keep a map within %1 rows on all its floors")
                    .arg(maxMapSide));
        settle("cases", {1, problem_.count == Problem::Count::One ? 1 : maxCases});
        for (const std::string& field : problem_.ownFields())
            settle(field, problem_.widestRangeOf(field));
        const std::vector<std::string> own = problem_.ownFields();
        if (const std::string& period = problem_.periodField; !period.empty()) {
            require(std::ranges::count(own, period) > 0, "period", noSuchNumber(period));
            require(withPeriod(pieces_.pieces, 1) != withPeriod(pieces_.pieces, 2), "period",
                    Text::tr("no piece has a pattern"));
            require(withPeriod(withPeriod(pieces_.pieces, ranges[period].least), maxPatternLength) ==
                        withPeriod(pieces_.pieces, maxPatternLength),
                    "period", Text::tr("the least period would cut a 1 off a pattern"));
            pieces_.pieces = withPeriod(pieces_.pieces, ranges[period].least);
        }
    }

    /// Takes the end's symbol out of the pieces if it is a marker.
    Alphabet::Marker settleEnd(Problem::End& end, const std::string& key, bool Piece::* trait) {
        Legend::Pieces& pieces = pieces_.pieces;
        const std::string symbols = symbolsWhere(pieces, trait);
        if (problem_.hasField(key)) {
            require(end.from == From::Pieces, key, Text::tr("the input gives this end already"));
            end.from = From::Input;
        }
        const bool endsOnLastCollected =
            trait == &Piece::goal && !symbolsWhere(pieces, &Piece::collect).empty();
        require(end.from != From::Pieces || !symbols.empty() || endsOnLastCollected, "pieces",
                Text::tr("nothing says where the %1 is: give a piece that trait, or add the key '%1'")
                    .arg(key.c_str()));
        for (const Symbol symbol : symbols)
            problem_.counts.try_emplace(symbol, Range{1, 1});
        if (end.from != From::Pieces || symbols.size() != 1 ||
            problem_.counts.at(symbols.front()) != Range{1, 1})
            return {};
        Piece ground = pieces.at(symbols.front());
        ground.*trait = false;
        const bool isOrdinary = !ground.start && !ground.goal && !isToldBySymbol(ground);
        const std::string alike =
            symbolsWhere(pieces, [&](const Piece& piece) { return actAlike(piece, ground); });
        if (!isOrdinary || alike.empty() || problem_.counts.contains(alike.front()))
            return {};
        end.from = From::Marker;
        end.allowedUnder.clear();
        pieces.erase(symbols.front());
        problem_.counts.erase(symbols.front());
        return {symbols.front(), alike.find('.') != alike.npos ? '.' : alike.front()};
    }

    void settlePieces() {
        Alphabet::Marker start;
        Alphabet::Marker goal;
        if (bothEnds_ == '\0') {
            start = settleEnd(problem_.start, "start", &Piece::start);
            goal = settleEnd(problem_.goal, "goal", &Piece::goal);
        }
        const Legend legend = pieces_.finish(json_.root());
        if (bothEnds_ != '\0') {
            const auto isEnd = [](const Piece& piece) { return piece.start || piece.goal; };
            require(!legend.has(bothEnds_) && symbolsWhere(legend.pieces(), isEnd).empty() &&
                        !offsets_.contains("start") && !offsets_.contains("goal") &&
                        !problem_.hasField("start") && !problem_.hasField("goal"),
                    "both_ends", Text::tr("this symbol must be no piece, and nothing else may give an end"));
            problem_.start.from = problem_.goal.from = From::Marker;
            start = goal = {bothEnds_, legend.floor()};
        }
        problem_.alphabet = {legend, legend.symbols(), start, goal};
        problem_.alphabet.isSpaced = isSpaced_;
        problem_.alphabet.floorGap = floorGap_;
        const auto isInGrid = [](const Problem::End& end) {
            return end.from == From::Marker || end.from == From::Pieces;
        };
        require(problem_.hasGrid() ||
                    (legend.pieces().size() == 1 && !isInGrid(problem_.start) && !isInGrid(problem_.goal)),
                "input", Text::tr("a case with no grid has one piece, and ends that need no symbol"));
        require(!problem_.startsInCorner || problem_.start.from == From::Marker, "start_in_corner",
                Text::tr("this promise needs one start with a symbol of its own"));
        settleCollectables();
        problem_.needsGoalPiece =
            problem_.endsOnLastCollected() || (problem_.goal.from == From::Pieces &&
                                               std::ranges::any_of(problem_.counts, [&](const auto& entry) {
                                                   return legend[entry.first].goal && entry.second.least > 0;
                                               }));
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

    /// Unless the file counts them, they share the limit evenly.
    void settleCollectables() {
        const std::string symbols = symbolsWhere(problem_.legend().pieces(), &Piece::collect);
        std::int64_t room = maxCollectables;
        for (const Symbol symbol : symbols) {
            const Range usual{problem_.endsOnLastCollected() && symbol == symbols.front() ? 1 : 0,
                              std::max<std::int64_t>(maxCollectables / std::ssize(symbols), 1)};
            const std::int64_t most = problem_.counts.try_emplace(symbol, usual).first->second.most;
            require(most <= room, "pieces", Text::tr("a map has at most 20 things to collect"));
            room -= most;
        }
    }

    /// True if two cells in a row of a route always tell which step was taken.
    [[nodiscard]] bool cellsTellSteps(bool hasJumps) const {
        const Rules& rules = problem_.rules;
        std::set<Position> offsets;
        for (const Way& way : waysOf(rules.moves, {})) {
            if (!offsets.insert(way.offset).second || way.move->run > 1)
                return false;
        }
        return problem_.floors.most == 1 && !problem_.hasGoalFacing() &&
               (!hasJumps || (rules.moves == Rules().moves && !rules.turns));
    }

    void settleOutput() {
        const OutputFormat& output = problem_.output;
        const Legend::Pieces& pieces = problem_.legend().pieces();
        const bool hasJumps = !symbolsWhere(pieces, [](const Piece& piece) {
                                   return piece.portal == Portal::Optional;
                               }).empty();
        require(!output.states(Slot::Moves) || !hasJumps, "found",
                Text::tr("{moves} cannot spell a jump through an optional portal"));
        require(!output.states(Slot::Moves) || areAllOrthogonal(problem_.rules.moves), "found",
                Text::tr("{moves} can spell only orthogonal moves"));
        require(
            !output.statesRoute() || cellsTellSteps(hasJumps), "found",
            Text::tr(
                "the output cannot spell a route with floors, runs, a goal's facing, or two ways onto one cell"));
        require(!output.statesRoute() || !problem_.rules.wait, "found",
                Text::tr("the output cannot spell a route with waits"));
        require(!output.states(Slot::Moves) || !output.states(Slot::Timeline), "found",
                Text::tr("the route can be given only once"));
        require(!output.acceptsAnyRoute || output.statesRoute(), "accept",
                Text::tr("any route can pass only if 'found' has the route"));
        // With these, even the best route may pass a cell twice.
        const bool mayDoubleBack =
            !symbolsWhere(pieces,
                          [](const Piece& piece) {
                              return piece.door || piece.refill || piece.portal != Portal::None ||
                                     piece.slide || piece.gate || piece.collect || !piece.open.empty() ||
                                     (piece.tower && !piece.tower->active.empty());
                          })
                 .empty() ||
            problem_.rules.turns;
        require(
            !output.limitsStepsToCells || (output.acceptsAnyRoute && !mayDoubleBack), "most_steps",
            Text::tr(
                "this limit needs 'any-route', and no piece or rule that can make a best route double back"));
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
    std::map<std::string, std::int64_t> fixed_;
    int floorGap_ = 0;
    Symbol bothEnds_ = '\0';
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
