#include "solver/io/formats/document.h"
#include "solver/io/formats/level_json.h"
#include "solver/io/formats/rule_names.h"
#include "solver/rules/traits.h"

#include <algorithm>

namespace dunzou {
namespace {

bool keepsDefaultSymbols(const Legend& legend) {
    return std::ranges::includes(legend.symbols(), Legend().symbols());
}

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

std::string jsonOf(std::optional<Position> at) {
    return at ? '[' + std::to_string(at->row) + ", " + std::to_string(at->column) + ']' : "null";
}

/// Spells out what differs from `base`; with none, the damage rule, the objective and the cap in any event.
std::string jsonOf(const Rules& rules, const Rules* base) {
    const Rules& usual = base != nullptr ? *base : Rules();
    std::string text;
    const auto add = [&](bool isDue, std::string_view key, const std::string& value) {
        if (isDue)
            text += (text.empty() ? "" : ", ") + jsonString(key) + ": " + value;
    };
    const auto& limit = rules.timeLimit;
    add(base == nullptr || rules.damage != usual.damage, "damage", jsonString(nameOf(rules.damage)));
    add(base == nullptr || rules.objective != usual.objective, "objective",
        jsonString(nameOf(rules.objective)));
    add(base == nullptr || rules.maxDamage != usual.maxDamage, "max_damage",
        rules.maxDamage ? std::to_string(*rules.maxDamage) : "null");
    add(rules.gauge != usual.gauge, "gauge", std::to_string(rules.gauge));
    add(limit != usual.timeLimit, "limit",
        limit ? '{' + jsonString(limit->isStrict ? "below" : "at_most") + ": " +
                    std::to_string(limit->seconds) + '}'
              : "null");
    add(rules.startCosts != usual.startCosts, "start_costs", rules.startCosts ? "true" : "false");
    add(rules.extraSeconds != usual.extraSeconds, "extra", std::to_string(rules.extraSeconds));
    return '{' + text + '}';
}

/// This and the next write keys of the object at hand, each after a comma.
void writePieces(const PieceChanges& changes, const std::string& indent, std::string& out) {
    if (changes.empty())
        return;
    out += ",\n" + indent + R"("pieces": {)";
    for (const auto& [symbol, piece] : changes) {
        out += out.back() == '{' ? "\n" : ",\n";
        out += indent + "  " + jsonString({&symbol, 1}) + ": " + (piece ? dunzou::jsonOf(*piece) : "false");
    }
    out += '\n' + indent + '}';
}

void writeLegend(const Legend& legend, const std::string& indent, std::string& out) {
    if (!keepsDefaultSymbols(legend)) {
        out += ",\n" + indent + "\"default_pieces\": false";
        writePieces(changesFrom({}, legend), indent, out);
    } else if (legend != Legend()) {
        writePieces(changesFrom(Legend().pieces(), legend), indent, out);
    }
}

void writeMap(const Level& map, const Rules* sharedRules, std::string& out) {
    if (!map.name.empty())
        out += "      \"name\": " + jsonString(map.name) + ",\n";
    out += "      \"rows\": [";
    const bool needsEscapes = map.legend.has('"') || map.legend.has('\\');
    for (int row = 0; row < map.cells.rows(); ++row) {
        const std::string_view symbols(map.cells.row(row).data(), map.cells.columns());
        out += row == 0 ? "" : ",\n               ";
        if (needsEscapes)
            out += jsonString(symbols);
        else
            out.append("\"").append(symbols).append("\"");
    }
    out += "],\n      \"start\": " + jsonOf(map.start) +
           ",\n      \"goal\": " + (map.borderIsGoal && !map.goal ? "\"border\"" : jsonOf(map.goal));
    if (map.borderIsGoal && map.goal)
        out += ",\n      \"border_goal\": true";
    if (sharedRules == nullptr || map.rules != *sharedRules)
        out += ",\n      \"rules\": " + jsonOf(map.rules, sharedRules);
    if (map.fields.empty())
        return;
    out += ",\n      \"fields\": {";
    for (const auto& [name, value] : map.fields)
        out += (out.back() == '{' ? "" : ", ") + jsonString(name) + ": " + std::to_string(value);
    out += '}';
}

} // namespace

void writeDocument(const Cases& maps, std::optional<Ruleset> shared, std::string& out) {
    // A legend that every map has is not repeated for each.
    const auto hasFirstLegend = [&](const LevelPointer& map) { return map->legend == maps.front()->legend; };
    if (!shared && !maps.empty() && maps.front()->legend != Legend() &&
        std::ranges::all_of(maps, hasFirstLegend))
        shared = Ruleset::commonTo(maps);
    int version = documentVersionFor(shared ? shared->legend.pieces() : Legend::Pieces());
    for (const LevelPointer& map : maps)
        version = std::max(version, documentVersionFor(map->legend.pieces()));

    out += "{\n  \"format\": \"dunzou\",\n  \"version\": " + std::to_string(version);
    if (shared) {
        out += ",\n  \"rules\": " + jsonOf(shared->rules, nullptr);
        writeLegend(shared->legend, "  ", out);
    }
    out += ",\n  \"maps\": [\n";
    for (const LevelPointer& map : maps) {
        out += "    {\n";
        writeMap(*map, shared ? &shared->rules : nullptr, out);
        if (!shared)
            writeLegend(map->legend, "      ", out);
        else if (map->legend != shared->legend)
            writePieces(changesFrom(shared->legend.pieces(), map->legend), "      ", out);
        out += &map == &maps.back() ? "\n    }\n" : "\n    },\n";
    }
    out += "  ]\n}\n";
}

} // namespace dunzou
