#include "solver/io/document/document.h"
#include "solver/io/document/guards_json.h"
#include "solver/io/document/link_json.h"
#include "solver/io/formats/decoding.h"
#include "solver/io/formats/level_json.h"
#include "solver/io/formats/moves_json.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

/// Whether two words differ, letter case aside, by at most one letter added, dropped, changed or swapped with
/// the next.
bool isMisspelling(std::string_view typed, QString known) {
    QString word = QString::fromUtf8(QByteArrayView(typed)).toLower();
    for (; !word.isEmpty() && !known.isEmpty() && word.front() == known.front(); known.remove(0, 1))
        word.remove(0, 1);
    for (; !word.isEmpty() && !known.isEmpty() && word.back() == known.back(); known.chop(1))
        word.chop(1);
    const bool isSwap = word.size() == 2 && known.size() == 2 && word[0] == known[1] && word[1] == known[0];
    return isSwap || (word.size() <= 1 && known.size() <= 1);
}

[[noreturn]] void failOnTrait(Json member, const std::string& /*symbols*/ = {}) {
    member.failAtKey(Text::tr("'%1' is no trait of a piece").arg(Text::name(member.key())));
}

/// Reads version 1's way to define `A` to `H`, in which a key that is left out keeps its value.
void readTowers(Json json, Legend::Pieces& pieces) {
    for (const Json tower : json.members()) {
        const std::string_view letter = tower.key();
        if (letter.size() != 1 || letter < "A" || letter > "H")
            tower.failAtKey(Text::tr("expected a tower letter from A to H"));
        if (tower.isNull())
            continue;
        Piece& piece = pieces[letter.front()];
        if (!piece.tower)
            piece = {.wall = true, .tower = Tower{-1, -1}};
        for (const Json member : tower.members()) {
            if (member.isNull())
                continue;
            if (member.key() == "name")
                piece.name = member.string();
            else if (member.key() == "range")
                piece.tower->range = static_cast<int>(member.integer(0, maxTowerRange));
            else if (member.key() == "damage")
                piece.tower->damage = static_cast<int>(member.integer(0, maxTowerDamage));
            else if (member.key() == "blocks")
                piece.wall = member.boolean();
            else
                failOnTrait(member);
        }
        if (piece.tower->range < 0 || piece.tower->damage < 0)
            tower.failAtKey(Text::tr("a new tower kind needs 'range' and 'damage'"));
    }
}

class DocumentReader {
public:
    DocumentReader(std::string_view text, std::size_t start, Reading& reading)
        : text_(text), json_(text, start, reading.options().stop), reading_(reading),
          version_(json_.root().requireFormat(
              "dunzou", newestDocumentVersion,
              Text::tr("a Dunzou document needs the keys 'format' and 'version'"))),
          sharedPieces_(json_.root()["pieces"]), sharedDefaults_(json_.root()["default_pieces"]) {}

    void read() {
        const Json root = json_.root();
        if (version_ >= 2)
            readSharedKeys(root);
        for (const Json member : root.members()) {
            if (member.key() == "maps") {
                for (const Json map : member.elements())
                    readMap(map);
            } else if (member.key() != "format" && member.key() != "version" && !isShared(member.key())) {
                skipUnknown(member);
            }
        }
        const bool hasLeadIn = text_.find_first_not_of(" \t\n") < root.offset();
        if (!hasLeadIn || json_.rest().find('{') != std::string_view::npos)
            json_.requireEnd();
        if (hasLeadIn)
            reading_.note(Repair::Prose, {1, 1});
    }

private:
    /// Whether the document may have this key, as well as a map.
    [[nodiscard]] bool isShared(std::string_view key) const {
        return version_ >= 2 && (key == "pieces" || key == "default_pieces" || key == "rules");
    }

    void readSharedKeys(Json root) {
        if (!root["rules"].isNull())
            readRules(root["rules"], sharedRules_);
        // A door of the document may take a key that only its maps define, and a legend may be the maps'
        // alone.
        try {
            sharedLegend_ = legendOf(std::nullopt);
            if (hasOwnLegend(root) || !root["rules"].isNull())
                reading_.file().layout.shared = {*sharedLegend_, sharedRules_};
        } catch (const Diagnostic&) {
            sharedLegend_.reset();
        }
    }

