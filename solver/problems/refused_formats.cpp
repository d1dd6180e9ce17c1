#include "solver/problems/refused_formats.h"

#include "solver/io/formats/decoding.h"
#include "solver/io/tiled/tiled_format.h"
#include "solver/text/text.h"

#include <QRegularExpression>

namespace dunzou {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t headBytes = 1 << 16;

[[noreturn]] void refuse(const QString& format) {
    throw Diagnostic{{1, 1}, Text::tr("this is %1, which Dunzou does not read").arg(format)};
}

} // namespace

void refuseBinaryFormat(std::string_view bytes) {
    for (const auto& [magic, name] : {std::pair{"\x89PNG"sv, "PNG"},
                                      {"\xFF\xD8\xFF"sv, "JPEG"},
                                      {"GIF87a"sv, "GIF"},
                                      {"GIF89a"sv, "GIF"},
                                      {"%PDF-"sv, "PDF"},
                                      {"PK\3\4"sv, "ZIP"},
                                      {"\x1F\x8B"sv, "gzip"},
                                      {"\xD0\xCF\x11\xE0"sv, "Microsoft Office"},
                                      {R"({\rtf)"sv, "RTF"}}) {
        if (bytes.starts_with(magic))
            refuse(Text::tr("a file in the %1 format").arg(name));
    }
}

void refuseAnnouncedFormat(std::string_view text) {
    const std::string_view head = text.substr(0, headBytes);
    // Zeros at the very end are only padding.
    if (const std::size_t zero = head.find('\0');
        zero != head.npos && head.find_first_not_of("\0\n"sv, zero) != head.npos)
        throw Diagnostic{
            placeOfOffset(head, zero),
            Text::tr("a zero byte, as in UTF-16 with no byte order mark; save the file as UTF-8")};

    const auto has = [head](std::string_view mark) { return head.find(mark) != head.npos; };
    // Each announcement has one of these; a judge's file has none, and so is spared the patterns.
    if (!has("<") && !has("\"") && !has("=") && !head.starts_with('P') && !head.starts_with("version"))
        return;
    const auto matches = [head = QString::fromUtf8(QByteArrayView(head))](const char* pattern) {
        return head.contains(QRegularExpression(pattern));
    };
    if (matches(R"("format"\s*:\s*"dunzou-problem)"))
        throw Diagnostic{{1, 1}, Text::tr("this is a problem file, not a map; give it as --format")};
    if (matches(R"("format"\s*:\s*"dunzou)"))
        return;
    // Its lists of layers and tilesets would pass for Tiled's.
    if (matches(R"re("(app|fileType)"\s*:\s*"LDtk|"(jsonVersion|layerInstances)"\s*:)re"))
        refuse(Text::tr("an LDtk project"));
    if (isTiledMap(text))
        return;
    if (matches(R"(\[header\]\s+width=)"))
        refuse(Text::tr("a file in the %1 format").arg("Flare"));
    // Such a remnant is all numbers and commas, which would pass for monsters.
    if (matches(R"re(<map[\s>]|<layer\s|"tilelayer")re"))
        refuse(Text::tr("a part of a Tiled map"));
    if (matches(R"re(<tileset[\s>]|"tilecount"\s*:)re"))
        refuse(Text::tr("a Tiled tileset"));
    if (matches(R"(\A\s*<(\?xml|svg)\s)"))
        refuse(Text::tr("a file in the %1 format").arg("XML"));
    if (matches(R"(\AP[1-6]\s+(#.*\s+)*\d+\s+\d+\s)"))
        refuse(Text::tr("a file in the %1 format").arg("Netpbm"));
    if (matches(R"(\Aversion [\d.]+\n\d+\s+\S+\.map\s)"))
        refuse(Text::tr("a Moving AI list of queries"));
}

} // namespace dunzou
