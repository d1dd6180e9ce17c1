// Documents whose levels are linked to Tiled maps.

#include "solver/io/foreign/level_source.h"
#include "solver/io/tiled/tiled_format.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"
#include "tests/support/meanings.h"
#include "tests/support/printing.h"

#include <QTest>

using namespace dunzou;
using namespace dunzou::test;

namespace {

/// A folder with a Tiled map in `maps`, and a document in `levels` that is linked to it.
class Project {
public:
    explicit Project(const std::function<void(Level&)>& edit = [](Level&) {}) {
        QDir(path("")).mkdir("maps");
        QDir(path("")).mkdir("levels");
        for (const QString name : {"tower.tmx", "tower.tsx", "tower.png"})
            writeFile(path("maps/" + name), readBytes(dataFile("foreign/" + name)));
        replace("maps/tower.tmx", "</objectgroup>", R"(<object type="Archer" x="28" y="20"/></objectgroup>)");
        saved = *readMapFile(path("maps/tower.tmx"), guessing()).file.cases.front();
        saved.source = sourceWith(importOf(saved)->confirmed(), saved);
        edit(saved);
        writeMapFile(document(), casesOf({saved}), dunzouFormat());
    }

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    [[nodiscard]] QString document() const { return path("levels/a.dunzou"); }
    [[nodiscard]] Level reopened() const { return *readMapFile(document()).file.cases.at(0); }

    void replace(const QString& name, const QByteArray& before, const QByteArray& after) const {
        if (!readBytes(path(name)).contains(before))
            qFatal("%s lacks %s", qPrintable(name), before.data());
        writeFile(path(name), readBytes(path(name)).replace(before, after));
    }

    void addWallInTiled() const { replace("maps/tower.tmx", ">1,1,1,1,1,1,1,1,", ">1,1,2,1,1,1,1,1, "); }

    Level saved;

private:
    QTemporaryDir folder_;
};

Level withoutSource(Level level) {
    level.source = nullptr;
    return level;
}

void editEverything(Level& level) {
    level.cells[{0, 1}] = '7';
    level.cells[{1, 1}] = '.';
    level.goal = Position{2, 0};
    level.start.reset();
    level.guards.push_back({'C', {{1, 2}}});
    level.rules.objective = Objective::Fastest;
    Piece archer = level.legend['D'];
    archer.tower->range = 5;
    level.legend = level.legend.with('D', archer);
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelReopensAsItWasSaved() {
        const Project project(editEverything);
        QVERIFY(readBytes(project.document()).contains(R"("map": "../maps/tower.tmx")"));
        QVERIFY(readMapFile(project.document()).file.notes.empty());
        QCOMPARE(project.reopened().cells[(Position{2, 3})], 'D');
        QCOMPARE(withoutSource(project.reopened()), withoutSource(project.saved));
        QVERIFY(importOf(project.reopened())->source->tiled);
    }

    void aSavedDocumentOfVersionThreeOpens() {
        const ReadResult result = readMapFile(dataFile("versions/version-3-linked.dunzou"));
        QVERIFY(result.file.notes.empty() && importOf(*result.file.cases.at(0)));
        QCOMPARE(rowsOf(*result.file.cases[0]), ".#7./.#../.5..");
    }

    void itFollowsWhatTiledSavedMeanwhile() {
        const Project project(editEverything);
        project.addWallInTiled();
        Level expected = withoutSource(project.saved);
        expected.cells[{0, 2}] = '#';
        QCOMPARE(withoutSource(project.reopened()), expected);
    }

    void theLinkOutlastsAMoveOfTheWholeFolder() {
        const Project project;
        project.addWallInTiled();
        const QTemporaryDir elsewhere;
        QVERIFY(QDir().rename(project.path("maps"), elsewhere.filePath("maps")) &&
                QDir().rename(project.path("levels"), elsewhere.filePath("levels")));
        QCOMPARE(
            readMapFile(elsewhere.filePath("levels/a.dunzou")).file.cases.front()->cells[(Position{0, 2})],
            '#');
    }

    void withoutItsMapTheLevelOpensWholeAndKeepsItsLink_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "maps/tower.tmx" << QByteArray() << "not found";
        QTest::newRow("cut off") << "maps/tower.tmx" << QByteArray("<map width='4' height='3'><lay")
                                 << "tower.tmx cannot be read";
        QTest::newRow("no map") << "maps/tower.tmx" << QByteArray("$.!\n") << "no Tiled map";
        QTest::newRow("no tileset") << "maps/tower.tsx" << QByteArray() << "tower.tsx";
    }

