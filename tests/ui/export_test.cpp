#include "solver/judge/generate.h"
#include "solver/search/solve.h"
#include "solver/text/language.h"
#include "tests/support/cli_run.h"
#include "tests/support/editor_driver.h"
#include "ui/export/figure_files.h"
#include "ui/export/gif.h"
#include "ui/export/handout_rules.h"
#include "ui/render/icons.h"
#include "ui/render/stills.h"

#include <QtWidgets>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

Level sample() {
    Level map = Level::fromRows({"$.2!", "##E#"});
    map.name = "<b>&";
    return map;
}

QByteArray exportAs(Driver& app, const QString& kind, const QString& name) {
    app.responder.expect([kind](QDialog& dialog) {
        dialog.findChild<QComboBox*>()->setCurrentText(kind);
        dialog.accept();
    });
    app.responder.expectFileDialog(app.home.path(name));
    app.keys("Ctrl+E");
    return QFile::exists(app.home.path(name)) ? readBytes(app.home.path(name)) : QByteArray();
}

bool holdsColour(const QImage& image, const QColor& colour) {
    const QImage plain = image.convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(plain.constBits());
    return std::count(pixels, pixels + plain.width() * plain.height(), colour.rgb()) > 20;
}

struct Frame {
    QImage image;
    int delay;
};

/// By Qt's own decoder.
std::vector<Frame> framesOf(QByteArray gif) {
    QBuffer buffer(&gif);
    QImageReader reader(&buffer, "gif");
    std::vector<Frame> frames;
    for (QImage image; reader.read(&image);)
        frames.push_back({image.convertToFormat(QImage::Format_RGB32), reader.nextImageDelay()});
    return reader.loopCount() == -1 ? frames : std::vector<Frame>();
}

std::pair<int, QString> runWithoutDisplay(const QStringList& arguments) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("DUNZOU_LANGUAGE", "en");
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(DUNZOU_EDITOR, arguments);
    process.waitForFinished(patience);
    return {process.exitCode(), process.readAll()};
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aFigureHasTheOverlaysNowShown() {
        Driver app(sample());
        QVERIFY(holdsColour(QImage::fromData(exportAs(app, "Figure as PNG", "a.png")), Theme::light().route));
        app.keys("Ctrl+1 Ctrl+Shift+E");
        const QImage copied = QGuiApplication::clipboard()->image();
        QVERIFY(holdsColour(copied, Theme::light().wall));
        QVERIFY(!holdsColour(copied, Theme::light().route));
    }

    void svgAndPdfAreTrueVectors() {
        Driver app(sample());
        const QByteArray pdf = exportAs(app, "Figure as PDF", "a.pdf");
        QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));
#ifdef QT_SVG_LIB
        const QByteArray svg = exportAs(app, "Figure as SVG", "a.svg");
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains("&lt;b&gt;&amp; — 5 damage · 5 s") && svg.contains("Damage on entering") &&
                !svg.contains("<image"));
