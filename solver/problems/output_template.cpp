#include "solver/problems/output_template.h"

#include "solver/text/diagnostic.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

std::string_view spellingOf(Slot slot) {
    constexpr std::array<std::string_view, static_cast<std::size_t>(Slot::Literal)> spellings{
        "{case}",        "{cost}", "{damage}", "{second}", "{from_row}",
        "{from_column}", "{row}",  "{column}", "{moves}",  "{timeline}"};
    return spellings[static_cast<std::size_t>(slot)];
}

/// A number as a program prints it, with no plus sign or leading zero.
std::optional<std::int64_t> takeNumber(std::string_view& text, bool isCoordinate) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const std::string_view digits = text.substr(0, end - text.data());
    text.remove_prefix(digits.size());
    const bool isCanonical = !digits.starts_with("-0") && (!digits.starts_with('0') || digits.size() == 1);
    const bool fits = error == std::errc() && (!isCoordinate || std::in_range<int>(value));
    return isCanonical && fits ? std::optional(value) : std::nullopt;
}

} // namespace

LineTemplate::LineTemplate(std::string_view text, std::initializer_list<Slot> allowed) {
    while (!text.empty()) {
        const auto slot =
            std::ranges::find_if(allowed, [&](Slot each) { return text.starts_with(spellingOf(each)); });
        if (slot != allowed.end()) {
            parts_.push_back({*slot, {}});
            text.remove_prefix(spellingOf(*slot).size());
            continue;
        }
        if (text.starts_with('{') && !text.starts_with("{{")) {
            QStringList known;
            for (const Slot each : allowed)
                known << QString::fromLatin1(QByteArrayView(spellingOf(each)));
            throw Diagnostic{{},
                             Text::tr("an unknown placeholder; this text may have %1").arg(known.join(", "))};
        }
        if (parts_.empty() || parts_.back().slot != Slot::Literal)
            parts_.emplace_back();
        parts_.back().text += text.front();
        text.remove_prefix(text.starts_with("{{") ? 2 : 1);
    }
    if (has(Slot::Timeline) && parts_.size() > 1)
        throw Diagnostic{{}, Text::tr("{timeline} must be a line of its own")};
    const auto runsIntoNext = [](const Part& part, const Part& next) {
        const bool opensAlike = next.slot != Slot::Literal
                                    ? (next.slot == Slot::Moves) == (part.slot == Slot::Moves)
                                    : std::string_view(part.slot == Slot::Moves ? "LRUD" : "0123456789")
                                              .find(next.text.front()) != std::string::npos;
        return part.slot != Slot::Literal && opensAlike;
    };
    if (std::ranges::adjacent_find(parts_, runsIntoNext) != parts_.end())
        throw Diagnostic{
            {}, Text::tr("a placeholder runs into what follows it, so the two could not be told apart")};
}

bool LineTemplate::has(Slot slot) const {
    return std::ranges::count(parts_, slot, &Part::slot) > 0;
}

void LineTemplate::write(const SlotValues& values, TextSink& out) const {
    for (const Part& part : parts_) {
        // Most literals are a comma or a bracket, and a length known here saves a call for each.
        if (part.slot == Slot::Literal && part.text.size() == 1)
            out << std::string_view(part.text).substr(0, 1);
        else if (part.slot == Slot::Literal)
            out << part.text;
        else if (part.slot == Slot::Moves)
            out << *values.moves;
        else
            out << *values[part.slot];
    }
    out << "\n";
}

std::optional<SlotValues> LineTemplate::match(std::string_view line) const {
    SlotValues values;
    for (const Part& part : parts_) {
        if (part.slot == Slot::Literal) {
            // The line has lost the spaces at its end.
            const std::string_view found = line.substr(0, part.text.size());
            if (!part.text.starts_with(found) ||
                part.text.find_first_not_of(" \t", found.size()) != part.text.npos)
                return std::nullopt;
            line.remove_prefix(found.size());
        } else if (part.slot == Slot::Moves) {
            values.moves = line.substr(0, line.find_first_not_of("LRUD"));
            line.remove_prefix(values.moves->size());
        } else {
            const auto number =
                part.slot == Slot::Timeline ? std::nullopt : takeNumber(line, part.slot >= Slot::FromRow);
            if (!number || values[part.slot].value_or(*number) != number)
                return std::nullopt;
            values[part.slot] = number;
        }
    }
    return line.empty() ? std::optional(values) : std::nullopt;
}

QString LineTemplate::shown(const SlotValues& values) const {
    QString text;
    for (const Part& part : parts_) {
        if (part.slot == Slot::Literal)
            text += QString::fromStdString(part.text);
        else if (part.slot >= Slot::Moves)
            text += "LRUD…";
        else
            text += values[part.slot] ? QString::number(*values[part.slot]) : "N";
    }
    return text;
}

OutputTemplate parseOutputTemplate(std::string_view text, std::initializer_list<Slot> allowed) {
    OutputTemplate lines;
    for (std::size_t end = 0; end != text.npos; text.remove_prefix(end + 1)) {
        end = text.find('\n');
        lines.emplace_back(text.substr(0, end), allowed);
    }
    return lines;
}

} // namespace dunzou
