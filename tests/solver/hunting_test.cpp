// Extremes, shrinking and diagnosis on every problem, with the wrong solvers standing in for programs.

#include "solver/judge/furnishing.h"
#include "solver/judge/generate.h"
#include "solver/judge/pack.h"
#include "solver/judge/shrink.h"
#include "solver/judge/validate.h"
#include "solver/search/solve.h"
#include "solver/stress/rounds.h"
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

    void aRoundAndAPackHoldTheMostCasesAndEveryExtreme() {
        const Problem problem = edited("kattis-fire2", "1000]", "30]");
        Random random(1);
        const Round round(problem, true, {});
        QVERIFY(std::ranges::any_of(round.small,
                                    [&](const Batch& batch) { return batch(random).size() == 100; }));
        QVERIFY(round.extremes.size() + round.large.size() > extremesOf(problem).size());
        const std::vector<PackedTest> pack = buildPack(problem, random);
        QVERIFY(std::ranges::any_of(pack, [](const PackedTest& test) { return test.cases.size() == 100; }));
        for (const Extreme each : extremesOf(problem))
            QCOMPARE(std::ranges::count(pack, titleOf(each), &PackedTest::title), 1);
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
                     qPrintable(titleOf(each)));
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
        for (const Target& target : targetsOf(problem)) {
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
        for (int order = 5; const Target& target : targetsOf(problem)) {
            const Mistake& mistake = *target.mistake;
            if (mistake.overflows())
                continue;
            const Ties ties(target.isFirm ? ++order : 0);
            const QString named = diagnose(problem, {target.witness}, [&](const Cases& cases) {
                return mistake.output(cases, problem, ties);
            });
            QCOMPARE(named, mistake.id);
        }
    }

    void anUnknownMistakeGetsNoName_data() { addEveryProblem(thinning); }

    /// It has a known mistake on some maps only, which is all that weak evidence would see.
    void anUnknownMistakeGetsNoName() {
        QFETCH(QString, id);
        const Problem& problem = *shipped(id);
        for (const Target& target : targetsOf(problem)) {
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
