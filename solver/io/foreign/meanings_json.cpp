#include "solver/io/foreign/meanings_json.h"

namespace dunzou {

void writeMeanings(const Meanings& meanings, JsonWriter& json) {
    constexpr auto spacing = JsonWriter::Spacing::Inline;
    json.key("meanings").object(spacing, [&] {
        for (const auto& [identity, meaning] : meanings.ofTokens)
            json.member(identity.toStdString(), spellingOf(meaning));
    });
    json.member("chosen", meanings.chosen);
    json.member("confirmed", meanings.confirmed);
    json.member("ends_confirmed", meanings.confirmsEnds);
    json.key("derived").object(spacing, [&] {
        for (const auto& [identity, derived] : meanings.derived)
            json.member(identity.toStdString(), QStringList{QChar(derived.symbol), derived.statement});
    });
    json.key("layers").object(spacing, [&] {
        for (const auto& [name, counts] : meanings.ofLayers)
            json.member(name.toStdString(), counts);
    });
}

Meanings readMeanings(Json json, const Legend& legend) {
    const auto forEachMember = [&](std::string_view key, const std::function<void(Json)>& visit) {
        if (!json[key].isNull()) {
            for (const Json member : json[key].members())
                visit(member);
        }
    };
    Meanings meanings{.legend = legend, .confirmsEnds = json["ends_confirmed"].isTrue()};
    forEachMember("meanings", [&](Json spelling) {
        if (const auto hint = hintSpelled(spelling.qstring(), legend))
            meanings.ofTokens[spelling.qkey()] = meanings.admit(*hint);
    });
    for (const QString& identity : json["chosen"].qstrings())
        meanings.chosen.insert(identity);
    for (const QString& identity : json["confirmed"].qstrings())
        meanings.confirmed.insert(identity);
    forEachMember("derived", [&](Json entry) {
        if (const QStringList parts = entry.qstrings(); parts.size() == 2 && parts.first().size() == 1)
            meanings.derived[entry.qkey()] = {parts.last(), parts.first().front().toLatin1()};
    });
    forEachMember("layers", [&](Json layer) { meanings.ofLayers[layer.qkey()] = layer.boolean(); });
    return meanings;
}

} // namespace dunzou
