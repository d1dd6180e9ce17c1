#include "solver/judge/aiming.h"
#include "solver/judge/check.h"
#include "solver/judge/generate.h"
#include "solver/judge/validate.h"
#include "solver/package/joined_source.h"
#include "solver/package/package.h"
#include "solver/package/programs.h"
#include "solver/package/statement.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace dunzou;
using namespace dunzou::test;

namespace {

QString compiled(const QString& source, const QStringList& flags) {
    QString program = source + ".exe";
    const CliRun compiler = runProgram("g++", flags + QStringList{"-x", "c++", source, "-o", program});
    if (compiler.exitCode != 0 || !compiler.err.isEmpty())
        qFatal("%s", qPrintable(compiler.err));
    return program;
}

/// One program, with every mechanic, for the definitions at the ends of many sources, since compiling each
/// would take minutes. The variable PROBLEM chooses.
QByteArray joined(const QString& program, const std::vector<QByteArray>& sources) {
    const QByteArray definition = "dunzou::Problem dunzou::theProblem()";
    JoinedSource code;
    code.include("solver/package/standalone/" + program.toUtf8() + ".cpp");
    for (const QString& file : QDir(":/portable/solver/rules/mechanics").entryList())
        code.include("solver/rules/mechanics/" + file.toUtf8());
    QByteArray whole;
    QByteArray choice = definition + " { switch (std::atoi(std::getenv(\"PROBLEM\"))) {\n";
    for (int index = 0; const QByteArray& source : sources) {
        const QByteArray number = QByteArray::number(index++);
        whole += "namespace dunzou { Problem problem" + number + "()" +
                 source.mid(source.lastIndexOf(definition) + definition.size()) + "}\n";
        choice += "case " + number + ": return problem" + number + "();\n";
    }
    whole += choice + "} std::abort(); }\n";
    return (program == "solution" ? withShortNames(withoutSpareBlanks(code.text()), whole) : code.text()) +
           whole;
}

/// With one small slip of the kinds that programs and people make.
QByteArray damaged(QByteArray text, Random& random) {
    const int at = random.between(0, static_cast<int>(text.size()) - 1);
    const qsizetype line = text.lastIndexOf('\n', std::max(at - 1, 0)) + 1;
    const qsizetype length = text.indexOf('\n', line) + 1 - line;
    switch (random.between(0, 7)) {
    case 0: return text.remove(at, 1);
    case 1: return text.insert(at, random.pick(std::string(" \n\r0-")));
    case 2: return text.left(at);
    case 3: return text.remove(line, length);
    case 4: return text.insert(line, text.mid(line, length));
    case 5: return text.replace(at, 1, QByteArray(1, static_cast<char>(text[at] + 1)));
    default: return text.replace(at, 1, text.mid(random.between(0, static_cast<int>(text.size()) - 1), 1));
    }
}

QString elementOf(const QByteArray& xml, const QString& name) {
    QXmlStreamReader reader(xml);
    while (!reader.atEnd() && (reader.readNext() != QXmlStreamReader::StartElement || reader.name() != name))
        continue;
    return reader.readElementText();
}

} // namespace

class PackageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::vector<const Problem*> problems_;

    [[nodiscard]] QString written(const QString& name, const QByteArray& bytes) const {
        return writeFile(folder_.filePath(name), bytes);
    }

    QString programOf(const QString& name, const std::function<QByteArray(const Problem&)>& sourceOf) const {
        std::vector<QByteArray> sources;
        sources.reserve(problems_.size());
        for (const Problem* problem : problems_)
            sources.push_back(sourceOf(*problem));
        return compiled(written(name, joined(name, sources)),
                        {"-std=c++11", "-pedantic-errors", "-Wall", "-D_GLIBCXX_ASSERTIONS"});
    }

    /// Calls `visit(problem, cases, random)` for a few small files of every problem.
    void forSmallFiles(int files,
                       const std::function<void(const Problem&, const Cases&, Random&)>& visit) const {
        for (int index = 0; const Problem* problem : problems_) {
            qputenv("PROBLEM", QByteArray::number(index++));
            Random random(17);
            // The made-up problems have all the mechanics at once.
            for (int file = 0;
                 file < (problem->path.isEmpty() ? 1 : 8) * files / thinning && !QTest::currentTestFailed();
                 ++file)
                visit(*problem,
                      generate({.problem = problem, .cases = casesPerFile(*problem, 4), .longestSide = 7},
                               random),
                      random);
        }
    }

    [[nodiscard]] QDir unpacked(const QString& judge, const QStringList& more = {}) const {
        const QString zip = folder_.filePath(judge + ".zip");
        const CliRun made =
            cli(QStringList{"generate", "--format", "hdu1026", "--pack", zip, "--for", judge} + more);
        if (made.exitCode != 0 || !made.out.contains("Left to do on") ||
            runProgram("unzip", {"-qo", zip, "-d", folder_.filePath(judge)}).exitCode != 0)
            qFatal("no package for %s: %s", qPrintable(judge), qPrintable(made.err));
        return {folder_.filePath(judge)};
    }

