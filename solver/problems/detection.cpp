#include "solver/problems/detection.h"

#include "solver/io/formats/line_shapes.h"
#include "solver/io/formats/preview.h"
#include "solver/io/formats/row_reader.h"
#include "solver/problems/catalogue.h"

#include <algorithm>

namespace dunzou {
namespace {

/// Whether the lines have, or have lost, a count or a header.
bool isHeaded(const std::vector<std::string>& lines) {
    const std::string& first = lines.front();
    const bool widthsAgree = lines.size() > 1 && RowReader::cellsOn(first) == RowReader::cellsOn(lines[1]);
    if (isLoneHeader(first) || (startsWithHeader(first) && !(widthsAgree && isSpacedRow(first))))
        return true;
    // Digits alone are a row of monsters, since that is how such a grid is written.
    if (isLoneNumber(first) &&
        (lines.size() > 1 ? !widthsAgree || startsWithHeader(lines[1]) : !isAllCells(first)))
        return true;
    const bool couldHoldSpacedDigits = isSpacedRow(first) && RowReader::cellsOn(first) == 2;
    return !couldHoldSpacedDigits && std::ranges::any_of(lines, isLoneHeader);
}

/// Rather than like monsters.
bool looksLikeTowers(const std::vector<std::string>& lines, std::string_view text) {
    std::array<bool, 128> seen{};
    for (const std::string& line : lines) {
        for (std::string_view rest = line; !rest.empty(); rest = afterFirstField(rest)) {
            const std::string_view field = firstField(rest);
            if (field.find_first_of(".#$!") != field.npos || (isAllCells(field) && !leadingNumber(field))) {
                for (const char symbol : field)
                    seen[symbol] = true;
            }
        }
    }
    const auto hasAny = [&](std::string_view symbols) {
        return std::ranges::any_of(symbols, [&](char symbol) { return seen[symbol]; });
    };
    if (hasAny("$") && hasAny("!"))
        return true;
    if (hasAny("Xx123456789") && !(hasAny("$!") && isLoneNumber(lines.front())))
        return false;
    const bool hasEndsLater = text.find('$') != text.npos && text.find('!') != text.npos;
    return hasAny("$!#ABCDEabcde") || isLoneNumber(lines.front()) || hasEndsLater;
}

} // namespace

Format presumedFormat(std::string_view text) {
    for (const Format format : {tmxFormat(), tmjFormat(), dunzouFormat(), movingAiFormat()}) {
        if (format->isAnnouncedBy(text))
            return format;
    }
    const Preview preview(text, meaningOfHash(text), 128);
    if (preview.data.empty() || !isHeaded(preview.data))
        return gridFormat();
    return problemsInDefaultSymbols()[looksLikeTowers(preview.data, text) ? 0 : 1];
}

} // namespace dunzou
