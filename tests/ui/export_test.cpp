#include "solver/text/language.h"
#include "tests/support/editor_driver.h"
#include "ui/export/figure_files.h"

#include <QSvgRenderer>
#include <QtWidgets>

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
        const QByteArray svg = exportAs(app, "Figure as SVG", "a.svg");
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains("&lt;b&gt;&amp; — 5 damage · 5 s") && svg.contains("Damage on entering") &&
                !svg.contains("<image"));
        const QByteArray pdf = exportAs(app, "Figure as PDF", "a.pdf");
        QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));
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
        QCOMPARE(runWithoutDisplay({"--export", home.path("a.svg"), input, "--case", "11"}).first, 0);
        QVERIFY(readBytes(home.path("a.svg")).contains("Case 11 — 15 damage"));
        QCOMPARE(runWithoutDisplay({"--export", home.path("a.png"), input, "--case", "12"}).first, 2);
        QCOMPARE(runWithoutDisplay({"--export", home.path("a.gif"), input}).first, 2);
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
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
