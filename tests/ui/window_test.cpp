#include "solver/problems/map_files.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "ui/render/layers.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

QStringList tabsOf(const QWidget& window) {
    QStringList titles;
    for (const auto* tab : window.findChildren<QAbstractButton*>(QRegularExpression("^tab-"))) {
        if (!tab->isHidden())
            titles << tab->text();
    }
    return titles;
}

QStringList visibleWords(const QWidget& window) {
    QStringList words;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible())
            words << widget->property("text").toString();
    }
    return words;
}

void zoomAt(MapView& view, QPointF point, int notches) {
    QWheelEvent wheel(point, point, {}, {0, 120 * notches}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(view.viewport(), &wheel);
    QCoreApplication::processEvents();
}

void typeCommand(Driver& app, const QString& words) {
    app.responder.expect([words](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), words);
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    });
    app.keys("Ctrl+Shift+P");
}

void collectActions(const QList<QAction*>& actions, QSet<QAction*>& all) {
    for (QAction* action : actions) {
        all << action;
        if (const QMenu* menu = QMenu::menuInAction(action))
            collectActions(menu->actions(), all);
    }
}

Level wideMap() {
    Level map = Level::blank({1, 300});
    map.start = {0, 0};
    map.goal = {0, 299};
    map.cells[{0, 250}] = '4';
    return map;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theMapComesFirstOnASmallScreen_data() {
        QTest::addColumn<bool>("hasOldLayout");
        QTest::newRow("first launch") << false;
        QTest::newRow("the first release's layout") << true;
    }

    void theMapComesFirstOnASmallScreen() {
        QFETCH(bool, hasOldLayout);
        const Home home;
        if (hasOldLayout) {
            const QSettings old(TEST_DATA "/versions/settings-1.0.ini", QSettings::IniFormat);
            QVERIFY(old.contains("window/layout"));
            for (const QString& key : old.allKeys())
                QSettings().setValue(key, old.value(key));
        }
        QObject owner;
        launchEditors({}, owner);
        MainWindow& window = static_cast<Editor*>(owner.children().first())->window;
        QCOMPARE(tabsOf(window).first(), hasOldLayout ? "Result" : "Start");
        // What a title bar and a task bar leave of 1280 by 720.
        window.showNormal();
        window.resize(1280, 655);
        window.files().openUntitled(casesOf({Level::blank({60, 60})}), dunzouFormat());
        QTRY_COMPARE(window.size(), QSize(1280, 655));
        QTRY_VERIFY(window.view().cellSize() * 60 >= 480);
        QVERIFY(!window.view().verticalScrollBar()->isVisible() &&
                window.findChild<QWidget*>("side-bar")->isVisible());
    }

    void theAnswerStaysInSightWhileRulesChangeIt() {
        Driver app(Level::fromRows({"$C!", ".9."}));
        QTRY_COMPARE(app.label("remark"), "fastest: 3 damage · 2 s");
        app.keys("Ctrl+U");
        app.find<QComboBox>("objective").setFocus();
        app.keys("Down");
        QTRY_COMPARE(app.label("headline"), "3 damage · 2 s");
        QTRY_COMPARE(app.label("remark"), "safest: 0 damage · 13 s");
        QVERIFY(app.find<QLabel>("headline").isVisible());
    }

    void aFileWithNoTowersNeverSpeaksOfThem() {
        Driver app;
        app.open("a.in", "2 3\n.2.\nX..\n");
        QTRY_COMPARE(app.label("headline"), "5 s");
        QCOMPARE(tabsOf(app.window), QStringList({"Result", "Rules", "What If", "Test"}));
        for (const char* page : {"result", "rules"}) {
            app.window.showPanel(page);
            QCOMPARE(
                visibleWords(app.window).filter(QRegularExpression("(?i)damage|tower|gauge|threat|level")),
                QStringList());
        }
        QVERIFY(!app.find<QAction>("heat0").isVisible() && !app.workspace.overlays.picture().heat);
        app.keys("Ctrl+2");
        QCOMPARE(app.workspace.overlays.heatKind(), HeatKind::Arrival);
    }

    void theTradeOffShowsOnlyIfThereIsOne() {
        Driver app(Level::fromRows({"$C!", ".9."}));
        QTRY_VERIFY(app.find<QLabel>("frontCaption").isVisible());
        app.click({1, 1});
        QTRY_VERIFY(!app.find<QLabel>("frontCaption").isVisible());
    }

    void theProblemsTabComesWithAProblem() {
        Driver app(Level::fromRows({"$.!"}), hdu3442());
        app.keys("Ctrl+U");
        app.clickOn(app.find<QWidget>("capped"), QPoint(8, 8));
        QTRY_COMPARE(tabsOf(app.window).last(), "1 problem");
        app.keys("Ctrl+Z");
        QTRY_COMPARE(tabsOf(app.window).last(), "Test");
    }

    void noTabIsHiddenInANarrowInspector() {
        Driver app(Level::fromRows({"$.!"}), hdu3442());
        app.window.resize(960, 540);
        app.trigger("reset-layout");
        app.find<QCheckBox>("capped").click();
        app.trigger("show-checks");
        app.trigger("show-difficulty");
        QTRY_COMPARE(tabsOf(app.window).last(), "1 problem");
        QTRY_COMPARE(app.window.size(), QSize(960, 540));
        QRegion taken;
        for (const auto* tab : app.window.findChildren<QAbstractButton*>(QRegularExpression("^tab-"))) {
            if (tab->isHidden())
                continue;
            QTRY_COMPARE(tab->visibleRegion(), QRegion(tab->rect()));
            QVERIFY(!taken.intersects(tab->geometry()));
            taken += tab->geometry();
        }
        app.find<QWidget>("tab-result").setFocus();
        app.window.showPanel("result");
        app.keys("Right");
        QVERIFY(app.find<QWidget>("rules").isVisible());
    }

    void theRulersKeepToTheMapsEdge() {
        Driver app(Level::blank({2, 3}));
        MapView& view = app.window.view();
        const QPoint corner = view.viewport()->mapTo(&view, view.mapFromScene(0, 0));
        QVERIFY(corner.x() > 100 && corner.y() > 100);
        QVERIFY(std::abs(view.findChild<QWidget*>("columnNumbers")->geometry().bottom() - corner.y()) <= 2);
        QVERIFY(std::abs(view.findChild<QWidget*>("rowNumbers")->geometry().right() - corner.x()) <= 2);
    }

    void aNewMapBeginsBlankOrFromATemplate() {
        Driver app;
        app.responder.expect([](QDialog& dialog) {
            auto* cards = dialog.findChild<QListWidget*>("templates");
            QVERIFY(cards->isVisible() && !dialog.findChild<QWidget*>("problems")->isVisible());
            QCOMPARE(cards->currentItem()->text(), "Blank map");
            cards->setCurrentItem(cards->findItems("Guards", Qt::MatchExactly).at(0));
            dialog.accept();
        });
        app.keys("Ctrl+N");
        QVERIFY(!app.map().guards.empty() && app.solved().answer.status == Status::Solved);
    }

    void theJudgesProblemsAreFoundByMechanic() {
        Driver app;
        app.responder.expect([](QDialog& dialog) {
            auto* problems = dialog.findChild<QTreeWidget*>("problems");
            for (const auto& [words, group] : {std::pair{"14442", "Breaking walls, and gauges"},
                                               {"hdu 1429", "Keys, doors and switches"},
                                               {"fire", "Fire"}}) {
                dialog.findChild<QLineEdit*>("search")->setText(words);
                QVERIFY(problems->isVisible());
                QCOMPARE(problems->currentItem()->parent()->text(0), group);
            }
            dialog.accept();
        });
        app.keys("Ctrl+N");
        QVERIFY(!symbolsWhere(app.map().legend.pieces(), &Piece::fire).empty() &&
                app.workspace.file.isForJudge());
    }

    void zoomingAndPanningNeverLoseTheMap() {
        Driver app(Level::blank({40, 10}));
        MapView& view = app.window.view();
        const auto sharedArea = [&] {
            return (view.visibleArea() & QRectF(0, 0, 10, 40)).size() * view.cellSize();
        };
        for (int notch = 0; notch < 12; ++notch) {
            zoomAt(view, {5, 5}, 1);
            QVERIFY(sharedArea().width() > 100 && sharedArea().height() > 100);
        }
        QTRY_VERIFY(view.verticalScrollBar()->isVisible());
        view.panBy({100'000, -100'000});
        QVERIFY(sharedArea().width() > 100 && sharedArea().height() > 100);
        app.keys("Ctrl+0");
        QTRY_VERIFY(!view.verticalScrollBar()->isVisible() && !view.horizontalScrollBar()->isVisible());
    }

    void wallsDangersAndTheRouteDifferInGrey() {
        const Legend legend = Legend().with('*', {.fire = true});
        for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
            const auto fromFloor = [&](QRgb colour) {
                return std::abs(qGray(colour) - qGray(theme->floor.rgb()));
            };
            QVERIFY(fromFloor(theme->wall.rgb()) - fromFloor(theme->heat[Heat::highest]) >= 30);
            for (const Symbol symbol : std::string("ABCDE159*")) {
                const int danger = fromFloor(Look::of(legend, symbol).colour(*theme).rgb());
                QVERIFY(danger - fromFloor(theme->wall.rgb()) >= 40);
                QVERIFY(fromFloor(theme->route.rgb()) - danger >= 28);
            }
        }
    }

    void smallPiecesKeepAShapeOfTheirOwn() {
        const auto map = std::make_shared<const Level>(Level::fromRows({"#A5"}));
        for (int side = 4; side <= 12; ++side) {
            QImage image(3 * side, side, QImage::Format_RGB32);
            QPainter painter(&image);
            paintAllLayers({painter, Theme::light(), {}, static_cast<double>(side), areaOf(map->size())},
                           {.map = map});
            std::array<std::string, 3> shapes;
            for (const auto [y, x] : Positions({side, 3 * side}))
                shapes[x / side] += qGray(image.pixel(x, y)) < 200 ? '#' : '.';
            QVERIFY(shapes[0] != shapes[1] && shapes[0] != shapes[2] && shapes[1] != shapes[2]);
        }
    }

    void pointingSaysWhatACellIsAndWhatCoversIt() {
        Driver app(Level::fromRows({"$2!", "#B#"}));
        QWidget* viewport = app.window.view().viewport();
        const QPoint point = app.window.view().centreOf({0, 1});
        QHelpEvent rest(QEvent::ToolTip, point, viewport->mapToGlobal(point));
        QApplication::sendEvent(viewport, &rest);
        QVERIFY2(
            QToolTip::text().contains("Monster, 2 HP\non the route at 1 s\nthreat 2\nin range of Fort (1,1)"),
            qPrintable(QToolTip::text()));
    }

    void aClickOnARowBringsItsCellIntoView() {
        Driver app(wideMap());
        MapView& view = app.window.view();
        const auto revealsMonster = [&](const QString& list, int row) {
            view.zoomBy(30 / view.cellSize());
            view.lookAt({0, 0});
            app.clickRow(app.find<QTableView>(list), row);
            return view.visibleArea().contains(QPointF(250.5, 0.5)) &&
                   app.workspace.state.cursor() == Position{0, 250};
        };
        QTRY_VERIFY(app.find<QTableView>("encounterList").isVisible());
        QVERIFY(revealsMonster("encounterList", 0));
        QTRY_VERIFY(app.find<QTableView>("eventList").isVisible());
        QVERIFY(revealsMonster("eventList", 250));
        app.trigger("find-what-matters");
        QTRY_COMPARE(app.find<QTableView>("whatIfList").model()->rowCount(), 1);
        QVERIFY(revealsMonster("whatIfList", 0));
    }

    void theStartPageLeadsToEachJob() {
        Driver app;
        app.trigger("show-start");
        app.responder.expectAndPress("Cancel");
        app.clickOn(app.find<QPushButton>("start-new"));
        QCOMPARE(tabsOf(app.window).first(), "Start");

        app.responder.expectAndPress("Cancel");
        app.clickOn(app.find<QPushButton>("start-open-tiled"));
        app.responder.expectFileDialog(STUDENT);
        app.clickOn(app.find<QPushButton>("start-test-program"));
        QVERIFY(app.find<QPushButton>("findBug").isVisible());

        app.trigger("show-start");
        QGuiApplication::clipboard()->setText("2 2\n.3\nX.\n");
        app.clickOn(app.find<QPushButton>("start-paste"));
        QTRY_COMPARE(app.label("headline"), "5 s");
        QCOMPARE(tabsOf(app.window).first(), "Result");
    }

    void everyCommandIsFoundByItsName() {
        Driver app(Level::fromRows({"$#."}));
        typeCommand(app, "flip map hor");
        QCOMPARE(app.map().start, (Position{0, 2}));
        typeCommand(app, "archer");
        QCOMPARE(app.workspace.state.brush().cell, 'D');
        typeCommand(app, "detour");
        QCOMPARE(app.workspace.overlays.heatKind(), HeatKind::Detour);

        QSet<QAction*> inMenus;
        collectActions(app.window.menuBar()->actions(), inMenus);
        QSet<QString> names{"", "close"};
        for (const QAction* action : inMenus)
            names << action->objectName();
        for (const QAction* action : app.window.findChildren<QAction*>())
            QVERIFY2(names.contains(action->objectName()), qPrintable(action->objectName()));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
