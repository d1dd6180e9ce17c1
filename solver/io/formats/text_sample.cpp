#include "solver/io/formats/text_sample.h"

#include "solver/io/formats/line_shapes.h"
#include "solver/io/formats/preview.h"
#include "solver/io/formats/row_reader.h"

#include <algorithm>

namespace dunzou {
const std::vector<std::string>& TextSample::dataLines() const {
    return dataLines_.get([this] { return Preview(text_, meaningOfHash(text_), 128).data; });
}

bool TextSample::isHeaded() const {
    const std::vector<std::string>& lines = dataLines();
    if (lines.empty())
        return false;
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

bool TextSample::looksLikeTowers() const {
    const std::vector<std::string>& lines = dataLines();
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
    const bool hasEndsLater = text_.find('$') != text_.npos && text_.find('!') != text_.npos;
    return hasAny("$!#ABCDEabcde") || isLoneNumber(lines.front()) || hasEndsLater;
}

} // namespace dunzou
