// Extremes, shrinking and diagnosis on every problem, with the wrong solvers standing in for programs.

#include "solver/judge/coverage.h"
#include "solver/judge/furnishing.h"
#include "solver/judge/generate.h"
#include "solver/judge/mistaken_search.h"
#include "solver/judge/pack.h"
#include "solver/judge/shrink.h"
#include "solver/judge/test_plan.h"
#include "solver/judge/validate.h"
#include "solver/rules/timeline.h"
#include "solver/search/solve.h"
#include "tests/support/contestants.h"

using namespace dunzou;
using namespace dunzou::test;

namespace {

Level extreme(const Problem& problem, Extreme which) {
    Random random(1);
    return *generate(extremeRecipe(problem, which), random).front();
}

std::int64_t secondsOf(const Level& map) {
    const Solution solution = solve(map);
    return solution.status == Status::Solved ? solution.route.score.seconds : -1;
}

/// A mistake with many variants would take most of the time, so each problem tries only one of them.
std::vector<Target> oneTargetOfEachMistake(const Problem& problem) {
    std::map<std::string_view, std::vector<Target>> variants;
    for (const Target& target : targetsOf(problem))
        variants[target.mistake->id].push_back(target);
    Random random(problem.json.size());
    std::vector<Target> chosen;
    for (const auto& [id, targets] : variants) {
        if (targets.size() > 3)
            chosen.push_back(random.pick(targets));
        else
            chosen.insert(chosen.end(), targets.begin(), targets.end());
    }
    return chosen;
}

/// What the diagnosis makes of a program that has failed on these cases.
QString diagnose(const Problem& problem, const Cases& failing,
                 const std::function<std::string(const Cases&)>& program) {
    Diagnosis diagnosis(problem, {});
    const Probe probe = [&](const Cases& cases) {
        const Trial trial = Referee{&problem}.judge(cases, program(cases));
        diagnosis.observe(trial);
        return trial;
    };
    probe(failing);
    Random random(1);
    const Mistake* mistake = diagnosis.likelyMistake(probe, random);
    return mistake != nullptr ? mistake->id : "";
}

} // namespace

