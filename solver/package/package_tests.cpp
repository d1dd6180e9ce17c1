#include "solver/package/package_tests.h"

#include "solver/judge/aiming.h"
#include "solver/judge/generate.h"
#include "solver/problems/answers.h"
#include "solver/problems/map_files.h"
#include "solver/problems/read_maps.h"
#include "solver/rules/mechanics/runs.h"
#include "solver/rules/mechanics/timed_cells.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <set>

namespace dunzou {
namespace {

/// In the problem's own symbols, a file for each few.
std::vector<Cases> legalFilesOf(const Cases& own, const Problem& problem, const std::stop_token& stop) {
    for (int index = 0; const LevelPointer& map : own) {
        Misfits misfits = findMisfits({map}, &problem, stop);
        std::erase_if(misfits, [](const Misfit& misfit) {
            return misfit.severity != Misfit::Severity::Blocking &&
                   misfit.severity != Misfit::Severity::PastLimits;
        });
        if (!misfits.empty()) {
            misfits.front().caseIndex = index;
            throw Diagnostic{
                {}, Text::tr("one of your own cases is not legal: %1").arg(describe(misfits.front()))};
        }
        ++index;
    }
    std::vector<Cases> files = filesOf(own, problem);
    for (Cases& file : files)
        file = readMaps(writeMaps(file, &problem), {.format = &problem}).file.cases;
    return files;
}

/// Small maps: one with many kinds of cells, on its route too, and one with no route if a file may hold both.
Cases madeSample(const Problem& problem, Random& random, const std::stop_token& stop) {
    constexpr int tries = 200;
    LevelPointer best;
    LevelPointer blocked;
    std::tuple<bool, std::size_t, std::size_t, std::size_t> bestMerit;
    for (int i = 0; i < tries; ++i) {
        for (const LevelPointer& map :
             generateIfPossible({.problem = &problem, .longestSide = 7}, random, stop)) {
            const Solution solution = solve(*map, {stop});
            const std::set shown(map->cells.values().begin(), map->cells.values().end());
            std::set<Symbol> met;
            for (const Position at : solution.route.path)
                met.insert(map->cells[at]);
            const auto merit =
                std::tuple(std::min(map->size().rowsPerFloor(), map->cells.columns()) >= 4 && !met.empty(),
                           std::min<std::size_t>(shown.size(), 4), std::min<std::size_t>(met.size(), 3),
                           solution.route.path.size());
            if (!best || merit > bestMerit)
                std::tie(best, bestMerit) = std::tie(map, merit);
            if (solution.status != Status::Solved &&
                (!blocked || map->size().area() < blocked->size().area()))
                blocked = map;
        }
        if (best && best->size().area() > 1000)
            break;
    }
    if (!best)
        throw Diagnostic{{}, Text::tr("no sample keeps the problem's promises")};
    return filesOf(blocked ? Cases{best, blocked} : Cases{best}, problem).front();
}

Cases ownSample(const Problem& problem) {
    const ReadResult read = readMaps(problem.sampleInput, {.format = &problem});
    if (read.error)
        throw Diagnostic{{}, read.error->located(Text::tr("the problem's sample"))};
    return read.file.cases;
}

QByteArray answerTo(const Cases& cases, const Problem& problem, const std::stop_token& stop) {
    return QByteArray::fromStdString(judgeOutput(cases, problem, stop));
}

} // namespace

PackageTests::PackageTests(const PackageRequest& request, const std::stop_token& stop) {
    constexpr std::size_t fewestSecrets = 10;
    constexpr int longestDrawnSide = 40;
    const Problem& problem = *request.problem;
    Random random(request.seed);
    std::vector<Cases> sampleFiles = legalFilesOf(request.samples, problem, stop);
    const std::vector<Cases> ownFiles = legalFilesOf(request.secrets, problem, stop);
    std::vector<PackedTest> tests = buildPack(problem, random, stop);
    for (const Cases& file : ownFiles)
        tests.push_back({Text::tr("your own"), file});
    if (sampleFiles.empty() && !problem.sampleInput.empty())
        sampleFiles = legalFilesOf(ownSample(problem), problem, stop);
    if (sampleFiles.empty())
        sampleFiles = {madeSample(problem, random, stop)};

    std::set<std::string> inputs;
    for (const Cases& file : sampleFiles) {
        if (const auto [input, isNew] = inputs.insert(writeMaps(file, &problem)); isNew)
            samples.push_back({QByteArray::fromStdString(*input), answerTo(file, problem, stop)});
    }
    const auto addSecret = [&](PackedTest test) {
        if (inputs.insert(writeMaps(test.cases, &problem)).second)
            secretCases.push_back(std::move(test));
    };
    std::ranges::for_each(tests, addSecret);
    for (int tries = 0; secretCases.size() < fewestSecrets && tries < 1000; ++tries) {
        for (Cases& file : filesOf(generateIfPossible({.problem = &problem}, random, stop), problem))
            addSecret({allStyles().front().id, std::move(file)});
    }
    std::ranges::stable_sort(secretCases, {}, [](const PackedTest& test) { return cellsIn(test.cases); });
    for (const PackedTest& test : secretCases)
        secrets.push_back({QByteArray::fromStdString(writeMaps(test.cases, &problem)),
                           answerTo(test.cases, problem, stop)});

    const LevelPointer& shown = sampleFiles.front().front();
    if (request.drawSample &&
        std::max(shown->size().rowsPerFloor(), shown->cells.columns()) <= longestDrawnSide)
        figure = request.drawSample(shown);

    const std::size_t millions = secretCases.empty() ? 0 : cellsIn(secretCases.back().cases) / 1'000'000;
    // With keys, a gauge, towers, a heading or a world that changes, a search comes to each cell several
    // times, and with timed cells again at other moments.
    const Rules& rules = problem.rules;
    const auto addsStates = [](const Piece& piece) {
        return piece.key || (piece.tower && piece.tower->hurts()) || piece.slide || piece.gate ||
               piece.collect;
    };
    const bool hasStates = !symbolsWhere(problem.legend().pieces(), addsStates).empty() || rules.turns ||
                           Runs::isUsedUnder(rules) || problem.hasGauge();
    const bool hasClock = !symbolsWhere(problem.legend().pieces(), TimedCells::isUsedBy).empty();
    const std::size_t visits = std::size_t{hasStates ? 3U : 1U} * (hasClock ? 3 : 1);
    seconds = 2 + static_cast<int>(millions * visits);
    // Hydro refuses more than 512 MiB by default.
    mebibytes = largestOf(problem).area() * visits < 2'000'000 ? 256 : 512;
}

} // namespace dunzou
