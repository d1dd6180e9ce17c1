// Ways of moving in the window: the Rules tab, floors, the player's walk and the exports.

#include "tests/support/editor_driver.h"
#include "ui/export/handout_rules.h"
#include "ui/panels/event_list_model.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

const Legend legend = Legend().with('=', {.slide = true}).with('>', {.exits = "R"});

Level levelWith(const std::vector<std::string_view>& rows, const Rules& rules) {
    Level level = Level::fromRows(rows, legend);
    level.rules = rules;
    return level;
}

/// The start is on the first of two floors of two rows, and the goal on the second.
Level tower() {
    Level level = levelWith({"$..", ".#.", "#..", "..!"}, {.moves = {{}, {.by = Move::By::Vertical}}});
    level.cells =
        Grid<Symbol>({4, 3, 2}, std::vector(level.cells.values().begin(), level.cells.values().end()));
    return level;
}

void choose(Driver& app, const QString& button) {
    app.trigger("edit-rules");
    QCoreApplication::processEvents();
    app.find<QAbstractButton>(button).click();
}

void beginWalk(Driver& app) {
    app.solved();
    app.workspace.tools.activate(ToolId::Walk);
}

QStringList eventsOf(const Driver& app) {
    const Timeline& timeline = app.workspace.overlays.playedRoute()->timeline();
    QStringList events;
    for (std::int64_t index = 0; index < timeline.eventCount(); ++index)
        events << EventListModel::sentenceOf(timeline, timeline.event(index));
    return events;
}

} // namespace

class MovesTest : public QObject {
    Q_OBJECT

private slots:
    void movesAndTurnsAreChosenByPicture() {
        Driver app(Level::fromRows({"$..", "..!"}));
        choose(app, "hasTurns");
        choose(app, "facing-L");
        choose(app, "goalFacing-U");
        QCOMPARE(app.solved().answer.score.seconds, 6);
        choose(app, "moves-knight");
        QCOMPARE(app.solved().answer.score.seconds, 1);
        QVERIFY(!app.map().rules.turns && !app.find<QCheckBox>("hasTurns").isEnabled());
        app.trigger("undo");
        QCOMPARE(app.solved().answer.score.seconds, 6);
        QVERIFY(app.find<QToolButton>("moves-steps").isChecked());
    }