    /// Skips a key of the document or of a map, such as "author", unless it is meant to change the answer.
    void skipUnknown(Json member) {
        for (const char* known :
             {"maps",        "rows",           "start",  "goal",   "border_goal", "rules",      "towers",
              "pieces",      "default_pieces", "fields", "damage", "objective",   "max_damage", "gauge",
              "limit",       "start_costs",    "extra",  "moves",  "turns",       "floors",     "facing",
              "goal_facing", "start_on_wall",  "guards", "wait"}) {
            if (isMisspelling(member.key(), known) && !member.isNull())
                member.failAtKey(
                    member.key() == known
                        ? Text::tr("the key '%1' does not belong here in a document of version %2")
                              .arg(known)
                              .arg(version_)
                        : Text::tr("the key '%1' is unknown; is it meant to be '%2'?")
                              .arg(Text::name(member.key()), known));
        }
        if (!reading_.hasNoted(Repair::UnknownKey))
            reading_.note(Repair::UnknownKey, placeOfOffset(text_, member.keyOffset()));
    }

    void readMap(Json json) {
        if (std::ssize(reading_.file().cases) == maxCases)
            json.fail(tooManyCases());
        Level map{.rules = sharedRules_};
        for (const Json member : json.members()) {
            if (!member.isNull())
                readMember(json, member, map);
        }
        map.legend = hasOwnLegend(json) || !sharedLegend_ ? legendOf(json) : *sharedLegend_;
        if (map.size().area() == 0)
            json.fail(Text::tr("case %1 has no \"rows\"").arg(reading_.file().cases.size() + 1));
        if (!SymbolSet(map.legend.symbols()).containsAll(map.cells.values())) {
            for (const Json rows : floorsOf(json))
                refuseUnknownSymbols(rows, map.legend);
        }
        for (const auto& [key, end] : {std::pair{"start", &map.start}, {"goal", &map.goal}}) {
            if (const Json place = json[key];
                !place.isNull() && (end != &map.goal || version_ < 2 || !place.isString()))
                *end = readPosition(place, map.size());
        }
        for (const auto& [key, facing] : {std::pair{"facing", map.facing}, {"goal_facing", map.goalFacing}}) {
            if (facing && !map.rules.turns)
                json[key].failAtKey(
                    Text::tr("'%1' needs the rule 'turns', which gives the hero a facing").arg(key));
        }
        if (version_ >= 3 && !json["guards"].isNull())
            map.guards = readGuards(json["guards"], map);
        if (version_ >= 3 && !json["tiled"].isNull())
            map.source = readLink(json["tiled"], map, reading_.options().folder);
        reading_.addCase(std::move(map), {});
    }

    /// Each is a list of rows.
    [[nodiscard]] std::vector<Json> floorsOf(Json map) const {
        if (version_ < 3 || map["floors"].isNull())
            return {map["rows"]};
        std::vector<Json> floors;
        for (const Json rows : map["floors"].elements())
            floors.push_back(rows);
        return floors;
    }

    /// Reads any member of a map but its ends, its guards, its link and those of its legend.
    void readMember(Json owner, Json member, Level& map) {
        const std::string_view key = member.key();
        const bool isNew = version_ >= 2;
        if (key == "rows" || (version_ >= 3 && key == "floors")) {
            if (version_ >= 3 && !owner["rows"].isNull() && !owner["floors"].isNull())
                member.failAtKey(Text::tr("a map has either 'rows' or 'floors'"));
            map.cells = readFloors(floorsOf(owner));
        } else if (version_ >= 3 && (key == "facing" || key == "goal_facing")) {
            (key == "facing" ? map.facing : map.goalFacing) = readFacing(member);
        } else if (isNew && key == "goal" && member.isString()) {
            map.borderIsGoal = member.choice({"border"}) == 0;
        } else if (isNew && key == "border_goal") {
            map.borderIsGoal = member.boolean() || map.borderIsGoal;
        } else if (key == "name") {
            map.name = member.string();
        } else if (key == "rules") {
            readRules(member, map.rules);
        } else if (isNew && key == "fields") {
            for (const Json field : member.members())
                map.fields[std::string(field.key())] = field.integer(0, maxFieldValue);
        } else if (key != "start" && key != "goal" && key != "towers" &&
                   (version_ < 3 || (key != "guards" && key != "tiled")) && !isShared(key)) {
            skipUnknown(member);
        }
    }

    static bool hasOwnLegend(Json json) {
        return !json["pieces"].isNull() || !json["towers"].isNull() || !json["default_pieces"].isNull();
    }

    /// The defaults, then the document's pieces, then the map's towers and pieces.
    Legend legendOf(std::optional<Json> map) {
        const Json own = map.value_or(json_.root());
        const Json keepsDefaults = own["default_pieces"].isNull() ? sharedDefaults_ : own["default_pieces"];
        PieceList list(keepsDefaults.isNull() || keepsDefaults.boolean() ? Legend().pieces()
                                                                         : Legend::Pieces());
        if (!sharedPieces_.isNull())
            list.read(sharedPieces_, failOnTrait);
        if (map && !own["towers"].isNull())
            readTowers(own["towers"], list.pieces);
        if (map && !own["pieces"].isNull())
            list.read(own["pieces"], failOnTrait);
        // Many maps with one legend share its tables.
        if (list.pieces != lastLegend_.pieces())
            lastLegend_ = list.finish(own);
        return lastLegend_;
    }

