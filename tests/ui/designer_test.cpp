// The design checks and tuning in the window.

#include "tests/support/editor_driver.h"
#include "ui/dialogs/generate_dialog.h"
#include "ui/panels/checks_panel.h"
#include "ui/panels/difficulty_plot.h"

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

Level dungeon(const std::vector<std::string_view>& rows) {
    return Level::fromRows(rows, Legend().with('k', {.key = true}).with('K', {.door = 'k', .spends = true}));
}

Level trap() {
    return dungeon({".Kk$K!9"});
}

void waitForChecks(const Driver& app, Checks::Depth depth = Checks::Depth::SoftLocks) {
    const Checks& checks = app.workspace.checks;
    while (!checks.result() || checks.result()->depth < depth)
        QVERIFY(waitFor(checks, &Checks::changed));
}

void waitForProposals(const Driver& app) {
    while (app.workspace.proposals.isSearching())
        QVERIFY(waitFor(app.workspace.proposals, &Proposals::changed));
}

void setRange(const QWidget& owner, const QString& name, int least, int most) {
    owner.findChild<QSpinBox*>(name + "Least")->setValue(least);
    owner.findChild<QSpinBox*>(name + "Most")->setValue(most);
}

} // namespace

class DesignerTest : public QObject {
    Q_OBJECT

private slots:
    void aSoftLockIsMarkedAndPlaysWhenChosen() {
        Driver app(trap());
        waitForChecks(app);
        auto& mark = app.find<QToolButton>("softLockMark");
        QVERIFY(mark.isVisible());
        QCOMPARE(mark.text(), "1 soft-lock");
        QCOMPARE(app.listed(0, CaseListModel::WarningRole), "1 soft-lock");

        QSignalSpy shown(&app.find<ChecksPanel>(), &ChecksPanel::demonstrated);
        app.clickOn(mark);
        QVERIFY(shown.count() > 0 || shown.wait(patience));
        QCOMPARE(app.find<QListWidget>("softLockList").currentItem()->text(),
                 "1. Door K (0,1), after 2 s: the only key was spent on the door at (0,1).");
        QCOMPARE(app.workspace.overlays.playedRoute()->timeline().route().path,
                 (Path{{0, 3}, {0, 2}, {0, 1}}));
        QVERIFY(app.workspace.playback.isPlaying() || app.workspace.playback.wholeSecond() == 2);
        QCOMPARE(app.label("headline"), "0 damage · 4 s");

        app.click({0, 1}, Qt::RightButton);
        waitForChecks(app);
        QVERIFY(!mark.isVisible());
        QVERIFY(app.label("softLockSummary").startsWith("No soft-lock"));
    }

    void everyLevelOfACampaignIsChecked() {
        Driver app;
        QVERIFY(app.window.files().openUntitled(casesOf({dungeon({"$kK!"}), trap()}), dunzouFormat()));
        while (app.listed(1, CaseListModel::WarningRole).isEmpty())
            QVERIFY(waitFor(app.workspace.softLockCounts, &SoftLockCounts::changed));
        QCOMPARE(app.listed(1, CaseListModel::WarningRole), "1 soft-lock");
        QCOMPARE(app.listed(0, CaseListModel::WarningRole), "");
    }

    void theWalkSaysSoAtTheMoveThatDoesIt() {
        Driver app(trap());
        waitForChecks(app);
        app.keys("T Left");
        QVERIFY(!app.label("walkReport").contains("Soft-lock"));
        app.keys("Left");
        QVERIFY(
            app.label("walkReport")
                .contains(
                    "Soft-lock: the only key was spent on the door at (0,1). Backspace takes that move back."));
        app.keys("Left");
        QVERIFY(app.label("walkReport").contains("Soft-locked since an earlier move: the only key"));
        app.keys("Backspace Backspace");
        QVERIFY(!app.label("walkReport").contains("Soft-lock"));
    }

    void anOptionalPieceShowsARouteThatSkipsIt() {
        Driver app(dungeon({"$1.2!3", "...###"}));
        app.trigger("show-checks");
        waitForChecks(app, Checks::Depth::Pieces);
        auto& list = app.find<QTableView>("useList");
        QStringList rows;
        for (int row = 0; row < list.model()->rowCount(); ++row)
            rows << cellText(list, row) + ' ' + cellText(list, row, 1);
        QCOMPARE(rows, QStringList({"Monster, 2 HP (0,3) required", "Monster, 3 HP (0,5) unreachable",
                                    "Monster, 1 HP (0,1) optional"}));
        QCOMPARE(app.workspace.overlays.picture().marks.size(), 3U);

        QSignalSpy shown(&app.find<ChecksPanel>(), &ChecksPanel::demonstrated);
        app.clickRow(list, 2);
        QVERIFY(shown.count() > 0 || shown.wait(patience));
        QCOMPARE(app.label("useDetail"), "Skipping it costs +1 s: this route has 0 damage · 8 s.");
        QVERIFY(!app.workspace.overlays.picture().route->cells().contains({0, 1}));

        app.trigger("show-result");
        QVERIFY(app.workspace.overlays.picture().marks.empty());
        QVERIFY(app.workspace.overlays.picture().route->cells().contains({0, 1}));
    }

