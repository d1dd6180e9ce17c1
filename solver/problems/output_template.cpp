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

LineTemplate parseLine(std::string_view text, std::initializer_list<Slot> allowed) {
    using Part = LineTemplate::Part;
    std::vector<Part> parts;
    while (!text.empty()) {
        const auto slot =
            std::ranges::find_if(allowed, [&](Slot each) { return text.starts_with(spellingOf(each)); });
        if (slot != allowed.end()) {
            parts.push_back({*slot, {}});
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
        if (parts.empty() || parts.back().slot != Slot::Literal)
            parts.push_back({Slot::Literal, {}});
        parts.back().text += text.front();
        text.remove_prefix(text.starts_with("{{") ? 2 : 1);
    }
    if (std::ranges::count(parts, Slot::Timeline, &Part::slot) > 0 && parts.size() > 1)
        throw Diagnostic{{}, Text::tr("{timeline} must be a line of its own")};
    const auto runsIntoNext = [](const Part& part, const Part& next) {
        const bool opensAlike = next.slot != Slot::Literal
                                    ? (next.slot == Slot::Moves) == (part.slot == Slot::Moves)
                                    : std::string_view(part.slot == Slot::Moves ? "LRUD" : "0123456789")
                                              .find(next.text.front()) != std::string::npos;
        return part.slot != Slot::Literal && opensAlike;
    };
    if (std::ranges::adjacent_find(parts, runsIntoNext) != parts.end())
        throw Diagnostic{
            {}, Text::tr("a placeholder runs into what follows it, so the two could not be told apart")};
    return LineTemplate(std::move(parts));
}

} // namespace

OutputTemplate parseOutputTemplate(std::string_view text, std::initializer_list<Slot> allowed) {
    OutputTemplate lines;
    for (std::size_t end = 0; end != text.npos; text.remove_prefix(end + 1)) {
        end = text.find('\n');
        lines.push_back(parseLine(text.substr(0, end), allowed));
    }
    return lines;
}

} // namespace dunzou
