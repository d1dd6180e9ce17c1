#include "solver/io/document/link_json.h"

#include "solver/io/document/guards_json.h"
#include "solver/io/foreign/meanings_json.h"
#include "solver/io/formats/moves_json.h"
#include "solver/text/text.h"

#include <QDir>

namespace dunzou {

namespace {

/// Stands in a stored baseline wherever the user has painted. No legend has it.
constexpr Symbol paintedOver = '\0';

/// Reads a list of exactly as many whole numbers as there are limits.
std::vector<int> readNumbers(Json json, const std::vector<std::pair<int, int>>& limits) {
    std::vector<int> numbers;
    for (const Json number : json.elements()) {
        if (numbers.size() == limits.size())
            number.fail(Text::tr("expected %1 numbers").arg(limits.size()));
        numbers.push_back(
            static_cast<int>(number.integer(limits[numbers.size()].first, limits[numbers.size()].second)));
    }
    if (numbers.size() < limits.size())
        json.fail(Text::tr("expected %1 numbers").arg(limits.size()));
    return numbers;
}

Level readBase(Json json, const Level& level) {
    const Size size = level.size();
    Level base{.cells = level.cells};
    if (!json["painted"].isNull()) {
        for (const Json each : json["painted"].elements()) {
            const std::vector<int> run =
                readNumbers(each, {{0, size.rows - 1}, {0, size.columns - 1}, {1, size.columns}});
            if (run[1] + run[2] > size.columns)
                each.fail(Text::tr("the painted cells leave the map"));
            std::fill_n(&base.cells[{run[0], run[1]}], run[2], paintedOver);
        }
    }
    for (const auto& [key, end] : {std::pair{"start", &base.start}, {"goal", &base.goal}}) {
        if (!json[key].isNull())
            *end = readPosition(json[key], size);
    }
    if (!json["guards"].isNull())
        base.guards = readGuards(json["guards"], level);
    return base;
}

void writeBase(const Level& level, JsonWriter& json) {
    const Level& base = level.source->base();
    json.key("painted").array(JsonWriter::Spacing::Inline, [&] {
        for (int row = 0; row < level.cells.rows(); ++row) {
            for (int first = 0, column = 0; column <= level.cells.columns(); ++column) {
                if (column < level.cells.columns() && level.cells[{row, column}] != base.cells[{row, column}])
                    continue;
                if (column > first)
                    json.value(std::array{row, first, column - first});
                first = column + 1;
            }
        }
    });
    for (const auto& [key, end] : {std::pair{"start", base.start}, {"goal", base.goal}}) {
        if (end)
            writePosition(*end, level.size(), JsonWriter::Spacing::Inline, json.key(key));
    }
    std::vector<Guard> guards = base.guards;
    std::erase_if(guards, [&](const Guard& guard) { return !level.legend[guard.piece].tower; });
    writeGuards(guards, level.size(), json);
}

} // namespace

std::shared_ptr<const LevelSource> readLink(Json json, const Level& level, const QString& folder) {
    if (!json["map"].isString() || json["map"].string().empty())
        json.fail(Text::tr("a link needs the key 'map', with the path of a Tiled map"));
    constexpr std::pair farthest(-(1 << 29), 1 << 29);
    const std::vector<int> origin =
        json["origin"].isNull() ? std::vector{0, 0} : readNumbers(json["origin"], {farthest, farthest});
    LevelSource source{.stored = Baseline{readBase(json, level),
                                          {origin[0], origin[1]},
                                          readMeanings(json, level.legend),
                                          json["provisional"].isTrue()},
                       .path = json["map"].qstring().replace('\\', '/')};
    if (isLocalReference(source.path) && (!folder.isEmpty() || QDir::isAbsolutePath(source.path))) {
        source.path = QDir::cleanPath(QDir(folder).absoluteFilePath(source.path));
        source.files[source.path] = DiskStamp::neverRead();
    }
    return std::make_shared<const LevelSource>(std::move(source));
}

void writeLink(const Level& level, const QString& folder, JsonWriter& json) {
    if (!isLinked(level))
        return;
    const LevelSource& source = *level.source;
    json.key("tiled").object(JsonWriter::Spacing::Lines, [&] {
        json.member("map", folder.isEmpty() || source.files.empty()
                               ? source.path
                               : QDir(folder).relativeFilePath(source.path));
        if (source.origin() != Position())
            json.member("origin", std::array{source.origin().row, source.origin().column});
        writeMeanings(source.lastingMeanings(), json);
        if (isProvisional(level))
            json.member("provisional", true);
        writeBase(level, json);
    });
}

} // namespace dunzou