    void aProposalIsShownAsGhostsAndAcceptedInOneStep() {
        Driver app(Level::fromRows({"$..................!"}));
        const Level before = app.map();
        app.solved();
        app.trigger("show-tune");
        app.workspace.state.setSelection({10, 0, 5, 1});
        setRange(app.window, "targetSeconds", 33, 35);
        app.clickOn(app.find<QPushButton>("startTuning"));
        waitForProposals(app);
        QCOMPARE(app.map(), before);
        QVERIFY(app.find<QListWidget>("proposalList").count() > 1);
        const Picture& picture = app.workspace.overlays.picture();
        QCOMPARE(picture.changes.size(), 2U);
        QVERIFY(std::ranges::all_of(picture.changes, [](const Change& change) {
            return change.at.column >= 10 && change.at.column < 15;
        }));
        const Score promised = picture.route->timeline().score();

        app.clickOn(app.find<QPushButton>("acceptProposal"));
        QCOMPARE(app.solved().answer.score, promised);
        QVERIFY(promised.seconds >= 33 && promised.seconds <= 35 && picture.changes.empty());
        QCOMPARE(app.undoSteps(), 1);
        app.trigger("undo");
        QCOMPARE(app.map(), before);
    }

    void aTuningThatFailsSaysHowNearItCame() {
        Driver app(Level::fromRows({"$.5.!"}));
        app.workspace.proposals.start({.seconds = Range{1, 2}}, {});
        waitForProposals(app);
        QVERIFY(app.label("tuneSummary").endsWith("The nearest was 0 damage · 4 s."));
        QVERIFY(!app.find<QPushButton>("acceptProposal").isVisible());
    }

    void cancellingOrAnEditEndsATuning() {
        Driver app(Level::fromRows({"$.5.!"}));
        app.workspace.proposals.start({.seconds = Range{6, 6}}, {});
        app.find<QWidget>("tune").findChild<QPushButton*>("cancel")->click();
        QVERIFY(!app.workspace.proposals.isSearching());
        app.workspace.proposals.start({.seconds = Range{6, 6}}, {});
        waitForProposals(app);
        app.click({0, 1});
        QVERIFY(app.workspace.proposals.list().empty() && app.workspace.overlays.picture().changes.empty());
    }

    void draggingAPointOfTheCurveTunesItsLevel() {
        Driver app;
        QVERIFY(app.window.files().openUntitled(
            casesOf({Level::fromRows({"$.9..9.!"}), Level::fromRows({"$........!"})}), dunzouFormat()));
        app.trigger("show-difficulty");
        while (!app.workspace.answers[0].answer || !app.workspace.answers[1].answer)
            QVERIFY(waitFor(app.workspace.answers, &Answers::changed));
        auto& plot = app.find<DifficultyPlot>();
        const auto pointAt = [&](int seconds) {
            return QPointF(plot.xOf(1), plot.yOf(seconds, DifficultyPlot::Measure::Seconds)).toPoint();
        };
        QTest::mousePress(&plot, Qt::LeftButton, {}, pointAt(9));
        QTest::mouseMove(&plot, pointAt(17));
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, pointAt(17));
        waitForProposals(app);
        QCOMPARE(app.workspace.document.currentIndex(), 1);
        QCOMPARE(app.find<QSpinBox>("targetSecondsLeast").value(), 17);
        app.clickOn(app.find<QPushButton>("acceptProposal"));
        QCOMPARE(app.solved().answer.score.seconds, 17);
    }

    void aCaveOfGivenDamageAndSecondsIsOneDialog() {
        Driver app;
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("style")->setCurrentText("Caves");
            setRange(dialog, "targetDamage", 7, 9);
            setRange(dialog, "targetSeconds", 55, 65);
            Responder::press(dialog, "Open");
        });
        app.trigger("generate");
        QVERIFY((Targets{Range{7, 9}, Range{55, 65}}.areMetBy(app.solved().answer.score)));
        QCOMPARE(app.workspace.file.origin().format, dunzouFormat());
    }
};

QTEST_MAIN(DesignerTest)
#include "designer_test.moc"
