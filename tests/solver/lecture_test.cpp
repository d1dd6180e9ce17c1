// The searches that are watched, and a program's own.

#include "solver/analysis/lecture/textbook.h"
#include "solver/search/solve.h"
#include "solver/stress/trace.h"
#include "solver/text/search_text.h"
#include "tests/support/contestants.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"
#include "tests/support/reference.h"

using namespace dunzou;
using namespace dunzou::test;

namespace {

TerrainPointer terrainOf(const Level& level) {
    return Terrain::shared(std::make_shared<const Level>(level));
}

/// The way down the left is as short as the other, but has a monster on it.
TerrainPointer forkedWay() {
    return terrainOf(Level::fromRows({"$..", "3#.", "..!"}));
}

void compareWithTwin(const Level& level, Method method, reference::Order order) {
    const SearchLog log = watchSearch(terrainOf(level), method);
    std::vector<std::pair<Position, Score>> taken;
    for (int step = 1; step <= log.steps(); ++step) {
        taken.emplace_back(log.entryOf(step).hero.at, log.entryOf(step).label);
        QCOMPARE(log.queueAt(step - 1).front(), log.expanded[step - 1]);
    }
    QVERIFY2(taken == reference::expansions(level, order), qPrintable(nameOf(method) + rowsOf(level)));

    const Solution best = solve(level);
    const bool hasArrived = log.end == SearchLog::End::AtGoal;
    const bool isRight =
        best.status == Status::Solved ? hasArrived && taken.back().second == best.route.score : !hasArrived;
    QVERIFY2(isRight || method == Method::BreadthFirst, qPrintable(rowsOf(level)));
    QVERIFY2(!hasArrived || log.fault.has_value() != isRight, qPrintable(rowsOf(level)));
}

} // namespace

class LectureTest : public QObject {
    Q_OBJECT

private slots:
    void eachOrderAgreesWithItsTwinAndEachAnswerWithTheSolver() {
        RandomMaps random(1);
        for (int i = 0; i < 4000 / thinning && !QTest::currentTestFailed(); ++i) {
            const Size size = random.size(5);
            const Level level = random.level(size);
            compareWithTwin(level, Method::BreadthFirst, reference::Order::FirstIn);
            compareWithTwin(level, Method::Dijkstra, reference::Order::LeastLabel);
            compareWithTwin(level, Method::AStar, reference::Order::LeastWithEstimate);
        }
    }

    void breadthFirstIsMarkedWhereItFirstSettlesWrongly() {
        const SearchLog log =
            watchSearch(terrainOf(Level::fromRows({"$..", "3..", "..!"})), Method::BreadthFirst);
        QCOMPARE(describeFault(log), "Step 4 gives (2,0) the label 5 s, but the true one is 4 s.");
        QCOMPARE(describeStep(log, 0), "The start goes into the queue.");
        QCOMPARE(describeStep(log, 2),
                 "It takes (1,0) with 4 s from the front of the queue, and queues 2 neighbours.");
        QCOMPARE(describeProgress(log, 2), "2 expanded · 3 in the queue");
        QCOMPARE(describeStep(log, 99), "It takes the goal (2,2) out of the queue, and answers 7 s.");
    }

    void aCellIsVisitedOnceInEachLayer() {
        const Legend legend = Legend().with('a', {.key = true}).with('|', {.door = 'a'});
        const SearchLog log = watchSearch(terrainOf(Level::fromRows({"a$|!"}, legend)), Method::Dijkstra);
        QCOMPARE(log.layers.size(), 2U);
        QCOMPARE(
            describeStep(log, 3),
            "It takes (0,1) again, now in the layer “keys: a”, with 2 s, the least label, and queues (0,2).");
    }

    void aLongSearchStopsAndSaysSo() {
        Level level = Level::blank({500, 500});
        level.start = {0, 0};
        const SearchLog log = watchSearch(terrainOf(level), Method::BreadthFirst);
        QCOMPARE(log.steps(), SearchLog::mostSteps);
        QVERIFY(describeStep(log, log.steps()).contains("only up to step 200"));
    }

    void traces_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const char* text, int steps, const char* said = "") {
            QTest::newRow(name) << QString(text).replace('>', "@visit ").replace('|', '\n') << steps << said;
        };
        row("right", ">0 0 0|debug|x=1 >0 1 1\r|>1 0 4|>0 2|> 1 x|>2 2 4", 5);
        row("wrong", ">0 0 0|>1 0 4|>2 1 6|>2 2 7", 4,
            "Step 3 gives (2,1) the label 6, but the true one is 5.");
        row("in a wall", ">0 0 0|>1 1 2", 2, "Step 2 gives (1,1) the label 2, but it cannot be reached.");
        row("start counted", ">0 0 1|>0 1 2", 2);
        row("stale entry", ">0 0 0|>2 1 5|>2 1 6", 3);
        row("from one", ">1 1 0|>1 2 1|>3 3 4", 3, "Its rows and columns were taken to count from 1.");
        row("backwards", ">2 2 0|>2 1 1", 2, "It searches from the goal, so its labels are not compared.");
        row("outside", ">0 0|>0 -1|>3 0", 1, "Lines that name a cell outside the map were left out: 2.");
        row("none", "hello", 0, "It printed no line of the form @visit ROW COLUMN to standard error.");
    }

    void traces() {
        QFETCH(QString, text);
        QFETCH(int, steps);
        QFETCH(QString, said);
        const Trace trace = readTrace(text, forkedWay());
        QCOMPARE(trace.log.steps(), steps);
        QCOMPARE(trace.notes.join(' ') + (trace.log.fault ? describeFault(trace.log) : QString()), said);
    }

    void theLineToPasteWorksInEachLanguage() {
        const QTemporaryDir folder;
        for (const auto& [name, frame] :
             {std::pair{"a.c", "#include <stdio.h>\nint main() { int r = 0, c = 1, d = 1; LINE }"},
              {"a.cpp", "#include <iostream>\nint main() { int r = 0, c = 1, d = 1; LINE }"},
              {"a.py", "r, c, d = 0, 1, 1\nLINE"},
              {"a.java",
               "class Main { public static void main(String[] a) { int r = 0, c = 1, d = 1; LINE } }"}}) {
            REQUIRE_COMPILER_FOR(name);
            const Contestant contestant(
                {writeFile(folder.filePath(name),
                           QString(frame).replace("LINE", lineToPaste(*languageOf(name))).toUtf8())});
            const Trace trace =
                traceProgram(contestant, {hdu1026(), Duration(120)}, readMaps("2 2\n..\n..\n").file.cases[0]);
            QVERIFY2(trace.log.steps() == 1 && !trace.log.fault, name);
            QCOMPARE(describeEntry(trace.log, 0), "(0,1)  1");
        }
    }

    void aFloodIsCutOffWithANote() {
        const LevelPointer map = readMaps("2 2\n..\n..\n").file.cases[0];
        const auto traceOf = [&](const QStringList& lines) {
            return traceProgram(Contestant(QStringList{STUNT, "errors"} + lines), {hdu1026(), Duration(120)},
                                map);
        };
        QCOMPARE(traceOf({"1000000", "@visit 0 0"}).log.end, SearchLog::End::CutOff);
        const Trace noisy = traceOf({"1", "@visit 0 0", "2000000", "noise", "1", "@visit 0 1"});
        QCOMPARE(noisy.log.steps(), 1);
        QCOMPARE(noisy.notes.last(), "Its standard error was cut off after 8 MiB.");
    }
};

QTEST_GUILESS_MAIN(LectureTest)
#include "lecture_test.moc"
