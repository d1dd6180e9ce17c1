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

/// The pieces that a document has to spell out.
Legend::Pieces changedPieces(const Legend& legend) {
    if (legend == Legend())
        return {};
    Legend::Pieces pieces = legend.pieces();
    if (keepsDefaultSymbols(legend))
        std::erase_if(pieces, [](const auto& entry) {
            return Legend().has(entry.first) && Legend()[entry.first] == entry.second;
        });
    return pieces;
}

bool fitsVersionOne(const Level& map) {
    const auto isPlainTower = [](const auto& entry) {
        const auto& [symbol, piece] = entry;
        return symbol >= 'A' && symbol <= 'H' && piece.tower && !piece.tower->needsSight &&
               actAlike(piece, {.wall = piece.wall, .tower = piece.tower});
    };
    const LevelRules& rules = map.rules;
    return keepsDefaultSymbols(map.legend) && std::ranges::all_of(changedPieces(map.legend), isPlainTower) &&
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

std::string jsonOf(const LevelRules& rules) {
    std::string text = "{\"damage\": " + jsonString(nameOf(rules.damage)) +
                       ", \"objective\": " + jsonString(nameOf(rules.objective)) +
                       ", \"max_damage\": " + (rules.maxDamage ? std::to_string(*rules.maxDamage) : "null");
    if (rules.gauge != 0)
        text += ", \"gauge\": " + std::to_string(rules.gauge);
    if (const auto& limit = rules.timeLimit)
        text += R"(, "limit": {)" + jsonString(limit->isStrict ? "below" : "at_most") + ": " +
                std::to_string(limit->seconds) + '}';
    if (rules.startCosts)
        text += ", \"start_costs\": true";
    if (rules.extraSeconds != 0)
        text += ", \"extra\": " + std::to_string(rules.extraSeconds);
    return text + '}';
}

/// As keys of the object being written, each after a comma.
void writeLegend(const Legend& legend, int version, const std::string& indent, std::string& out) {
    if (!keepsDefaultSymbols(legend))
        out += ",\n" + indent + "\"default_pieces\": false";
    const Legend::Pieces pieces = changedPieces(legend);
    if (pieces.empty())
        return;
    out += ",\n" + indent + (version == 1 ? "\"towers\": {" : "\"pieces\": {");
    for (const auto& [symbol, piece] : pieces) {
        out += out.back() == '{' ? "\n" : ",\n";
        out += indent + "  " + jsonString({&symbol, 1}) + ": " +
               (version == 1 ? jsonOfTower(piece) : dunzou::jsonOf(piece));
    }
    out += '\n' + indent + '}';
}

void writeMap(const Level& map, std::string& out) {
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
    out += ",\n      \"rules\": " + jsonOf(map.rules);
    if (map.fields.empty())
        return;
    out += ",\n      \"fields\": {";
    for (const auto& [name, value] : map.fields)
        out += (out.back() == '{' ? "" : ", ") + jsonString(name) + ": " + std::to_string(value);
    out += '}';
}

} // namespace

void writeDocument(const Cases& cases, std::string& out) {
    Cases maps(cases.size());
    std::ranges::transform(cases, maps.begin(), inDefaultSymbolsIfPossible);
    const int version =
        std::ranges::all_of(maps, [](const LevelPointer& map) { return fitsVersionOne(*map); }) ? 1 : 2;
    const bool sharesLegend = version > 1 && std::ranges::all_of(maps, [&](const LevelPointer& map) {
                                  return map->legend == maps.front()->legend;
                              });
    out += "{\n  \"format\": \"dunzou\",\n  \"version\": " + std::to_string(version);
    if (sharesLegend)
        writeLegend(maps.front()->legend, version, "  ", out);
    out += ",\n  \"maps\": [\n";
    for (const LevelPointer& map : maps) {
        out += "    {\n";
        writeMap(*map, out);
        if (!sharesLegend)
            writeLegend(map->legend, version, "      ", out);
        out += &map == &maps.back() ? "\n    }\n" : "\n    },\n";
    }
    out += "  ]\n}\n";
}

} // namespace dunzou
