#include "solver/formats/document.h"
#include "solver/formats/level_json.h"
#include "solver/formats/recast.h"
#include "solver/formats/rule_names.h"
#include "solver/problems/catalogue.h"

#include <algorithm>

namespace dunzou {
namespace {

bool keepsDefaultSymbols(const Legend& legend) {
    return legend.tables().known.containsAll(Legend().tables().symbols);
}

/// A judge's map whose pieces are the default ones under other symbols is written with the default symbols,
/// so that it needs only version 1. A legend that a person has made is kept as it is.
LevelPointer inDefaultSymbolsIfPossible(const LevelPointer& map) {
    const auto isItsOwn = [&](const Problem* problem) { return problem->legend() == map->legend; };
    if (keepsDefaultSymbols(map->legend) || std::ranges::none_of(allProblems(), isItsOwn))
        return map;
    const Legend defaults;
    const Recast recast(map->legend, defaults);
    const bool keepsNames =
        recast.unmatched().empty() && std::ranges::all_of(map->legend.pieces(), [&](const auto& entry) {
            return entry.second.name == defaults[recast(entry.first)].name;
        });
    return keepsNames ? std::make_shared<const Level>(recast(*map)) : map;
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

bool fitsVersionOne(const Level& map) {
    const auto isPlainTower = [](const auto& entry) {
        const auto& [symbol, piece] = entry;
        return symbol >= 'A' && symbol <= 'H' && piece && piece->tower && !piece->tower->needsSight &&
               actAlike(*piece, {.wall = piece->wall, .tower = piece->tower});
    };
    const LevelRules& rules = map.rules;
    return (map.legend == Legend() ||
            std::ranges::all_of(changesFrom(Legend().pieces(), map.legend), isPlainTower)) &&
           rules == LevelRules{rules.damage, rules.objective, rules.maxDamage} && !map.borderIsGoal &&
           map.fields.empty();
}

std::string jsonOf(std::optional<Position> at) {
    return at ? '[' + std::to_string(at->row) + ", " + std::to_string(at->column) + ']' : "null";
}

std::string jsonOfTower(const Piece& piece) {
    return R"({"name": )" + jsonString(piece.name) + ", \"range\": " + std::to_string(piece.tower->range) +
           ", \"damage\": " + std::to_string(piece.tower->damage) +
           ", \"blocks\": " + (piece.wall ? "true}" : "false}");
}

/// Spells out what differs from `base`; with none, the three rules of version 1 in any event.
std::string jsonOf(const LevelRules& rules, const LevelRules* base) {
    const LevelRules& usual = base != nullptr ? *base : LevelRules();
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
void writePieces(const PieceChanges& changes, int version, const std::string& indent, std::string& out) {
    if (changes.empty())
        return;
    out += ",\n" + indent + (version == 1 ? "\"towers\": {" : "\"pieces\": {");
    for (const auto& [symbol, piece] : changes) {
        out += out.back() == '{' ? "\n" : ",\n";
        out += indent + "  " + jsonString({&symbol, 1}) + ": " +
               (!piece         ? "false"
                : version == 1 ? jsonOfTower(*piece)
                               : dunzou::jsonOf(*piece));
    }
    out += '\n' + indent + '}';
}

void writeLegend(const Legend& legend, int version, const std::string& indent, std::string& out) {
    if (!keepsDefaultSymbols(legend)) {
        out += ",\n" + indent + "\"default_pieces\": false";
        writePieces(changesFrom({}, legend), version, indent, out);
    } else if (legend != Legend()) {
        writePieces(changesFrom(Legend().pieces(), legend), version, indent, out);
    }
}

void writeMap(const Level& map, const LevelRules* sharedRules, std::string& out) {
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

void writeDocument(const Cases& cases, std::optional<Ruleset> shared, std::string& out) {
    Cases maps = cases;
    if (!shared)
        std::ranges::transform(cases, maps.begin(), inDefaultSymbolsIfPossible);
    // To share the defaults, or with no other map, is no reason to shut out the first release.
    const bool needsSharing = shared && maps.size() > 1 && *shared != Ruleset();
    const auto fits = [](const LevelPointer& map) { return fitsVersionOne(*map); };
    const int version = !needsSharing && std::ranges::all_of(maps, fits) ? 1 : 2;
    const auto hasFirstLegend = [&](const LevelPointer& map) { return map->legend == maps.front()->legend; };
    if (version == 1)
        shared.reset();
    else if (!shared && std::ranges::all_of(maps, hasFirstLegend))
        shared = Ruleset::commonTo(maps);

    out += "{\n  \"format\": \"dunzou\",\n  \"version\": " + std::to_string(version);
    if (shared) {
        out += ",\n  \"rules\": " + jsonOf(shared->rules, nullptr);
        writeLegend(shared->legend, version, "  ", out);
    }
    out += ",\n  \"maps\": [\n";
    for (const LevelPointer& map : maps) {
        out += "    {\n";
        writeMap(*map, shared ? &shared->rules : nullptr, out);
        if (!shared)
            writeLegend(map->legend, version, "      ", out);
        else if (map->legend != shared->legend)
            writePieces(changesFrom(shared->legend.pieces(), map->legend), version, "      ", out);
        out += &map == &maps.back() ? "\n    }\n" : "\n    },\n";
    }
    out += "  ]\n}\n";
}

} // namespace dunzou
