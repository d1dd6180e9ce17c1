#include "solver/problems/map_files.h"
#include "solver/search/solve.h"
#include "tests/support/editor_driver.h"
#include "ui/dialogs/new_problem_dialog.h"
#include "ui/dialogs/piece_presets.h"
#include "ui/export/figure_files.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

/// The key lies behind the start, a portal leads past the wall, and the fire is too slow.
Level dungeon() {
    const Legend legend = Legend()
                              .with('a', {.key = true})
                              .with('K', {.door = 'a'})
                              .with('%', {.drain = true})
                              .with('*', {.fire = true})
                              .with('p', {.portal = Portal::Forced});
    Level map = Level::fromRows({"*....a$Kp#p%!"}, legend);
    map.rules.gauge = 1;
    return map;
}

void addPiece(Driver& app, const QString& preset) {
    app.responder.expectAndPress("Add");
    app.trigger("add-" + preset);
}

} // namespace

class PiecesTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelWithAKeyAndAPortalIsDrawnFromThePalette() {
        Driver app(Level::fromRows({".$..#.!"}));
        addPiece(app, "key");
        app.click({0, 0});
        addPiece(app, "door");
        app.click({0, 2});
        addPiece(app, "forced-portal");
        app.click({0, 3});
        app.click({0, 5});
        QCOMPARE(app.rows(), "k.Kp#p.");
        QCOMPARE(app.solved().answer.score, (Score{0, 5}));

