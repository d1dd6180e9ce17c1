#include "solver/io/document/document.h"

#include "solver/io/formats/format.h"
#include "solver/io/formats/json_writer.h"
#include "solver/io/formats/preview.h"
#include "solver/io/formats/text_sample.h"
#include "solver/rules/transform.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

constexpr std::size_t longestLeadIn = 4096;

/// Where a JSON document opens, perhaps below a title or a fence.
std::optional<std::size_t> startOfJson(std::string_view text) {
    const std::size_t first = text.size() - withoutLeadingBlanks(text).size();
    const std::size_t brace = text.substr(0, first + longestLeadIn).find('{');
    if (brace == text.npos)
        return std::nullopt;
    const std::string_view inside = withoutLeadingBlanks(text.substr(brace + 1)).substr(0, longestLeadIn);
    if (brace > first) {
        const bool opensDocument = inside.starts_with("\"format\"") || inside.starts_with("\"version\"") ||
                                   inside.starts_with("\"maps\"");
        return opensDocument ? std::optional(brace) : std::nullopt;
    }
    // Rows in a C array open with a brace too, but hold no key.
    const bool isArrayOfRows =
        inside.find(':') == inside.npos && inside.find_first_of(".#$!X") != inside.npos;
    return isArrayOfRows ? std::nullopt : std::optional(brace);
}

class DunzouDocument final : public FileFormat {
public:
    [[nodiscard]] QString id() const override { return "dunzou"; }
    [[nodiscard]] QString title() const override { return Text::tr("Dunzou document"); }
    [[nodiscard]] QString suffix() const override { return "dunzou"; }

    [[nodiscard]] Fit fitOf(const TextSample& sample) const override {
        const std::string_view head = sample.text().substr(0, longestLeadIn);
        return startOfJson(sample.text()) || head.find(R"("format": "dunzou")") != head.npos ? Fit::BySyntax
                                                                                             : Fit::None;
    }

    void read(std::string_view text, Reading& reading) const override {
        if (!withoutLeadingBlanks(text).empty())
            readDocument(text, startOfJson(text).value_or(0), reading);
    }

    void write(const Cases& cases, const Layout& layout, std::string& out) const override {
        writeDocument(cases, layout.shared, layout.folder, out);
    }
};

} // namespace

std::string writeLevelSettings(const Level& map) {
    Level settings = withCells(map, Grid<Symbol>(Size{1, 1}.stacked(map.size().floors), map.legend.floor()));
    settings.start = settings.goal = std::nullopt;
    settings.guards.clear();
    settings.source = nullptr;
    std::string document;
    writeDocument({std::make_shared<const Level>(settings)}, Ruleset::of(map), {}, document);
    return asciiJson(document);
}

Level readLevelSettings(std::string_view text) {
    ScratchReading scratch;
    readDocument(text, 0, scratch.reading);
    if (scratch.file.cases.empty())
        throw Diagnostic{{1, 1}, Text::tr("no map in the file")};
    Level settings = *scratch.file.cases.front();
    settings.start = settings.goal = std::nullopt;
    settings.guards.clear();
    settings.source = nullptr;
    return settings;
}

Format dunzouFormat() {
    static const DunzouDocument format;
    return &format;
}

} // namespace dunzou
