#include "ui/export/figure_files.h"

#include "solver/judge/aiming.h"
#include "solver/problems/map_files.h"
#include "solver/rules/cancellation.h"
#include "solver/rules/mechanics/fire.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/text/text.h"
#include "solver/text/text_sink.h"
#include "ui/export/gif.h"
#include "ui/export/handout.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>

#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

namespace dunzou::ui {
namespace {

constexpr int pixelsPerInch = 96;
constexpr int mostFrames = 2000;

void writeBytes(const Destination& destination, std::string_view bytes, const std::stop_token& stop) {
    throwIfCancelled(stop);
    destination.write(bytes);
}

/// Runs `fill` on an open buffer, and writes the buffer to the path.
void writeThrough(const Destination& destination, const std::stop_token& stop,
                  const std::function<void(QBuffer&)>& fill) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    fill(buffer);
    writeBytes(destination, viewOf(buffer.data()), stop);
}

void requireFitForVectors(const Figure& figure, std::int64_t pages) {
    constexpr std::int64_t mostCells = 1024 * 1024;
    constexpr std::int64_t mostCellsInAll = 4 * mostCells;
    const Size size = figure.picture().map->size();
    const auto cells = static_cast<std::int64_t>(size.area());
    if (cells > mostCells || cells * pages > mostCellsInAll)
        throw ExportError{
            Text::tr("A map of %1 is too large to draw as vectors here; use PNG.").arg(Text::of(size))};
}

QByteArray pngOf(const Figure& figure, double scale) {
    QBuffer buffer;
    renderImage(figure, scale).save(&buffer, "PNG");
    return buffer.data();
}

void writeSvg(const Figure& figure, const Destination& destination,
              [[maybe_unused]] const std::stop_token& stop) {
    requireFitForVectors(figure, 1);
    if (!canWriteSvg())
        throw ExportError{destination.path + ": " +
                          Text::tr("this build has no Qt Svg, so use .pdf or .png")};
#ifdef QT_SVG_LIB
    writeThrough(destination, stop, [&](QBuffer& buffer) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(pixelsPerInch);
        svg.setSize(figure.size());
        svg.setViewBox(QRect({}, figure.size()));
        // Fixed text, because Qt 6.4 writes these two unescaped.
        svg.setTitle("Dunzou");
        svg.setDescription("A map and its route");
        QPainter painter(&svg);
        figure.paint(painter, Figure::Target::Vector);
    });
#endif
}

void setUp(QPdfWriter& pdf, const QString& title, const QPageSize& size) {
    pdf.setTitle(title);
    pdf.setCreator("Dunzou");
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(size);
    pdf.setPageMargins({});
}