        const QString path = app.home.path("level.dunzou");
        app.responder.expectFileDialog(path);
        app.keys("Ctrl+S");
        QCOMPARE(*readMapFile(path).file.cases.at(0), app.map());
        while (app.undoSteps() > 0)
            app.keys("Ctrl+Z");
        QVERIFY(app.map().legend == Legend() && app.window.findChild<QAction*>("brush-piece-k") == nullptr);
    }

    void theDialogShowsTheTraitsOfAKindAndKeepsTheRestUnderMore() {
        Driver app;
        app.responder.expect([](QDialog& dialog) {
            const auto shows = [&](const char* field) {
                return dialog.findChild<QWidget*>(field)->isVisible();
            };
            QTRY_VERIFY(shows("range") && shows("damage") && !shows("fight") && !shows("cost"));
            auto* preview = dialog.findChild<QWidget*>("preview");
            const QImage before = preview->grab().toImage();
            dialog.findChild<QSpinBox*>("range")->setValue(3);
            QVERIFY(preview->grab().toImage() != before);

            auto* kind = dialog.findChild<QComboBox*>("kind");
            kind->setCurrentText("Monster");
            emit kind->activated(kind->currentIndex());
            QTRY_VERIFY(shows("fight") && !shows("range") && !shows("cost"));
            dialog.findChild<QAbstractButton*>("more")->click();
            QVERIFY(shows("cost"));
            Responder::press(dialog, "Add");
        });
        app.trigger("add-tower");
        QCOMPARE(app.label("pieceName"), "Monster, 10 HP");
    }

    void everyKindIsRecognisedFromItsTraits() {
        const std::vector<PiecePreset> kinds = piecePresets();
        for (const PiecePreset& kind : kinds)
            QCOMPARE(kinds[kindOf(kind.piece)].id, kind.id);
    }

    void aPieceKeepsItsNameAndADoorShowsItsOwnLetter() {
        Driver app(dungeon());
        app.trigger("brush-piece-%");
        QCOMPARE(app.label("pieceName"), "Breakable wall");
        QCOMPARE(Look::of(app.map().legend, 'K').label(), "K");
    }

    void aColourAndAnIconAreChosenAndSaved() {
        Driver app(dungeon());
        app.trigger("brush-piece-a");
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("colour")->setCurrentText("Blue");
            auto* icon = dialog.findChild<QComboBox*>("icon");
            icon->setCurrentIndex(icon->findData("gem"));
            Responder::press(dialog, "Change");
        });
        app.keys("F4");
        const Legend& legend = app.map().legend;
        const QColor blue(legend['a'].color.c_str());
        QVERIFY(blue.blue() > blue.red() + 100);
        QCOMPARE(Look::of(legend, 'a').colour(Theme::light()), blue);
        QCOMPARE(Look::of(legend, 'K').colour(Theme::dark()), blue);
        QVERIFY(Look::of(legend, 'a').icon == "gem" && Look::of(legend, 'K').icon.empty());

        const QString path = app.home.path("level.dunzou");
        app.responder.expectFileDialog(path);
        app.keys("Ctrl+S");
        QCOMPARE(*readMapFile(path).file.cases.at(0), app.map());
        QVERIFY(readBytes(path).contains(R"("icon": "gem")") && readBytes(path).contains(R"("version": 3)"));
    }

    void aColourOrAnIconThatIsUnknownIsRefused() {
        for (const QByteArray style : {"'color': 'blue'", "'color': '#12345'", "'icon': 'teapot'"}) {
            QByteArray file =
                "{'format': 'dunzou', 'version': 3, 'maps': [{'rows': ['k'], 'pieces': {'k': {" + style +
                "}}}]}";
            file.replace('\'', '"');
            const ReadResult read = readMaps(viewOf(file));
            QVERIFY(read.error &&
                    read.error->message.contains(style.contains("icon") ? "skull" : "hexadecimal"));
        }
    }

    void fiveLevelsShowBelowThirtyPieces() {
        Level map = Level::blank({5, 8});
        for (Symbol symbol = 'a'; map.legend.pieces().size() < 30; ++symbol)
            map.legend =
                map.legend.with(symbol, {.name = "A watchtower with a name that is far too long for one line",
                                         .tower = Tower{2, 3}});
        Driver app;
        app.window.files().openUntitled(Cases(9, std::make_shared<const Level>(map)), dunzouFormat());
        // A title bar and a task bar leave this much of 1366 by 768.
        app.window.resize(1366, 703);
        app.trigger("reset-layout");
        app.trigger("brush-piece-a");
        const auto& levels = app.find<QTableView>("caseList");
        const auto& name = app.find<QLabel>("pieceName");
        QTRY_VERIFY(app.window.height() == 703 && name.height() >= name.heightForWidth(name.width()));
        QVERIFY(levels.viewport()->height() >= 5 * levels.rowHeight(0));
        QTRY_VERIFY(!app.find<QListWidget>("swatches").verticalScrollBar()->isVisible());
    }

    void aRemovedKeyLeavesFloorAndNoLock() {
        Driver app(dungeon());
        app.trigger("brush-piece-a");
        app.responder.expectAndPress("Remove");
        app.responder.expectAndPress("Remove");
        app.keys("F4");
        QVERIFY(app.responder.lastText().contains("Door K will need no key any more, and so become floor."));
        QCOMPARE(app.rows(), "*......Kp#p%.");
        QVERIFY(!app.map().legend['K'].door);
        QCOMPARE(app.solved().answer.score, (Score{0, 4}));
        app.keys("Ctrl+Z");
        QCOMPARE(app.map(), dungeon());
    }

    void aWalkKeepsEveryRule() {
        Driver app(dungeon());
        app.keys("T Right");
        QVERIFY2(app.label("walkReport").contains("key"), qPrintable(app.label("walkReport")));
        app.keys("Left Right Right Right Right Right");
        QVERIFY2(app.label("walkReport").endsWith("That is optimal."), qPrintable(app.label("walkReport")));
    }

    void theCsvTellsTheState() {
        Driver app(dungeon());
        const QString path = app.home.path("a.csv");
        writeEventsCsv({app.solved().picture().route}, path);
        QCOMPARE(
            readBytes(path).replace('"', ""),
            "second,event,row,column,source_row,source_column,amount,damage_so_far,keys,gauge,burns_at\n"
            "1,move,0,5,0,6,0,0,,1,5\n1,key,0,5,0,5,0,0,a,1,5\n2,move,0,6,0,5,0,0,a,1,6\n3,move,0,7,0,6,0,0,a,1,7\n"
            "3,door,0,7,0,7,0,0,a,1,7\n4,move,0,8,0,7,0,0,a,1,8\n4,jump,0,10,0,8,0,0,a,1,\n5,move,0,11,0,10,0,0,a,1,\n"
            "5,drain,0,11,0,11,0,0,a,0,\n6,move,0,12,0,11,0,0,a,0,\n");
    }

    void aCasesOwnLimitIsEditedAndSaved() {
        Driver app;
        const QString path = app.open("a.in", "2 3 4\n@A^\na**\n");
        QCOMPARE(app.solved().answer.status, Status::Unreachable);
        app.find<QSpinBox>("limit").setValue(5);
        QCOMPARE(app.solved().answer.score, (Score{0, 4}));
        app.keys("Ctrl+S");
        QCOMPARE(readBytes(path), "2 3 5\n@A^\na**\n");
    }

    void theEditorAsksWhichProblemAndRemembers() {
        Driver app;
        app.responder.expect([](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>("problems");
            list->setCurrentItem(list->findItems("2206", Qt::MatchContains).at(0));
            QTRY_VERIFY(dialog.findChild<QLabel*>("caption")->text().contains("3 s"));
            dialog.accept();
        });
        const QString path = app.open("a.in", "2 2\n01\n10\n");
        QCOMPARE(app.map().rules.gauge, 1);
        app.trigger("examples");
        app.window.files().open(path);
        QCOMPARE(app.rows(), "01/10");
    }

    void aProblemIsMadeFromItsSample() {
        Driver app;
        const QString path = app.home.path("mine.json");
        app.responder.expect([&](QDialog& dialog) {
            const auto verdict = [&] {
                std::ignore = waitFor(dynamic_cast<NewProblemDialog&>(dialog), &NewProblemDialog::checked);
                return dialog.findChild<QLabel*>("verdict")->text();
            };
            dialog.findChild<QPlainTextEdit*>("sampleInput")->setPlainText("2\n2 3\nS=T\n.#.\n1 3\nS#T\n");
            dialog.findChild<QPlainTextEdit*>("sampleOutput")->setPlainText("Case 1: 4\nCase 2: stuck\n");
            QVERIFY(verdict().startsWith("✓"));
            QVERIFY(dialog.findChild<QListWidget*>("readings")->item(0)->text().contains("= costs 3"));
            auto* meaning = dialog.findChild<QComboBox*>("symbol-=");
            emit meaning->activated(meaning->findText("Wall"));
            QVERIFY(verdict().startsWith("✗"));
            emit meaning->activated(meaning->findText("Slow ground"));
            QVERIFY(verdict().startsWith("✓"));
            dialog.findChild<QSpinBox*>("number1Most")->setValue(2);
            QVERIFY(verdict().contains("The sample breaks a range"));
            dialog.findChild<QSpinBox*>("number1Most")->setValue(40);
            QVERIFY(verdict().startsWith("✓"));
            app.responder.expectFileDialog(path);
            dialog.accept();
        });
        app.trigger("new-problem");
        QCOMPARE(loadProblem(path)->ranges.at("columns").most, 40);
        QCOMPARE(app.solved().answer.score, (Score{0, 4}));
        QCOMPARE(judgeOutput(app.workspace.document.cases(), *loadProblem(path)),
                 "Case 1: 4\nCase 2: stuck\n");
    }

    void everyExampleButOneHasARoute() {
        Driver app;
        app.trigger("examples");
        for (const LevelPointer& map : app.workspace.document.cases())
            QVERIFY2((solve(*map).status == Status::Solved) == (map->name != "No way through"),
                     map->name.c_str());
    }
};

QTEST_MAIN(PiecesTest)
#include "pieces_test.moc"
