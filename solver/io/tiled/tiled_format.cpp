#include "solver/io/tiled/tiled_format.h"

#include "solver/io/foreign/level_source.h"
#include "solver/io/formats/decoding.h"
#include "solver/io/formats/format.h"
#include "solver/io/formats/text_sample.h"
#include "solver/io/tiled/tiled_import.h"
#include "solver/io/tiled/tiled_writer.h"
#include "solver/text/text.h"

#include <QFile>
#include <QRegularExpression>

namespace dunzou {
namespace {

constexpr std::size_t headBytes = 1 << 16;

/// Our own map needs no meanings chosen, and is a document like any other.
void addOwnMap(ForeignMap map, Reading& reading) {
    Meanings meanings{.legend = map.settings.legend};
    for (const Token& token : map.tokens)
        meanings.ofTokens[token.identity] = meanings.admit(*token.stated);
    const auto source = std::make_shared<const ForeignMap>(std::move(map));
    reading.addCase(Import(source, std::move(meanings), reading.options().stop).level, {});
}

class TiledFormat final : public FileFormat {
public:
    explicit TiledFormat(bool isXml) : isXml_(isXml) {}

    [[nodiscard]] QString id() const override { return isXml_ ? "tmx" : "tmj"; }
    [[nodiscard]] QString title() const override { return Text::tr("Tiled map as %1").arg(id().toUpper()); }
    [[nodiscard]] QString suffix() const override { return id(); }
    [[nodiscard]] bool isForeign() const override { return true; }

    [[nodiscard]] Fit fitOf(const TextSample& sample) const override {
        static const QRegularExpression xml(R"(<map[\s>])");
        static const QRegularExpression json(
            R"re("tilelayer"|"layers"\s*:|"orientation"\s*:|"tilesets"\s*:)re");
        static const QRegularExpression ours(R"("format"\s*:\s*"dunzou|"maps"\s*:\s*\[)");
        const std::string_view head = sample.text().substr(0, headBytes);
        // A judge's file has no such bracket, and so is spared the patterns.
        if (head.find(opening()) == head.npos)
            return Fit::None;
        const QString opened = QString::fromUtf8(QByteArrayView(head));
        const bool isMap = opened.contains(isXml_ ? xml : json) &&
                           head.find(opening()) == head.find_first_of("<{") &&
                           (isXml_ || !opened.contains(ours));
        return isMap ? Fit::ByContent : Fit::None;
    }

    void read(std::string_view text, Reading& reading) const override {
        reading.requireUtf8();
        const std::size_t start = text.find(opening());
        if (start == text.npos)
            throw Diagnostic{{1, 1}, Text::tr("expected %1").arg(quotedCharacter(opening()))};
        if (text.find_first_not_of(" \t\n") < start)
            reading.note(Repair::Prose, {1, 1});
        ForeignMap map = foreignMapOf(readTiledMap(text, start, reading), reading);
        if (holdsOnlyOurPieces(map) && !reading.options().isForeign)
            addOwnMap(std::move(map), reading);
        else
            addImport(std::move(map), reading);
    }

    void checkFit(const Level& /*map*/, int caseNumber, Misfits& misfits) const override {
        misfit::requireSingleCase(caseNumber, misfits);
    }

    void write(const Cases& cases, const Layout& layout, std::string& out) const override {
        (isXml_ ? writeTmx : writeTmj)(*cases.front(), layout.tiled, out);
    }

private:
    [[nodiscard]] char opening() const { return isXml_ ? '<' : '{'; }

    bool isXml_;
};

} // namespace

Format tmxFormat() {
    static const TiledFormat format(true);
    return &format;
}

Format tmjFormat() {
    static const TiledFormat format(false);
    return &format;
}

bool isTiledMap(std::string_view text) {
    const TextSample sample(text);
    return tmxFormat()->fitOf(sample) != Fit::None || tmjFormat()->fitOf(sample) != Fit::None;
}

std::optional<TiledAuthor> tiledAuthorOfFile(const QString& path) {
    QFile file(path);
    const std::string head = asUtf8(file.open(QIODevice::ReadOnly) ? file.peek(headBytes).toStdString() : "");
    if (!isTiledMap(head))
        return std::nullopt;
    const std::string text = asUtf8(file.read(std::min<qint64>(file.size(), maxFileBytes)).toStdString());
    if (text.find('"' + std::string(settingsProperty) + '"') == text.npos)
        return TiledAuthor::Other;
    // Tiled signs whatever it saves, and we never do.
    return text.find("tiledversion") == text.npos ? TiledAuthor::Dunzou : TiledAuthor::DunzouThenTiled;
}

} // namespace dunzou
