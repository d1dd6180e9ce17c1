#include "solver/io/formats/format.h"
#include "solver/problems/map_files.h"
#include "solver/text/text.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "ui/document/level_data.h"
#include "ui/panels/difficulty_plot.h"
#include "ui/panels/front_plot.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

/// An archer hits on the first and the last level, and the second has none.
const QByteArray campaign = R"({"format": "dunzou", "version": 2, "pieces": {"~": {"cost": 3}}, "maps": [
    {"name": "one", "rows": ["...", "#D#"], "start": [0, 0], "goal": [0, 2]},
    {"name": "two", "rows": [".~."], "start": [0, 0], "goal": [0, 2]},
    {"name": "three", "rows": ["....", "#D##"], "start": [0, 0], "goal": [0, 3]}]})";

void setFigure(Driver& app, const QString& field, const QString& keys) {
    app.find<QSpinBox>(field).setFocus();
    app.keys("Ctrl+A " + keys + " Return F6");
}

void setArchersDamage(Driver& app, const QString& keys) {
    app.trigger("brush-piece-D");
    setFigure(app, "figure-damage", keys);
}

QString archersOf(const Cases& cases) {
    QStringList damages;
    for (const LevelPointer& level : cases)
        damages << QString::number(level->legend['D'].tower->damage);
    return damages.join(' ');
}

QString archersOf(const Driver& app) {
    return archersOf(app.workspace.document.cases());
}

QString namesIn(const Driver& app) {
    QStringList names;
    for (const LevelPointer& level : app.workspace.document.cases())
        names << QString::fromStdString(level->name);
    return names.join(' ');
}

/// The events that a drag delivers to a list. Without a display, none can begin.
void dropOn(QTableView& list, int beforeRow, const Cases& levels) {
    const LevelData data(levels);
    const QPoint point(40, beforeRow * list.rowHeight(0) + 2);
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
        QApplication::sendEvent(list.viewport(), event);
}

void copyWhole(const Level& source) {
    Driver(source).keys("Ctrl+C");
}

