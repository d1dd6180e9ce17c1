#include "ui/document/meaning_memory.h"

#include "solver/io/document/document.h"
#include "solver/io/foreign/meanings_json.h"
#include "solver/io/formats/json.h"
#include "solver/io/formats/json_writer.h"

#include <QSettings>

namespace dunzou::ui {
namespace {

constexpr const char* setting = "meanings/files";

/// Returns what `read` makes of an entry of the setting, or nothing if the entry is damaged.
template <class Read>
auto readEntry(const QString& entry, Read read) -> std::invoke_result_t<Read, Json> {
    const std::string text = entry.toStdString();
    try {
        return read(JsonText(text).root());
    } catch (const Diagnostic&) {
        return {};
    }
}

QString kindOf(const ForeignMap& map) {
    return map.kind == ForeignMap::Kind::Tiled   ? "tiled"
           : map.kind == ForeignMap::Kind::Table ? "table"
                                                 : "characters";
}

std::span<const Token> symbolsOf(const ForeignMap& map) {
    return std::span(map.tokens).subspan(Token::empty + 1);
}

bool isAlike(Json entry, const ForeignMap& map) {
    const QStringList listed = entry["symbols"].qstrings();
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
Meanings meaningsIn(Json entry, const ForeignMap& map, bool isSameFile) {
    Meanings meanings = readMeanings(entry, readLevelSettings(entry["level"].string()).legend);
    if (map.settings.legend != Legend()) {
        const Legend remembered = std::exchange(meanings.legend, map.settings.legend);
        for (auto& [identity, meaning] : meanings.ofTokens)
            meaning = meanings.admit(*hintSpelled(spellingOf(meaning), remembered));
        meanings.derived.clear();
    }
    // A tile is the same thing in every map of its tileset, but a guess about a text holds for that text
    // alone.
    if (!isSameFile && map.kind != ForeignMap::Kind::Tiled)
        meanings.confirmed.clear();
    meanings.confirmsEnds = meanings.confirmsEnds && isSameFile;
    return meanings;
}

void writeEntry(const QString& path, const Import& import, const Legend& legend, JsonWriter& json) {
    using Spacing = JsonWriter::Spacing;

    Level level = Level::blank({1, 1});
    level.legend = legend;
    json.object(Spacing::Tight, [&] {
        json.member("path", path);
        json.member("kind", kindOf(*import.source));
        json.key("symbols").array(Spacing::Tight, [&] {
            for (const Token& token : symbolsOf(*import.source))
                json.value(token.identity);
        });
        json.member("level", writeLevelSettings(level));
        writeMeanings(import.lastingMeanings(), json);
    });
}

} // namespace

MeaningMemory::MeaningMemory(QString path)
    : path_(std::move(path)), entries_(QSettings().value(setting).toStringList()) {}

bool MeaningMemory::knowsAsSymbols() const {
    return std::ranges::any_of(entries_, [this](const QString& text) {
        return readEntry(text, [this](Json entry) {
            return entry["path"].qstring() == path_ && entry["kind"].string() != "tiled";
        });
    });
}

Meanings MeaningMemory::meaningsFor(const ForeignMap& map) const {
    for (const bool needsSamePath : {!path_.isEmpty(), false}) {
        for (const QString& text : entries_) {
            auto meanings = readEntry(text, [&](Json entry) -> std::optional<Meanings> {
                if (entry["kind"].qstring() != kindOf(map) ||
                    (needsSamePath ? entry["path"].qstring() != path_ : !isAlike(entry, map)))
                    return std::nullopt;
                return withGuesses(map, meaningsIn(entry, map, needsSamePath));
            });
            if (meanings)
                return std::move(*meanings);
        }
    }
    return withGuesses(map, {.legend = map.settings.legend});
}

void MeaningMemory::remember(const Import& import, const Legend& legend) const {
    constexpr int mostEntries = 40;

    QStringList entries = entries_;
    entries.removeIf([this](const QString& text) {
        return readEntry(text, [this](Json entry) { return entry["path"].qstring() == path_; });
    });
    entries.prepend(QString::fromStdString(
        JsonWriter::collect([&](JsonWriter& json) { writeEntry(path_, import, legend, json); })));
    QSettings().setValue(setting, entries.mid(0, mostEntries));
}

} // namespace dunzou::ui
