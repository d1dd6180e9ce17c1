// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/problems/output_format.h"

namespace dunzou {
namespace {

/// A number as a program prints it, with no plus sign or leading zero.
Optional<std::int64_t> takeNumber(StringView& text, bool isCoordinate) {
    const std::int64_t most =
        isCoordinate ? std::numeric_limits<int>::max() : std::numeric_limits<std::int64_t>::max();
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    std::size_t end = first;
    std::int64_t value = 0;
    for (; end < text.size() && text[end] >= '0' && text[end] <= '9'; ++end) {
        if (value > (most - (text[end] - '0')) / 10)
            return nothing;
        value = 10 * value + (text[end] - '0');
    }
    if (end == first || (text[first] == '0' && end > 1))
        return nothing;
    text.remove_prefix(end);
    return first == 0 ? value : -value;
}

} // namespace

Optional<SlotValues> LineTemplate::match(StringView line) const {
    SlotValues values;
    for (const Part& part : parts_) {
        if (part.slot == Slot::Literal) {
            // The line has lost the spaces at its end.
            const StringView found = line.substr(0, part.text.size());
            if (!StringView(part.text).starts_with(found) ||
                part.text.find_first_not_of(" \t", found.size()) != part.text.npos)
                return nothing;
            line.remove_prefix(found.size());
        } else if (part.slot == Slot::Moves) {
            values.moves = line.substr(0, line.find_first_not_of("LRUD"));
            line.remove_prefix(values.moves->size());
        } else {
            const auto number =
                part.slot == Slot::Timeline ? nothing : takeNumber(line, part.slot >= Slot::FromRow);
            if (!number || values[part.slot].value_or(*number) != number)
                return nothing;
            values[part.slot] = number;
        }
    }
    return line.empty() ? Optional<SlotValues>(values) : nothing;
}

std::string LineTemplate::shown(const SlotValues& values) const {
    std::string text;
    for (const Part& part : parts_) {
        if (part.slot == Slot::Literal)
            text += part.text;
        else if (part.slot >= Slot::Moves)
            text += "LRUD…";
        else
            text += values[part.slot] ? std::to_string(*values[part.slot]) : "N";
    }
    return text;
}

} // namespace dunzou
