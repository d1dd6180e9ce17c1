#include "tests/support/cli_run.h"
#include "tests/support/editor_driver.h"
#include "ui/dialogs/piece_presets.h"
#include "ui/render/layers.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

const QByteArray maze = "%%%%%\n%PoE%\n%   %\n%%%%%\n";

QString openTower(Driver& app) {
    for (const QString name : {"tower.tsx", "tower.png"})
        writeFile(app.home.path(name), readBytes(dataFile("foreign/" + name)));
    return app.open("tower.tmx", readBytes(dataFile("foreign/tower.tmx")));
}

void saveAsDocument(Driver& app) {
    app.responder.expectAndPress("Save as .dunzou…");
    app.responder.expectFileDialog(app.home.path("tower.dunzou"));
    app.trigger("save");
}

QStringList tableOf(const Driver& app) {
    const auto& table = app.find<QTableView>("meaningList");
    QStringList rows;
    for (int row = 0; row < table.model()->rowCount(); ++row)
        rows << cellText(table, row) + ' ' + cellText(table, row, 1) + ' ' + cellText(table, row, 2);
    return rows;
}

void chooseForSelected(const Driver& app, const QString& meaning) {
    auto& menu = app.find<QMenu>("meaningMenu");
    emit menu.aboutToShow();
    const QList<QAction*> actions = menu.findChildren<QAction*>();
    const auto action = std::ranges::find(actions, meaning, &QAction::text);
    QVERIFY(action != actions.end());
    (*action)->trigger();
}

void choose(const Driver& app, const QString& symbol, const QString& meaning) {
    app.find<QTableView>("meaningList")
        .selectRow(static_cast<int>(tableOf(app).indexOf(QRegularExpression(symbol + " .*"))));
    chooseForSelected(app, meaning);
}

QImage drawn(Picture picture, int cellSize) {
    picture.route = nullptr;
    QImage image(areaOf(picture.map->size()).size() * cellSize, QImage::Format_RGB32);
    QPainter painter(&image);
    paintAllLayers({painter, Theme::light(), {}, static_cast<double>(cellSize), areaOf(picture.map->size())},
                   picture);
    painter.end();
    return image;
}

} // namespace

class ForeignTest : public QObject {
    Q_OBJECT

private slots:
    void theRouteFollowsEachChoiceAndTheFileStaysSaved() {
        Driver app;
        app.open("a.lay", maze);
        QVERIFY(app.find<QTableView>("meaningList").isVisible());
        QCOMPARE(tableOf(app),
                 QStringList({"% 14 Wall?", "a space 3 Floor?", "P 1 Start?", "o 1 Floor?", "E 1 Goal?"}));
        QCOMPARE(app.solved().answer.score.seconds, 2);
        choose(app, "o", "Wall");
        QCOMPARE(app.solved().answer.score.seconds, 4);
        QVERIFY(!app.workspace.document.isModified());
        app.trigger("undo");
        QCOMPARE(app.solved().answer.score.seconds, 2);
        QCOMPARE(tableOf(app)[3], "o 1 Floor?");
        QVERIFY(!app.workspace.document.isModified());
    }

    void anAnswerIsProvisionalUntilItsGuessesAreConfirmed() {
        Driver app;
        const QString path = app.open("a.lay", maze);
        app.solved();
        QCOMPARE(app.label("headline"), "0 damage · 2 s (provisional)");
        QVERIFY(!app.find<QLabel>("headline").font().bold());
        app.clickOn(app.find<QPushButton>("confirmGuesses"));
        app.solved();
        QCOMPARE(app.label("headline"), "0 damage · 2 s");
        QVERIFY(app.find<QLabel>("headline").font().bold() && !app.workspace.document.isModified());

        QVERIFY(app.window.files().open(path));
        QVERIFY(!app.workspace.document.isProvisional());
        app.open("b.lay", "%%%%%\n%Po E\n");
        QVERIFY(app.workspace.document.isProvisional());
    }

    void whatTheFileComesToStateBeatsAConfirmedGuess() {
        Driver app;
        const QString path = openTower(app);
        app.clickOn(app.find<QPushButton>("confirmGuesses"));
        const QString tileset = app.home.path("tower.tsx");
        writeFile(tileset, readBytes(tileset).replace("</tileset>", "<tile id='3' type='wall'/></tileset>"));
        QVERIFY(waitFor(app.window.files().links(), &LinkFollower::followed));
        QCOMPARE(app.rows(), ".#../.#../.#..");
        QVERIFY(!app.workspace.document.isProvisional());
    }