#endif
    }

    void everyIconIsDrawnInTheColourOfText() {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(files.size() > 30);
        for (const QFileInfo& file : files) {
            const QImage image = icon(file.baseName()).pixmap(60).toImage();
            QVERIFY2(holdsColour(image, Theme::of(QGuiApplication::palette()).ink),
                     qPrintable(file.baseName()));
            QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
        }
        QVERIFY(holdsColour(applicationIcon().pixmap(128).toImage(), QColor(0x1560D8)));
    }

    void theCommandLineDrawsAsTheEditorDoes() {
        const QTemporaryDir folder;
        const QByteArray input = "1\n2 3\n$.A\n#.!\n";
        const LevelPointer map = readMaps(viewOf(input)).file.cases.at(0);
        QCOMPARE(cli({"convert", "--to", "tmx", "-o", folder.filePath("a.tmx")}, input).exitCode, 0);
        QCOMPARE(QImage(folder.filePath("a.tmx.png")), QImage::fromData(drawTiles(map->legend).sheet));
        QCOMPARE(cli({"generate", "--format", "hdu3442", "--seed", "1", "--for", "luogu", "--pack",
                      folder.filePath("p.zip"), "--sample", writeFile(folder.filePath("a.in"), input)})
                     .exitCode,
                 0);
        const QImage figure(folder.filePath("p-sample.png"));
        QCOMPARE(figure, QImage::fromData(drawSample(map)));
        QVERIFY(holdsColour(figure, Theme::light().route) && holdsColour(figure, Theme::light().wall));
    }

    void theTimelineIsExportedThreeWays() {
        Driver app(sample());
        QCOMPARE(exportAs(app, "Timeline as PDF, a page a second", "a.pdf").count("/Type /Page\n"), 6);
        exportAs(app, "Timeline as numbered PNG frames", "walk.png");
        QCOMPARE(QDir(app.home.path("")).entryList({"walk-*.png"}).size(), 6);
        QVERIFY(QImage(app.home.path("walk-0001.png")) != QImage(app.home.path("walk-0005.png")));
        QCOMPARE(
            exportAs(app, "Timeline as CSV", "a.csv"),
            "second,event,row,column,source_row,source_column,amount,damage_so_far\n1,move,0,1,0,0,0,0\n"
            "2,move,0,2,0,1,0,0\n2,hit,0,2,1,2,5,5\n3,fight,0,2,0,2,1,5\n4,fight,0,2,0,2,0,5\n5,move,0,3,0,2,0,5\n");
    }

    void aGifGivesFlatColoursBackExactly() {
        Random random(1);
        // Noise fills the table of codes many times over, and the sizes end it at every width.
        for (int round = 0; round < 60; ++round) {
            const int colours = random.pick(std::array{1, 2, 3, 4, 7, 8, 16, 100, 216});
            QImage image(1 + 3 * round, random.between(1, 150), QImage::Format_RGB32);
            image.fill(Qt::white);
            std::vector<QImage> stills;
            GifWriter gif;
            for (const int percentChanged : {100, 30, 0, 1}) {
                for (const auto [y, x] : Positions({image.height(), image.width()})) {
                    if (const int colour = random.between(0, colours - 1); random.chance(percentChanged))
                        image.setPixel(x, y, qRgb(colour % 6 * 51, colour / 6 % 6 * 51, colour / 36 * 51));
                }
                gif.add(stills.emplace_back(image), std::chrono::milliseconds(50));
            }
            QVERIFY(std::ranges::equal(framesOf(gif.finish()), stills, {}, &Frame::image));
        }
    }

    void theTimelineAndASearchAreAnimated() {
        Driver app(sample());
        const std::vector<Frame> walk = framesOf(exportAs(app, "Timeline as animated GIF", "a.gif"));
        QCOMPARE(walk.size(), 16U);
        QVERIFY(walk.back().delay >= 2000 && walk.front().delay < 200 && walk[0].image != walk[1].image);
        QVERIFY(holdsColour(walk.back().image, Theme::light().route));

        app.keys("Ctrl+F");
        const std::vector<Frame> search = framesOf(exportAs(app, "Search as animated GIF", "b.gif"));
        QCOMPARE(search.size(), 5U);
        QVERIFY(search.front().image != search.back().image &&
                holdsColour(search.back().image, Theme::light().found));
        if (!canWriteSvg())
            return;
        app.find<QComboBox>("secondSearch").setCurrentText("A*");
        const QByteArray svg = exportAs(app, "Figure as SVG", "c.svg");
        QVERIFY(svg.contains(">Breadth-first<") && svg.contains(">A*<") && svg.contains("answers 5 damage"));
    }

    void aLongRunIsThinnedOutAndStaysSmall() {
        const Home home;
        Random random(1);
        const QString input = writeFile(
            home.path("a.in"),
            writeMaps(generate({hdu1026(), Style::Snake, Size{20, 20}}, random), hdu1026()).c_str());
        for (const QStringList& search : {QStringList(), QStringList{"--search", "astar"}}) {
            QCOMPARE(runWithoutDisplay(QStringList{"--export", home.path("a.gif"), input} + search).first, 0);
            const QByteArray gif = readBytes(home.path("a.gif"));
            QCOMPARE(framesOf(gif).size(), 151U);
            QVERIFY2(gif.size() < 700'000, QByteArray::number(gif.size()));
        }
        QCOMPARE(runWithoutDisplay({"--export", home.path("a.png"), input, "--search", "dfs"}).first, 2);
    }

    void aHandoutHasSeveralMapsToAPageAndThenTheAnswers() {
        Driver app(sample());
        app.window.files().addCases(Cases(8, app.workspace.document.shown()));
        const QByteArray pdf = exportAs(app, "Handout of all maps, on A4", "a.pdf");
        QCOMPARE(pdf.count("/Type /Page\n"), 2);
        QVERIFY(pdf.contains("/MediaBox [0 0 595") && !pdf.contains("/Subtype /Image"));
        const QString input = dataFile("cases/hdu3442.in");
        QCOMPARE(runWithoutDisplay({"--export", app.home.path("b.pdf"), input, "--case", "all"}).first, 0);
        QVERIFY(readBytes(app.home.path("b.pdf")).count("/Type /Page\n") >= 2);
        QCOMPARE(runWithoutDisplay({"--export", app.home.path("b.png"), input, "--case", "all"}).first, 2);
    }

    void sizesThatCannotBeDrawnAreRefused() {
        const Home home;
        const Figure large({.map = std::make_shared<const Level>(Level::blank({2048, 2048}))}, {});
        QVERIFY_THROWS_EXCEPTION(ExportError, writeFigure(large, home.path("a.png"), 16));
        QVERIFY_THROWS_EXCEPTION(ExportError, writeFigure(large, home.path("a.svg"), 1));
        QVERIFY_THROWS_EXCEPTION(ExportError, writeFrames(large, {nullptr, 50'000}, home.path("a.png"), 1));
        QVERIFY(QDir(home.path("")).entryList({"a*"}).isEmpty());
    }

    void theProgramExportsWithNoDisplay() {
        const Home home;
        const QString input = dataFile("cases/hdu3442.in");
        QCOMPARE(runWithoutDisplay({"--export", home.path("a.svg"), input, "--case", "11"}).first,
                 canWriteSvg() ? 0 : 2);
        QVERIFY(!canWriteSvg() || readBytes(home.path("a.svg")).contains("Case 11 — 15 damage"));
        QCOMPARE(runWithoutDisplay({"--export", home.path("a.png"), input, "--case", "12"}).first, 2);
        QCOMPARE(runWithoutDisplay({"--export", home.path("a.bmp"), input}).first, 2);
        QVERIFY(runWithoutDisplay({"--export", home.path("a.png"), input, "--scale", "999"})
                    .second.contains("cannot be drawn"));
        QVERIFY(runWithoutDisplay({"--help"}).second.contains("Examples:"));
        QVERIFY(runWithoutDisplay({"--version"}).second.startsWith("dunzou 1."));
    }

    void theWindowSpeaksChinese() {
        for (const auto& [language, headline] :
             {std::pair{"zh_CN", "伤害 5 · 5 秒"}, std::pair{"zh_TW", "傷害 5 · 5 秒"}}) {
            installLanguage(language);
            QCOMPARE(Driver(sample()).label("headline"), headline);
        }
        installLanguage("en");
    }

    void aPackageTakesTheCoachsCasesAndShowsWhatIsLeftToDo() {
        Driver app;
        app.open("mine.in", "2 2\n.1\n..\n2 3\n.9.\n..5\n");
        const QString path = app.home.path("princess.zip");
        QString report;
        app.responder.expect([&](QDialog& dialog) {
            dialog.findChild<QComboBox*>("judgeSystem")->setCurrentText("Luogu");
            dialog.findChild<QComboBox*>("ownCases")->setCurrentIndex(3);
            Responder::press(dialog, "Export…");
            report = dialog.findChild<QLabel*>("packageReport")->text();
            dialog.reject();
        });
        app.responder.expectFileDialog(path);
        app.trigger("export-package");
        QVERIFY2(report.contains("Special Judge"), qPrintable(report));
        QVERIFY(readBytes(app.home.path("princess-statement.md")).contains("```\n2 2\n.1\n..\n```"));
        QVERIFY(!QImage(app.home.path("princess-sample.png")).isNull());
        REQUIRE_PROGRAM("unzip");
        QVERIFY(runProgram("unzip", {"-p", path, "*.in"}).out.contains("2 3\n.9.\n..5\n"));
    }

    void aHandoutStatesTheRulesThatItsAnswersFollow() {
        const Cases cases = readMaps("1\n1 7\n2 1 1 1 1 1 3\n", {.format = shipped("hdu1072")}).file.cases;
        QCOMPARE(solve(*cases.front()).status, Status::Unreachable);
        QVERIFY(commonRulesOf(cases).join(' ').contains(
            "cannot be entered while the gauge is empty, even if it is a goal"));
        const QString task = taskOf(*cases.front(), handoutKeyOf(cases));
        QVERIFY2(task.contains("The gauge holds 5.") &&
                     task.contains("the goal's too: 1 s to enter, takes 1 from the gauge"),
                 qPrintable(task));
        QCOMPARE(commonRulesOf(casesOf({Level::fromRows({"$#!"})})).size(), 1);
    }

    void aFigureSaysThatItsHeatmapIsIncomplete() {
        if (thinning > 1)
            QSKIP("it fills the whole memory bound");
        Level hungry = *readMapFile(dataFile("faults/what-if-incomplete.dunzou")).file.cases.front();
        hungry.cells[{1, 0}] = '.';
        const auto map = std::make_shared<const Level>(hungry);
        const Figure figure({.map = map, .heat = searchedHeat(HeatKind::Arrival, Terrain::shared(map), {})},
                            {});
        QVERIFY(figure.picture().heat && figure.picture().heat->legend().title.startsWith("Incomplete"));
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
