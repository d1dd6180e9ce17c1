#include "solver/io/formats/reading.h"

#include "solver/io/formats/format.h"
#include "solver/rules/cancellation.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

QString describe(Repair repair) {
    switch (repair) {
    case Repair::LineEnds: return Text::tr("CR or CRLF was read as a line end");
    case Repair::EndMark: return Text::tr("the DOS end mark was skipped");
    case Repair::FinalNewline: return Text::tr("the last line has no line end");
    case Repair::BlankLines: return Text::tr("blank lines within a map were skipped");
    case Repair::Spacing: return Text::tr("extra or invisible spaces were skipped");
    case Repair::Separators: return Text::tr("separators between cells were skipped");
    case Repair::Marks: return Text::tr("comment, quote or fence marks were skipped");
    case Repair::Prose: return Text::tr("text that is no part of a map was skipped");
    case Repair::LetterCase: return Text::tr("small letters were read as capitals");
    case Repair::WideCharacters: return Text::tr("full-width characters or ellipses were read as plain ones");
    case Repair::RunOn: return Text::tr("several rows on one line were taken apart");
    case Repair::NoCount: return Text::tr("the case count is missing, so every case was read");
    case Repair::StrayCount:
        return Text::tr("this format has no case count; this one was checked and skipped");
    case Repair::NoZeros: return Text::tr("the closing line of zeros is missing, so the file may be cut off");
    case Repair::Unparted: return Text::tr("cells with no spaces between them were taken apart");
    case Repair::NoHeader: return Text::tr("there is no header, so the rows were read as one bare grid");
    case Repair::TerrainLetters: return Text::tr("terrain letters were read as plain floor and wall");
    case Repair::UnknownKey: break;
    }
    return Text::tr("an unknown key was skipped");
}

bool losesText(Repair repair) {
    return repair == Repair::Marks || repair == Repair::Prose || repair == Repair::TerrainLetters ||
           repair == Repair::UnknownKey;
}

/// Such a text is more likely meant for another format, if one fits it as it is.
bool changesShape(Repair repair) {
    using enum Repair;
    return std::ranges::count(
               std::array{Separators, LetterCase, RunOn, NoCount, StrayCount, NoZeros, Unparted}, repair) > 0;
}

} // namespace

void Reading::note(Repair repair, Place place) {
    if (hasNoted(repair))
        return;
    noted_.set(static_cast<std::size_t>(repair));
    file_.notes.push_back({place, describe(repair)});
    file_.textSkipped = file_.textSkipped || losesText(repair);
    file_.isReshaped = file_.isReshaped || changesShape(repair);
    // The layout keeps these two, and a bare grid is clean as it is.
    if (repair != Repair::LineEnds && repair != Repair::FinalNewline && repair != Repair::NoHeader)
        file_.repaired = true;
}

void Reading::requireRoomForCase(Place place) const {
    if (std::ssize(file_.cases) >= maxCases)
        throw Diagnostic{place, tooManyCases()};
}

void Reading::requireUtf8() const {
    if (file_.unreadable)
        throw notUtf8(*file_.unreadable);
}

void Reading::addCase(Level map, Place place) {
    const int number = static_cast<int>(file_.cases.size()) + 1;
    if (!file_.breaksPromise) {
        Misfits misfits;
        file_.format->checkLimits(map, number, misfits);
        for (const Misfit& misfit : misfits)
            file_.notes.push_back(
                {place, Text::tr("case %1: %2; read all the same").arg(number).arg(misfit.message)});
        file_.breaksPromise = !misfits.empty();
    }
    file_.cases.push_back(std::make_shared<const Level>(std::move(map)));
    if (options_.onCase)
        options_.onCase(file_.cases.back());
}

void Reading::report(std::size_t offset, std::size_t total) {
    constexpr std::size_t bytesBetweenReports = 1 << 18;
    nextReport_ = offset + bytesBetweenReports;
    throwIfCancelled(options_.stop);
    if (options_.progress)
        options_.progress(static_cast<std::int64_t>(offset), static_cast<std::int64_t>(total));
}

Diagnostic notUtf8(Place place) {
    return {place, Text::tr("this text is not UTF-8; save the file as UTF-8")};
}

void requireValidSide(std::int64_t side, Place place) {
    if (side < 1)
        throw Diagnostic{place, Text::tr("a map needs at least one row and one column")};
    if (side > maxMapSide)
        throw Diagnostic{place, Text::tr("the map is past the limit of %1 cells a side").arg(maxMapSide)};
}

} // namespace dunzou