void pasteAt(Driver& app, Position at) {
    app.keys("Ctrl+V");
    app.click(at);
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    void oneEditReachesEveryLevelAndShowsWhichAnswersMoved() {
        Driver app;
        const QString path = app.open("a.dunzou", campaign);
        setArchersDamage(app, "9");
        QCOMPARE(archersOf(app), "9 9 9");
        QCOMPARE(app.undoSteps(), 1);
        for (const int row : {0, 2})
            QTRY_COMPARE(app.listed(row) + app.listed(row, CaseListModel::ChangeRole),
                         QString("9 damage · %1 s+5 damage").arg(row / 2 + 2));
        QTRY_COMPARE(app.listed(1) + app.listed(1, CaseListModel::ChangeRole), "0 damage · 4 s");

        app.keys("Ctrl+S");
        QCOMPARE(readBytes(path).count("Archer"), 1);
        QCOMPARE(archersOf(readMapFile(path).file.cases), "9 9 9");
        app.keys("Ctrl+Z");
        QCOMPARE(archersOf(app), "4 4 4");
    }

    void aLevelKeepsWhatItOverrides() {
        Driver app;
        const QString path = app.open("a.dunzou", campaign);
        app.trigger("edit-one");
        setArchersDamage(app, "7");
        QCOMPARE(app.find<QAction>("brush-piece-D").text(), "Archer •");
        app.trigger("edit-all");
        setArchersDamage(app, "8");
        QCOMPARE(archersOf(app), "8 4 4");

        app.keys("Ctrl+S");
        app.window.files().open(path);
        app.keys("Ctrl+PgDown");
        setArchersDamage(app, "5");
        QCOMPARE(archersOf(app), "8 5 5");
        app.keys("Ctrl+PgUp");
        app.trigger("share-own");
        QCOMPARE(archersOf(app), "8 8 8");
        app.keys("Ctrl+Z");
        app.trigger("drop-own");
        QCOMPARE(archersOf(app), "5 5 5");
    }

    void rulesAreSharedAndANewLevelHasThem() {
        Driver app;
        app.keys("Ctrl+U");
        setFigure(app, "extra", "6");
        app.keys("Ctrl+Shift+N");
        QCOMPARE(app.map().rules.extraSeconds, 6);
        setFigure(app, "extra", "2");
        QCOMPARE(app.workspace.document.cases()[0]->rules.extraSeconds, 2);
    }

    void aRemovedPieceStaysWhereItStands() {
        Driver app;
        app.open("a.dunzou", campaign);
        app.trigger("brush-piece-~");
        app.responder.expectAndPress("Remove");
        app.keys("F4");
        const Cases& levels = app.workspace.document.cases();
        QVERIFY(!levels[0]->legend.has('~') && !levels[2]->legend.has('~'));
        QCOMPARE(levels[1]->pieceAt({0, 1}).cost, 3);
    }

    void versionOneKeepsItsRulesOnEachLevel() {
        Driver app;
        const QByteArray saved = readBytes(TEST_DATA "/versions/version-1-examples.dunzou");
        const QString path = app.open("a.dunzou", saved);
        app.keys("Ctrl+S");
        QVERIFY(haveSameMaps(readMapFile(path).file.cases, readMaps(viewOf(saved)).file.cases));
        setArchersDamage(app, "9");
        app.keys("Ctrl+S");
        QCOMPARE(archersOf(app), "9 4 4 4 4 4 4");
        QVERIFY(!readMapFile(path).file.layout.shared);

        app.trigger("edit-all");
        app.keys("Ctrl+PgDown");
        setArchersDamage(app, "6");
        app.keys("Ctrl+S");
        QCOMPARE(archersOf(readMapFile(path).file.cases), "9 6 6 6 6 6 6");
        QVERIFY(readBytes(path).contains(R"("version": 2)"));
    }

    void severalLevelsAreMovedDuplicatedAndDeleted() {
        Driver app;
        app.open("a.dunzou", campaign);
        auto& list = app.find<QTableView>("caseList");
        const Cases levels = app.workspace.document.cases();
        app.clickRow(list, 0);
        app.clickRow(list, 2, Qt::ControlModifier);
        dropOn(list, 0, {levels[0], levels[2]});
        QCOMPARE(namesIn(app), "one three two");
        QCOMPARE(app.map().name, "three");
        app.keys("Ctrl+Shift+PgDown");
        QCOMPARE(namesIn(app), "two one three");
        app.keys("Ctrl+D");
        QCOMPARE(namesIn(app), "two one three one three");
        app.clickRow(list, 0, Qt::ControlModifier);
        app.keys("Del");
        QCOMPARE(namesIn(app), "one three");
        QCOMPARE(app.undoSteps(), 4);
    }

    void levelsGoToAnotherWindowWithTheirPieces() {
        Driver source;
        source.open("a.dunzou", campaign);
        setArchersDamage(source, "9");
        source.clickRow(source.find<QTableView>("caseList"), 0);
        source.clickRow(source.find<QTableView>("caseList"), 1, Qt::ShiftModifier);
        source.keys("Ctrl+C");

        Driver app;
        app.keys("Ctrl+V");
        QCOMPARE(archersOf(app), "4 9 9");
        QTRY_COMPARE(app.listed(2), "0 damage · 4 s");
        dropOn(app.find<QTableView>("caseList"), 0, {source.workspace.document.cases()[2]});
        QCOMPARE(namesIn(app), "three  one two");

        // Another process sees only the bytes.
        QMimeData bytes;
        bytes.setData(LevelData::type, QGuiApplication::clipboard()->mimeData()->data(LevelData::type));
        QCOMPARE(*LevelData::levelsIn(bytes).at(1), *source.workspace.document.cases()[1]);
    }

    void aPastedSelectionKeepsItsMeaning() {
        const Legend theirs = Legend()
                                  .with('A', {.name = "Cannon", .wall = true, .tower = Tower{5, 50}})
                                  .with('a', {.key = true})
                                  .with('K', {.door = 'a'})
                                  .with('p', {.portal = Portal::Forced});
        copyWhole(Level::fromRows({"AaKpp"}, theirs));
        const Legend ours = Legend().with('a', {.cost = 7}).with('p', {.portal = Portal::Forced});
        Driver app(Level::fromRows({".....", "Aapp.", "....."}, ours));
        pasteAt(app, {0, 0});
        QCOMPARE(app.rows(), "FbKqq/Aapp./.....");
        QCOMPARE(app.map().legend['F'], theirs['A']);
        QVERIFY(app.map().legend['b'].key && app.map().legend['K'].door == 'b' &&
                app.map().legend['a'].cost == 7);
        QVERIFY2(app.label("note").contains("Cannon comes along as 'F'"), qPrintable(app.label("note")));
        pasteAt(app, {2, 0});
        QCOMPARE(app.map().cells[(Position{2, 0})], 'F');
    }

    void aSelectionTooLargeForTheMapKeepsItsPiecesToo() {
        copyWhole(Level::fromRows({"$1111!"}, Legend().with('1', {.cost = 5})));
        Driver app(Level::blank({2, 2}));
        app.keys("Ctrl+V");
        QCOMPARE(app.solved().answer.score.seconds, 21);
    }

    void theDifficultyCurveIsShownAndExported() {
        Driver app;
        app.open("a.dunzou", QByteArray(campaign)
                                 .replace("one", "=1+1")
                                 .replace("two", R"(a, \"b\")")
                                 .replace("three", "1-2")
                                 .replace("....", "..#."));
        app.trigger("show-difficulty");
        const auto& table = app.find<QTableView>("difficultyTable");
        QTRY_COMPARE(cellText(table, 1, 1) + cellText(table, 1, 2) + cellText(table, 1, 3), "042");
        const auto& plot = app.find<DifficultyPlot>();
        app.clickOn(plot, QPoint(qRound(plot.xOf(2)), 40));
        QCOMPARE(table.currentIndex().row(), 2);
        QCOMPARE(app.map().name, "1-2");

        app.responder.expectFileDialog(app.home.path("a.csv"));
        app.clickOn(app.find<QPushButton>("export-difficulty"));
        QCOMPARE(readBytes(app.home.path("a.csv")), "level,name,status,damage,seconds,steps\n"
                                                    "1,\"'=1+1\",solved,4,2,2\n"
                                                    "2,\"a, \"\"b\"\"\",solved,0,4,2\n"
                                                    "3,\"'1-2\",unreachable,,,\n");
    }

    void aPinnedRouteStaysThroughEditsAndWithItsLevel() {
        Driver app(Level::fromRows({"$.!", "..."}));
        const Picture& picture = app.workspace.overlays.picture();
        app.keys("Ctrl+K");
        app.click({0, 1});
        QTRY_COMPARE(app.label("remark"), "pinned: 0 damage · 2 s; now +2 s");
        QCOMPARE(picture.pinned->at(1), (Position{0, 1}));
        app.keys("Ctrl+D");
        QVERIFY(!picture.pinned && !app.find<QAction>("pin-route").isChecked());
        app.keys("Ctrl+PgUp");
        QVERIFY(picture.pinned);
        app.keys("Ctrl+K");
        QVERIFY(!picture.pinned);
    }

    void aRouteChosenFromTheFrontIsTheOneThatEverythingShows() {
        Driver app;
        app.open("a.dunzou", readBytes(dataFile("faults/campaign.dunzou")));
        app.solved();
        if (app.workspace.tradeOff.state() != TradeOff::State::Complete)
            QVERIFY(waitFor(app.workspace.tradeOff, &TradeOff::arrived));
        const std::vector<Score> scores = app.workspace.tradeOff.scores();
        emit app.find<FrontPlot>().chosen(static_cast<int>(scores.size()) - 1);
        QVERIFY(waitFor(app.workspace.overlays, &Overlays::routeChosen));
        QCOMPARE(app.label("headline"), Text::of(scores.back(), Unit::Seconds));
        const std::size_t steps = app.workspace.overlays.playedRoute()->timeline().steps().size() - 1;
        QVERIFY(steps != app.solved().route->timeline().steps().size() - 1);
        QTRY_VERIFY_WITH_TIMEOUT(app.label("details").startsWith(QString("Steps: %1.").arg(steps)), patience);
    }
};

QTEST_MAIN(CampaignTest)
#include "campaign_test.moc"
