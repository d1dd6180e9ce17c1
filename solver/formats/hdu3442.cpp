#include "solver/formats/format.h"
#include "solver/formats/judge_cases.h"
#include "solver/formats/text.h"

namespace dunzou {
namespace {

constexpr Alphabet alphabet{.wall = '#', .firstPiece = 'A', .lastPiece = 'E', .hasEnds = true};

void read(std::string_view text, Reading& reading) {
    readJudgeCases(text, alphabet, CaseCount::Announced, reading);
}

void checkFit(const Map& map, int /*caseNumber*/, Misfits& misfits) {
    misfit::forbidCells(map, monster(1), monster(maxHitPoints),
                        Text::tr("the format has no monsters, but they stand at %1"), misfits);
    misfit::forbidCustomTowers(map, misfits);
    misfit::requireEndsOnFloor(map, misfits);
    misfit::requireDefaults(map, misfits);
}

void write(const Cases& cases, const Layout& layout, std::string& out) {
    writeJudgeCases(cases, alphabet, CaseCount::Announced, layout, out);
}

void checkLimits(const Map& map, int caseNumber, Misfits& misfits) {
    const Judge& judge = *hdu3442Format.judge;
    misfit::limitSides(map, judge.shortestSide, judge.longestSide, misfits);
    if (caseNumber == judge.mostCases + 1) {
        misfits.push_back({Misfit::Severity::PastLimits,
                           Text::tr("the judge's limit is %1 cases a file").arg(judge.mostCases),
                           {}});
    }
}

Solution solveForDamage(const Map& map, const SearchOptions& options) {
    const auto damage = leastDamage(map, options);
    return damage ? Solution{Status::Solved, {{*damage, 0}, {}}} : Solution{};
}

void writeAnswer(const Map& /*map*/, const Solution& solution, int caseNumber, TextSink& out) {
    out << "Case " << caseNumber << ": "
        << (solution.status == Status::Solved ? solution.route.score.damage : -1) << "\n";
}

} // namespace

constexpr FormatInfo hdu3442Format{
    .format = Format::Hdu3442,
    .id = "hdu3442",
    .title = [] { return Text::tr("HDU 3442 (towers)"); },
    .suffix = "in",
    .read = read,
    .checkFit = checkFit,
    .write = write,
    .judge = Judge{.shortestSide = 1,
                   .longestSide = 50,
                   .mostCases = 60,
                   .checkLimits = checkLimits,
                   .solve = solveForDamage,
                   .writeAnswer = writeAnswer},
};

} // namespace dunzou
