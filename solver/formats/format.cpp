#include "solver/formats/format.h"

#include "solver/formats/decoding.h"
#include "solver/formats/detection.h"
#include "solver/formats/foreign_formats.h"
#include "solver/formats/text.h"

#include <algorithm>

namespace dunzou {
namespace {

void excerptLine(std::string_view text, ReadResult& result) {
    constexpr int margin = 60;
    const Place place = result.error->place;
    if (place.line == 0)
        return;
    for (int line = 1; line < place.line && !text.empty(); ++line)
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    // A line can be the whole file, so most of the way along it goes a block at a time.
    constexpr int block = 4096;
    int column = 1;
    for (; column + block + margin < place.column && std::ssize(text) > block; text.remove_prefix(block))
        column += placeOfOffset(text, block).column - 1;
    while (!text.empty() && (text.front() & 0xC0) == 0x80)
        text.remove_prefix(1);
    for (; column < place.column + margin && !text.empty() && text.front() != '\n'; ++column) {
        const char32_t character = takeCharacter(text);
        if (column + margin < place.column)
            continue;
        result.excerpt += QChar::isPrint(character) ? QString::fromUcs4(&character, 1) : QString(" ");
        if (column < place.column)
            result.excerptColumn = static_cast<int>(result.excerpt.size());
    }
}

void readText(std::string_view text, Reading& reading) {
    refuseAnnouncedFormat(text);
    MapFile& file = reading.file();
    file.format = reading.options().format ? *reading.options().format : detectFormat(text);
    try {
        infoOf(file.format).read(text, reading);
    } catch (const Diagnostic&) {
        if (file.cases.empty())
            refuseTileTable(text);
        throw;
    }
    if (file.cases.empty())
        throw Diagnostic{{1, 1}, Text::tr("no map in the file")};
}

std::string withCrlf(std::string_view text) {
    std::string converted;
    converted.reserve(text.size() + std::ranges::count(text, '\n'));
    for (const char byte : text) {
        if (byte == '\n')
            converted += '\r';
        converted += byte;
    }
    return converted;
}

} // namespace

std::span<const FormatInfo* const> allFormats() {
    static constexpr std::array formats{&dunzouFormat, &hdu3442Format, &hdu1026Format, &gridFormat,
                                        &movingAiFormat};
    return formats;
}

const FormatInfo& infoOf(Format format) {
    for (const FormatInfo* info : allFormats()) {
        if (info->format == format)
            return *info;
    }
    qFatal("a format is missing from allFormats");
}

std::optional<Format> formatNamed(const QString& id) {
    for (const FormatInfo* info : allFormats()) {
        if (id == QLatin1String(info->id))
            return info->format;
    }
    return std::nullopt;
}

ReadResult readMaps(std::string_view bytes, const ReadOptions& options) {
    ReadResult result;
    Reading reading(options, result.file);
    std::optional<DecodedText> text;
    try {
        refuseBinaryFormat(bytes);
        text.emplace(bytes, reading);
        readText(text->view(), reading);
    } catch (const Diagnostic& error) {
        result.error = error;
        if (text)
            excerptLine(text->view(), result);
    }
    std::ranges::stable_sort(result.file.notes, {}, [](const Diagnostic& note) { return note.place.line; });
    if (result.file.repaired)
        result.file.layout = {.crlf = result.file.layout.crlf};
    return result;
}

Misfits findMisfits(const Cases& cases, Format format, const std::stop_token& stop) {
    constexpr int mostOfOneSeverity = 200;
    const FormatInfo& info = infoOf(format);
    Misfits all;
    std::array<int, 4> listed{};
    for (int index = 0; index < std::ssize(cases); ++index) {
        throwIfCancelled(stop);
        Misfits found;
        info.checkFit(*cases[index], index + 1, found);
        if (info.judge)
            info.judge->checkLimits(*cases[index], index + 1, found);
        for (Misfit& misfit : found) {
            misfit.caseIndex = index;
            if (++listed[static_cast<std::size_t>(misfit.severity)] <= mostOfOneSeverity)
                all.push_back(std::move(misfit));
        }
    }
    std::ranges::stable_sort(all, std::greater(), &Misfit::severity);
    return all;
}

bool hasMisfit(const Misfits& misfits, Misfit::Severity atLeast) {
    return std::ranges::any_of(misfits, [=](const Misfit& misfit) { return misfit.severity >= atLeast; });
}

std::optional<Format> judgeFor(const Cases& cases, Format preferred, const std::stop_token& stop) {
    const auto isFittingJudge = [&](Format format) {
        return infoOf(format).judge &&
               !hasMisfit(findMisfits(cases, format, stop), Misfit::Severity::Blocking);
    };
    if (isFittingJudge(preferred))
        return preferred;
    for (const FormatInfo* info : allFormats()) {
        if (info->format != preferred && isFittingJudge(info->format))
            return info->format;
    }
    return std::nullopt;
}

QString describe(const Misfit& misfit) {
    return Text::tr("case %1: %2").arg(misfit.caseIndex + 1).arg(misfit.message);
}

std::string writeMaps(const Cases& cases, Format format, const Layout& layout) {
    std::string text;
    infoOf(format).write(cases, layout, text);
    if (!layout.finalNewline && text.ends_with('\n'))
        text.pop_back();
    if (layout.crlf)
        return withCrlf(text);
    return text;
}

std::string judgeOutput(const Cases& cases, Format format, const std::stop_token& stop) {
    const Judge& judge = *infoOf(format).judge;
    return TextSink::collect([&](TextSink& out) {
        int number = 0;
        for (const MapPointer& map : cases)
            judge.writeAnswer(*map, judge.solve(*map, {stop}), ++number, out);
    });
}

} // namespace dunzou
