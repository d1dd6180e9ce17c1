#include "solver/formats/decoding.h"
#include "solver/formats/detection.h"
#include "solver/formats/format.h"
#include "solver/formats/json_reader.h"
#include "solver/formats/line_shapes.h"
#include "solver/formats/rule_names.h"
#include "solver/formats/text.h"

#include <limits>

namespace dunzou {
namespace {

constexpr int currentVersion = 1;

class DocumentReader {
public:
    DocumentReader(std::string_view text, std::size_t start, Reading& reading)
        : text_(text), start_(start), json_(text, start), reading_(reading) {}

    void read() {
        requireKnownVersion();
        json_.readObject([this](const std::string& key, std::size_t keyOffset) {
            if (key == "maps")
                json_.readArray([this] { readMap(); });
            else if (key == "format" || key == "version")
                json_.skipValue();
            else
                skipUnknown(keyOffset);
        });
        const bool hasLeadIn = text_.find_first_not_of(" \t\n") < start_;
        if (!json_.atEnd() && (!hasLeadIn || text_.find('{', json_.offset()) != text_.npos))
            json_.fail(json_.offset(), Text::tr("more text after the end of the document"));
        if (hasLeadIn)
            reading_.note(Repair::Prose, {1, 1});
    }

private:
    /// A pass of its own, because a newer file's maps may come first and make no sense to this version.
    void requireKnownVersion() {
        struct BothSeen {};
        JsonReader json(text_, start_);
        int seen = 0;
        try {
            json.readObject([&](const std::string& key, std::size_t) {
                const std::size_t offset = json.offset();
                if (key == "format") {
                    if (json.readString() != "dunzou")
                        json.fail(offset, Text::tr("expected %1").arg("\"dunzou\""));
                } else if (key == "version") {
                    if (const auto version = json.readInteger(1, std::numeric_limits<int>::max());
                        version > currentVersion)
                        json.fail(
                            offset,
                            Text::tr("version %1 is newer than this Dunzou, which reads up to version %2")
                                .arg(version)
                                .arg(currentVersion));
                } else {
                    return json.skipValue();
                }
                if (++seen == 2)
                    throw BothSeen();
            });
        } catch (const BothSeen&) {
            return;
        }
        json.fail(start_, Text::tr("a Dunzou document needs the keys 'format' and 'version'"));
    }

    void skipUnknown(std::size_t keyOffset) {
        if (!reading_.hasNoted(Repair::UnknownKey))
            reading_.note(Repair::UnknownKey, json_.placeOf(keyOffset));
        json_.skipValue();
    }

    void readMap() {
        const std::size_t mapOffset = json_.offset();
        if (std::ssize(reading_.file().cases) == maxCases)
            reading_.requireRoomForCase(json_.placeOf(mapOffset));
        Map map;
        std::array<std::size_t, 2> endOffsets{};
        firstTowerOffsets_ = {};
        json_.readObject([&](const std::string& key, std::size_t keyOffset) {
            if (key == "rows") {
                map.cells = readRows();
            } else if (key == "start" || key == "goal") {
                endOffsets[key == "start" ? 0 : 1] = json_.offset();
                (key == "start" ? map.start : map.goal) = readPosition();
            } else if (json_.takeNull()) {
                return;
            } else if (key == "name") {
                map.name = json_.readString();
            } else if (key == "rules") {
                readRules(map.rules);
            } else if (key == "towers") {
                readTowers(map.rules.towers);
            } else {
                skipUnknown(keyOffset);
            }
        });
        if (map.size().area() == 0)
            json_.fail(mapOffset, Text::tr("case %1 has no \"rows\"").arg(reading_.file().cases.size() + 1));
        requireInside(map, map.start, endOffsets[0]);
        requireInside(map, map.goal, endOffsets[1]);
        for (Kind kind = 0; kind < kindCount; ++kind) {
            if (firstTowerOffsets_[kind] != 0 && !map.rules.towers[kind]) {
                json_.fail(firstTowerOffsets_[kind], Text::tr("tower %1 is not defined in \"towers\"")
                                                         .arg(QLatin1Char(symbolOf(tower(kind)))));
            }
        }
        reading_.addCase(std::move(map), {});
    }

