#include "solver/io/formats/decoding.h"
#include "solver/io/formats/document.h"
#include "solver/io/formats/level_json.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

/// Where an object's keys say what its symbols mean. They are read once the object is over, as their order in
/// the file is free.
struct LegendKeys {
    std::optional<std::size_t> pieces;
    std::optional<std::size_t> towers;
    std::optional<bool> keepsDefaults;
};

/// Whether two words differ, letter case aside, by at most one letter added, dropped, changed or swapped with
/// the next.
bool isMisspelling(const std::string& typed, QString known) {
    QString word = QString::fromStdString(typed).toLower();
    for (; !word.isEmpty() && !known.isEmpty() && word.front() == known.front(); known.remove(0, 1))
        word.remove(0, 1);
    for (; !word.isEmpty() && !known.isEmpty() && word.back() == known.back(); known.chop(1))
        word.chop(1);
    const bool isSwap = word.size() == 2 && known.size() == 2 && word[0] == known[1] && word[1] == known[0];
    return isSwap || (word.size() <= 1 && known.size() <= 1);
}

class DocumentReader {
public:
    DocumentReader(std::string_view text, std::size_t start, Reading& reading)
        : text_(text), start_(start), json_(text, start), reading_(reading),
          version_(json_.requireFormat("dunzou", newestDocumentVersion,
                                       Text::tr("a Dunzou document needs the keys 'format' and 'version'"))) {
    }

    void read() {
        if (version_ >= 2)
            readSharedKeys();
        json_.readObject([this](const std::string& key, std::size_t keyOffset) {
            if (key == "maps")
                json_.readArray([this] { readMap(); });
            else if (key == "format" || key == "version" || (version_ >= 2 && isShared(key)))
                json_.skipValue();
            else
                skipUnknown(json_, key, keyOffset);
        });
        const bool hasLeadIn = text_.find_first_not_of(" \t\n") < start_;
        if (!json_.atEnd() && (!hasLeadIn || text_.find('{', json_.offset()) != text_.npos))
            json_.fail(json_.offset(), Text::tr("more text after the end of the document"));
        if (hasLeadIn)
            reading_.note(Repair::Prose, {1, 1});
    }

private:
    static bool isShared(const std::string& key) {
        return key == "pieces" || key == "default_pieces" || key == "rules";
    }

    /// A pass of its own, because the maps that they apply to may come first.
    void readSharedKeys() {
        JsonReader json = json_;
        bool isInMaps = false;
        bool sharesAny = false;
        try {
            json.readObject([&](const std::string& key, std::size_t) {
                isInMaps = key == "maps";
                sharesAny = sharesAny || (isShared(key) && !json.isAt('n'));
                if (!isShared(key))
                    json.skipValue();
                else if (key == "rules" && !json.isAt('n'))
                    readRules(json, sharedRules_);
                else if (!json.takeNull())
                    noteLegendKey(json, key, sharedKeys_);
            });
        } catch (const Diagnostic&) {
            // The maps before the damage can still be read, and the damage is met again there.
            if (!isInMaps)
                throw;
        }
        // A door of the document may take a key that only its maps define, and a legend may be the maps'
        // alone.
        try {
            sharedLegend_ = legendOf({});
            if (sharesAny)
                reading_.file().layout.shared = {*sharedLegend_, sharedRules_};
        } catch (const Diagnostic&) {
            sharedLegend_.reset();
        }
    }

    void noteLegendKey(JsonReader& json, const std::string& key, LegendKeys& keys) {
        if (key == "default_pieces") {
            keys.keepsDefaults = json.readBool();
            return;
        }
        (key == "pieces" ? keys.pieces : keys.towers) = json.offset();
        json.skipValue();
    }

    /// Skips a key of the document or of a map, such as "author", unless it is meant to change the answer.
    void skipUnknown(JsonReader& json, const std::string& key, std::size_t keyOffset) {
        for (const char* known :
             {"maps", "rows", "start", "goal", "border_goal", "rules", "towers", "pieces", "default_pieces",
              "fields", "damage", "objective", "max_damage", "gauge", "limit", "start_costs", "extra"}) {
            if (isMisspelling(key, known) && !json.isAt('n'))
                json.fail(keyOffset,
                          key == known
                              ? Text::tr("the key '%1' does not belong here in a document of version %2")
                                    .arg(known)
                                    .arg(version_)
                              : Text::tr("the key '%1' is unknown; is it meant to be '%2'?")
                                    .arg(Text::name(key), known));
        }
        if (!reading_.hasNoted(Repair::UnknownKey))
            reading_.note(Repair::UnknownKey, json.placeOf(keyOffset));
        json.skipValue();
    }