private slots:
    void initTestCase() {
        REQUIRE_PROGRAM("unzip");
        problems_ = allProblems();
        for (const QString name : {"vault", "gauntlet", "glacier", "citadel"})
            problems_.push_back(loadProblem(dataFile("own-problems/" + name + ".json")));
    }

    void theCheckerAgreesWithCheckOnEveryProblem() {
        const QString checker = programOf("checker", [](const Problem& problem) {
            return checkerSource(problem, CheckerProtocol::Testlib);
        });
        std::map<Verdict::Type, int> seen;
        forSmallFiles(4, [&](const Problem& problem, const Cases& cases, Random& random) {
            const QByteArray answer = QByteArray::fromStdString(judgeOutput(cases, problem));
            const QString input = written("in", QByteArray::fromStdString(writeMaps(cases, &problem)));
            std::vector<QByteArray> outputs{answer, QByteArray(answer).replace("\n", " \r\n")};
            for (int i = 0; i < 8; ++i)
                outputs.push_back(damaged(answer, random));
            for (const std::span<const Mistake> mistakes : {stepMistakes(), stateMistakes()}) {
                for (const Mistake& mistake : mistakes) {
                    if (mistake.appliesTo(problem) && problem.output.statesRoute())
                        outputs.push_back(
                            QByteArray::fromStdString(mistake.output(cases, problem, Ties(30))));
                }
            }
            const QString jury = written("answer", answer);
            for (const QByteArray& output : outputs) {
                const Verdict verdict = checkOutput(cases, problem, viewOf(output));
                const CliRun judged = runProgram(checker, {input, written("out", output), jury});
                QVERIFY2(judged.exitCode == static_cast<int>(verdict.type),
                         qPrintable(problem.id() + ": " + judged.err + output));
                ++seen[verdict.type];
            }
        });
        QCOMPARE(seen.size(), 3U);
    }

    void theValidatorAgreesWithValidateOnEveryProblem() {
        const QString validator = programOf("validator", validatorSource);
        forSmallFiles(4, [&](const Problem& problem, const Cases& cases, Random& random) {
            const QByteArray legal = QByteArray::fromStdString(writeMaps(cases, &problem));
            for (int i = 0; i < 10; ++i) {
                const QByteArray input = i == 0 ? legal : damaged(legal, random);
                const CliRun judged = runProgram(validator, {}, input);
                QVERIFY2(judged.exitCode == (validateInput(viewOf(input), &problem) ? 43 : 42),
                         qPrintable(problem.id() + ": " + judged.err + input));
            }
        });
    }

    void theSolutionIsRightOnEveryProblemAndTheWrongOnesAreNot() {
        const QString solution = programOf("solution", solutionSource);
        const auto passes = [](const QString& program, const Problem& problem, const Cases& cases) {
            const CliRun solved =
                runProgram(program, {}, QByteArray::fromStdString(writeMaps(cases, &problem)));
            if (solved.exitCode != 0)
                qFatal("%s: %s", qPrintable(problem.id()), qPrintable(solved.err));
            return checkOutput(cases, problem, viewOf(solved.out)).type == Verdict::Type::Accepted;
        };
        forSmallFiles(12, [&](const Problem& problem, const Cases& cases, Random&) {
            QVERIFY2(passes(solution, problem, cases), writeMaps(cases, &problem).c_str());
        });

        const Problem& vault = **(problems_.end() - 4);
        Cases witnesses;
        std::map<QString, bool> hasOwnSearch;
        for (const Target& target : targetsOf(vault)) {
            witnesses.push_back(target.witness);
            Ties ties;
            hasOwnSearch[target.mistake->id] =
                target.mistake->attempt(*target.witness, ties).queue.has_value();
        }
        // Some misread the problem, and some have a wrong search.
        std::map<bool, std::vector<QByteArray>> byKind;
        for (const NamedFile& wrong : wrongSolutionSources(vault))
            byKind[hasOwnSearch.at(wrong.path)].push_back(wrong.bytes);
        QVERIFY(byKind[false].size() >= 8 && !byKind[true].empty());
        for (const auto& [hasWrongSearch, sources] : byKind) {
            const QString wrong =
                compiled(written("wrong", joined(hasWrongSearch ? "wrong_solution" : "solution", sources)),
                         {"-std=c++11"});
            for (std::size_t index = 0; index < sources.size(); ++index) {
                qputenv("PROBLEM", QByteArray::number(index));
                QVERIFY2(!passes(wrong, vault, witnesses), sources[index].left(60));
            }
        }
    }

    void aSolutionHoldsOnlyItsOwnMechanicsAndFitsIn64KiB() {
        for (const Problem* problem : problems_) {
            const QByteArray source = solutionSource(*problem);
            QVERIFY2(source.size() < 64 * 1024, qPrintable(problem->id()));
            QCOMPARE(source.contains("burns from second"), flawed::has(*problem, &Piece::fire));
        }
    }

    void eachJudgeCanBuildAndCallItsChecker_data() {
        QTest::addColumn<QString>("judge");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("tests");
        const auto row = [](const char* judge, const char* source, const char* flags, const char* tests) {
            QTest::newRow(judge) << judge << source << flags << tests;
        };
        row("hydro", "testdata/checker.cpp", "-Wall -std=c++14", "testdata");
        if (thinning > 1)
            return;
        row("kattis", "hdu1026/output_validators/routes/checker.cpp", "-O2 -std=gnu++23 -static",
            "hdu1026/data/secret");
        row("domjudge", "output_validators/routes/checker.cpp", "-Wall -O2 -std=gnu++20", "data/secret");
        row("luogu", "checker.cpp", "-fno-asm -std=c++14 -O2", ".");
        row("hustoj", "spj.cc", "", ".");
    }

    void eachJudgeCanBuildAndCallItsChecker() {
        const QFETCH(QString, judge);
        const QFETCH(QString, source);
        const QFETCH(QString, flags);
        const QFETCH(QString, tests);
        const QDir package = unpacked(judge);
        const bool isKattis = judge == "kattis" || judge == "domjudge";
        if (judge == "hustoj") {
            const QByteArray xml = readBytes(package.filePath("problem.xml"));
            for (const auto& [name, element] :
                 {std::pair{"spj.cc", "spj"}, {"1.in", "test_input"}, {"1.out", "test_output"}})
                writeFile(package.filePath(name), elementOf(xml, element).toUtf8());
        }
        const QString checker = compiled(package.filePath(source), flags.split(' ', Qt::SkipEmptyParts));
        const auto call = [&](const QString& input, const QString& answer, const QByteArray& output) {
            const QString path = written("out", output);
            if (isKattis)
                return runProgram(checker, {input, answer, folder_.path() + '/', "a_flag"}, output);
            return runProgram(checker, judge == "hustoj" ? QStringList{input, answer, path}
                                                         : QStringList{input, path, answer});
        };
        const QDir data(package.filePath(tests));
        for (const QString& name : data.entryList({"*.in"})) {
            const QString answer = data.filePath(name.chopped(2) + (isKattis ? "ans" : "out"));
            const CliRun right = call(data.filePath(name), answer, readBytes(answer));
            QCOMPARE(right.exitCode, isKattis ? 42 : 0);
            QVERIFY(right.err.startsWith("ok "));
        }

        const QString input = written("in", "2 2\n..\n..\n");
        const QByteArray heading =
            "It takes 2 seconds to reach the target position, let me show you the way.\n";
        const QString answer = written("answer", heading + "1s:(0,0)->(1,0)\n2s:(1,0)->(1,1)\nFINISH\n");
        QVERIFY(call(input, answer, heading + "1s:(0,0)->(0,1)\n2s:(0,1)->(1,1)\nFINISH\n")
                    .err.startsWith("ok "));
        for (const QByteArray& junk :
             {QByteArray(), QByteArray(20'000'000, '7'), QByteArray("score(100)\0\xFF\x1B", 13),
              heading + "1s:(0,0)->(99999999999,0)\n"}) {
            const CliRun wrong = call(input, answer, junk);
            QVERIFY2(wrong.err.startsWith("wrong ") && wrong.err.count('\n') == 1, qPrintable(wrong.err));
            QVERIFY(isKattis ? wrong.exitCode == 43
                             : wrong.exitCode == 1 || (wrong.exitCode == 2 && judge == "hydro"));
            QVERIFY(!isKattis || readBytes(folder_.filePath("judgemessage.txt")).startsWith("wrong "));
        }
        const CliRun outdone =
            call(input, written("none", "God please help our poor hero.\nFINISH\n"), readBytes(answer));
        QVERIFY(outdone.exitCode == 3 && outdone.err.startsWith("FAIL "));
    }

    void theTestsAreLegalDifferentAndCatchEveryMistake() {
        const QByteArray own = "2 3\n.9.\n..5\n";
        const QDir package = unpacked("luogu", {"--secret", written("own.in", own)});
        QSet<QByteArray> inputs;
        Cases all;
        for (int test = 1; package.exists(QString("%1.in").arg(test)); ++test) {
            const QByteArray input = readBytes(package.filePath(QString("%1.in").arg(test)));
            QVERIFY(!validateInput(viewOf(input), hdu1026()) && !inputs.contains(input));
            inputs << input;
            if (input.size() < 11'000)
                std::ranges::copy(readMaps(viewOf(input)).file.cases, std::back_inserter(all));
        }
        QVERIFY(inputs.size() >= 10 && inputs.contains(own));
        for (const Target& target : targetsOf(*hdu1026()))
            QVERIFY2(target.mistake->failsOn(all, *hdu1026()), target.mistake->id);
        QVERIFY(readBytes(folder_.filePath("luogu-statement.md")).contains("## Sample input 1"));

        const QByteArray zip = readBytes(folder_.filePath("luogu.zip"));
        std::ignore = unpacked("luogu", {"--secret", folder_.filePath("own.in")});
        QCOMPARE(readBytes(folder_.filePath("luogu.zip")), zip);
        const CliRun refused = cli({"generate", "--format", "hdu1026", "--pack", folder_.filePath("no.zip"),
                                    "--for", "hydro", "--sample", written("thin.in", "1 2\n..\n")});
        QVERIFY2(refused.exitCode == 2 && refused.err.contains("1×2 is outside"), qPrintable(refused.err));
    }

    void aDefaultHydroTakesThePackage_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"hdu1026", "hdu1429", "boj14442"}) {
            if (thinning == 1 || id == QString("hdu1429"))
                QTest::newRow(id) << id;
        }
    }

    void aDefaultHydroTakesThePackage() {
        const QFETCH(QString, id);
        const auto hydro = std::ranges::find(allJudgeSystems(), QString("hydro"), &JudgeSystem::id);
        const std::vector<NamedFile> files = buildPackage({shipped(id), &*hydro}).files;
        const QString config =
            std::ranges::find(files, QString("testdata/config.yaml"), &NamedFile::path)->bytes;
        const auto numberIn = [&](const QString& pattern) {
            return QRegularExpression(pattern).match(config).captured(1).toInt();
        };
        int milliseconds = 0;
        for (const NamedFile& file : files) {
            if (!file.path.endsWith(".in"))
                continue;
            const int own =
                numberIn("input: " + QFileInfo(file.path).fileName() + R"(\n.*\n *time: (\d+)ms)");
            const int limit = own > 0 ? own : numberIn(R"(\ntime: (\d+)ms)");
            QVERIFY(limit >= (file.bytes.size() > 5000 ? 1000 : 500));
            milliseconds += limit;
        }
        QVERIFY2(2 * milliseconds <= 60'000, qPrintable(config));
        QVERIFY(numberIn(R"(memory: (\d+)m)") >= 256 && numberIn(R"(memory: (\d+)m)") <= 512);
    }

    void kattisRunsTheTestsFromTheSmallestUp() {
        const QStringList names = QDir(unpacked("kattis").filePath("hdu1026/data/secret"))
                                      .entryList({"*.in"}, QDir::Files, QDir::Name);
        QVERIFY(names.size() >= 10);
        for (int number = 0; const QString& name : names)
            QCOMPARE(name.section('.', 0, 0).toInt(), ++number);
    }

    void hustojIsRefusedWhatXmlCannotHold() {
        const QString zip = folder_.filePath("bell.zip");
        const CliRun run = cli(
            {"generate", "--format", dataFile("faults/control-char.json"), "--pack", zip, "--for", "hustoj"});
        QVERIFY2(run.exitCode == 2 && run.err.contains("U+0001") && !QFile::exists(zip), qPrintable(run.err));
    }

    void aStatementIsWholeInEitherLanguage() {
        for (const Problem* problem : problems_) {
            for (const QString language : {"", "zh_CN"}) {
                const Statement statement(*problem, language);
                const QString text =
                    asHtml(statement.rules, {}) + asHtml(statement.input, {}) + asHtml(statement.output, {});
                QVERIFY2(!text.contains(QRegularExpression("%[1-3]")), qPrintable(text));
                QCOMPARE(asHtml(statement.rules, {}).contains(" the "), language.isEmpty());
            }
        }
        const Statement keys(*shipped("hdu1429"), {});
        QVERIFY(asMarkdown(keys.rules, {})
                    .contains("- `A`–`J`: A door, which needs the key `a`–`j`, in that order."));
        QVERIFY(asMarkdown(keys.rules, {}).contains("Its time must be less than `t`."));
        QCOMPARE(asLatex({{Block::Type::Item, "[50% " + asCode("#\\$")}}, {}),
                 "\\begin{itemize}\n\\item {[}50\\% \\texttt{\\#\\textbackslash{}\\$}\n\\end{itemize}\n\n");
        QCOMPARE(asMarkdown({{Block::Type::Paragraph, "a*b " + asCode("`")}}, {}), "a\\*b `` ` ``\n\n");
    }
};

QTEST_GUILESS_MAIN(PackageTest)
#include "package_test.moc"