    void withoutItsMapTheLevelOpensWholeAndKeepsItsLink() {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const Project project(editEverything);
        const QByteArray document = readBytes(project.document());
        QVERIFY(QFile::rename(project.path(file), project.path("aside")));
        if (!content.isEmpty())
            writeFile(project.path(file), content);

        const ReadResult result = readMapFile(project.document());
        QCOMPARE(withoutSource(*result.file.cases.at(0)), withoutSource(project.saved));
        QVERIFY2(result.file.notes.at(0).message.contains(cause), qPrintable(result.file.notes[0].message));
        writeMapFile(project.document(), result.file.cases, dunzouFormat());
        QCOMPARE(readBytes(project.document()), document);
    }

    void aLevelWithGuessesOpensWholeWithoutItsTileset() {
        const Project project;
        const Cases guessed = readMapFile(project.path("maps/tower.tmx"), guessing()).file.cases;
        writeMapFile(project.document(), guessed, dunzouFormat());
        QVERIFY(QFile::remove(project.path("maps/tower.tsx")));
        QCOMPARE(withoutSource(project.reopened()), withoutSource(*guessed.front()));
        QVERIFY(isProvisional(project.reopened()));
    }

    void aLinkToAnotherComputerIsNotFollowed() {
        const Project project;
        project.replace("levels/a.dunzou", "../maps/tower.tmx", "file:../maps/tower.tmx");
        const ReadResult result = readMapFile(project.document());
        QVERIFY(result.file.cases.at(0)->source->files.empty() && !importOf(*result.file.cases[0]));
        QVERIFY(writeMaps(result.file.cases, dunzouFormat(), {.folder = project.path("")})
                    .find("\"file:../maps/tower.tmx\"") != std::string::npos);
    }

    void aDamagedLinkIsRefusedAtItsPlace() {
        const Project project(editEverything);
        project.replace("levels/a.dunzou", "[0, 1, 1]", "[0, 3, 2]");
        const ReadResult result = readMapFile(project.document());
        QVERIFY(result.error && result.error->place.line > 1);
        QCOMPARE(result.error->message, "the painted cells leave the map");
    }

    void aDamagedDocumentIsNotTakenForTheMapThatItLinks() {
        const Project project;
        project.replace("levels/a.dunzou", R"("dunzou")", R"("Dunzou")");
        QCOMPARE(readMapFile(project.document()).error->message, R"(expected "dunzou")");
    }

    void aNewGuessMakesTheAnswerProvisional() {
        const Project project;
        QVERIFY(!cli({"solve", project.document(), "--json"}).out.contains("provisional"));
        project.replace("maps/tower.tmx", "</objectgroup>",
                        R"(<object type="chest" x="4" y="20"/></objectgroup>)");
        const CliRun run = cli({"solve", project.document(), "--json"});
        QVERIFY(run.out.contains(R"("provisional": true)") && run.err.contains("provisional"));
    }

    void theCommandLineLinksOnlyWhenAsked() {
        const Project project;
        const QStringList convert{"convert", project.path("maps/tower.tmx"),
                                  "--piece", "4=5",
                                  "--piece", "other=floor",
                                  "--to",    "dunzou",
                                  "-o",      project.document()};
        QCOMPARE(cli(convert).exitCode, 0);
        const Level frozen = project.reopened();
        QVERIFY(!frozen.source);
        QCOMPARE(cli(convert + QStringList{"--link"}).exitCode, 0);
        QCOMPARE(withoutSource(project.reopened()), frozen);
        project.addWallInTiled();
        QCOMPARE(project.reopened().cells[(Position{0, 2})], '#');
        QVERIFY(cli({"convert", project.document(), "--to", "dunzou", "-o", project.path("maps/tower.tsx")})
                    .err.contains("one of the input files"));
    }
};

QTEST_GUILESS_MAIN(LinksTest)
#include "links_test.moc"