    void requireInside(const Map& map, std::optional<Position> end, std::size_t offset) const {
        if (end && !map.cells.contains(*end))
            json_.fail(offset,
                       Text::tr("%1 lies outside the %2 map").arg(Text::of(*end), Text::of(map.size())));
    }

    Grid<Cell> readRows() {
        std::vector<Cell> cells;
        Size size;
        json_.readArray([&] {
            const std::size_t offset = json_.offset();
            reading_.reach(offset, text_.size());
            const std::string row = json_.readString();
            if (row.empty() || row.size() > maxMapSide || ++size.rows > maxMapSide)
                requireValidSide(std::max<std::int64_t>(std::ssize(row), row.empty() ? 0 : size.rows),
                                 json_.placeOf(offset));
            const std::size_t filled = cells.size();
            cells.resize(filled + row.size(), Cell::Floor);
            for (std::size_t i = 0; i < row.size(); ++i) {
                if (row[i] != symbolOf(Cell::Floor))
                    cells[filled + i] = cellOf(std::string_view(row).substr(i), offset + 1 + i);
            }
            if (size.rows == 1)
                size.columns = static_cast<int>(row.size());
            if (std::ssize(row) != size.columns)
                json_.fail(
                    offset,
                    Text::tr("%1 where %2 are expected").arg(Text::cells(std::ssize(row))).arg(size.columns));
        });
        cells.shrink_to_fit();
        return {size, std::move(cells)};
    }

    Cell cellOf(std::string_view symbols, std::size_t offset) {
        const auto cell = cellFromSymbol(symbols.front());
        if (!cell) {
            json_.fail(offset, Text::tr("%1 is not a cell; this format has %2")
                                   .arg(quotedCharacter(takeCharacter(symbols)), ".#123456789ABCDEFGH"));
        }
        if (isTower(*cell) && firstTowerOffsets_[kindOf(*cell)] == 0)
            firstTowerOffsets_[kindOf(*cell)] = offset;
        return *cell;
    }

    std::optional<Position> readPosition() {
        if (json_.takeNull())
            return std::nullopt;
        const std::size_t offset = json_.offset();
        std::array<int, 2> parts{};
        std::size_t count = 0;
        json_.readArray([&] { parts[count++ % 2] = static_cast<int>(json_.readInteger(0, maxMapSide - 1)); });
        if (count != 2)
            json_.fail(offset, Text::tr("expected %1").arg(Text::tr("[row, column]")));
        return Position{parts[0], parts[1]};
    }

    template <class Choice>
    Choice readChoice(const std::array<Choice, 2>& choices) {
        const std::size_t offset = json_.offset();
        const auto choice = choiceNamed(choices, json_.readString());
        if (!choice) {
            const auto spelled = [](Choice each) { return QString::fromStdString(jsonString(nameOf(each))); };
            json_.fail(offset, Text::tr("expected %1 or %2").arg(spelled(choices[0]), spelled(choices[1])));
        }
        return *choice;
    }

    void readRules(Rules& rules) {
        json_.readObject([&](const std::string& key, std::size_t keyOffset) {
            if (json_.takeNull())
                return;
            if (key == "damage")
                rules.damage = readChoice(damageRules);
            else if (key == "objective")
                rules.objective = readChoice(objectives);
            else if (key == "max_damage")
                rules.maxDamage = json_.readInteger(0, std::numeric_limits<std::int64_t>::max());
            else
                skipUnknown(keyOffset);
        });
    }

    void readTowers(TowerKinds& towers) {
        json_.readObject([&](const std::string& letter, std::size_t letterOffset) {
            const auto cell = letter.size() == 1 ? cellFromSymbol(letter.front()) : std::nullopt;
            if (!cell || !isTower(*cell))
                json_.fail(letterOffset, Text::tr("expected a tower letter from A to H"));
            if (json_.takeNull())
                return;
            auto& kind = towers[kindOf(*cell)];
            kind = readTowerKind(kind.value_or(TowerKind{.range = -1, .damage = -1}));
            if (kind->range < 0 || kind->damage < 0)
                json_.fail(letterOffset, Text::tr("a new tower kind needs 'range' and 'damage'"));
        });
    }

