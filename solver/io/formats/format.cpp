#include "solver/io/formats/format.h"

#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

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

QString tooManyCases() {
    return Text::tr("more cases than the limit of %1 a file").arg(maxCases);
}

QString fileTooLarge() {
    return Text::tr("the file is past the limit of %1 MiB").arg(maxFileBytes >> 20);
}

Misfits findMisfits(const Cases& cases, Format format, const std::stop_token& stop) {
    constexpr int mostOfOneSeverity = 200;
    Misfits all;
    std::array<int, 4> listed{};
    for (int index = 0; index < std::ssize(cases); ++index) {
        throwIfCancelled(stop);
        Misfits found;
        format->checkFit(*cases[index], index + 1, found);
        if (!hasMisfit(found, Misfit::Severity::Blocking)) {
            format->checkLimits(*cases[index], index + 1, found);
            format->checkRoute(*cases[index], found, stop);
        }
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

bool canHold(Format format, const Cases& cases, const std::stop_token& stop) {
    int number = 0;
    return std::ranges::none_of(cases, [&](const LevelPointer& map) {
        throwIfCancelled(stop);
        Misfits found;
        format->checkFit(*map, ++number, found);
        return hasMisfit(found, Misfit::Severity::Blocking);
    });
}

QString describe(const Misfit& misfit) {
    return Text::tr("case %1: %2").arg(misfit.caseIndex + 1).arg(misfit.message);
}

std::string writeMaps(const Cases& cases, Format format, const Layout& layout) {
    std::string text;
    format->write(cases, layout, text);
    if (!layout.finalNewline && text.ends_with('\n'))
        text.pop_back();
    if (layout.crlf)
        return withCrlf(text);
    return text;
}

} // namespace dunzou