class HuntingTest : public QObject {
    Q_OBJECT

private slots:
    void theLongestRouteIsAStaircase() {
        QCOMPARE(secondsOf(extreme(*hdu1026(), Extreme::LongestRoute)), 65'340);
        // Walled in, where the border is the goal.
        QVERIFY(secondsOf(extreme(edited("uva11624", "1000]", "60]"), Extreme::LongestRoute)) >
                58 * 58 * 6 / 10);
    }

    void everyKeyIsNeeded() {
        const Level map = extreme(*shipped("hdu1429"), Extreme::EveryKey);
        QVERIFY(secondsOf(map) > 0);
        for (Symbol key = 'a'; key <= 'j'; ++key) {
            Level without = map;
            std::ranges::replace(without.cells.values(), key, '.');
            QCOMPARE(secondsOf(without), -1);
        }
    }

    void allOfTheFullestGaugeIsNeeded() {
        for (const auto& [problem, fullest] :
             {std::pair{*shipped("uva1600"), 20}, {edited("boj14442", "1000]", "30]"), 10}}) {
            Level map = extreme(problem, Extreme::FullestGauge);
            QVERIFY(map.rules.gauge == fullest && secondsOf(map) > 0);
            --map.rules.gauge;
            QCOMPARE(secondsOf(map), -1);
        }
    }

    void theTimeLimitIsMetExactlyFromBothSides() {
        for (const Problem* problem : {shipped("hdu1429"), shipped("boj17836")}) {
            const Level inTime = extreme(*problem, Extreme::ExactLimit);
            QCOMPARE(secondsOf(inTime), inTime.rules.timeLimit->mostSeconds());
            QCOMPARE(furnishing::slackOf(extreme(*problem, Extreme::JustTooLate), *problem), -1);
        }
    }

    void aPackHoldsTheMostCasesAndEveryExtreme() {
        const Problem problem = edited("kattis-fire2", "1000]", "30]");
        Random random(1);
        const std::vector<PackedTest> pack = buildPack(problem, random);
        QVERIFY(std::ranges::any_of(pack, [](const PackedTest& test) { return test.cases.size() == 100; }));
        for (const Extreme each : extremesOf(problem))
            QCOMPARE(std::ranges::count(pack, titleOf(each, problem), &PackedTest::title), 1);
    }

    void mapsAreSortedByHowMuchTheyHaveOfEachPiece() {
        const Problem& problem = *shipped("boj1194");
        const auto mixesOfRow = [&](const std::string& row) {
            return mixesIn(
                *readMaps("1 " + std::to_string(row.size()) + '\n' + row + '\n', {.format = &problem})
                     .file.cases.front(),
                problem);
        };
        using enum Amount;
        QVERIFY(mixesOfRow("0aaA1") ==
                (std::set<Mix>{{"#", None}, {"1", One}, {"ABCDEF", One}, {"abcdef", Repeated}}));
        QVERIFY(!mixesOfRow("0ab.1").contains({"abcdef", Repeated}));
        QVERIFY(mixesOfRow("0####......1").contains({"#", Dense}));
        QVERIFY(mixesOfRow("0#########.1").contains({"#", NearlyAll}));
    }

    void aPackHasEveryMixAndCatchesEveryMistake_data() { addEveryProblem(thinning); }

    void aPackHasEveryMixAndCatchesEveryMistake() {
        QFETCH(QString, id);
        Problem problem = *shipped(id);
        for (const char* side : {"rows", "columns"})
            problem.ranges.at(side).most =
                std::min<std::int64_t>(problem.ranges.at(side).most, problem.floors.most > 2 ? 12 : 30);
        Random random(1);
        const std::vector<PackedTest> pack = buildPack(problem, random);
        // Hydro takes a hundred files.
        QVERIFY(pack.size() < 50);
        Coverage coverage;
        for (const PackedTest& test : pack) {
            QVERIFY2(!validateInput(writeMaps(test.cases, &problem), &problem), qPrintable(test.title));
            coverage.add(test.cases, problem);
        }
        QStringList missing;
        for (const Mix& mix : mixesOf(problem)) {
            if (!coverage.mixes().contains(mix))
                missing << titleOf(mix, problem) + (mix.isLarge ? " (large)" : " (small)");
        }
        QCOMPARE(missing.join("; "), "");
        for (const Target& target : targetsOf(problem)) {
            const auto catches = [&](const PackedTest& test) {
                return target.isCaughtBy(test.cases, problem);
            };
            QVERIFY2(target.mistake->overflows() || std::ranges::any_of(pack, catches), target.mistake->id);
        }
    }

    void everyMistakeHasAdviceAndASearchToShow_data() { addEveryProblem(thinning); }

    void everyMistakeHasAdviceAndASearchToShow() {
        QFETCH(QString, id);
        const Problem& problem = *shipped(id);
        for (const auto& [mistake, witness, isFirm] : targetsOf(problem)) {
            const auto [description, remedy] = mistake->advise(Words(problem));
            QVERIFY2(description.endsWith('.') && remedy.endsWith('.') &&
                         !(description + remedy).contains("gauge"),
                     mistake->id);
            if (mistake->overflows())
                continue;
            const MistakenSearch search(*mistake, Ties(), witness, {});
            QVERIFY2(search.parting && witness->cells.contains(*search.parting), mistake->id);
            QVERIFY2(search.route.path.empty() == (search.log->end == SearchLog::End::Exhausted),
                     mistake->id);
            if (const Route& drawn = search.route.path.empty() ? search.deadEnd : search.route;
                !drawn.path.empty())
                QCOMPARE(Timeline(Terrain::shared(search.asRead), drawn).route().path, drawn.path);
        }
    }

    void adviceIsInTheProblemsOwnWords() {
        const auto adviceOn = [](const char* problem, std::string_view id) {
            const auto& targets = targetsOf(*shipped(problem));
            const Advice advice = std::ranges::find(targets, id, [](const Target& target) {
                                      return target.mistake->id;
                                  })->mistake->advise(Words(*shipped(problem)));
            return advice.description + ' ' + advice.remedy;
        };
        QCOMPARE(
            adviceOn("boj2206", "visited-forgets-gauge"),
            "Your visited array ignores whether a wall has been broken yet. Index the visited array by that too, as in visited[row][column][broken].");
        QVERIFY(adviceOn("hdu1242", "bfs-ignores-costs")
                    .contains("guard (x) has a cost of its own. Use a priority queue"));
        QVERIFY(adviceOn("boj3055", "fire-stays").contains("water (*)"));
    }

    void theRoutesPartWhereTheMistakeShows() {
        const auto partingOf = [](const char* problem, std::string_view id, std::string_view input) {
            const auto& targets = targetsOf(*shipped(problem));
            const Mistake& mistake = *std::ranges::find(targets, id, [](const Target& target) {
                                          return target.mistake->id;
                                      })->mistake;
            return MistakenSearch(mistake, Ties(),
                                  readMaps(input, {.format = shipped(problem)}).file.cases.front(), {})
                .describeParting();
        };
        QCOMPARE(partingOf("hdu1242", "bfs-ignores-costs", "2 6\nr.xxxa\n#.....\n"),
                 "The mistaken search parts from the right route at (0,1).");
        QCOMPARE(partingOf("hdu1242", "costs-not-counted", "1 4\nr.xa\n"),
                 "The mistaken search takes the right route, but counts wrongly at (0,2).");
        QCOMPARE(partingOf("boj1194", "visited-forgets-keys", "1 4\na0A1\n"),
                 "The mistaken search finds no route. It loses the right one at (0,1).");
        QCOMPARE(partingOf("boj1194", "doors-open", "1 4\n0.A1\n"),
                 "There is no route, but the mistaken search finds one. It goes wrong at (0,2).");
    }

    void everyExtremeIsLegal_data() { addEveryProblem(thinning); }

    void everyExtremeIsLegal() {
        QFETCH(QString, id);
        Problem problem = *shipped(id);
        for (const char* side : {"rows", "columns"})
            problem.ranges.at(side).most = std::min<std::int64_t>(problem.ranges.at(side).most, 40);
        for (const Extreme each : extremesOf(problem)) {
            const Level map = extreme(problem, each);
            QVERIFY2(!validateInput(writeMaps(casesOf({map}), &problem), &problem),
                     qPrintable(titleOf(each, problem)));
            QVERIFY(each >= Extreme::OneRow || map.size() == largestOf(problem));
        }
    }

    void aTimeLimitShrinksWithItsMap() {
        const Problem& problem = *shipped("hdu1429");
        const auto isExact = [&](const Cases& cases) { return furnishing::slackOf(*cases[0], problem) == 0; };
        const Cases small =
            shrink(casesOf({extreme(problem, Extreme::ExactLimit)}), problem, isExact, [] { return false; });
        QCOMPARE(small[0]->size(), (Size{2, 2}));
    }

    void everyMistakeIsCaughtAndShrinksToALegalInput_data() { addEveryProblem(thinning); }

    void everyMistakeIsCaughtAndShrinksToALegalInput() {
        QFETCH(QString, id);
        const Problem& problem = *shipped(id);
        Random random(3);
        for (const Target& target : oneTargetOfEachMistake(problem)) {
            if (target.mistake->overflows())
                continue;
            const auto fails = [&](const Cases& cases) {
                if (const std::string text = writeMaps(cases, &problem); validateInput(text, &problem))
                    QTest::qFail(("illegal:\n" + text).c_str(), __FILE__, __LINE__);
                return target.mistake->failsOn(cases, problem);
            };
            const Cases aimed = casesOf({aimedCase(target, problem, random)});
            QVERIFY2(fails(aimed), target.mistake->id);
            int tries = 0;
            QVERIFY2(fails(shrink(aimed, problem, fails, [&] { return ++tries > 60; })), target.mistake->id);
        }
    }

    void eachMistakeIsNamed_data() { addEveryProblem(thinning); }

    void eachMistakeIsNamed() {
        QFETCH(QString, id);
        const Problem& problem = *shipped(id);
        for (int order = 5; const Target& target : oneTargetOfEachMistake(problem)) {
            const Mistake& mistake = *target.mistake;
            if (mistake.overflows())
                continue;
            const Ties ties(target.isFirm ? ++order : 0);
            const QString named = diagnose(problem, {target.witness}, [&](const Cases& cases) {
                return mistake.output(cases, problem, ties);
            });
            // A mistake that leaves one answer for nearly every map acts like many others, and gets no name.
            std::set<std::vector<std::int64_t>> answers;
            Random random(1);
            for (int i = 0; i < 30 && named.isEmpty(); ++i)
                answers.insert(statedAnswers(
                    problem, mistake.output(generate({&problem, Style::Maze, Size{7, 7}}, random), problem)));
            if (answers.size() != 1)
                QCOMPARE(named, mistake.id);
        }
    }

    void anUnknownMistakeGetsNoName_data() { addEveryProblem(thinning); }

    /// It has a known mistake on some maps only, which is all that weak evidence would see.
    void anUnknownMistakeGetsNoName() {
        QFETCH(QString, id);
        const Problem& problem = *shipped(id);
        for (const Target& target : oneTargetOfEachMistake(problem)) {
            const auto program = [&](const Cases& cases) {
                return cases.front() == target.witness ? target.mistake->output(cases, problem)
                                                       : judgeOutput(cases, problem);
            };
            QCOMPARE(diagnose(problem, {target.witness}, program), "");
        }
    }
};

QTEST_GUILESS_MAIN(HuntingTest)
#include "hunting_test.moc"