    TowerKind readTowerKind(TowerKind kind) {
        json_.readObject([&](const std::string& key, std::size_t keyOffset) {
            if (json_.takeNull())
                return;
            if (key == "name")
                kind.name = json_.readString();
            else if (key == "range")
                kind.range = static_cast<int>(json_.readInteger(0, maxTowerRange));
            else if (key == "damage")
                kind.damage = static_cast<int>(json_.readInteger(0, maxTowerDamage));
            else if (key == "blocks")
                kind.blocks = json_.readBool();
            else
                skipUnknown(keyOffset);
        });
        return kind;
    }

    std::string_view text_;
    std::size_t start_;
    JsonReader json_;
    Reading& reading_;
    std::array<std::size_t, kindCount> firstTowerOffsets_{}; ///< In the current map; 0 for a kind not seen.
};

void read(std::string_view text, Reading& reading) {
    if (text.find_first_not_of(" \t\n") != text.npos)
        DocumentReader(text, startOfJson(text).value_or(0), reading).read();
}

std::string jsonOf(std::optional<Position> at) {
    return at ? '[' + std::to_string(at->row) + ", " + std::to_string(at->column) + ']' : "null";
}

/// Only the kinds that differ from the defaults.
void writeTowers(const TowerKinds& towers, std::string& out) {
    if (towers == defaultTowers())
        return;
    out += ",\n      \"towers\": {";
    for (Kind kind = 0; kind < kindCount; ++kind) {
        const auto& definition = towers[kind];
        if (!definition || definition == defaultTowers()[kind])
            continue;
        out += out.back() == '{' ? "\n" : ",\n";
        out += "        " + jsonString(std::string(1, symbolOf(tower(kind)))) + R"(: {"name": )" +
               jsonString(definition->name) + ", \"range\": " + std::to_string(definition->range) +
               ", \"damage\": " + std::to_string(definition->damage) +
               ", \"blocks\": " + (definition->blocks ? "true}" : "false}");
    }
    out += "\n      }";
}

void writeMap(const Map& map, std::string& out) {
    out += "    {\n";
    if (!map.name.empty())
        out += "      \"name\": " + jsonString(map.name) + ",\n";
    out += "      \"rows\": [";
    for (int row = 0; row < map.cells.rows(); ++row) {
        out += row == 0 ? "\"" : ",\n               \"";
        out.append(reinterpret_cast<const char*>(map.cells.row(row).data()), map.cells.columns());
        out += '"';
    }
    const Rules& rules = map.rules;
    out += "],\n      \"start\": " + jsonOf(map.start) + ",\n      \"goal\": " + jsonOf(map.goal);
    out += ",\n      \"rules\": {\"damage\": " + jsonString(nameOf(rules.damage)) +
           ", \"objective\": " + jsonString(nameOf(rules.objective)) +
           ", \"max_damage\": " + (rules.maxDamage ? std::to_string(*rules.maxDamage) : "null") + '}';
    writeTowers(rules.towers, out);
    out += "\n    }";
}

void write(const Cases& cases, const Layout& /*layout*/, std::string& out) {
    out += "{\n  \"format\": \"dunzou\",\n  \"version\": " + std::to_string(currentVersion) +
           ",\n  \"maps\": [\n";
    for (const MapPointer& map : cases) {
        writeMap(*map, out);
        out += &map == &cases.back() ? "\n" : ",\n";
    }
    out += "  ]\n}\n";
}

} // namespace

constexpr FormatInfo dunzouFormat{
    .format = Format::Dunzou,
    .id = "dunzou",
    .title = [] { return Text::tr("Dunzou document"); },
    .suffix = "dunzou",
    .read = read,
    .checkFit = [](const Map&, int, Misfits&) {},
    .write = write,
    .judge = std::nullopt,
};

} // namespace dunzou