    void thereIsNoAnswerUntilUnknownSymbolsHaveMeanings() {
        Driver app;
        app.open("a.xsb", readBytes(dataFile("faults/sokoban.xsb")));
        app.solved();
        QCOMPARE(app.label("headline"), "No answer yet");
        QCOMPARE(tableOf(app).first(), "$ 2 No meaning");
        QCOMPARE(app.workspace.overlays.picture().unexplained->size(), 2U);
        QVERIFY(!app.find<QPushButton>("confirmGuesses").isEnabled());
        choose(app, "\\$", "Wall");
        QCOMPARE(app.solved().answer.status, Status::Solved);
        QVERIFY(app.label("headline").endsWith("(provisional)"));
        QVERIFY(app.workspace.overlays.picture().unexplained->empty());
    }

    void anExportNeverReplacesTheTilesetsPicture() {
        Driver app;
        const QString path = openTower(app);
        const QString picture = app.home.path("tower.png");
        const QByteArray before = readBytes(picture);
        const CliRun run = runProgram(DUNZOU_EDITOR, {"--export", picture, path, "--piece", "other=floor"});
        QVERIFY2(run.exitCode == 2 && run.err.contains("one of the input files"), qPrintable(run.err));

        app.responder.expect([](QDialog& dialog) { dialog.accept(); });
        app.responder.expect([&](QDialog& dialog) {
            static_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(picture);
            dialog.accept();
        });
        app.responder.expectAndPress("OK");
        app.trigger("export");
        QVERIFY(app.responder.lastText().contains("one of the input files"));
        QCOMPARE(readBytes(picture), before);
    }

    void choicesAreRememberedForTheNextSuchFile() {
        Driver app;
        app.open("a.lay", maze);
        app.responder.expectAndPress("Add");
        choose(app, "o", piecePresets().back().title + "…");
        const Piece added = app.map().pieceAt({1, 2});
        QVERIFY(added != Piece());
        app.open("b.lay", "%%%%%\n%Po E\n");
        QCOMPARE(app.map().pieceAt({1, 2}), added);
        app.open("c.txt", "+-+-+\n|So G\n");
        QCOMPARE(app.rows(), "#####/#....");
    }

    void paintingOutlastsAChoiceAndIsSavedInTheFilesOwnSymbols() {
        Driver app;
        const QString path = app.open("a.lay", maze);
        app.click({2, 2});
        choose(app, "o", "Monster, 2 HP");
        QCOMPARE(app.rows(), "#####/#.2.#/#.#.#/#####");
        QVERIFY(app.workspace.document.isModified());
        app.keys("Ctrl+S");
        QCOMPARE(readBytes(path), "%%%%%\n%PoE%\n% % %\n%%%%%\n");
    }

    void aGridInOurSymbolsCanBeReadAsAnothersAndStaysSo() {
        Driver app;
        const QString path = writeFile(app.home.path("digits.txt"), "121\n111\n");
        app.responder.expectFileDialog(path);
        app.trigger("open-symbols");
        choose(app, "2", "Wall");
        QVERIFY(app.window.files().open(path));
        QCOMPARE(app.rows(), ".#./...");
    }

    void tilesAndLayersAreChosenInTheSameTable() {
        Driver app;
        openTower(app);
        QCOMPARE(tableOf(app), QStringList({"1 12 Floor?", "4 1 Decoration?", "start 1 Start", "Goal 1 Goal",
                                            "2 1 Wall", "3 1 Wall"}));
        app.workspace.state.setSelection({1, 2, 1, 1});
        chooseForSelected(app, "Wall");
        QCOMPARE(app.solved().answer.status, Status::Unreachable);
        app.find<QListWidget>("layerList")
            .findItems("Upper/Stone", Qt::MatchExactly)
            .first()
            ->setCheckState(Qt::Unchecked);
        QVERIFY(waitFor(app.workspace.document, &Document::casesChanged));
        QCOMPARE(app.rows(), "..../..../.#..");
    }