void writePdf(std::int64_t pageCount, const std::function<Figure(std::int64_t)>& pageAt,
              const Destination& destination, const std::stop_token& stop) {
    const Figure first = pageAt(0);
    requireFitForVectors(first, pageCount);
    writeThrough(destination, stop, [&](QBuffer& buffer) {
        QPdfWriter pdf(&buffer);
        setUp(pdf, first.caption(),
              QPageSize(QSizeF(first.size()) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        QPainter painter(&pdf);
        for (std::int64_t page = 0; page < pageCount; ++page) {
            if (page > 0)
                pdf.newPage();
            pageAt(page).paint(painter, Figure::Target::Vector);
        }
    });
}

QString suffixOf(const Destination& destination) {
    return QFileInfo(destination.path).suffix().toLower();
}

} // namespace

bool canWriteSvg() {
#ifdef QT_SVG_LIB
    return true;
#else
    return false;
#endif
}

QImage renderImage(const Figure& figure, double scale) {
    constexpr double longestSide = 16'384;
    constexpr double mostPixels = 128e6;
    const QSizeF size = QSizeF(figure.size()) * scale;
    const bool fits =
        std::max(size.width(), size.height()) <= longestSide && size.width() * size.height() <= mostPixels;
    QImage image = fits ? QImage(size.toSize(), QImage::Format_RGB32) : QImage();
    if (image.isNull()) {
        throw ExportError{
            Text::tr(
                "An image of %1×%2 pixels cannot be drawn. The limits are 16,384 a side and 128 million in all; choose another scale.")
                .arg(size.width(), 0, 'f', 0)
                .arg(size.height(), 0, 'f', 0)};
    }
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    figure.paint(painter, Figure::Target::Raster);
    return image;
}

void writeFigure(const Figure& figure, const Destination& destination, double scale,
                 const std::stop_token& stop) {
    if (suffixOf(destination) == "png")
        writeBytes(destination, viewOf(pngOf(figure, scale)), stop);
    else if (suffixOf(destination) == "svg")
        writeSvg(figure, destination, stop);
    else if (suffixOf(destination) == "pdf")
        writePdf(1, [&](std::int64_t) { return figure; }, destination, stop);
    else
        throw ExportError{destination.path + ": " +
                          Text::tr("a figure's name must end in .png, .svg, .pdf or .gif")};
}

void writeFrames(const Figure& figure, const Playable& played, const Destination& destination, double scale,
                 const std::stop_token& stop, const Progress& progress) {
    const std::int64_t count = played.seconds + 1;
    if (count > mostFrames)
        throw ExportError{
            Text::tr("This would take %1 frames, and the limit is %2.").arg(count).arg(mostFrames)};
    const auto frameAt = [&](std::int64_t second) {
        throwIfCancelled(stop);
        if (progress)
            progress(second, count);
        return figure.at(played.route.get(), static_cast<double>(second));
    };
    if (suffixOf(destination) == "pdf") {
        writePdf(count, frameAt, destination, stop);
        return;
    }
    const QFileInfo file(destination.path);
    const auto nameOfFrame = [stem = file.path() + '/' + file.completeBaseName()](std::int64_t second) {
        return stem + QString("-%1.png").arg(second, 4, 10, QChar('0'));
    };
    // Nobody was asked about these names, and frames left from a longer run would mix with the new ones.
    for (std::int64_t second = 0; second < mostFrames; ++second) {
        if (QFileInfo::exists(nameOfFrame(second)))
            throw ExportError{Text::tr("%1 exists already; choose another name.").arg(nameOfFrame(second))};
    }
    FileBatch batch;
    for (std::int64_t second = 0; second < count; ++second)
        addUnnamedFile(batch, nameOfFrame(second), viewOf(pngOf(frameAt(second), scale)));
    batch.commit();
}

double scaleInGif(const Figure& figure, double scale) {
    constexpr double longestSide = 1280;
    return scale * std::min(1.0, longestSide / std::max(figure.size().width(), figure.size().height()));
}

void writeGif(const Figure& figure, const Playable& played, const Destination& destination, double scale,
              const std::stop_token& stop, const Progress& progress) {
    using namespace std::chrono_literals;
    constexpr std::int64_t mostChanges = 150;
    // On a short walk, the hero is seen between the cells too.
    const std::int64_t framesPerSecond =
        played.route ? std::clamp<std::int64_t>(mostChanges / std::max<std::int64_t>(played.seconds, 1), 1, 3)
                     : 1;
    const std::int64_t changes = std::min(played.seconds * framesPerSecond, mostChanges);
    const bool isThinnedOut = changes == mostChanges;
    const std::chrono::milliseconds ofAWalk = std::max(240ms / framesPerSecond, 80ms);
    const std::chrono::milliseconds ofASearch =
        std::clamp(15'000ms / std::max<std::int64_t>(changes, 1), 100ms, 800ms);
    const std::chrono::milliseconds each = isThinnedOut ? 100ms : played.route ? ofAWalk : ofASearch;
    GifWriter gif(changes > 0);
    for (std::int64_t frame = 0; frame <= changes; ++frame) {
        throwIfCancelled(stop);
        if (progress)
            progress(frame, changes + 1);
        const std::int64_t tick =
            frame * played.seconds * framesPerSecond / std::max<std::int64_t>(changes, 1);
        Figure still =
            figure.at(played.route.get(), static_cast<double>(tick) / static_cast<double>(framesPerSecond));
        if (each < 500ms && frame < changes)
            still.dropSentence();
        gif.add(renderImage(still, scaleInGif(figure, scale)), frame == changes ? 3000ms : each);
    }
    writeBytes(destination, viewOf(gif.finish()), stop);
}

bool writeHandout(const Cases& cases, const QString& title, const Destination& destination,
                  const std::stop_token& stop, const Progress& progress) {
    constexpr std::size_t mostCells = 1'000'000;
    constexpr std::size_t mostCases = 2000;
    if (suffixOf(destination) != "pdf")
        throw ExportError{destination.path + ": " + Text::tr("a handout's name must end in .pdf")};
    if (cases.size() > mostCases || cellsIn(cases) > mostCells)
        throw ExportError{Text::tr("A handout holds at most %L1 maps, with %L2 cells in all.")
                              .arg(mostCases)
                              .arg(mostCells)};
    bool isComplete = false;
    writeThrough(destination, stop, [&](QBuffer& buffer) {
        QPdfWriter pdf(&buffer);
        setUp(pdf, title, QPageSize(QPageSize::A4));
        isComplete = paintHandout(pdf, cases, Text::name(title.toStdString()), stop, progress);
    });
    return isComplete;
}

void writeEventsCsv(const Playable& played, const Destination& destination, const std::stop_token& stop) {
    constexpr std::int64_t mostEvents = 5'000'000;
    if (!played.route)
        throw ExportError{Text::tr("There is no route.")};
    const Timeline& timeline = played.route->timeline();
    if (timeline.eventCount() > mostEvents)
        throw ExportError{Text::tr("The route has %1 events, and the limit is %2.")
                              .arg(timeline.eventCount())
                              .arg(mostEvents)};
    const Game& game = timeline.game();
    const Size size = game.level().size();
    const bool hasState = Gauge::isUsedUnder(game.level().rules) || game.uses([](const Piece& piece) {
        return piece.door || piece.drain || piece.fire || piece.portal != Portal::None;
    });
    const std::string text = TextSink::collect([&](TextSink& out) {
        constexpr std::array names{"move",  "fight", "hit",  "jump", "door", "key",    "drain",  "refill",
                                   "slide", "run",   "turn", "drop", "wait", "switch", "collect"};
        out << "second,event,row,column,source_row,source_column,amount,damage_so_far"
            << (hasState ? ",keys,gauge,burns_at" : "") << (size.floors > 1 ? ",floor,source_floor\n" : "\n");
        std::int64_t damage = 0;
        std::int64_t gauge = game.level().rules.gauge;
        std::string keys;
        for (std::size_t step = 1; step < timeline.steps().size(); ++step) {
            throwIfCancelled(stop);
            for (const Event& event : timeline.eventsOfStep(step)) {
                using enum Event::Type;
                damage += event.type == Hit ? event.amount : 0;
                gauge = event.type == Drain || event.type == Refill ? event.amount : gauge;
                if (const Symbol symbol = game.level().cells[event.at]; event.type == Key)
                    keys.append(symbol == '"' ? 2 : 1, symbol);
                if (const Piece& piece = game.pieceAt(event.at); event.type == Door && piece.spends)
                    keys.erase(keys.find(*piece.door), *piece.door == '"' ? 2 : 1);
                if (event.type == Drop)
                    keys.clear();
                out << event.second << "," << names[static_cast<std::size_t>(event.type)] << ","
                    << size.onItsFloor(event.at).row << "," << event.at.column << ","
                    << size.onItsFloor(event.source).row << "," << event.source.column << "," << event.amount
                    << "," << damage;
                if (hasState)
                    out << ",\"" << keys << "\"," << gauge << ",";
                if (const auto burns = secondOfFire(game, event.at))
                    out << *burns;
                if (size.floors > 1)
                    out << "," << size.floorOf(event.at) << "," << size.floorOf(event.source);
                out << "\n";
            }
        }
    });
    writeBytes(destination, text, stop);
}

} // namespace dunzou::ui
