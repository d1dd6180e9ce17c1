#include "solver/io/document/document.h"
#include "solver/io/document/guards_json.h"
#include "solver/io/document/link_json.h"
#include "solver/io/formats/level_json.h"
#include "solver/io/formats/moves_json.h"
#include "solver/io/formats/rule_names.h"
#include "solver/rules/traits.h"

#include <algorithm>

namespace dunzou {
namespace {

using Spacing = JsonWriter::Spacing;

/// What turns one set of pieces into another; a symbol with no piece is taken away.
using PieceChanges = std::map<Symbol, std::optional<Piece>>;

PieceChanges changesFrom(const Legend::Pieces& base, const Legend& legend) {
    PieceChanges changes;
    for (const auto& [symbol, piece] : legend.pieces()) {
        if (!base.contains(symbol) || base.at(symbol) != piece)
            changes[symbol] = piece;
    }
    for (const auto& [symbol, piece] : base) {
        if (!legend.has(symbol))
            changes[symbol] = std::nullopt;
    }
    return changes;
}

/// Spells out what differs from `base`; with none, the damage rule, the objective and the cap in any event.
void writeRules(const Rules& rules, const Rules* base, JsonWriter& json) {
    const Rules& usual = base != nullptr ? *base : Rules();
    const auto& limit = rules.timeLimit;
    json.key("rules").object(Spacing::Inline, [&] {
        if (base == nullptr || rules.damage != usual.damage)
            json.member("damage", nameOf(rules.damage));
        if (base == nullptr || rules.objective != usual.objective)
            json.member("objective", nameOf(rules.objective));
        if (base == nullptr || rules.maxDamage != usual.maxDamage)
            json.member("max_damage", rules.maxDamage);
        if (rules.gauge != usual.gauge)
            json.member("gauge", rules.gauge);
        if (limit && limit != usual.timeLimit)
            json.key("limit").object(
                Spacing::Inline, [&] { json.member(limit->isStrict ? "below" : "at_most", limit->seconds); });
        if (!limit && usual.timeLimit)
            json.member("limit", nullptr);
        if (rules.startCosts != usual.startCosts)
            json.member("start_costs", rules.startCosts);
        if (rules.extraSeconds != usual.extraSeconds)
            json.member("extra", rules.extraSeconds);
        writeRulesOfMoving(rules, usual, json);
    });
}

void writePieces(const PieceChanges& changes, JsonWriter& json) {
    if (changes.empty())
        return;
    json.key("pieces").object(Spacing::Lines, [&] {
        for (const auto& change : changes) {
            json.key({&change.first, 1});
            if (change.second)
                json.object(Spacing::Inline, [&] { writeTraits(*change.second, json); });
            else
                json.value(false);
        }
    });
}

void writeLegend(const Legend& legend, JsonWriter& json) {
    if (!std::ranges::includes(legend.symbols(), Legend().symbols())) {
        json.member("default_pieces", false);
        writePieces(changesFrom({}, legend), json);
    } else if (legend != Legend()) {
        writePieces(changesFrom(Legend().pieces(), legend), json);
    }
}

void writeFloor(const Level& map, int floor, JsonWriter& json) {
    json.array(Spacing::Lines, [&] {
        for (int row = map.size().originOf(floor).row; row < map.size().originOf(floor + 1).row; ++row)
            json.value(std::string_view(map.cells.row(row).data(), map.cells.columns()));
    });
}

int versionFor(const Level& map) {
    const bool needsThird = hasRulesOfMoving(map.rules) || map.rules.damage == DamageRule::OncePerTower ||
                            map.size().floors > 1 || !map.guards.empty() || isLinked(map);
    return std::max(documentVersionFor(map.legend.pieces()), needsThird ? 3 : 2);
}

void writeMap(const Level& map, const std::optional<Ruleset>& shared, JsonWriter& json) {
    const Size size = map.size();
    const auto writeEnd = [&](std::string_view key, std::optional<Position> at) {
        at ? writePosition(*at, size, Spacing::Inline, json.key(key)) : json.member(key, nullptr);
    };
    if (!map.name.empty())
        json.member("name", map.name);
    if (size.floors == 1) {
        writeFloor(map, 0, json.key("rows"));
    } else {
        json.key("floors").array(Spacing::Lines, [&] {
            for (int floor = 0; floor < size.floors; ++floor)
                writeFloor(map, floor, json);
        });
    }
    writeEnd("start", map.start);
    if (map.borderIsGoal && !map.goal)
        json.member("goal", "border");
    else
        writeEnd("goal", map.goal);
    if (map.borderIsGoal && map.goal)
        json.member("border_goal", true);
    for (const auto& [key, facing] : {std::pair{"facing", map.facing}, {"goal_facing", map.goalFacing}}) {
        if (facing && map.rules.turns)
            json.member(key, std::string(1, *facing));
    }
    writeGuards(map.guards, size, json);
    if (!shared || map.rules != shared->rules)
        writeRules(map.rules, shared ? &shared->rules : nullptr, json);
    if (!map.fields.empty()) {
        json.key("fields").object(Spacing::Inline, [&] {
            for (const auto& [name, value] : map.fields)
                json.member(name, value);
        });
    }
    if (!shared)
        writeLegend(map.legend, json);
    else if (map.legend != shared->legend)
        writePieces(changesFrom(shared->legend.pieces(), map.legend), json);
}

} // namespace

void writeDocument(const Cases& maps, std::optional<Ruleset> shared, const QString& folder,
                   std::string& out) {
    // A legend that every map has is not repeated for each.
    const auto hasFirstLegend = [&](const LevelPointer& map) { return map->legend == maps.front()->legend; };
    if (!shared && !maps.empty() && maps.front()->legend != Legend() &&
        std::ranges::all_of(maps, hasFirstLegend))
        shared = Ruleset::commonTo(maps);
    int version = shared ? versionFor({.rules = shared->rules, .legend = shared->legend}) : 2;
    for (const LevelPointer& map : maps)
        version = std::max(version, versionFor(*map));

    TextSink sink([&](std::string_view block) { out += block; });
    JsonWriter json(sink);
    json.object(Spacing::Lines, [&] {
        json.member("format", "dunzou");
        json.member("version", version);
        if (shared) {
            writeRules(shared->rules, nullptr, json);
            writeLegend(shared->legend, json);
        }
        json.key("maps").array(Spacing::Lines, [&] {
            for (const LevelPointer& map : maps)
                json.object(Spacing::Lines, [&] {
                    writeMap(*map, shared, json);
                    writeLink(*map, folder, json);
                });
        });
    });
    (sink << "\n").flush();
}

} // namespace dunzou
