// A world that changes, in the window: the patrol tool, time on screen, and things used up.

#include "tests/support/editor_driver.h"
#include "ui/export/handout_rules.h"

#include <QTest>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

const Legend worldLegend = Legend()
                               .with('G', {.name = "Guard", .tower = usualGuard()})
                               .with('H', {.tower = Tower{0, 4}})
                               .with('o', {.open = "001"})
                               .with('M', {.fight = 2, .once = true})
                               .with('a', {.key = true})
                               .with('K', {.door = 'a', .spends = true})
                               .with('s', {.isSwitch = true})
                               .with(']', {.gate = 's', .shut = true})
                               .with('@', {.collect = true});

Level patrolled() {
    Level level = Level::fromRows({"$......", ".......", ".......", "......!"}, worldLegend);
    level.guards = {{'G', {{1, 1}, {1, 2}, {1, 3}, {1, 2}}}};
    level.rules.wait = true;
    return level;
}

Path beatOf(const Driver& app, std::size_t guard = 0) {
    return app.map().guards.at(guard).path;
}

} // namespace

class GuardsTest : public QObject {
    Q_OBJECT

private slots:
    void cornersMakeALoopOrAWayThereAndBack() {
        Driver app;
        app.keys("A");
        for (const Position at : Path{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}, {3, 2}, {3, 4}, {3, 4}})
            app.click(at);
        QCOMPARE(beatOf(app), (Path{{0, 0}, {0, 1}, {1, 1}, {1, 0}}));
        QCOMPARE(beatOf(app, 1), (Path{{3, 2}, {3, 3}, {3, 4}, {3, 3}}));
        QVERIFY(app.map().rules.wait &&
                app.map().legend[app.map().guards.back().piece].tower == usualGuard());
        QCOMPARE(app.rows(), rowsOf(Level::blank({5, 8})));
        while (app.undoSteps() > 0)
            app.trigger("undo");
        QVERIFY(app.map() == Level::blank({5, 8}));
    }

    void aBeatIsDrawnByKeyboardWithTheChosenTower() {
        Driver app(Level::fromRows({".#.", "..."}));
        app.keys("A Shift+E F6 Down Return Down Right Return Return");
        QVERIFY(app.map().guards == (std::vector<Guard>{{'E', {{0, 0}, {1, 0}, {1, 1}, {1, 0}}}}));
    }

    void cornersAreDraggedPausedAndRemoved() {
        Driver app(patrolled());
        app.keys("A");
        app.drag({1, 3}, {2, 2});
        QCOMPARE(beatOf(app), (Path{{1, 1}, {1, 2}, {2, 2}, {1, 2}}));
        app.click({2, 2}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(beatOf(app), (Path{{1, 1}, {1, 2}, {2, 2}, {2, 2}, {1, 2}}));
        app.click({2, 2}, Qt::RightButton);
        app.click({2, 2}, Qt::RightButton);
        QCOMPARE(beatOf(app), (Path{{1, 1}, {1, 2}}));
        app.click({1, 1}, Qt::RightButton);
        QVERIFY(app.map().guards.empty());
        QCOMPARE(app.undoSteps(), 5);
    }

    void guardsFollowSelectionsFlipsAndTheClipboard() {
        Driver app(patrolled());
        app.keys("R");
        app.drag({1, 1}, {1, 3});
        app.drag({1, 2}, {2, 3});
        QCOMPARE(beatOf(app), (Path{{2, 2}, {2, 3}, {2, 4}, {2, 3}}));
        app.trigger("flip-selection-x");
        QCOMPARE(beatOf(app), (Path{{2, 4}, {2, 3}, {2, 2}, {2, 3}}));
        QVERIFY(app.map().legend == worldLegend);
        app.trigger("copy");
        app.trigger("paste");
        app.click({0, 1});
        QCOMPARE(beatOf(app, 1), (Path{{0, 3}, {0, 2}, {0, 1}, {0, 2}}));
        app.trigger("flip-y");
        QCOMPARE(beatOf(app, 1).front(), (Position{3, 3}));
        while (app.undoSteps() > 0)
            app.trigger("undo");
        QVERIFY(app.map() == patrolled());

        app.workspace.state.setSelection({1, 1, 3, 1});
        app.trigger("cut");
        app.workspace.document.reset(casesOf({Level::blank({2, 3}, Legend().with('G', {}))}));
        app.trigger("paste");
        app.click({1, 0});
        QVERIFY(app.map().legend[app.map().guards.at(0).piece].tower == usualGuard());
    }

    void aWallOnABeatIsAFaultThatLosesNothing() {
        Driver app(patrolled());
        app.click({1, 2});
        QCOMPARE(app.solved().answer.status, Status::Faulty);
        QVERIFY2(
            QTest::qWaitFor(
                [&] { return app.label("details").contains("the wall at (1,2) is on the beat of guard 1"); },
                patience),
            qPrintable(app.label("details")));
        app.click({1, 2}, Qt::RightButton);
        QVERIFY(app.map() == patrolled());
        QCOMPARE(app.solved().answer.status, Status::Solved);
    }

    void aGuardGoesWithItsPiece() {
        Driver app(patrolled());
        app.workspace.state.setBrush({Brush::Type::Piece, 'G'});
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QCheckBox*>("tower")->setChecked(false);
            Responder::press(dialog, "Change");
        });
        app.responder.expectAndPress("Change");
        app.trigger("edit-piece");
        QVERIFY(app.responder.lastText().contains("guards will be removed") && app.map().guards.empty());
    }

    void aSharedChangeLeavesAnotherLevelsGuardATower() {
        Driver app;
        const Level plain = Level::fromRows({"$!"}, worldLegend);
        app.workspace.document.reset(casesOf({plain, patrolled()}), 0, Ruleset::of(plain));
        app.workspace.sharing.setEditsAll(true);
        Level changed = plain;
        changed.legend = plain.legend.with('G', {});
        app.workspace.sharing.edit("Edit Piece", changed);
        QVERIFY(*app.workspace.document.cases()[1] == patrolled());
    }

    void thePlayheadMovesTheThreatAndTheDoors() {
        Level level = Level::fromRows({"$.o.!", "#####", "....."}, worldLegend);
        level.guards = {{'H', {{2, 0}, {2, 1}}}};
        level.rules.wait = true;
        Driver app(level);
        app.solved();
        const Picture& picture = app.workspace.overlays.picture();
        for (int second = 0; second <= 3; ++second) {
            app.workspace.playback.seek(second);
            QCOMPARE(picture.heat->label({2, second % 2}, picture.moment), "4");
            QCOMPARE(picture.heat->label({2, 1 - second % 2}, picture.moment), "");
            QCOMPARE(picture.lookOf('o').isSpent, second == 2);
        }
    }

    void playbackShowsWhatIsUsedUp() {
        Driver app(Level::fromRows({"$Ma@sK]!"}, worldLegend));
        QCOMPARE(app.solved().answer.score.seconds, 9);
        const Picture& picture = app.workspace.overlays.picture();
        const auto emptiedBy = [&](int second) {
            app.workspace.playback.seek(second);
            std::string symbols;
            for (const Position at : app.map().cells.positions())
                symbols.append(picture.moment.hasEmptied(at) ? 1 : 0, app.map().cells[at]);
            return symbols;
        };
        QCOMPARE(emptiedBy(0), "");
        QCOMPARE(emptiedBy(2), "");
        QCOMPARE(emptiedBy(5), "Ma@");
        QVERIFY(picture.moment.countedKeys == "a" && !picture.lookOf(']').isSpent);
        QCOMPARE(emptiedBy(7), "Ma@K");
        QVERIFY(picture.moment.countedKeys.empty() && picture.lookOf(']').isSpent);
    }

    void thePlayerWaitsWithSpace() {
        Level level = Level::fromRows({"$o!"}, worldLegend);
        level.rules.wait = true;
        Driver app(level);
        app.solved();
        app.keys("T Right");
        QVERIFY2(app.workspace.walk.report().contains("(0,1) is shut in second 1"),
                 qPrintable(app.workspace.walk.report()));
        app.keys("Space Right Right");
        QVERIFY(app.workspace.walk.report().contains("That is optimal."));
        QTRY_COMPARE(cellText(app.find<QTableView>("eventList"), 0), "1 s: wait at (0,0)");
    }

    void aPatternIsEditedAsAStripOfSeconds() {
        Driver app;
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("open-length")->setValue(5);
            for (const char* second : {"open-1", "open-5"})
                dialog.findChild<QAbstractButton*>(second)->click();
            QVERIFY(dialog.findChild<QLabel*>("summary")->text().contains("open in second 2, 5 of every 5"));
            Responder::press(dialog, "Add");
        });
        app.trigger("add-timed-door");
        QCOMPARE(app.map().legend[app.workspace.state.brush().cell].open, "10100");
    }

    void addedPiecesActOnce() {
        Driver app;
        for (const char* preset : {"add-monster", "add-drain", "add-refill"}) {
            app.responder.expectAndPress("Add");
            app.trigger(preset);
            QVERIFY2(app.map().legend[app.workspace.state.brush().cell].once, preset);
        }
        QVERIFY(!app.map().legend['1'].once);
    }

    void aHandoutTellsTheBeats() {
        const Cases cases = casesOf({patrolled()});
        const QString task = taskOf(*cases.front(), handoutKeyOf(cases));
        QVERIFY2(task.contains("Guard no. 1 walks there and back: (1,1) → (1,3).") &&
                     task.contains("may wait"),
                 qPrintable(task));
        QVERIFY(commonRulesOf(cases).join(' ').contains("deadly tower"));
    }
};

QTEST_MAIN(GuardsTest)
#include "guards_test.moc"