    void aPatternIsDrawnOnABoard() {
        Driver app(Level::fromRows({"$##!"}));
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QAction*>("add-pattern")->trigger();
            dialog.findChild<QToolButton*>("offset0,3")->click();
            dialog.findChild<QSpinBox*>("moveCost")->setValue(7);
            Responder::press(dialog, "Use These Moves");
        });
        choose(app, "moves-other");
        QVERIFY(app.map().rules.moves ==
                (std::vector<Move>{{}, {.by = Move::By::Offsets, .offsets = {{0, 3}}, .cost = 7}}));
        QCOMPARE(app.solved().answer.score.seconds, 7);
    }

    void sharedMovesLeaveALevelWithItsOwnTurnsAlone() {
        Driver app;
        const Level plain = Level::fromRows({"$!"});
        app.workspace.document.reset(casesOf({plain, levelWith({"$!"}, {.turns = TurnRules()})}), 0,
                                     Ruleset::of(plain));
        app.workspace.sharing.setEditsAll(true);
        choose(app, "moves-king");
        QCOMPARE(app.map().rules.moves.size(), 2U);
        QVERIFY(app.workspace.document.cases()[1]->rules == Rules{.turns = TurnRules()});
    }

    void arrowsAndFacingsTurnWithASelection() {
        Level level = levelWith({"$>.", "..!"}, {.turns = TurnRules()});
        level.facing = level.goalFacing = 'R';
        Driver app(level);
        app.workspace.state.setSelection({0, 0, 2, 1});
        app.trigger("rotate-selection-right");
        QCOMPARE(app.rows(), ".../v..");
        QVERIFY(app.map().facing == 'D' && app.map().goalFacing == 'R');
        app.trigger("flip-y");
        QCOMPARE(app.rows(), "^../...");
        QVERIFY(app.map().facing == 'U' && app.map().legend['^'].exits == "U");
    }

    void toolsKeepToTheFloorInView() {
        Driver app(tower());
        app.workspace.state.setBrushSize(3);
        app.click({1, 2});
        QCOMPARE(app.rows(), ".##/.##/#../...");
        app.keys("Alt+Up");
        QCOMPARE(app.find<QTabBar>("floors").currentIndex(), 1);
        app.workspace.state.setBrush({Brush::Type::Piece, '1'});
        app.workspace.tools.activate(ToolId::Fill);
        app.click({3, 0});
        QCOMPARE(app.rows(), ".##/.##/#11/111");
        app.trigger("select-all");
        QCOMPARE(app.workspace.state.selection(), QRect(0, 2, 3, 2));
    }

    void floorsAreAddedRemovedTurnedAndSaved() {
        Driver app(tower());
        app.trigger("duplicate-floor");
        QCOMPARE(app.rows(), ".../.#./.../.#./#../...");
        QVERIFY(app.workspace.state.floor() == 1 && app.map().goal == (Position{5, 2}));
        app.trigger("remove-floor");
        QCOMPARE(app.map(), tower());
        app.trigger("rotate-right");
        QCOMPARE(app.rows(), "../#./../.#/../..");
        QCOMPARE(app.solved().answer.score.seconds, 4);
        QVERIFY(!canHold(gridFormat(), casesOf({app.map()})));
    }

    void playbackFollowsTheHeroUpstairs() {
        Driver app(tower());
        app.solved();
        app.workspace.playback.seek(4);
        QCOMPARE(app.workspace.state.floor(), 1);
        QVERIFY(eventsOf(app).filter("climb to (").size() == 1 && eventsOf(app).last().endsWith("(1,2,1)"));
        app.workspace.playback.seek(0);
        QCOMPARE(app.workspace.state.floor(), 0);
    }

    void theTimelineNamesEachMotionInTheLevelsUnit() {
        Level level = levelWith({"$..#", "#==!"},
                                {.moves = {{.run = 2}}, .turns = TurnRules{1}, .unit = Unit::Commands});
        level.cells[{1, 1}] = '#';
        Driver app(level);
        const RoutePointer route = app.solved().route;
        QCOMPARE(eventsOf(app), (QStringList{"1: move to (0,1)", "1: run on to (0,2)", "2: turn to face ↓",
                                             "3: move to (1,2)", "4: turn to face →", "5: move to (1,3)"}));
        QVERIFY(app.listed(0).endsWith("5 commands"));
        // The run's two cells share its second, and he stands still while he turns.
        QCOMPARE(route->heroAt(0.75), QPointF(1.5, 0));
        QCOMPARE(route->heroAt(1.5), QPointF(2, 0));
        app.workspace.playback.seek(2);
        QVERIFY2(app.label("clock").endsWith("2 of 5 commands · facing ↓"), qPrintable(app.label("clock")));
    }

    void thePlayerLeapsByClickOrByAiming() {
        Driver app(levelWith({"$....", ".....", "....!"}, {.moves = {{.by = Move::By::Knight}}}));
        beginWalk(app);
        QCOMPARE(app.workspace.walk.choices(), (Path{{2, 1}, {1, 2}}));
        app.click({1, 2});
        app.keys("Right Right Down Return");
        QVERIFY2(app.label("walkReport").contains("That is optimal"), qPrintable(app.label("walkReport")));
    }

    void thePlayerRunsSlidesAndTurnsOnTheGoal() {
        Level level =
            levelWith({"$...", "###=", "###=", "###!"}, {.moves = {{.run = 3}}, .turns = TurnRules{1}});
        level.goalFacing = 'L';
        Driver app(level);
        beginWalk(app);
        app.click({0, 3});
        app.keys("Down");
        QVERIFY2(app.label("walkReport").contains("Enter turns"), qPrintable(app.label("walkReport")));
        app.keys("Return");
        QVERIFY(app.label("walkReport").contains("6 s") &&
                app.label("walkReport").contains("That is optimal"));
    }

    void thePlayerChoosesAmongMovesOntoOneCellAndClimbs() {
        Level level = tower();
        level.rules.moves.push_back({.cost = 5});
        Driver app(level);
        beginWalk(app);
        app.keys("Right Return");
        QVERIFY2(app.label("walkReport").contains("5 s"), qPrintable(app.label("walkReport")));
        app.keys("Alt+Up Down Right");
        QVERIFY(app.workspace.state.floor() == 1 && app.label("walkReport").contains("Goal reached"));
    }

    void aMovingAiMapSaysWhichMovesAreInUse() {
        Driver app;
        app.open("a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
        QVERIFY(app.label("note").contains("choose Octile"));
    }

    void aHandoutTellsTheMoves() {
        const QString task = taskOf(tower(), {{'#', legend}});
        QVERIFY2(task.contains("floor before or after his own") && task.contains("keep to their own floor"),
                 qPrintable(task));
    }
};

QTEST_MAIN(MovesTest)
#include "moves_test.moc"