    void theArtLiesUnderTheMapAndCanBeDimmedOrHidden() {
        Driver app;
        openTower(app);
        const auto shown = [&] { return drawn(app.workspace.overlays.picture(), 32); };
        const QPoint moss(48, 80);
        QCOMPARE(shown().pixelColor(moss), QColor(0x20A040));
        // The third tile is blue and then red, but stands flipped.
        QVERIFY(shown().pixelColor(40, 48).red() > shown().pixelColor(56, 48).red() + 50);
        app.trigger("dim-art");
        QVERIFY(shown().pixelColor(moss).lightness() > 180 &&
                shown().pixelColor(moss) != Theme::light().floor);
        app.trigger("art");
        QCOMPARE(shown().pixelColor(moss), Theme::light().floor);
    }

    void theArtOfALargeMapIsTheSameFromNearAndAfar() {
        Driver app;
        openTower(app);
        for (const int columns : {300, 600}) {
            app.open(
                "long.tmx",
                QString(
                    "<map width='%1' height='1' tilewidth='8' tileheight='8'><tileset source='tower.tsx'/>"
                    "<layer><data encoding='csv'>%2 4,4,4,1,1,1</data></layer></map>")
                    .arg(columns)
                    .arg(QString("1,").repeated(columns - 6))
                    .toUtf8());
            for (const int cellSize : {1, 8, 24}) {
                const QImage image = drawn(app.workspace.overlays.picture(), cellSize);
                QVERIFY(image.pixelColor((columns - 5) * cellSize + cellSize / 2, cellSize / 2).red() <
                            0x80 ||
                        cellSize == 1);
                QCOMPARE(image.pixelColor(99 * cellSize + cellSize / 2, cellSize / 2), QColor(0xD8C080));
            }
        }
    }

    void eachSaveInTiledUpdatesTheRouteWithMeaningsAndEditsKept() {
        Driver app;
        const QString path = openTower(app);
        choose(app, "4", "Monster, 5 HP");
        app.click({2, 3});
        writeFile(path, readBytes(path).replace(">1,1,1,1,1,1,1,1,", ">1,1,4,1,1,1,1,1, "));
        QVERIFY(waitFor(app.window.files().links(), &LinkFollower::followed));
        QCOMPARE(app.rows(), ".#5./.#../.5.#");
        QCOMPARE(app.solved().answer.score.seconds, 12);

        const QString tileset = app.home.path("tower.tsx");
        writeFile(tileset, readBytes(tileset).replace("true", "false"));
        QVERIFY(waitFor(app.window.files().links(), &LinkFollower::followed));
        QCOMPARE(app.rows(), "..5./.#../.5.#");
    }

    void aSavedLevelKeepsItsArtAndFollowsTiledWithItsHistory() {
        Driver app;
        const QString map = openTower(app);
        choose(app, "4", "Monster, 5 HP");
        app.click({2, 3});
        saveAsDocument(app);
        QVERIFY(app.window.files().open(app.home.path("tower.dunzou")));
        QCOMPARE(app.rows(), ".#../.#../.5.#");
        QVERIFY(app.workspace.overlays.picture().art);

        app.click({1, 3});
        writeFile(map, readBytes(map).replace(">1,1,1,1,1,1,1,1,", ">1,1,4,1,1,1,1,1, "));
        QVERIFY(waitFor(app.window.files().links(), &LinkFollower::followed));
        QCOMPARE(app.rows(), ".#5./.#.#/.5.#");
        app.trigger("undo");
        QCOMPARE(app.rows(), ".#../.#.#/.5.#");
        app.trigger("undo");
        QCOMPARE(app.rows(), ".#../.#../.5.#");
        QVERIFY(!app.workspace.document.isModified());

        // A new edit ends the walk through the history, and the level catches up with its map.
        QSignalSpy followed(&app.window.files().links(), &LinkFollower::followed);
        app.click({2, 0});
        QVERIFY(followed.count() > 0 || followed.wait(patience));
        QCOMPARE(app.rows(), ".#5./.#../#5.#");
    }

