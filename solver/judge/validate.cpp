#include "solver/judge/validate.h"

#include "solver/formats/decoding.h"
#include "solver/formats/format.h"
#include "solver/formats/text.h"

namespace dunzou {
namespace {

QString describeDifference(std::string_view found, char expected, bool atLineStart) {
    if (found.empty())
        return Text::tr("the last line has no line end");
    if (found.starts_with("\xEF\xBB\xBF") || found.starts_with("\xFF\xFE") || found.starts_with("\xFE\xFF"))
        return Text::tr("a byte order mark is not allowed");
    if (found.front() == '\r')
        return Text::tr("lines must end in LF alone");
    if (found.front() == '\n' && atLineStart)
        return Text::tr("a blank line is not allowed here");
    if (found.front() == ' ' || found.front() == '\t')
        return Text::tr("only a single space between rows and columns is allowed");
    if (found.front() == '0' && expected >= '1' && expected <= '9')
        return Text::tr("a leading zero is not allowed");
    if (expected == '\0')
        return Text::tr("more text after the last case");
    return Text::tr("expected %1, found %2")
        .arg(expected == '\n' ? Text::tr("a line end") : quotedCharacter(expected),
             quotedCharacter(takeCharacter(found)));
}

} // namespace

std::optional<Diagnostic> validateInput(std::string_view bytes, std::optional<Format> format) {
    const ReadResult result = readMaps(bytes, {.format = format});
    if (result.error)
        return result.error;
    const FormatInfo& info = infoOf(result.file.format);
    if (!info.judge)
        return Diagnostic{{1, 1}, Text::tr("this is neither HDU 3442 nor HDU 1026 input")};

    // Valid input is just what we would write for the same maps, but for blank lines before an HDU 3442 case.
    const std::string clean = writeMaps(result.file.cases, info.format);
    std::string_view expected = clean;
    std::size_t offset = 0;
    const auto differenceAt = [&](char wanted) {
        const bool atLineStart = offset == 0 || bytes[offset - 1] == '\n';
        return Diagnostic{placeOfOffset(bytes, offset),
                          describeDifference(bytes.substr(offset), wanted, atLineStart)};
    };
    const auto matchLines = [&](int count) {
        for (; count > 0 && offset < bytes.size() && bytes[offset] == expected.front(); ++offset) {
            count -= expected.front() == '\n' ? 1 : 0;
            expected.remove_prefix(1);
        }
        return count == 0;
    };

    const bool isCounted = info.format == Format::Hdu3442;
    if (isCounted && !matchLines(1))
        return differenceAt(expected.front());
    int number = 0;
    for (const MapPointer& map : result.file.cases) {
        if (isCounted)
            offset = std::min(bytes.find_first_not_of('\n', offset), bytes.size());
        Misfits misfits;
        info.judge->checkLimits(*map, ++number, misfits);
        if (!misfits.empty()) {
            misfits.front().caseIndex = number - 1;
            return Diagnostic{placeOfOffset(bytes, offset), describe(misfits.front())};
        }
        if (!matchLines(1 + map->cells.rows()))
            return differenceAt(expected.front());
    }
    return offset < bytes.size() ? std::optional(differenceAt('\0')) : std::nullopt;
}

} // namespace dunzou
