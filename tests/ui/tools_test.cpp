#include "tests/support/editor_driver.h"
#include "tests/support/random_maps.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QWheelEvent>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

void plainFill(Level& map, Position at, Symbol old, Symbol cell) {
    if (!map.cells.contains(at) || map.cells[at] != old)
        return;
    map.cells[at] = cell;
    for (const Position move : fourWays)
        plainFill(map, at + move, old, cell);
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeIsSolvedAndUndoneAsOne() {
        Driver app(Level::fromRows({"$...!", ".....", "....."}));
        QCOMPARE(app.label("headline"), "0 damage · 4 s");
        app.drag({0, 2}, {1, 2});
        QCOMPARE(app.rows(), "..#../..#../.....");
        app.solved();
        QCOMPARE(app.label("headline"), "0 damage · 8 s");
        QCOMPARE(app.undoSteps(), 1);
        app.keys("Ctrl+Z");
        QCOMPARE(app.solved().answer.score.seconds, 4);
        app.keys("Ctrl+Shift+Z");
        QCOMPARE(app.solved().answer.score.seconds, 8);
    }

    void aFastStrokeHasNoGapsAndRightDragErases() {
        Driver app(Level::blank({3, 4}));
        app.drag({0, 0}, {2, 3});
        QCOMPARE(app.rows(), "##../.##./..##");
        app.drag({1, 0}, {1, 3}, Qt::RightButton);
        QCOMPARE(app.rows(), "##../..../..##");
        app.keys("E");
        app.click({0, 0});
        QCOMPARE(app.rows(), ".#../..../..##");
    }

    void theBrushHasSizesAndDrawsLinesWithShift() {
        Driver app(Level::blank({3, 5}));
        app.keys("7");
        app.click({0, 0});
        app.click({0, 4}, Qt::LeftButton, Qt::ShiftModifier);
        app.keys("Shift+B ]");
        app.click({1, 1});
        QCOMPARE(app.rows(), "77777/.BB../.BB..");
        app.click({0, 0}, Qt::LeftButton, Qt::AltModifier);
        QCOMPARE(app.workspace.state.brush().cell, '7');
    }

    void startAndGoalAreUniqueDraggableAndNotBuried() {
        Driver app(Level::fromRows({"$...", "...!"}));
        app.drag({0, 0}, {1, 0});
        QCOMPARE(app.map(), Level::fromRows({"....", "$..!"}));
        app.keys("G");
        app.click({0, 2});
        app.keys("W");
        app.drag({0, 0}, {0, 3});
        QCOMPARE(app.map(), Level::fromRows({"##!#", "$..."}));
        app.keys("4");
        app.click({0, 2});
        QCOMPARE(app.solved().answer.score.seconds, 7);
        app.click({1, 0}, Qt::RightButton);
        QVERIFY(!app.map().start);
        app.solved();
        QCOMPARE(app.label("details"), "The map has no start yet.");
    }

    void shapesPreviewBeforeTheyLandAndEscCancels() {
        Driver app(Level::blank({3, 4}));
        app.keys("P");
        app.press({0, 0});
        app.hover({2, 3});
        QCOMPARE(app.rows(), "####/#..#/####");
        QCOMPARE(app.undoSteps(), 0);
        app.keys("Esc");
        app.release({2, 3});
        QCOMPARE(app.rows(), "..../..../....");
        app.drag({2, 2}, {0, 0});
        app.keys("Shift+P 2");
        app.drag({0, 2}, {1, 3});
        app.keys("L 3");
        app.drag({2, 0}, {2, 2});
        QCOMPARE(app.rows(), "##22/#.22/333.");
        QCOMPARE(app.undoSteps(), 3);
    }

    void fillStopsAtOtherCellsAndAtTheSelection() {
        Driver app(Level::fromRows({"..#..", ".#..."}));
        app.keys("F 1");
        app.click({0, 0});
        app.keys("R");
        app.drag({0, 3}, {0, 4});
        app.keys("F 2");
        app.click({0, 3});
        QCOMPARE(app.rows(), "11#22/1#...");
    }

    void fillMatchesItsPlainTwin() {
        RandomMaps random(1);
        for (int i = 0; i < 300; ++i) {
            const Size size{random.between(1, 12), random.between(1, 140)};
            Level map = random.map(size);
            Level expected = map;
            const Position at = random.position(size);
            const Symbol cell = map.cells[at] == '5' ? '.' : '5';
            plainFill(expected, at, map.cells[at], cell);
            paintRegion(map, at, areaOf(size), cell);
            QCOMPARE(map, expected);
        }
    }

    void aSelectionMovesFlipsRotatesAndIsDeleted() {
        Driver app(Level::fromRows({"12$.", "....", "...."}));
        app.keys("R");
        app.drag({0, 0}, {0, 2});
        app.drag({0, 1}, {1, 3});
        QCOMPARE(app.map(), Level::fromRows({"....", ".12$", "...."}));
        app.keys("X");
        QCOMPARE(app.map(), Level::fromRows({"....", ".$21", "...."}));
        app.keys("Z");
        QCOMPARE(app.map(), Level::fromRows({".$..", ".2..", ".1.."}));
        app.keys("Y");
        QCOMPARE(app.map(), Level::fromRows({".1..", ".2..", ".$.."}));
        app.keys("Del");
        QCOMPARE(app.map(), Level::blank({3, 4}));
    }

    void theClipboardCarriesPlainRows() {
        Driver app(Level::fromRows({"A#..", "1...", "...."}));
        app.keys("R");
        app.drag({0, 0}, {1, 1});
        app.keys("Ctrl+X");
        QCOMPARE(QGuiApplication::clipboard()->text(), "A#\n1.\n");
        app.keys("Ctrl+V");
        app.click({1, 2});
        QCOMPARE(app.rows(), "..../..A#/..1.");

        QGuiApplication::clipboard()->setText("x e\r\n");
        app.keys("Ctrl+V Z");
        app.hover({0, 0});
        QCOMPARE(app.rows(), "#.../E.A#/..1.");
        app.keys("Esc");
        QCOMPARE(app.rows(), "..../..A#/..1.");
        QGuiApplication::clipboard()->setText("57");
        app.keys("Ctrl+V Return");
        QCOMPARE(app.rows(), "57../..A#/..1.");
    }

    void aLevelCanBeDrawnFromTheKeyboard() {
        Driver app(Level::blank({4, 4}));
        app.keys("Down S Return Right W");
        app.keysHoldingShift("Down Down");
        app.keys("Right Shift+P 9");
        app.keysHoldingShift("Right Up");
        app.keys("Up G Return Ctrl+Down B Shift+C Return");
        QCOMPARE(app.map(), Level::fromRows({"$#.!", ".#99", ".#99", "...C"}));
        QCOMPARE(app.undoSteps(), 5);
    }

    void resizingWarnsOfWhatItCuts() {
        Driver app(Level::fromRows({"$A..", "...!"}));
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("columns")->setValue(2);
            QCOMPARE(dialog.findChild<QLabel*>("warning")->text(), "This cuts off: the goal.");
            dialog.findChild<QSpinBox*>("rows")->setValue(3);
            dialog.findChild<QAbstractButton*>("anchor8")->click();
            QCOMPARE(dialog.findChild<QLabel*>("warning")->text(),
                     "This cuts off: 1 cell with a wall or another piece; the start.");
            Responder::press(dialog, "Cut and Resize");
        });
        app.keys("Ctrl+R");
        QCOMPARE(app.map(), Level::fromRows({"..", "..", ".!"}));
    }

    void resizingKeepsTheEndsOfHdu1026InItsCorners() {
        Driver app(Level::fromRows({"$.", ".!"}), hdu1026());
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("columns")->setValue(3);
            dialog.accept();
        });
        app.keys("Ctrl+R");
        QCOMPARE(app.map(), Level::fromRows({"$..", "..!"}));
    }

    void casesAreEditedAndUndoShowsTheCaseThatItChanged() {
        Driver app(Level::fromRows({"$1!"}));
        Document& document = app.workspace.document;
        app.keys("Ctrl+D F2");
        QTest::keyClicks(QApplication::focusWidget(), "Copy");
        app.keys("Return");
        QTRY_COMPARE(document.map().name, "Copy");
        app.keys("Ctrl+Shift+PgUp Ctrl+Shift+N");
        QCOMPARE(document.cases()[0]->name, "Copy");
        QCOMPARE(app.rows(), "...");
        app.click({0, 1});
        app.keys("Ctrl+PgDown Ctrl+Z");
        QCOMPARE(document.currentIndex(), 1);
        app.keys("Ctrl+Del");
        QCOMPARE(document.caseCount(), 2);
        QCOMPARE(document.history().undoText(), "Delete");
    }

    void aRandomRunOfEveryEditUndoesAndRedoes() {
        RandomMaps random(1);
        Driver app(random.map({9, 9}));
        QUndoStack& history = app.workspace.document.history();
        const QStringList keys =
            QString(
                "B E F L P Shift+P R R W 0 5 Shift+A Shift+C S G ] [ X Y Z Shift+Z Del Ctrl+X Ctrl+C Ctrl+V Esc "
                "Ctrl+D Ctrl+Shift+N Ctrl+Del Ctrl+PgUp Ctrl+PgDown Ctrl+Shift+PgUp Ctrl+Shift+PgDown")
                .split(' ');
        const QStringList mapActions{"flip-x", "flip-y", "rotate-left", "rotate-right", "transpose"};
        std::map<int, Cases> states{{0, app.workspace.document.cases()}};
        app.keys("Ctrl+A Ctrl+C");
        for (int i = 0; i < 600; ++i) {
            const int choice = random.between(0, 29);
            const Position from = random.position(app.map().size());
            if (choice < 15) {
                app.window.view().setFocus();
                app.keys(keys[random.between(0, static_cast<int>(keys.size()) - 1)]);
            } else if (choice < 27) {
                app.drag(from, random.position(app.map().size()),
                         random.chance(85) ? Qt::LeftButton : Qt::RightButton);
            } else if (choice == 27) {
                app.trigger(mapActions[random.between(0, 4)]);
            } else if (choice == 28) {
                app.find<QSpinBox>("gauge").setValue(random.between(0, 5));
            } else {
                const int side = app.map().size().rows + 1;
                app.workspace.document.edit(
                    "Resize", reframed(app.workspace.document.map(), from - Position{3, 3}, {side, side}));
                QGuiApplication::clipboard()->setText("#1\nA.");
            }
            states[history.index()] = app.workspace.document.cases();
            if (app.workspace.state.selection().width() > 9 || app.workspace.state.selection().height() > 9)
                app.workspace.state.setSelection({});
        }
        QVERIFY(history.count() > 150);
        QCOMPARE(std::ssize(states), history.count() + 1);
        for (const bool undoing : {true, false}) {
            while (undoing ? history.canUndo() : history.canRedo()) {
                QVERIFY(!(undoing ? history.undoText() : history.redoText()).isEmpty());
                undoing ? history.undo() : history.redo();
                QVERIFY(haveSameMaps(app.workspace.document.cases(), states[history.index()]));
            }
        }
    }

    void zoomKeepsTheCellUnderThePointerAndPanMovesIt() {
        Driver app(Level::blank({40, 40}));
        MapView& view = app.window.view();
        const double fitted = view.cellSize();
        QVERIFY(view.visibleArea().contains(QRectF(0, 0, 40, 40)));
        const QPointF point = view.centreOf({5, 30});
        QWheelEvent wheel(point, point, {}, {0, 600}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view.viewport(), &wheel);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, point,
                                  point, point, 0.5, {});
        QApplication::sendEvent(view.viewport(), &pinch);
        QVERIFY(view.cellSize() > 4 * fitted);
        QCOMPARE(view.cellAt(point), (Position{5, 30}));

        app.press({5, 30}, Qt::MiddleButton);
        app.hover({5, 29});
        QTest::mouseRelease(app.window.windowHandle(), Qt::MiddleButton, {},
                            view.viewport()->mapTo(&app.window, view.centreOf({5, 30})));
        QCOMPARE(view.cellAt(point), (Position{5, 31}));
        app.keys("Ctrl+0");
        QCOMPARE(view.cellSize(), fitted);
        QCOMPARE(app.undoSteps(), 0);
    }
};

QTEST_MAIN(ToolsTest)
#include "tools_test.moc"
