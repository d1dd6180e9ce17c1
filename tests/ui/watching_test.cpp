// Searches in the window, and the presentation.

#include "tests/support/contestants.h"
#include "tests/support/editor_driver.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

void awaitSearches(Driver& app) {
    QVERIFY(!app.workspace.searchShow.searches().areDue ||
            waitFor(app.workspace.searchShow, &SearchShow::arrived));
}

void watch(Driver& app, const QString& beside = "Nothing") {
    app.keys("Ctrl+F");
    app.find<QComboBox>("secondSearch").setCurrentText(beside);
    awaitSearches(app);
}

/// Near a corner of the cell, clear of its piece, label and arrow.
QColor fillOf(MapView& view, Position at) {
    QCoreApplication::processEvents();
    const int offset = qRound(view.cellSize() * 0.43);
    return view.viewport()->grab().toImage().pixelColor(view.centreOf(at) + QPoint(-offset, offset));
}

Level withAMonster() {
    return Level::fromRows({"$..", "3..", "..!"});
}

} // namespace

class WatchingTest : public QObject {
    Q_OBJECT

private slots:
    void aSearchIsSteppedBothWaysWithItsQueueAndItsSentence() {
        Driver app(withAMonster());
        watch(app);
        app.keys(". . . ,");
        QCOMPARE(app.label("firstHeading"), "Breadth-first — 2 expanded · 3 in the queue");
        QVERIFY(app.label("firstSentence").contains("It takes (1,0) with 4 s"));
        QCOMPARE(app.label("clock"), "step 2 of 9");
        const QTableView& queue = app.find<QTableView>("firstQueue");
        QCOMPARE(cellText(queue, 0) + '|' + cellText(queue, 2), "(0,1)  1 s|(1,1)  5 s");
        const Theme& theme = Theme::light();
        QCOMPARE(fillOf(app.window.view(), {0, 0}), theme.visited);
        QCOMPARE(fillOf(app.window.view(), {1, 0}), theme.current);
        QCOMPARE(fillOf(app.window.view(), {2, 0}), theme.frontier);
        QCOMPARE(fillOf(app.window.view(), {0, 2}), theme.floor);

        app.keys("Ctrl+F");
        QVERIFY(!app.workspace.overlays.picture().search && app.workspace.overlays.picture().route);
        QVERIFY(!app.find<QLabel>("firstSentence").isVisible());
    }

    void twoSearchesGoInStepAndTheWrongLabelIsMarked() {
        Driver app(withAMonster());
        watch(app, "Dijkstra");
        QVERIFY(app.workspace.overlays.picture().marks.empty());
        QCoreApplication::processEvents();
        app.clickOn(app.find<QPushButton>("toFault"));
        QCOMPARE(app.workspace.overlays.picture().marks.at(0).at, (Position{2, 0}));
        QVERIFY(app.label("firstSentence").contains("the true one is 4 s"));
        QVERIFY(app.label("secondHeading").startsWith("Dijkstra — 4 expanded"));
        MapView& second = *app.window.findChildren<MapView*>().last();
        QCOMPARE(fillOf(second, {0, 2}), Theme::light().current);
        app.trigger("zoom-out");
        QCOMPARE(second.cellSize(), app.window.view().cellSize());
    }

    void anEditStartsItAfresh() {
        Driver app(withAMonster());
        watch(app);
        app.keys(". .");
        app.click({1, 1});
        awaitSearches(app);
        QCOMPARE(app.label("clock"), "step 0 of 8");
    }

    void layersAreListedAndCanBeShownAlone() {
        Driver app(Level::fromRows({"a$|!"}, Legend().with('a', {.key = true}).with('|', {.door = 'a'})));
        watch(app);
        app.keys(". . . .");
        QCOMPARE(fillOf(app.window.view(), {0, 1}), Theme::light().revisited);
        auto& layers = app.find<QListView>("layers");
        QVERIFY(layers.isVisible());
        QCOMPARE(layers.model()->index(1, 0).data(), "no keys");
        app.clickOn(*layers.viewport(), layers.visualRect(layers.model()->index(1, 0)).center());
        QCOMPARE(fillOf(app.window.view(), {0, 1}), Theme::light().visited);
        QCOMPARE(fillOf(app.window.view(), {0, 0}), Theme::light().floor);
    }

    void aProgramIsTracedOnlyOnceAskedAndNotForAnotherFile() {
        REQUIRE_COMPILER_FOR("a.py");
        Driver app(withAMonster(), hdu1026());
        watch(app, "My program");
        app.find<QLineEdit>("tracedProgram")
            .setText(writeFile(app.home.path("a.py"),
                               "import sys\nsys.stderr.write('@visit 0 0 0\\n@visit 1 0 1\\n')"));
        QVERIFY(!app.workspace.searchShow.searches().second && !app.workspace.searchShow.searches().areDue);
        app.find<QPushButton>("runTrace").click();
        awaitSearches(app);
        app.find<QPushButton>("toFault").click();
        QVERIFY2(app.label("secondSentence").contains("gives (1,0) the label 1, but the true one is 4"),
                 qPrintable(app.label("searchNotes")));
        app.trigger("copyVisitJava");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("System.err"));

        app.open("other.in", "2 2\n..\n..\n");
        awaitSearches(app);
        QVERIFY(!app.workspace.searchShow.searches().second);
    }

    void aPresentationShowsTheMapAndThePlaybackAlone() {
        Driver app(withAMonster());
        app.trigger("toggle-side-bar");
        const double typeBefore = app.find<QLabel>("clock").font().pointSizeF();
        app.keys("F5 .");
        QVERIFY(app.window.isFullScreen() && app.window.menuBar()->isHidden() &&
                app.find<QWidget>("inspector").isHidden());
        QVERIFY(app.label("clock").startsWith("1 of") &&
                app.find<QLabel>("clock").font().pointSizeF() > 1.5 * typeBefore);
        app.keys("Ctrl+F");
        QVERIFY(app.workspace.searchShow.isOn() && app.find<QWidget>("inspector").isHidden());
        app.window.files().addCases(casesOf({withAMonster()}));
        app.keys("PgUp");
        QCOMPARE(app.workspace.document.currentIndex(), 0);
        app.keys("Esc");
        QVERIFY(!app.window.isFullScreen() && app.find<QWidget>("inspector").isVisible() &&
                app.find<QWidget>("side-bar").isHidden());
        QCOMPARE(app.find<QLabel>("clock").font().pointSizeF(), typeBefore);
    }
};

QTEST_MAIN(WatchingTest)
#include "watching_test.moc"
