#include "solver/text/language.h"
#include "solver/text/text.h"
#include "tests/support/cli_run.h"
#include "tests/support/contestants.h"
#include "tests/support/files.h"

#include <QDir>
#include <QTemporaryDir>

using namespace dunzou;
using namespace dunzou::test;

class JudgingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString input_ = writeFile(folder_.filePath("in"), "Sample Input\n1\n1 3\n$!A\n");
    QString right_ = writeFile(folder_.filePath("right"), "Case 1: 1\n");
    QString wrong_ = writeFile(folder_.filePath("wrong"), "Case 1: 0\n");
    QString garbled_ = writeFile(folder_.filePath("garbled"), "1\n");

private slots:
    void testlibVerdicts() {
        const std::vector<std::tuple<QStringList, int, QString>> calls{
            {{input_, right_}, 0, "ok "},
            {{input_, wrong_, right_}, 1, "wrong answer case 1, line 1"},
            {{input_, garbled_}, 2, "wrong output format "},
            {{input_, folder_.filePath("missing")}, 2, "wrong output format "},
            {{input_, right_, wrong_}, 3, "FAIL "},
            {{right_, right_}, 3, "FAIL "},
            {{input_}, 3, "FAIL "},
            {{"--wat"}, 3, "FAIL "}};
        for (const auto& [files, exitCode, opening] : calls) {
            const CliRun run = cli(QStringList{"check"} + files);
            QCOMPARE(run.exitCode, exitCode);
            QCOMPARE(run.err.left(opening.size()), opening);
        }
        QCOMPARE(cli({"check", input_, wrong_, right_, folder_.filePath("report")}).exitCode, 1);
        QVERIFY(readBytes(folder_.filePath("report")).contains("expected 1, found 0"));
    }

    void badUsageWritesNoFile() {
        const QString answer = writeFile(folder_.filePath("answer"), "\xEF\xBB\xBF"
                                                                     "Case 1: 1\n");
        const QByteArray before = readBytes(answer);
        for (const QStringList& call : {QStringList{"--unknown", "tests", input_, right_, answer},
                                        {input_, right_, right_, answer, "surplus"},
                                        {"--format", "nonsense", input_, right_, right_, answer},
                                        {input_, right_, answer, answer}}) {
            QCOMPARE(cli(QStringList{"check"} + call).exitCode, 3);
            QCOMPARE(readBytes(answer), before);
        }
        QCOMPARE(cli({"check", input_, answer, answer}).exitCode, 0);
    }

    void kattisVerdicts() {
        const auto judge = [this](const QString& answer, const QByteArray& output) {
            return cli({"check", "--protocol", "kattis", input_, answer, folder_.path()}, output).exitCode;
        };
        QCOMPARE(judge(right_, "Case 1: 1"), 42);
        QCOMPARE(judge(right_, "what"), 43);
        QCOMPARE(judge(right_, "Case 1: 7"), 43);
        QVERIFY(readBytes(folder_.filePath("judgemessage.txt")).contains("expected 1, found 7"));
        QCOMPARE(judge(wrong_, "Case 1: 1"), 3);
    }

    void hustojVerdicts() {
        const auto judge = [this](const QString& answer, const QString& output) {
            return cli({"check", "--protocol", "hustoj", input_, answer, output}).exitCode;
        };
        QCOMPARE(judge(right_, right_), 0);
        QCOMPARE(judge(right_, wrong_), 1);
        QCOMPARE(judge(right_, garbled_), 1);
        QCOMPARE(judge(wrong_, right_), 3);
    }

    void validateHasBothProtocols() {
        QCOMPARE(cli({"validate"}, "1\n1 2\n$!\n").exitCode, 0);
        QCOMPARE(cli({"validate", input_}).exitCode, 3);
        QCOMPARE(cli({"validate", "--protocol", "kattis"}, "1\n1 2\n$!\n").exitCode, 42);
        QCOMPARE(cli({"validate", "--protocol", "kattis", input_}).exitCode, 43);
    }

    void generateFollowsItsFlags() {
        const QStringList call{"generate", "--format", "hdu3442", "--cases", "3",
                               "--size",   "5x8",      "--style", "maze",    "--seed"};
        const QByteArray text = cli(call + QStringList{"4"}).out;
        QVERIFY(text.startsWith("3\n5 8\n"));
        QCOMPARE(cli(call + QStringList{"4"}).out, text);
        QVERIFY(cli(call + QStringList{"5"}).out != text);
        QCOMPARE(cli({"generate", "--format", "hdu3442", "--size", "1x1"}).exitCode, 2);
        QCOMPARE(cli({"generate", "--format", "grid"}).exitCode, 2);
    }

    void checkAndValidateTakeWhatRealJudgesPass() {
        const QString input = writeFile(folder_.filePath("real.in"), "1\n1 2\n$!\n");
        const QString answer = writeFile(folder_.filePath("real.ans"), "Case 1: 0\n");
        const QString output = writeFile(folder_.filePath("real.out"), "<\n");
        const QString report = folder_.filePath("report.xml");
        QCOMPARE(cli({"check", "--testset", "tests", "--group", "1", input, output, answer, report, "-APPES"})
                     .exitCode,
                 2);
        QVERIFY(readBytes(report).contains("outcome = \"presentation-error\">case 1, line 1: "));
        QVERIFY(readBytes(report).contains("&lt;"));
        QCOMPARE(cli({"check", "--protocol=kattis", input, answer, folder_.path(), "--strict", "-x", "1e-6"},
                     readBytes(answer))
                     .exitCode,
                 42);
        QCOMPARE(cli({"validate", "--testset", "tests", "--group", "0", "--testOverviewLogFileName", "log"},
                     readBytes(input))
                     .exitCode,
                 0);
        QCOMPARE(
            cli({"validate", "--protocol", "kattis", "max_n=50", "--small", "3"}, readBytes(input)).exitCode,
            42);
        QCOMPARE(cli({"validate", "--protocol", "kattis", "gone.in"}).exitCode, 2);

        REQUIRE_PROGRAM("env");
        const CliRun noisy =
            runProgram("env", {"LC_ALL=C", "QT_LOGGING_DEBUG=1", "QT_LOGGING_RULES=*.debug=true", DUNZOU_CLI,
                               "check", input, answer, answer});
        QVERIFY2(noisy.err.startsWith("ok "), qPrintable(noisy.err));
    }

    void aPackIsLegalAndAnswered() {
        for (const QString format : {"hdu3442", "hdu1026"}) {
            const QDir pack(folder_.filePath(format));
            const QStringList call{"generate", "--format", format, "--seed", "1", "--pack", pack.path()};
            QVERIFY(cli(call).out.contains(" | aimed at known mistakes"));
            const qsizetype count = pack.entryList({"*.in"}).size();
            QVERIFY(count > 10);
            for (int test = 1; test <= count; ++test) {
                const QString stem = pack.filePath(QString::number(test));
                QCOMPARE(cli({"validate", stem + ".in"}).exitCode, 0);
                QCOMPARE(cli({"check", stem + ".in", stem + ".out"}).exitCode, 0);
            }
            QCOMPARE(cli(call).exitCode, 2);
        }
    }

    void stressSavesTheSmallFailingInput() {
        const QString saved = folder_.filePath("bug.in");
        const QStringList call{"stress", "--format", "hdu3442", "--save", saved, "--time-limit", "120"};
        const CliRun run = cli(call + QStringList{"--", STUDENT, "hdu3442", "flame-blocks"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.out.contains("Expected:") && run.out.contains("Actual:") &&
                run.out.contains(readBytes(saved)));
        QCOMPARE(cli({"validate", saved}).exitCode, 0);
        QCOMPARE(cli(call + QStringList{"--budget", "0.1", "--", STUDENT, "hdu3442"}).exitCode, 0);
        QCOMPARE(cli(call + QStringList{"--", "./no-such-program"}).exitCode, 2);
    }

    void stressTakesSourcesLimitsAndAReference() {
        REQUIRE_COMPILER_FOR("a.py");
        REQUIRE_COMPILER_FOR("a.c");
        const QString source = writeFile(folder_.filePath("a b.py"), "input()\nprint('Case  1: 0')\n");
        const QStringList call{"stress", "--format", "hdu3442", "--budget", "0.1", "--time-limit", "120"};
        const CliRun run = cli(call + QStringList{"--", source});
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.out.contains("\nCase··1:·0\n     ^\n"), run.out);
        QCOMPARE(cli(call + QStringList{"--against", source, "--", source}).exitCode, 0);
        QVERIFY(cli(call + QStringList{"--memory-limit", "40", "--", STUDENT, "hdu3442", "hoard"})
                    .out.startsWith("Memory limit: stopped at 40 MiB"));
        QCOMPARE(cli(call + QStringList{"--memory-limit", "0", "--", source}).exitCode, 2);

        const CliRun broken =
            cli(call + QStringList{"--", writeFile(folder_.filePath("broken.c"), "oops oops")});
        QVERIFY(broken.exitCode == 2 && broken.out.isEmpty() && broken.err.contains("broken.c:1:"));
    }

    void theManualsExampleIsTrue() {
        REQUIRE_COMPILER_FOR("example.cpp");
        const QByteArray manual = readBytes(dataFile("../../docs/find-my-bug.md"));
        const qsizetype first = manual.indexOf('\n', manual.indexOf("$ dunzou-cli stress")) + 1;
        const QByteArray shown = manual.mid(first, manual.indexOf("```", first) - first);
        CliRun run = cli({"stress", "--format", "hdu1026", "--", dataFile("../../docs/example.cpp")});
        // An old compiler, as Windows often has, adds this line.
        if (isWindows)
            run.out.replace("To build this code, it was compiled as C++14.\n", "");
        QVERIFY2(shown.size() > 100 && run.out.startsWith(shown), run.out);
    }

    void helpAndShippedPiecesAreTranslated() {
        for (const QString command :
             {"solve", "convert", "check", "validate", "generate", "stress", "problems"}) {
            const QString help = cli({command, "--help"}, {}, "zh_CN").out;
            QVERIFY2(help.startsWith("用法") && !help.contains(QRegularExpression(R"(\b(the|this|of)\b)")),
                     qPrintable(help));
        }
        installLanguage("zh_CN");
        QStringList names;
        for (const Problem* problem : allProblems()) {
            for (const auto& [symbol, piece] : problem->legend().pieces())
                names << Text::pieceName(problem->legend(), symbol);
        }
        installLanguage("en");
        QCOMPARE(names.filter(QRegularExpression("[a-z]{2}")), QStringList());
    }

    void causesAreTranslatedButJudgeOutputIsNot() {
        QVERIFY(cli({"solve"}, "2 2\n.?\n..\n", "zh_CN").err.contains("不是格子符号"));
        QVERIFY(cli({"solve"}, "2 2\n.?\n..\n", "zh_HK").err.contains("不是格子符號"));
        QVERIFY(cli({"check", input_, wrong_}, {}, "zh_CN").err.startsWith("wrong answer 第 1 组"));
        QCOMPARE(cli({"solve", input_}, {}, "zh_TW").out, "Case 1: 1\n");
    }

    void aUsersProblemFileWorksInEveryCommand() {
        QVERIFY(cli({"problems"}).out.contains("hdu1429"));
        const QByteArray text =
            cli({"problems", "hdu1429"}).out.replace("hdu1429", "mine").replace("{cost}", "{case}: {cost} s");
        const QString mine = writeFile(folder_.filePath("mine.json"), text);
        const QString input = writeFile(folder_.filePath("mine.in"), "2 3 9\n@A^\na**\n");
        QCOMPARE(cli({"solve", "--format", mine, input}).out, "1: 4 s\n");
        QCOMPARE(cli({"check", "--format", mine, input, writeFile(folder_.filePath("mine.out"), "1: 4 s\n")})
                     .exitCode,
                 0);
        const QByteArray made = cli({"generate", "--format", mine, "--cases", "3"}).out;
        QCOMPARE(cli({"validate", "--format", mine}, made).exitCode, 0);
        QCOMPARE(
            cli({"convert", "--to", mine}, cli({"convert", "--format", mine, "--to", "dunzou"}, made).out)
                .out,
            made);
        QVERIFY(cli({"stress", "--format", mine, "--", STUNT, "say", "1: 0 s"}).out.contains("Wrong answer"));

        writeFile(mine, QByteArray(text).replace("wall", "wal"));
        const CliRun refused = cli({"solve", "--format", mine, input});
        QVERIFY2(refused.exitCode != 0 && refused.err.contains(mine + ":13:11: "), qPrintable(refused.err));
    }
};

QTEST_GUILESS_MAIN(JudgingTest)
#include "judging_test.moc"