    void refuseUnknownSymbols(Json rows, const Legend& legend) const {
        for (const Json row : rows.elements())
            refuseFirstSymbol(row, legend, [&](Symbol symbol) { return !legend.has(symbol); });
    }

    template <class IsWrong>
    void refuseFirstSymbol(Json row, const Legend& legend, IsWrong isWrong) const {
        const std::string_view symbols = row.string();
        std::string_view rest(std::ranges::find_if(symbols, isWrong), symbols.end());
        if (rest.empty())
            return;
        const std::size_t offset = row.offset() + 1 + symbols.size() - rest.size();
        if (version_ == 1 && rest.front() >= 'A' && rest.front() <= 'H')
            json_.fail(offset, Text::tr("tower %1 is not defined in \"towers\"").arg(rest.front()));
        json_.fail(offset,
                   Text::tr("%1 is not a cell; this format has %2")
                       .arg(quotedCharacter(takeCharacter(rest)), QString::fromStdString(legend.symbols())));
    }

    /// Counts the rows of a floor into the size.
    void measure(Json json, Size& size) const {
        for (const Json row : json.elements()) {
            const std::int64_t columns = std::ssize(row.string());
            if (columns == 0 || columns > maxMapSide || ++size.rows > maxMapSide)
                requireValidSide(std::max<std::int64_t>(columns, columns == 0 ? 0 : size.rows),
                                 placeOfOffset(text_, row.offset()));
            if (size.rows == 1)
                size.columns = static_cast<int>(columns);
            if (columns == size.columns)
                continue;
            // A character of several bytes is the likelier cause.
            for (const Json earlier : json.elements())
                refuseFirstSymbol(earlier, lastLegend_, [](char byte) { return (byte & 0x80) != 0; });
            row.fail(Text::tr("%1 where %2 are expected").arg(Text::cells(columns)).arg(size.columns));
        }
    }

    Grid<Symbol> readFloors(const std::vector<Json>& floors) {
        Size size;
        int rowsEach = 0;
        for (const Json rows : floors) {
            const int before = size.rows;
            measure(rows, size);
            rowsEach = before == 0 ? size.rows : rowsEach;
            if (size.rows - before != rowsEach || (rowsEach == 0 && floors.size() > 1))
                rows.fail(Text::tr("floors are of one size, and each has at least one row"));
        }
        size.floors = std::max(static_cast<int>(floors.size()), 1);
        std::vector<Symbol> cells;
        cells.reserve(size.area());
        for (const Json rows : floors) {
            for (const Json row : rows.elements()) {
                reading_.reach(row.offset(), text_.size());
                cells.insert(cells.end(), row.string().begin(), row.string().end());
            }
        }
        return {size, std::move(cells)};
    }

    /// Null keeps what the document's own rules say, but for a cap, a limit or turns, where it means none.
    void readRules(Json json, Rules& rules) const {
        for (const Json member : json.members()) {
            const std::string_view key = member.key();
            const bool isNew = version_ >= 2;
            if (version_ >= 3 && isRuleOfMoving(key)) {
                readRuleOfMoving(member, rules);
            } else if (member.isNull()) {
                rules.maxDamage = key == "max_damage" ? std::nullopt : rules.maxDamage;
                rules.timeLimit = key == "limit" ? std::nullopt : rules.timeLimit;
            } else if (isNew && key == "gauge") {
                rules.gauge = static_cast<int>(member.integer(0, maxGauge));
            } else if (isNew && key == "limit") {
                const auto [seconds, isStrict] = readLimit(member);
                rules.timeLimit = {seconds.integer(0, maxFieldValue), isStrict};
            } else if (isNew && key == "start_costs") {
                rules.startCosts = member.boolean();
            } else if (isNew && key == "extra") {
                rules.extraSeconds = static_cast<int>(member.integer(0, maxStepSeconds));
            } else if (!readDamageRule(member, rules)) {
                member.failAtKey(Text::tr("'%1' is no rule in a document of version %2")
                                     .arg(Text::name(key), QString::number(version_)));
            }
        }
        requireTurnsToFitMoves(rules, json["turns"].isNull() ? json["moves"] : json["turns"]);
    }

    std::string_view text_;
    JsonText json_;
    Reading& reading_;
    int version_;
    Json sharedPieces_;
    Json sharedDefaults_;
    Rules sharedRules_;
    std::optional<Legend> sharedLegend_ = Legend();
    Legend lastLegend_;
};

} // namespace

void readDocument(std::string_view text, std::size_t start, Reading& reading) {
    reading.requireUtf8();
    DocumentReader(text, start, reading).read();
}

} // namespace dunzou
