#include "solver/io/formats/moves_json.h"

#include "solver/rules/move_sets.h"
#include "solver/text/text.h"

namespace dunzou {

namespace {

constexpr std::array<std::string_view, 4> patternNames{"orthogonal", "diagonal", "knight", "vertical"};
constexpr std::array<std::string_view, 5> unitNames{"seconds", "moves", "turns", "warps", "commands"};

Path readOffsets(Json json) {
    Path offsets;
    for (const Json pair : json.elements()) {
        std::vector<int> parts;
        for (const Json part : pair.elements())
            parts.push_back(static_cast<int>(part.integer(1 - maxMapSide, maxMapSide - 1)));
        if (parts.size() != 2)
            pair.fail(Text::tr("an offset is two numbers, [rows, columns]"));
        const Position offset{parts[0], parts[1]};
        if (offset == Position())
            pair.fail(Text::tr("the offset [0, 0] leads nowhere"));
        if (std::ranges::count(offsets, offset) == 0)
            offsets.push_back(offset);
        if (offsets.size() > maxWays)
            pair.fail(Text::tr("the moves may have at most %1 offsets in all").arg(maxWays));
    }
    if (offsets.empty())
        json.fail(Text::tr("a move needs at least one offset"));
    return offsets;
}

Move readMove(Json json) {
    Move move;
    for (const Json member : json.members()) {
        const std::string_view key = member.key();
        if (member.isNull())
            continue;
        if (key == "by" && member.isArray()) {
            move.by = Move::By::Offsets;
            move.offsets = readOffsets(member);
        } else if (key == "by") {
            move.by = static_cast<Move::By>(member.choice({patternNames.begin(), patternNames.end()}));
            move.offsets.clear();
        } else if (key == "cost") {
            move.cost = static_cast<int>(member.integer(0, maxStepSeconds));
        } else if (key == "run") {
            move.run = member.isString() && member.choice({"any"}) == 0
                           ? anyDistance
                           : static_cast<int>(member.integer(1, anyDistance));
        } else if (key == "drain") {
            move.drain = member.boolean();
        } else if (key == "cuts_corners") {
            move.cutsCorners = member.boolean();
        } else {
            member.failAtKey(Text::tr("'%1' is no key of a move").arg(Text::name(key)));
        }
    }
    if (json["by"].isNull())
        json.fail(Text::tr("a move needs the key 'by'"));
    return move;
}

std::vector<Move> readMoves(Json json) {
    std::vector<Move> moves;
    for (const Json move : json.elements()) {
        moves.push_back(readMove(move));
        if (waysOf(moves, {}).size() > maxWays)
            move.fail(Text::tr("the moves may have at most %1 offsets in all").arg(maxWays));
    }
    if (moves.empty())
        json.fail(Text::tr("the hero needs at least one move"));
    return moves;
}

TurnRules readTurns(Json json) {
    TurnRules turns;
    for (const Json member : json.members()) {
        const std::string_view key = member.key();
        if (member.isNull())
            continue;
        if (key == "cost")
            turns.cost = static_cast<int>(member.integer(0, maxStepSeconds));
        else if (key == "straight" || key == "back")
            (key == "back" ? turns.back : turns.straight) = member.boolean();
        else
            member.failAtKey(Text::tr("'%1' is no key of 'turns'").arg(Text::name(key)));
    }
    return turns;
}

void writeMove(const Move& move, JsonWriter& json) {
    if (move.by != Move::By::Offsets) {
        json.member("by", patternNames[static_cast<std::size_t>(move.by)]);
    } else {
        json.key("by").array(JsonWriter::Spacing::Inline, [&] {
            for (const Position offset : move.offsets)
                json.value(std::array{offset.row, offset.column});
        });
    }
    if (move.cost != 1)
        json.member("cost", move.cost);
    if (move.run == anyDistance)
        json.member("run", "any");
    else if (move.run != 1)
        json.member("run", move.run);
    if (move.drain)
        json.member("drain", true);
    if (!move.cutsCorners)
        json.member("cuts_corners", false);
}

void writeTurns(const TurnRules& turns, JsonWriter& json) {
    json.member("cost", turns.cost);
    if (!turns.straight)
        json.member("straight", false);
    if (!turns.back)
        json.member("back", false);
}

} // namespace

bool isRuleOfMoving(std::string_view key) {
    return key == "moves" || key == "turns" || key == "start_on_wall" || key == "counts" || key == "wait";
}

void readRuleOfMoving(Json member, Rules& rules) {
    if (member.key() == "turns")
        rules.turns = member.isNull() || member.isFalse() ? std::nullopt : std::optional(readTurns(member));
    else if (member.isNull())
        return;
    else if (member.key() == "moves")
        rules.moves = readMoves(member);
    else if (member.key() == "counts")
        rules.unit = static_cast<Unit>(member.choice({unitNames.begin(), unitNames.end()}));
    else
        (member.key() == "wait" ? rules.wait : rules.startsOnWalls) = member.boolean();
}

void requireTurnsToFitMoves(const Rules& rules, Json blamed) {
    if (rules.turns && !areAllOrthogonal(rules.moves))
        blamed.fail(
            Text::tr("'turns' needs all moves to be orthogonal, since the hero can face only four ways"));
}

void writeRulesOfMoving(const Rules& rules, const Rules& usual, JsonWriter& json) {
    using Spacing = JsonWriter::Spacing;
    if (rules.moves != usual.moves) {
        json.key("moves").array(Spacing::Inline, [&] {
            for (const Move& move : rules.moves)
                json.object(Spacing::Inline, [&] { writeMove(move, json); });
        });
    }
    if (rules.turns && rules.turns != usual.turns)
        json.key("turns").object(Spacing::Inline, [&] { writeTurns(*rules.turns, json); });
    if (!rules.turns && usual.turns)
        json.member("turns", nullptr);
    if (rules.wait != usual.wait)
        json.member("wait", rules.wait);
    if (rules.startsOnWalls != usual.startsOnWalls)
        json.member("start_on_wall", rules.startsOnWalls);
    if (rules.unit != usual.unit)
        json.member("counts", unitNames[static_cast<std::size_t>(rules.unit)]);
}

bool hasRulesOfMoving(const Rules& rules) {
    return rules.moves != Rules().moves || rules.turns || rules.wait || rules.startsOnWalls ||
           rules.unit != Unit::Seconds;
}

char readFacing(Json json) {
    return "UDLR"[json.choice({"U", "D", "L", "R"})];
}

Position readPosition(Json json, Size size) {
    std::vector<int> parts;
    for (const Json part : json.elements())
        parts.push_back(static_cast<int>(part.integer(0, maxMapSide - 1)));
    if (parts.size() != 3 && (parts.size() != 2 || size.floors > 1))
        json.fail(Text::tr("expected %1")
                      .arg(size.floors > 1 ? Text::tr("[row, column, floor]") : Text::tr("[row, column]")));
    const Position at{parts[0], parts[1]};
    const int floor = parts.size() == 3 ? parts[2] : 0;
    if (floor >= size.floors)
        json.fail(Text::tr("the map has no floor %1; floors count from %2").arg(floor).arg(0));
    if (!size.ofFloor().contains(at))
        json.fail(Text::tr("%1 lies outside the %2 map").arg(Text::of(at), Text::of(size)));
    return size.originOf(floor) + at;
}

void writePosition(Position at, Size map, JsonWriter::Spacing spacing, JsonWriter& json) {
    json.array(spacing, [&] {
        json.value(map.onItsFloor(at).row);
        json.value(at.column);
        if (map.floors > 1)
            json.value(map.floorOf(at));
    });
}

} // namespace dunzou
