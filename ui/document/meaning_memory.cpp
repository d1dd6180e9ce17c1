#include "ui/document/meaning_memory.h"

#include "solver/io/formats/document.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace dunzou::ui {
namespace {

constexpr const char* setting = "meanings/files";

QJsonObject parsed(const QString& entry) {
    return QJsonDocument::fromJson(entry.toUtf8()).object();
}

QString kindOf(const ForeignMap& map) {
    return map.kind == ForeignMap::Kind::Tiled   ? "tiled"
           : map.kind == ForeignMap::Kind::Table ? "table"
                                                 : "characters";
}

std::span<const Token> symbolsOf(const ForeignMap& map) {
    return std::span(map.tokens).subspan(Token::empty + 1);
}

bool isAlike(const QJsonObject& entry, const ForeignMap& map) {
    const QStringList listed = entry["symbols"].toVariant().toStringList();
    const std::set known(listed.begin(), listed.end());
    const auto shared = std::ranges::count_if(symbolsOf(map), [&](const Token& token) {
        return !token.isObject && known.contains(token.identity);
    });
    // A tile's identity names its tileset, whereas any maze may have a '#'.
    if (map.kind == ForeignMap::Kind::Tiled)
        return shared > 0;
    return 3 * shared >= 2 * std::max(std::ssize(symbolsOf(map)), std::ssize(known));
}

/// Throws a Diagnostic if the entry is damaged.
Meanings meaningsIn(const QJsonObject& entry, const ForeignMap& map, bool isSameFile) {
    const Legend legend = readLevelSettings(entry["level"].toString().toStdString()).legend;
    Meanings meanings{.legend = map.settings.legend == Legend() ? legend : map.settings.legend};
    const QJsonObject spellings = entry["meanings"].toObject();
    for (const QString& identity : spellings.keys()) {
        if (const auto hint = hintSpelled(spellings[identity].toString(), legend))
            meanings.ofTokens[identity] = meanings.admit(*hint);
    }
    for (const QString& identity : entry["chosen"].toVariant().toStringList())
        meanings.chosen.insert(identity);
    // A tile is the same thing in every map of its tileset, but a guess about a text holds for that text
    // alone.
    if (isSameFile || map.kind == ForeignMap::Kind::Tiled) {
        for (const QString& identity : entry["confirmed"].toVariant().toStringList())
            meanings.confirmed.insert(identity);
    }
    meanings.confirmsEnds = isSameFile && entry["ends_confirmed"].toBool();
    const QJsonObject layers = entry["layers"].toObject();
    for (const QString& name : layers.keys())
        meanings.ofLayers[name] = layers[name].toBool();
    return meanings;
}

QJsonObject entryFor(const Import& import, const Legend& legend) {
    const Meanings meanings = import.lastingMeanings();
    QJsonObject spellings;
    QJsonArray chosen;
    QJsonArray symbols;
    QJsonObject layers;
    for (const auto& [identity, meaning] : meanings.ofTokens)
        spellings[identity] = spellingOf(meaning);
    for (const QString& identity : meanings.chosen)
        chosen << identity;
    for (const auto& [name, counts] : meanings.ofLayers)
        layers[name] = counts;
    for (const Token& token : symbolsOf(*import.source))
        symbols << token.identity;
    Level level = Level::blank({1, 1});
    level.legend = legend;
    return {{"kind", kindOf(*import.source)},
            {"symbols", symbols},
            {"level", QString::fromStdString(writeLevelSettings(level))},
            {"meanings", spellings},
            {"chosen", chosen},
            {"confirmed", QJsonArray::fromStringList({meanings.confirmed.begin(), meanings.confirmed.end()})},
            {"ends_confirmed", meanings.confirmsEnds},
            {"layers", layers}};
}

} // namespace

MeaningMemory::MeaningMemory(QString path)
    : path_(std::move(path)), entries_(QSettings().value(setting).toStringList()) {}

bool MeaningMemory::knowsAsSymbols() const {
    return std::ranges::any_of(entries_, [this](const QString& text) {
        const QJsonObject entry = parsed(text);
        return entry["path"] == path_ && entry["kind"] != "tiled";
    });
}

Meanings MeaningMemory::meaningsFor(const ForeignMap& map) const {
    for (const bool needsSamePath : {!path_.isEmpty(), false}) {
        for (const QString& text : entries_) {
            const QJsonObject entry = parsed(text);
            if (entry["kind"] != kindOf(map) ||
                (needsSamePath ? entry["path"] != path_ : !isAlike(entry, map)))
                continue;
            try {
                return withGuesses(map, meaningsIn(entry, map, needsSamePath));
            } catch (const Diagnostic&) {
                continue;
            }
        }
    }
    return withGuesses(map, {.legend = map.settings.legend});
}

void MeaningMemory::remember(const Import& import, const Legend& legend) const {
    constexpr int mostEntries = 40;
    QJsonObject entry = entryFor(import, legend);
    entry["path"] = path_;
    QStringList entries = entries_;
    entries.removeIf([this](const QString& text) { return parsed(text)["path"] == path_; });
    entries.prepend(QJsonDocument(entry).toJson(QJsonDocument::Compact));
    QSettings().setValue(setting, entries.mid(0, mostEntries));
}

} // namespace dunzou::ui