    [[noreturn]] static void failOnTrait(const JsonReader& json, const std::string& key,
                                         std::size_t keyOffset) {
        json.fail(keyOffset, Text::tr("'%1' is no trait of a piece").arg(Text::name(key)));
    }

    void readMap() {
        const std::size_t mapOffset = json_.offset();
        if (std::ssize(reading_.file().cases) == maxCases)
            reading_.requireRoomForCase(json_.placeOf(mapOffset));
        Level map{.rules = sharedRules_};
        std::array<std::size_t, 2> endOffsets{};
        std::vector<std::size_t> rowOffsets;
        LegendKeys keys;
        json_.readObject([&](const std::string& key, std::size_t keyOffset) {
            const bool isNew = version_ >= 2;
            if (json_.takeNull())
                return;
            if (key == "rows") {
                map.cells = readRows(rowOffsets);
            } else if (isNew && key == "goal" && json_.isAt('"')) {
                map.borderIsGoal = json_.readChoice({"border"}) == 0;
            } else if (key == "start" || key == "goal") {
                endOffsets[key == "start" ? 0 : 1] = json_.offset();
                (key == "start" ? map.start : map.goal) = readPosition();
            } else if (isNew && key == "border_goal") {
                map.borderIsGoal = json_.readBool() || map.borderIsGoal;
            } else if (key == "name") {
                map.name = json_.readString();
            } else if (key == "rules") {
                readRules(json_, map.rules);
            } else if (key == "towers" || (isNew && isShared(key))) {
                noteLegendKey(json_, key, keys);
            } else if (isNew && key == "fields") {
                json_.readObject([&](const std::string& name, std::size_t) {
                    map.fields[name] = json_.readInteger(0, maxFieldValue);
                });
            } else {
                skipUnknown(json_, key, keyOffset);
            }
        });
        map.legend = keys.pieces || keys.towers || keys.keepsDefaults || !sharedLegend_ ? legendOf(keys)
                                                                                        : *sharedLegend_;
        if (map.size().area() == 0)
            json_.fail(mapOffset, Text::tr("case %1 has no \"rows\"").arg(reading_.file().cases.size() + 1));
        requireKnownSymbols(map, rowOffsets);
        requireInside(map, map.start, endOffsets[0]);
        requireInside(map, map.goal, endOffsets[1]);
        reading_.addCase(std::move(map), {});
    }

    /// The defaults, then the document's pieces, then the map's towers and pieces.
    Legend legendOf(const LegendKeys& own) {
        const bool keepsDefaults = own.keepsDefaults.value_or(sharedKeys_.keepsDefaults.value_or(true));
        PieceList list(keepsDefaults ? Legend().pieces() : Legend::Pieces());
        const auto readPieces = [&](std::optional<std::size_t> offset) {
            if (JsonReader json(text_, offset.value_or(0)); offset)
                list.read(json, [&](const std::string& key, std::size_t keyOffset, const std::string&) {
                    failOnTrait(json, key, keyOffset);
                });
        };
        readPieces(sharedKeys_.pieces);
        if (own.towers)
            readTowers({text_, *own.towers}, list.pieces);
        readPieces(own.pieces);
        // Many maps with one legend share its tables.
        if (list.pieces != lastLegend_.pieces())
            lastLegend_ = list.finish(json_);
        return lastLegend_;
    }

    void requireInside(const Level& map, std::optional<Position> end, std::size_t offset) const {
        if (end && !map.cells.contains(*end))
            json_.fail(offset,
                       Text::tr("%1 lies outside the %2 map").arg(Text::of(*end), Text::of(map.size())));
    }

    void requireKnownSymbols(const Level& map, const std::vector<std::size_t>& rowOffsets) const {
        if (SymbolSet(map.legend.symbols()).containsAll(map.cells.values()))
            return;
        const auto cells = map.cells.values();
        const auto index = static_cast<int>(
            std::ranges::find_if_not(cells, [&](Symbol symbol) { return map.legend.has(symbol); }) -
            cells.begin());
        const Symbol symbol = cells[index];
        const std::size_t offset = rowOffsets[index / map.cells.columns()] + 1 + index % map.cells.columns();
        if (version_ == 1 && symbol >= 'A' && symbol <= 'H')
            json_.fail(offset, Text::tr("tower %1 is not defined in \"towers\"").arg(symbol));
        failOnSymbol(symbol, offset, map.legend);
    }

    [[noreturn]] void failOnSymbol(char32_t symbol, std::size_t offset, const Legend& legend) const {
        json_.fail(offset, Text::tr("%1 is not a cell; this format has %2")
                               .arg(quotedCharacter(symbol), QString::fromStdString(legend.symbols())));
    }

