#include "tests/support/editor_driver.h"
#include "tests/support/random_maps.h"
#include "ui/panels/front_panel.h"
#include "ui/panels/what_if_panel.h"
#include "ui/render/theme.h"
#include "ui/window/appearance.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

/// Its front is (0, 13) by the fight and (3, 2) by the flame.
Level flameOrFight() {
    return Level::fromRows({"$C!", ".9."});
}

/// Near a corner of the cell, clear of pieces, numbers and the route.
QColor colourOn(Driver& app, Position at) {
    MapView& view = app.window.view();
    QCoreApplication::processEvents();
    return view.viewport()->grab().toImage().pixelColor(view.centreOf(at) +
                                                        QPoint(-1, 1) * qRound(view.cellSize() * 0.4));
}

void showHeat(Driver& app, HeatKind kind) {
    app.trigger("heat" + QString::number(static_cast<int>(kind)));
    QVERIFY(isThreat(kind) || waitFor(app.workspace.overlays, &Overlays::heatArrived));
}

QString statusAt(Driver& app, Position at) {
    app.hover(at);
    return app.label("cellStatus");
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    void theResultNamesTowersAndGivesTheJudgesOutput() {
        Driver app(Level::fromRows({"$.!", "#B#"}), hdu3442());
        const auto& list = app.find<QTableView>("encounterList");
        QTRY_COMPARE(cellText(list, 0) + ' ' + cellText(list, 0, 1), "Fort (1,1) hits for 2");
        QTRY_COMPARE(app.find<QPlainTextEdit>("judgeOutput").toPlainText(), "Case 1: 2");
        app.clickOn(app.find<QPushButton>("copy-output"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "Case 1: 2\n");
    }

    void withNoRouteTheWindowSaysWhatStopsTheHero() {
        const Legend legend = Legend().with('k', {.key = true}).with('K', {.door = 'k'});
        Driver app(Level::fromRows({"k#$.K!"}, legend));
        const QString cause =
            "The hero is stopped at (0,3) after 1 s: the door at (0,4) needs the key k. Walls cut off Key k at (0,0). The way through the fewest of them begins at (0,1).";
        QCOMPARE(app.label("headline"), "No route");
        QTRY_COMPARE(app.label("remark"), cause);
        QVERIFY(app.label("details").startsWith(cause));
        Path marked;
        for (const Mark& mark : app.workspace.overlays.picture().marks)
            marked.push_back(mark.at);
        QCOMPARE(marked, (Path{{0, 4}, {0, 1}, {0, 0}}));
        auto& list = app.find<QTableView>("encounterList");
        QCOMPARE(cellText(list, 0) + ' ' + cellText(list, 0, 1), "Door K (0,4) stops him");
        app.click({0, 1}, Qt::RightButton);
        app.solved();
        QVERIFY(app.workspace.overlays.picture().marks.empty());
    }

    void overlaysHaveTogglesAndTowersShowTheirRange() {
        Driver app(Level::fromRows({"$...!", ".....", "..E.."}));
        MapView& view = app.window.view();
        const auto isOnRoute = [&] {
            return view.viewport()->grab().toImage().pixelColor(view.centreOf({0, 2})) ==
                   Theme::light().route;
        };
        QCOMPARE(colourOn(app, {1, 2}), QColor(Theme::light().heat[Heat::highest]));
        QVERIFY(isOnRoute());
        app.keys("Ctrl+1 Ctrl+2");
        QCOMPARE(colourOn(app, {1, 2}), Theme::light().floor);
        QVERIFY(!isOnRoute());

        app.hover({2, 2});
        QVERIFY(colourOn(app, {1, 2}) != Theme::light().floor);
        QCOMPARE(colourOn(app, {1, 1}), Theme::light().floor);
        app.keys("Shift+A");
        app.hover({1, 0});
        QVERIFY(colourOn(app, {1, 1}) != Theme::light().floor);
    }

    void aHundredThousandCasesAreListedWithTheirAnswers() {
        Driver app;
        app.open("many.in", QByteArray("2 2\n..\n..\n").repeated(maxCases - 1) + "2 2\n..\n.7\n");
        auto& list = app.find<QTableView>("caseList");
        QTRY_COMPARE_WITH_TIMEOUT(app.listed(maxCases - 1), "9 s", patience);
        app.clickRow(list, maxCases - 1);
        QCOMPARE(app.rows(), "../.7");
    }

    void rulesAreEditedAndUndone() {
        Driver app(Level::fromRows({"$CC!", "9..9"}));
        app.keys("Ctrl+U");
        app.find<QComboBox>("objective").setCurrentText("Fastest");
        QCOMPARE(app.solved().answer.score, (Score{3, 3}));
        app.find<QComboBox>("damageRule").setCurrentText("Every second");
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("damage")->setValue(4);
            dialog.accept();
        });
        app.keys("F6 Shift+C F4");
        QCOMPARE(app.solved().answer.score, (Score{8, 3}));

        app.responder.expectAndPress("Add");
        app.trigger("add-tower");
        app.click({1, 1});
        app.find<QCheckBox>("capped").click();
        app.solved();
        QTRY_COMPARE(app.label("details"), "No route stays within 0 damage. The least that would do is 20.");
        QCOMPARE(app.undoSteps(), 6);
        app.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(app.map().rules == Rules{} && app.map().legend == Legend());
        QCOMPARE(app.workspace.state.brush().cell, '#');
    }

    void theFrontPreviewsAndChoosesRoutes() {
        Driver app(flameOrFight());
        QTRY_VERIFY(app.label("frontCaption").startsWith("2 unbeaten routes"));
        const auto& plot = app.find<FrontPlot>();
        const Picture& picture = app.workspace.overlays.picture();
        app.hoverOn(plot, plot.pointOf(1).toPoint());
        QTRY_VERIFY(picture.rival);
        QCOMPARE(picture.rival->timeline().score(), (Score{3, 2}));
        QCOMPARE(app.workspace.playback.duration(), 13);
        app.clickOn(plot, plot.pointOf(1).toPoint());
        QTRY_COMPARE(app.workspace.playback.duration(), 2);
        QCOMPARE(picture.route->timeline().score(), (Score{3, 2}));
        app.keys("Right");
        QTRY_COMPARE(app.workspace.playback.duration(), 13);
    }

    void eachHeatmapHasALegendAndAValueUnderThePointer() {
        Driver app(Level::fromRows({"$C.C!", "2####"}));
        const Picture& picture = app.workspace.overlays.picture();
        QCOMPARE(
            statusAt(app, {0, 3}),
            "(0,3) · Flame: range 0, damage 3, 1 s to enter · on the route at 3 s · threat 3 · in range of Flame (0,3)");
        showHeat(app, HeatKind::ThreatAtPlayhead);
        app.keys(".");
        QVERIFY(statusAt(app, {0, 3}).contains("threat 0"));
        showHeat(app, HeatKind::LeastDamage);
        QVERIFY(statusAt(app, {0, 2}).contains("reached with 3 damage"));
        showHeat(app, HeatKind::Arrival);
        QVERIFY(statusAt(app, {1, 0}).contains("reached in 3 s"));
        QCOMPARE(picture.heat->legend().ticks, QStringList({"0", "2", "4"}));
        showHeat(app, HeatKind::Detour);
        QVERIFY(statusAt(app, {0, 2}).contains("on an optimal route"));
        QVERIFY(statusAt(app, {1, 0}).contains("detour: +4 s"));
        QCOMPARE(picture.heat->legend().accentLabel, "optimal");
    }

    void theWaveSpreadsAndWaitsAtMonsters() {
        Driver app(Level::fromRows({"$2.."}));
        showHeat(app, HeatKind::Wave);
        const QColor edge(Theme::light().heat[Heat::accent]);
        app.keys("Ctrl+1 . . .");
        QCOMPARE(colourOn(app, {0, 1}), edge);
        QCOMPARE(colourOn(app, {0, 2}), Theme::light().floor);
        app.keys(".");
        QCOMPARE(colourOn(app, {0, 2}), edge);
    }

    void whatIfRanksPiecesAndFindsCellsToClear() {
        Driver app(flameOrFight());
        const auto& list = app.find<QTableView>("whatIfList");
        app.window.showPanel("what-if");
        QTRY_COMPARE(list.model()->rowCount(), 2);
        QCOMPARE(cellText(list, 0) + ' ' + cellText(list, 0, 1), "#1  Flame (0,1) −11 s");
        QCOMPARE(app.workspace.overlays.picture().marks.size(), 2U);

        app.drag({0, 1}, {1, 1});
        QTRY_VERIFY(app.label("whatIfSummary").startsWith("No route. Clearing 1 cell"));
        QCOMPARE(app.workspace.overlays.picture().marks.at(0).at.column, 1);
    }

    void whatIfStopsWithItsPage() {
        Level map = Level::blank({400, 400});
        std::ranges::fill(map.cells.values(), '3');
        map.start = {0, 0};
        map.goal = {399, 399};
        Driver app(map);
        app.window.showPanel("what-if");
        const auto* progress = app.find<WhatIfPanel>().findChild<QProgressBar*>();
        QVERIFY(progress->isVisible());
        app.window.showPanel("result");
        QVERIFY(progress->isHidden() && app.workspace.overlays.picture().marks.empty());
    }

    void aWalkAddsUpAndIsComparedWithTheOptimum() {
        Driver app(flameOrFight());
        app.keys("T Up Down Right");
        QVERIFY(app.label("walkReport").startsWith("Your walk: 0 damage · 11 s."));
        app.keys("Backspace Backspace Right Right");
        QCOMPARE(
            app.label("walkReport"),
            "Goal reached: 3 damage · 2 s. The optimum, dotted, is 0 damage · 13 s, so yours is +3 damage, −11 s.");
        app.keys("Backspace Backspace Down Right Right Up");
        QVERIFY(app.label("walkReport").endsWith("That is optimal."));
        app.keys("Esc");
        QCOMPARE(app.workspace.tools.active(), ToolId::Brush);
        QCOMPARE(app.undoSteps(), 0);
    }

    void theOverviewMovesTheView() {
        Driver app(Level::blank({200, 200}));
        const auto& overview = app.find<QWidget>("overview");
        QVERIFY(!overview.isVisible());
        app.window.view().zoomBy(20);
        QTRY_VERIFY(overview.isVisible());
        app.clickOn(overview, overview.rect().center() + QPoint(40, 40));
        QVERIFY(app.window.view().visibleArea().left() > 110);
    }

    void blockSamplesMatchTheirPlainTwin() {
        RandomMaps random(1);
        for (int i = 0; i < 200; ++i) {
            const Size size = random.size(150);
            const int side = random.between(1, 32);
            BitGrid cells(size);
            std::vector<std::uint8_t> expected((size.columns - 1) / side + 1);
            for (int count = 0; count < 20; ++count) {
                const Position at = random.position(size);
                cells.insert(at);
                expected[at.column / side] |= at.row < side ? 1 : 0;
            }
            std::vector<std::uint8_t> samples(expected.size());
            cells.sampleBlocks({0, 0}, side, samples);
            QCOMPARE(samples, expected);
        }
    }

    void theThemeFollowsItsSetting() {
        Driver app;
        app.trigger("appearance2");
        QCOMPARE(colourOn(app, {1, 1}), Theme::dark().floor);
        QCOMPARE(savedAppearance(), Appearance::Dark);
        app.trigger("appearance0");
        QCOMPARE(colourOn(app, {1, 1}), Theme::light().floor);
    }

    void everyControlHasANameAndEveryKeyOneMeaning() {
        Driver app;
        for (QWidget* widget : app.window.findChildren<QWidget*>()) {
            const QWidget* parent = widget->parentWidget();
            const bool isPart = parent->inherits("QAbstractSpinBox") ||
                                parent->inherits("QComboBoxPrivateContainer") ||
                                parent->inherits("QTabBar") || parent->inherits("QAbstractScrollArea");
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || isPart || widget->inherits("QTabBar") ||
                widget->inherits("QToolBarExtension"))
                continue;
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     qPrintable(widget->metaObject()->className() + widget->objectName()));
        }
        QSet<QKeySequence> taken;
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken << key;
            }
        }
        app.responder.expect([](QDialog& sheet) {
            QCOMPARE(sheet.findChild<QTreeWidget*>()->findItems("Fill", Qt::MatchRecursive).value(0)->text(1),
                     "F");
            sheet.reject();
        });
        app.keys("F1");
    }

    void namesFromAFileStayPlainText() {
        Level map = Level::fromRows({"$!E"});
        map.name = "<b>x</b>";
        map.legend = map.legend.with('E', {.name = map.name, .tower = Tower{1, 1}});
        Driver app(map);
        for (const QLabel* label : app.window.findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
        app.trigger("brush-piece-E");
        QVERIFY(app.find<QListWidget>("swatches").currentItem()->toolTip().contains("&lt;b&gt;"));
        QCOMPARE(app.find<QLabel>("pieceName").textFormat(), Qt::PlainText);
        QVERIFY(app.find<QTableView>("caseList")
                    .model()
                    ->index(0, 0)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("&lt;b&gt;"));
    }
};

QTEST_MAIN(ViewsTest)
#include "views_test.moc"
