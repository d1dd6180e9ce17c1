// The timeline, and the layers of the map.

#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"
#include "tests/support/editor_driver.h"
#include "tests/support/random_maps.h"
#include "ui/panels/scrubber.h"
#include "ui/render/badges.h"
#include "ui/render/layers.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

constexpr int side = 40;

Picture solvedPicture(const Level& map) {
    return analyse(std::make_shared<const Level>(map), {}).picture();
}

QImage imageOf(const Picture& picture) {
    const QRect cells = areaOf(picture.map->size());
    QImage image(cells.size() * side, QImage::Format_RGB32);
    QPainter painter(&image);
    paintAllLayers({painter, Theme::light(), {}, side, cells}, picture);
    return image;
}

int pixelsOf(const QColor& colour, const QImage& image, Position cell) {
    int count = 0;
    for (const auto [y, x] : Positions({side, side}))
        count += image.pixel(cell.column * side + x, cell.row * side + y) == colour.rgb() ? 1 : 0;
    return count;
}

QPoint pointAt(const Scrubber& scrubber, std::int64_t second) {
    return QPointF(scrubber.axis().xOf(second), scrubber.axis().area.bottom()).toPoint();
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void theTimelinePlaysStepsAndJumps() {
        Driver app(Level::fromRows({"$.2!", "##E#"}));
        auto& events = app.find<QTableView>("eventList");
        QTRY_VERIFY(events.isVisible());
        app.keys("Ctrl+L");
        QVERIFY(events.hasFocus());
        QCOMPARE(cellText(events, 2), "2 s: soldier at (1,2) hits for 5");
        QCOMPARE(cellText(events, 3), "3 s: fight the monster at (0,2), 1 HP left");
        app.clickRow(events, 3);
        QCOMPARE(app.workspace.overlays.picture().hero, QPointF(2, 0));
        app.keys("F6 , ,");
        QCOMPARE(app.label("clock"), "1 of 5 s · 0 of 5 damage");
        const auto& scrubber = app.find<Scrubber>();
        QCOMPARE(scrubber.width(), app.window.view().width());
        app.clickOn(scrubber, pointAt(scrubber, 4));
        QCOMPARE(app.workspace.playback.playhead(), 4);
        app.keys("K");
        while (app.workspace.playback.isPlaying())
            QVERIFY(waitFor(app.workspace.playback, &Playback::changed));
        QCOMPARE(app.workspace.overlays.picture().hero, QPointF(3, 0));
    }

    void pointingLinksTheTimelineAndTheMap() {
        Driver app(Level::fromRows({"$...!", "....."}));
        auto& scrubber = app.find<Scrubber>();
        app.hoverOn(scrubber, pointAt(scrubber, 3));
        QCOMPARE(app.workspace.overlays.picture().hero, QPointF(3, 0));
        QCOMPARE(app.label("clock"), "3 of 4 s");
        QCOMPARE(app.workspace.playback.playhead(), 0);

        app.hover({1, 2});
        QVERIFY(!app.workspace.overlays.picture().hero);
        const auto colourAt = [&](std::int64_t second) {
            return scrubber.grab().toImage().pixel(pointAt(scrubber, second) - QPoint(2, 8));
        };
        const QRgb plain = colourAt(2);
        app.hover({0, 2});
        QVERIFY(colourAt(2) != plain && colourAt(3) == plain);
        QVERIFY(app.label("cellStatus").contains("on the route at 2 s"));
    }

    void theTimelineHasAnIconForEachFightHitKeyAndWait() {
        using Kind = DrawnRoute::Highlight::Kind;
        Level map =
            Level::fromRows({"$2Ck&!"}, Legend().with('k', {.key = true}).with('&', {.open = "0000000010"}));
        map.rules.wait = true;
        const Driver app(map);
        std::multiset<Kind> kinds;
        for (const TrackIcon& icon : app.find<Scrubber>().icons())
            kinds.insert(icon.highlight.kind);
        QVERIFY(kinds == (std::multiset{Kind::Hit, Kind::Fight, Kind::Landmark, Kind::Wait}));
    }

    void theTimelinesTotalIsTheHeadlines() {
        Driver app;
        app.window.files().openUntitled(
            readMaps("1 5\n00000\n", {.format = formatNamed("boj2206")}).file.cases, formatNamed("boj2206"));
        app.solved();
        QCOMPARE(app.label("headline"), "5 s");
        QVERIFY(app.label("clock").startsWith("0 of 5 s"));
    }

    void theTimelinesIconsKeepApartAndItsIndexMatchesAScan() {
        RandomMaps random(3);
        for (int round = 0; round < 60; ++round) {
            const Size size = random.size(round % 2 == 0 ? 150 : 6);
            const Picture picture = solvedPicture(round % 2 == 0 ? random.map(size) : random.level(size));
            if (!picture.route)
                continue;
            const DrawnRoute& route = *picture.route;
            double free = -1;
            for (const TrackIcon& icon : placeIcons(route, {{8, 0, 300, 40}, route.totalSeconds()}, 16)) {
                QVERIFY(icon.square.left() >= free && icon.square.right() <= 316);
                free = icon.square.right();
            }
            const auto& steps = route.timeline().steps();
            const Position cell = route.at(random.between(0, static_cast<int>(steps.size()) - 1));
            std::vector<std::int64_t> arrivals;
            for (std::size_t step = 0; step < steps.size(); ++step) {
                if (route.at(step) == cell && (step == 0 || route.at(step - 1) != cell))
                    arrivals.push_back(route.arrivalOf(step));
            }
            QVERIFY(std::ranges::equal(route.visitsOf(cell, steps.size()), arrivals, {}, &Range::least));
        }
    }

    void fireThreatAndReachDoNotMix() {
        const Theme& theme = Theme::light();
        Picture picture =
            solvedPicture(Level::fromRows({"*..$#!", "#E####"}, Legend().with('*', {.fire = true})));
        picture.setMoment(nullptr, 3);
        picture.gridLines = false;
        const QImage image = imageOf(picture);
        QVERIFY(pixelsOf(theme.heat[Heat::highest], image, {0, 1}) > side * side / 2);
        QVERIFY(pixelsOf(theme.fire, image, {0, 1}) > side);
        QVERIFY(pixelsOf(theme.reach, image, {0, 3}) > side);
        QCOMPARE(pixelsOf(theme.reach, image, {0, 5}), 0);
    }

    void wallsJoinIntoOneShape() {
        const QImage image = imageOf(solvedPicture(Level::fromRows({"....", ".##.", "...."})));
        const QRgb wall = Theme::light().wall.rgb();
        const int y = side * 3 / 2;
        QVERIFY(image.pixel(2 * side - 1, y) == wall && image.pixel(2 * side, y) == wall);
        QVERIFY(qGray(image.pixel(side, y)) < qGray(wall) &&
                qGray(image.pixel(3 * side - 1, y)) < qGray(wall));
    }

    void badgesCoverNeitherEachOtherNorAFrameNorANumber() {
        Picture picture = solvedPicture(Level::fromRows({"$5!", "#E#"}));
        picture.marks = {{{0, 1}, Mark::Style::Hint, "#12"}};
        QPainter painter;
        for (int cellSize = 20; cellSize <= 160; ++cellSize) {
            const Surface surface{
                painter, Theme::light(), {}, static_cast<double>(cellSize), areaOf(picture.map->size())};
            const Badges badges(surface, picture);
            const Badges::Cell& cell = badges.cells().at(0);
            const QRectF square = surface.rectOf(cell.at);
            const QRectF piece = cell.boxOfPiece(square);
            const QRectF number = piece.adjusted(0, piece.height() * 0.28, 0, piece.height() * -0.24);
            const double frame = frameWidthIn(square);
            const QRectF top = cell.top.text.isEmpty() ? QRectF() : cell.boxOfBadge(square, Qt::TopEdge);
            const QRectF bottom =
                cell.bottom.text.isEmpty() ? QRectF() : cell.boxOfBadge(square, Qt::BottomEdge);
            QCOMPARE(cell.top.text + cell.bottom.text, cellSize < 28 ? "" : cellSize < 48 ? "#12" : "#12−5");
            QVERIFY2(!top.intersects(bottom) && !top.intersects(number) && !bottom.intersects(number),
                     qPrintable(QString::number(cellSize)));
            QVERIFY2(square.adjusted(frame, frame, -frame, -frame).contains(top | bottom | number),
                     qPrintable(QString::number(cellSize)));
        }
    }
};

QTEST_MAIN(DrawingTest)
#include "drawing_test.moc"
