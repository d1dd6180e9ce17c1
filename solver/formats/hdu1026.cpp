#include "solver/analysis/hero.h"
#include "solver/formats/format.h"
#include "solver/formats/judge_cases.h"
#include "solver/formats/text.h"

namespace dunzou {
namespace {

constexpr Alphabet alphabet{.wall = 'X', .firstPiece = '1', .lastPiece = '9'};

void read(std::string_view text, Reading& reading) {
    readJudgeCases(text, alphabet, CaseCount::None, reading);
}

void checkFit(const Map& map, int /*caseNumber*/, Misfits& misfits) {
    misfit::forbidCells(map, tower(0), tower(kindCount - 1),
                        Text::tr("the format has no towers, but they stand at %1"), misfits);
    misfit::requireEndsInCorners(map, misfits);
    misfit::requireDefaults(map, misfits);
}

void write(const Cases& cases, const Layout& layout, std::string& out) {
    writeJudgeCases(cases, alphabet, CaseCount::None, layout, out);
}

void checkLimits(const Map& map, int /*caseNumber*/, Misfits& misfits) {
    misfit::limitSides(map, hdu1026Format.judge->shortestSide, hdu1026Format.judge->longestSide, misfits);
    if (const Position start{0, 0}; map.cells[start] != Cell::Floor)
        misfits.push_back(
            {Misfit::Severity::PastLimits, Text::tr("the judge allows only floor on the start"), {start}});
    if (const Position goal = map.size().lastCell(); map.cells[goal] == Cell::Wall)
        misfits.push_back(
            {Misfit::Severity::PastLimits, Text::tr("the judge allows no wall on the goal"), {goal}});
}

TextSink& operator<<(TextSink& out, Position at) {
    return out << "(" << at.row << "," << at.column << ")";
}

void writeAnswer(const Map& map, const Solution& solution, int /*caseNumber*/, TextSink& out) {
    if (solution.status != Status::Solved) {
        out << "God please help our poor hero.\nFINISH\n";
        return;
    }
    out << "It takes " << solution.route.score.seconds
        << " seconds to reach the target position, let me show you the way.\n";
    // The format has no towers, so the hero need not look for any.
    Hero hero(map, {.at = *map.start, .spent = KindSet::all()});
    for (const Position to : std::span(solution.route.path).subspan(1)) {
        hero.stepTo(to, [&](const Event& event) {
            if (event.type == Event::Type::Move)
                out << event.second << "s:" << event.source << "->" << event.at << "\n";
            else
                out << event.second << "s:FIGHT AT " << event.at << "\n";
        });
    }
    out << "FINISH\n";
}

} // namespace

constexpr FormatInfo hdu1026Format{
    .format = Format::Hdu1026,
    .id = "hdu1026",
    .title = [] { return Text::tr("HDU 1026 (monsters)"); },
    .suffix = "in",
    .read = read,
    .checkFit = checkFit,
    .write = write,
    .judge = Judge{.shortestSide = 2,
                   .longestSide = 100,
                   .mostCases = maxCases,
                   .checkLimits = checkLimits,
                   .solve = solve,
                   .writeAnswer = writeAnswer},
};

} // namespace dunzou
