#include "solver/judge/aiming.h"
#include "solver/judge/check.h"
#include "solver/judge/generate.h"
#include "solver/judge/shrink.h"
#include "solver/judge/validate.h"
#include "solver/search/solve.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"

#include <QCryptographicHash>
#include <QStringEncoder>

using namespace dunzou;
using namespace dunzou::test;

namespace {

QByteArray route(int seconds, const QByteArray& lines) {
    return "It takes " + QByteArray::number(seconds) +
           " seconds to reach the target position, let me show you the way.\n" +
           QByteArray(lines).replace("|", "\n") + "\nFINISH\n";
}

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureOfLongRowsIsShrunkInFewRuns() {
        for (const char* id : {"boj2178", "hdu1026", "hdu3442"}) {
            Random random(1);
            int runs = 0;
            const auto hasLongRows = [&](const Cases& cases) {
                ++runs;
                return cases.front()->cells.columns() > 32;
            };
            const Cases shrunk = shrink(generate({shipped(id), Style::Snake}, random), *shipped(id),
                                        hasLongRows, [&] { return runs >= 25; });
            QVERIFY2(shrunk.front()->size().area() <= 66, id);
        }
    }

    void verdicts_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<Verdict::Type>("type");
        QTest::addColumn<QString>("message");
        using enum Verdict::Type;
        QByteArray input = "2 3\n..X\n..1\n";
        const auto row = [&](const char* name, const QByteArray& output, Verdict::Type type,
                             const char* message = "") {
            QTest::newRow(name) << input << output << type << message;
        };
        const QByteArray down = "1s:(0,0)->(1,0)|2s:(1,0)->(1,1)|3s:(1,1)->(1,2)";
        const QByteArray right = route(4, down + "|4s:FIGHT AT (1,2)");
        row("one optimal route", right, Accepted);
        row("another", route(4, "1s:(0,0)->(0,1)|2s:(0,1)->(1,1)|3s:(1,1)->(1,2)|4s:FIGHT AT (1,2)"),
            Accepted);
        row("loose white space", QByteArray(right).replace("\n", " \r\n").chopped(2), Accepted);
        row("jump", route(4, "1s:(0,0)->(1,1)"), WrongAnswer, "case 1, line 2: a jump");
        row("teleport", route(4, "1s:(1,0)->(1,1)"), WrongAnswer,
            "case 1, line 2: a jump: the hero is at (0,0)");
        row("wall", route(4, "1s:(0,0)->(0,1)|2s:(0,1)->(0,2)"), WrongAnswer,
            "case 1, line 3: (0,2) is a wall");
        row("off the map", route(4, "1s:(0,0)->(-1,0)"), WrongAnswer, "case 1, line 2: (-1,0) lies outside");
        row("skipped fight", route(3, down), WrongAnswer, "case 1, line 5: a skipped fight");
        row("needless fight", route(4, "1s:FIGHT AT (0,0)"), WrongAnswer,
            "case 1, line 2: there is nothing left");
        row("wrong clock", route(4, "2s:(0,0)->(1,0)"), WrongAnswer, "case 1, line 2: a wrong clock");
        row("wrong total", route(5, down + "|4s:FIGHT AT (1,2)"), WrongAnswer,
            "case 1, line 1: a wrong clock");
        row("stops short", route(1, "1s:(0,0)->(1,0)"), WrongAnswer,
            "case 1, line 3: the route ends at (1,0)");
        row("too slow",
            route(
                6,
                "1s:(0,0)->(0,1)|2s:(0,1)->(0,0)|3s:(0,0)->(1,0)|4s:(1,0)->(1,1)|5s:(1,1)->(1,2)|6s:FIGHT AT (1,2)"),
            WrongAnswer, "case 1, line 1: legal, but 2 s too slow");
        row("gives up", "God please help our poor hero.\nFINISH\n", WrongAnswer,
            "case 1, line 1: it finds no route");
        row("ends early", right.chopped(7), BadFormat, "case 1, line 6: the output ends early");
        row("goes on", right + "FINISH\n", BadFormat, "case 1, line 7: the output goes on");
        row("typo", route(4, down + "|4s:FIGHT AT(1,2)"), BadFormat, "case 1, line 5: expected a move");
        row("huge number", route(4, "1s:(0,0)->(99999999999,0)"), BadFormat,
            "case 1, line 2: expected a move");
        input = "2\n1 3\n$!A\n1 3\n$#!\n";
        row("right damage", "Case 1: 1\nCase 2: -1", Accepted);
        row("byte order mark",
            "\xEF\xBB\xBF"
            "Case 1: 1\nCase 2: -1",
            Accepted);
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE)(u"\uFEFFCase 1: 1\r\nCase 2: -1\r\n"),
            Accepted);
        row("NUL", QByteArray("Case 1: 1").append('\0'), BadFormat,
            R"(case 1, line 1: expected "Case 1: N", found "Case 1: 1\x00")");
        row("odd spaces", "Case\t1:\u00A01\xFF", BadFormat,
            R"(case 1, line 1: expected "Case 1: N", found "Case\x091:\u00A01\xFF")");
        row("NUL at the end", QByteArray("Case 1: 1\nCase 2: -1\n\n").append('\0'), BadFormat,
            R"(case 2, line 4: the output goes on after the last case, with "\x00")");
        row("wrong damage", "Case 1: 1\nCase 2: 0\n", WrongAnswer, "case 2, line 2: expected -1, found 0");
        row("wrong case number", "Case 1: 1\nCase 1: -1\n", BadFormat,
            "case 2, line 2: expected \"Case 2: N\"");
        row("nothing", "", BadFormat, "case 1, line 1: the output ends early");
    }

    void verdicts() {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, output);
        QFETCH(Verdict::Type, type);
        QFETCH(QString, message);
        const MapFile file = readMaps(viewOf(input)).file;
        const Verdict verdict = checkOutput(file.cases, *file.format->problem(), viewOf(output));
        QCOMPARE(verdict.type, type);
        QCOMPARE(verdict.message().left(message.size()), message);
    }

    void aSlowRouteIsMarkedWhereItFirstLosesTime() {
        const Cases cases = readMaps("2 3\n..9\n...\n").file.cases;
        QByteArray lines = "1s:(0,0)->(0,1)|2s:(0,1)->(0,2)";
        for (int second = 3; second <= 11; ++second)
            lines += '|' + QByteArray::number(second) + "s:FIGHT AT (0,2)";
        const Verdict verdict =
            checkOutput(cases, *hdu1026(), viewOf(route(12, lines + "|12s:(0,2)->(1,2)")));
        QVERIFY(verdict.isLegalButWorse);
        QCOMPARE(firstStepAstray(*cases[0], verdict.legalPart), (Position{0, 2}));
        QCOMPARE(verdict.legalPart.path.size(), 4U);
    }

    void validationIsStrict() {
        QVERIFY(!validateInput("2\n1 2\n$!\n\n1 2\n!$\n"));
        QVERIFY(!validateInput("2 2\n..\n.9\n"));
        const std::vector<std::pair<std::string, QString>> faults{
            {"2 2\r\n..\r\n..\r\n", "1:4: lines must end in LF"},
            {"\xEF\xBB\xBF"
             "2 2\n..\n..\n",
             "1:1: a byte order mark"},
            {"2  2\n..\n..\n", "1:3: only a single space"},
            {"2 2\n.. \n..\n", "2:3: only a single space"},
            {"02 2\n..\n..\n", "1:1: a leading zero"},
            {"2 2\n..\n..", "3:3: the last line has no line end"},
            {"2 2\n..\n..\n\n", "4:1: a blank line"},
            {"2 2\n..\n..\nFINISH\n", "4:1: more text"},
            {"2 2\n.x\n..\n", "2:2: expected 'X', found 'x'"},
            {"2 2\n1.\n..\n", "1:1: case 1: the judge allows only '.'"},
            {"2 2\n..\n.X\n", "1:1: case 1: the judge allows only '."},
            {"1 2\n..\n", "1:1: case 1: 1×2 is outside"},
            {"1\n1 51\n$!" + std::string(49, '.') + '\n', "2:1: case 1: 1×51 is outside"},
            {"61\n" + QByteArray("1 2\n$!\n").repeated(61).toStdString(),
             "122:1: case 61: the judge's limit is 60"},
            {"1 2\n$!\n", "1:2: only a single space"},
            {"$!\n", "1:1: this is not the input"},
            {"2 2\n..\n", "3:1: case 1 ends"}};
        for (const auto& [text, expected] : faults)
            QCOMPARE(validateInput(text).value_or(Diagnostic{}).located("").mid(1, expected.size()),
                     expected);
    }

    void everyStyleIsLegalAndKeepsItsWord() {
        Random random(1);
        for (const Problem* problem : problemsInDefaultSymbols()) {
            for (const StyleInfo& info : allStyles()) {
                for (const std::optional<Size> size : {std::optional<Size>(), {{2, 2}}, {{4, 7}}, {{9, 2}}}) {
                    const Recipe recipe{problem, info.style, size, 16};
                    if (whyImpossible(recipe))
                        continue;
                    const Cases cases = generate(recipe, random);
                    QVERIFY2(!validateInput(writeMaps(cases, problem), problem), info.id);
                    QCOMPARE(checkOutput(cases, *problem, judgeOutput(cases, *problem)).type,
                             Verdict::Type::Accepted);
                    const auto solvable = std::ranges::count_if(
                        cases, [](const LevelPointer& map) { return solve(*map).status == Status::Solved; });
                    if (info.style >= Style::Maze && info.style <= Style::NoRoute)
                        QCOMPARE(solvable, info.style == Style::NoRoute ? 0 : 16);
                }
            }
        }
    }

    void theLeastFloorsCountTowardsTheLimitOnRows() {
        Problem tall = *shipped("poj2251");
        tall.floors.least = 5;
        QVERIFY(!whyImpossible({&tall, Style::Scatter, Size{819, 2}}));
        QVERIFY(whyImpossible({&tall, Style::Scatter, Size{820, 2}}));
    }

    void aSeedAlwaysGivesTheSameBytes() {
        QCryptographicHash hash(QCryptographicHash::Sha1);
        Random random(7);
        for (const Problem* problem : problemsInDefaultSymbols()) {
            for (const StyleInfo& info : allStyles())
                hash.addData(
                    QByteArrayView(writeMaps(generate({problem, info.style, {}, 12}, random), problem)));
        }
        QCOMPARE(hash.result().toHex(), "8de85674f724c2a37b9bfab7b8c9f91b377c8a6f");
    }

    void everyMistakeFailsItsWitnessInEveryOrderAndItsAimedCases() {
        Random random(1);
        for (const Problem* problem : problemsInDefaultSymbols()) {
            for (const Target& target : targetsOf(*problem)) {
                const Mistake* mistake = target.mistake;
                QVERIFY2(mistake->alwaysFailsOn({target.witness}, *problem), mistake->id);
                for (int i = 0; i < 10; ++i)
                    QVERIFY2(mistake->failsOn(casesOf({aimedCase(target, *problem, random)}), *problem),
                             mistake->id);
            }
        }
    }

    void shrinkingStaysLegalAndEndsSmall() {
        Random random(1);
        const auto hasNine = [](const Cases& cases) {
            if (validateInput(writeMaps(cases, hdu1026())))
                QTest::qFail("an illegal candidate", __FILE__, __LINE__);
            return std::ranges::any_of(cases,
                                       [](const LevelPointer& map) { return rowsOf(*map).contains('9'); });
        };
        const Cases small = shrink(generate({hdu1026(), Style::Scatter, {}, 20}, random), *hdu1026(), hasNine,
                                   [] { return false; });
        QCOMPARE(small.size(), 1U);
        QCOMPARE(small[0]->size(), (Size{2, 2}));
        QCOMPARE(rowsOf(*small[0]).remove('.').remove('/'), "9");
    }
};

QTEST_APPLESS_MAIN(JudgeTest)
#include "judge_test.moc"