    void aCampaignHoldsManyLinkedLevels() {
        Driver app;
        const QString first = openTower(app);
        const QString second = writeFile(app.home.path("keep.tmx"), readBytes(first));
        app.responder.expectFileDialog(second);
        app.trigger("add-levels");
        QCOMPARE(app.map().name, "keep");
        saveAsDocument(app);
        QVERIFY(app.window.files().open(app.home.path("tower.dunzou")));

        writeFile(second, readBytes(second).replace(">1,1,1,1,1,1,1,1,", ">1,1,2,1,1,1,1,1, "));
        QVERIFY(waitFor(app.window.files().links(), &LinkFollower::followed));
        QCOMPARE(app.rows(), ".#../.#../....");
        QVERIFY(!app.workspace.document.isModified());
        app.workspace.document.setCurrentIndex(1);
        QCOMPARE(app.rows(), ".##./.#../....");
        while (!app.workspace.overlays.picture().art)
            QVERIFY(waitFor(app.workspace.overlays, &Overlays::changed));
        QCOMPARE(app.workspace.overlays.picture().art->map(), app.workspace.document.import()->source->tiled);
    }

    void aMissingMapIsNamedAndCanBeLocated() {
        Driver app;
        const QString map = openTower(app);
        app.click({2, 3});
        saveAsDocument(app);
        const QString moved = writeFile(app.home.path("moved.tmx"),
                                        readBytes(map).replace(">1,1,1,1,1,1,1,1,", ">1,1,2,1,1,1,1,1, "));
        QVERIFY(app.window.files().openUntitled(casesOf({Level::blank({2, 2})}), dunzouFormat()) &&
                QFile::remove(map));
        QVERIFY(app.window.files().open(app.home.path("tower.dunzou")));
        QCOMPARE(app.rows(), ".#../.#../...#");
        QVERIFY(app.label("note").contains("tower.tmx cannot be read"));
        QVERIFY(app.label("linkStatus").contains("tower.tmx cannot be read"));

        app.responder.expectFileDialog(moved);
        app.trigger("locate-map");
        QVERIFY(waitFor(app.window.files().links(), &LinkFollower::followed));
        QCOMPARE(app.rows(), ".##./.#../...#");
        QCOMPARE(app.label("linkStatus"), "This level follows moved.tmx.");
        QVERIFY(app.workspace.document.isModified());

        app.trigger("unlink-map");
        QVERIFY(!app.map().source && !app.find<QWidget>("meanings").isVisible());
    }

    void aTilesetThatComesBackIsFollowed() {
        Driver app;
        openTower(app);
        saveAsDocument(app);
        const QString tileset = app.home.path("tower.tsx");
        const QByteArray bytes = readBytes(tileset);
        QVERIFY(QFile::remove(tileset) && app.window.files().open(app.home.path("tower.dunzou")));
        QVERIFY(!app.workspace.document.import());
        writeFile(tileset, bytes);
        while (!app.workspace.document.import())
            QVERIFY(waitFor(app.window.files().links(), &LinkFollower::followed));
        QCOMPARE(app.rows(), ".#../.#../....");
    }

    void aResizedLevelSaysThatItsLinkIsGone() {
        Driver app;
        openTower(app);
        app.trigger("transpose");
        QVERIFY(app.label("note").contains("no longer follows tower.tmx"));
        saveAsDocument(app);
        QVERIFY(!readBytes(app.home.path("tower.dunzou")).contains("tower.tmx"));
    }

    void aDesignersMapIsNeverOverwritten() {
        Driver app;
        const QString path = openTower(app);
        const QByteArray before = readBytes(path);
        app.click({2, 3});
        app.responder.expectAndPress("Save as .dunzou…");
        app.responder.expectFileDialog(app.home.path("tower.dunzou"));
        app.keys("Ctrl+S");
        QVERIFY(!app.workspace.document.isModified());
        app.responder.expectAndPress("OK");
        Destination theirs(path);
        QVERIFY(!app.window.files().mayReplace(theirs));
        QCOMPARE(readBytes(path), before);
    }

    void anExportComesBackAndSavesInPlace() {
        Driver app;
        app.open("a.txt", "$C!\n.9.\n");
        const Level level = app.map();
        const QString path = app.home.path("a.tmj");
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentText(tmjFormat()->title());
            dialog.accept();
        });
        app.responder.expectFileDialog(path);
        app.trigger("export");
        QVERIFY(readBytes(path).contains("dunzou-route"));
        QCOMPARE(QImage(path + ".png").size(), QSize(256, 64));
        QVERIFY(app.window.files().open(path));
        QCOMPARE(app.map(), level);
        app.click({1, 0});
        app.keys("Ctrl+S");
        QCOMPARE(rowsOf(*readMapFile(path).file.cases.front()), ".C./#9.");
    }
};

QTEST_MAIN(ForeignTest)
#include "foreign_test.moc"