    Grid<Symbol> readRows(std::vector<std::size_t>& offsets) {
        std::vector<Symbol> cells;
        Size size;
        json_.readArray([&] {
            const std::size_t offset = offsets.emplace_back(json_.offset());
            reading_.reach(offset, text_.size());
            const std::string row = json_.readString();
            if (row.empty() || row.size() > maxMapSide || ++size.rows > maxMapSide)
                requireValidSide(std::max<std::int64_t>(std::ssize(row), row.empty() ? 0 : size.rows),
                                 json_.placeOf(offset));
            if (size.rows == 1)
                size.columns = static_cast<int>(row.size());
            if (std::string_view wide(std::ranges::find_if(row, [](char byte) { return (byte & 0x80) != 0; }),
                                      row.end());
                !wide.empty()) {
                const std::size_t place = offset + 1 + row.size() - wide.size();
                failOnSymbol(takeCharacter(wide), place, lastLegend_);
            }
            if (std::ssize(row) != size.columns)
                json_.fail(
                    offset,
                    Text::tr("%1 where %2 are expected").arg(Text::cells(std::ssize(row))).arg(size.columns));
            cells.insert(cells.end(), row.begin(), row.end());
        });
        cells.shrink_to_fit();
        return {size, std::move(cells)};
    }

    Position readPosition() {
        const std::size_t offset = json_.offset();
        std::array<int, 2> parts{};
        std::size_t count = 0;
        json_.readArray([&] { parts[count++ % 2] = static_cast<int>(json_.readInteger(0, maxMapSide - 1)); });
        if (count != 2)
            json_.fail(offset, Text::tr("expected %1").arg(Text::tr("[row, column]")));
        return {parts[0], parts[1]};
    }

    /// Null keeps what the document's own rules say, but for a cap or a limit, where it means none.
    void readRules(JsonReader& json, Rules& rules) const {
        json.readObject([&](const std::string& key, std::size_t keyOffset) {
            const bool isNew = version_ >= 2;
            if (json.takeNull()) {
                rules.maxDamage = key == "max_damage" ? std::nullopt : rules.maxDamage;
                rules.timeLimit = key == "limit" ? std::nullopt : rules.timeLimit;
            } else if (isNew && key == "gauge") {
                rules.gauge = static_cast<int>(json.readInteger(0, maxGauge));
            } else if (isNew && key == "limit") {
                TimeLimit& limit = rules.timeLimit.emplace();
                limit.isStrict = readLimit(json, [&] { limit.seconds = json.readInteger(0, maxFieldValue); });
            } else if (isNew && key == "start_costs") {
                rules.startCosts = json.readBool();
            } else if (isNew && key == "extra") {
                rules.extraSeconds = static_cast<int>(json.readInteger(0, maxStepSeconds));
            } else if (!readDamageRule(json, key, rules)) {
                json.fail(keyOffset, Text::tr("'%1' is no rule in a document of version %2")
                                         .arg(Text::name(key), QString::number(version_)));
            }
        });
    }

    /// Version 1's way to define `A` to `H`, in which a key that is left out keeps its value.
    void readTowers(JsonReader json, Legend::Pieces& pieces) {
        json.readObject([&](const std::string& letter, std::size_t letterOffset) {
            if (letter.size() != 1 || letter < "A" || letter > "H")
                json.fail(letterOffset, Text::tr("expected a tower letter from A to H"));
            if (json.takeNull())
                return;
            Piece& piece = pieces[letter.front()];
            if (!piece.tower)
                piece = {.wall = true, .tower = Tower{-1, -1}};
            json.readObject([&](const std::string& key, std::size_t keyOffset) {
                if (json.takeNull())
                    return;
                if (key == "name")
                    piece.name = json.readString();
                else if (key == "range")
                    piece.tower->range = static_cast<int>(json.readInteger(0, maxTowerRange));
                else if (key == "damage")
                    piece.tower->damage = static_cast<int>(json.readInteger(0, maxTowerDamage));
                else if (key == "blocks")
                    piece.wall = json.readBool();
                else
                    failOnTrait(json, key, keyOffset);
            });
            if (piece.tower->range < 0 || piece.tower->damage < 0)
                json.fail(letterOffset, Text::tr("a new tower kind needs 'range' and 'damage'"));
        });
    }

    std::string_view text_;
    std::size_t start_;
    JsonReader json_;
    Reading& reading_;
    int version_;
    LegendKeys sharedKeys_;
    Rules sharedRules_;
    std::optional<Legend> sharedLegend_ = Legend();
    Legend lastLegend_;
};

} // namespace

void readDocument(std::string_view text, std::size_t start, Reading& reading) {
    DocumentReader(text, start, reading).read();
}

} // namespace dunzou
