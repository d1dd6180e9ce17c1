#include "ui/export/handout.h"

#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/export/handout_rules.h"
#include "ui/export/page_parts.h"
#include "ui/render/pieces.h"
#include "ui/solving/analysis.h"

#include <set>

namespace dunzou::ui {
namespace {

constexpr QRect body(48, 48, 698, 1010);
constexpr int gutter = 14;
constexpr int printedLine = 16;

/// Lays things out in rows, and begins a page when one is full.
class Handout {
public:
    Handout(QPagedPaintDevice& pages, QString title)
        : pages_(pages), painter_(&pages), title_(std::move(title)) {
        paintPageNumber();
    }

    void addHeading(const QString& text) {
        painter_.setFont(fontOf(20, true));
        write(take({body.width(), 34}),
              painter_.fontMetrics().elidedText(text, Qt::ElideRight, body.width()));
    }

    void addKey(const HandoutKey& key, const Cases& cases) {
        for (const QString& rule : commonRulesOf(cases)) {
            painter_.setFont(fontOf(11));
            write(take({body.width(), heightOf(rule, body.width()) + 5}), rule);
        }
        std::ignore = take({body.width(), 4});
        if (std::ranges::any_of(cases, [](const LevelPointer& map) { return map->start.has_value(); }))
            addKeyLine(Text::tr("Start"), [this](QRectF square) { drawStart(painter_, square, theme_); });
        if (std::ranges::any_of(cases, [](const LevelPointer& map) { return map->goal.has_value(); }))
            addKeyLine(Text::tr("Goal"), [this](QRectF square) { drawGoal(painter_, square, theme_); });
        for (const auto& entry : key)
            addKeyLine(keyLineOf(entry.second, entry.first), [&](QRectF square) {
                drawPiece(painter_, square, Look::of(entry.second, entry.first), theme_);
            });
        std::ignore = take({body.width(), 12});
    }

    /// As many across as leave cells of `leastCell` pixels, up to three.
    void addMap(const Picture& picture, const QString& heading, const QString& text, const QString& below,
                int leastCell) {
        constexpr double largestCell = 30;
        const FloorSheet sheet = sheetOf(picture.map->size());
        const Size size{sheet.cells().height(), sheet.cells().width()};
        const QSizeF gaps = sheet.gaps() + QSizeF(0, roomBelowSheet(picture.map->size()));
        const auto widthOf = [](int across) { return body.width() / across; };
        const auto roomIn = [&](int across) {
            return std::max(widthOf(across) - rowNumbersWidth - gutter - gaps.width(), 1.0);
        };
        int across = 3;
        painter_.setFont(fontOf(11));
        while (across > 1 && (roomIn(across) < leastCell * size.columns ||
                              heightOf(text, widthOf(across) - gutter) > body.height() / 4))
            --across;
        const int textWidth = widthOf(across) - gutter;
        const int textHeight =
            text.isEmpty() ? 0 : std::min(heightOf(text, textWidth), body.height() * 2 / 3);
        const int aboveMap = printedLine + 4 + textHeight + columnNumbersHeight;
        const int belowMap = (below.isEmpty() ? 0 : 2 * printedLine) + gutter;
        // A page's heading must fit above the tallest map.
        const double tallest = std::max(body.height() - aboveMap - belowMap - 40 - gaps.height(), 1.0);
        const double cell = std::min({largestCell, roomIn(across) / size.columns, tallest / size.rows});
        const QRect box =
            take({widthOf(across), aboveMap + qCeil(cell * size.rows + gaps.height()) + belowMap});

        painter_.setFont(fontOf(13, true));
        write(box, painter_.fontMetrics().elidedText(heading, Qt::ElideRight, textWidth));
        painter_.setFont(fontOf(11));
        write(QRect(box.left(), box.top() + printedLine + 4, textWidth, textHeight), text);
        write(QRect(box.left() + rowNumbersWidth, box.bottom() - gutter - printedLine + 2, textWidth,
                    2 * printedLine),
              below);
        paintSheet({painter_,
                    theme_,
                    box.topLeft() + QPoint(rowNumbersWidth, aboveMap),
                    cell,
                    {},
                    Surface::Medium::Figure},
                   picture, fontOf(9));
    }

    void newPage() {
        pages_.newPage();
        ++page_;
        paintPageNumber();
        next_ = body.topLeft();
        rowHeight_ = 0;
    }

private:
    int heightOf(const QString& text, int width) {
        return painter_.boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, text).height();
    }

    QRect take(QSize size) {
        if (next_.x() + size.width() > body.right() + 1)
            next_ = {body.left(), next_.y() + std::exchange(rowHeight_, 0)};
        if (next_.y() + size.height() > body.bottom() + 1)
            newPage();
        const QRect box(next_, size);
        next_.rx() += size.width();
        rowHeight_ = std::max(rowHeight_, size.height());
        return box;
    }

    void write(QRect box, const QString& text, int flags = Qt::AlignTop) {
        painter_.setPen(theme_.ink);
        painter_.drawText(box, flags | Qt::TextWordWrap, text);
    }

    void addKeyLine(const QString& text, const std::function<void(QRectF)>& draw) {
        constexpr int side = 22;
        painter_.setFont(fontOf(11));
        const int wanted = painter_.fontMetrics().horizontalAdvance(text) + side + 6 + gutter;
        const int across = std::clamp(body.width() / wanted, 1, 2);
        const QRect box = take({body.width() / across, side + 3});
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        draw(QRectF(box.topLeft(), QSizeF(side, side)));
        painter_.restore();
        write(box.adjusted(side + 6, -2, 0, 0), text, Qt::AlignVCenter);
    }

    void paintPageNumber() {
        painter_.setFont(fontOf(10));
        const QString name = painter_.fontMetrics().elidedText(title_, Qt::ElideRight, body.width() / 2);
        write(QRect(body.left(), body.bottom() + 14, body.width(), printedLine),
              QString("%1 · %2").arg(name, QString::number(page_)), Qt::AlignHCenter);
    }

    const Theme& theme_ = Theme::paper();
    QPagedPaintDevice& pages_;
    QPainter painter_;
    QString title_;
    int page_ = 1;
    QPoint next_ = body.topLeft();
    int rowHeight_ = 0;
};

} // namespace

bool paintHandout(QPagedPaintDevice& pages, const Cases& cases, const QString& title,
                  const std::stop_token& stop, const Progress& progress) {
    // A symbol means what it does on the first map that has it, and a map that differs says so itself.
    const HandoutKey key = handoutKeyOf(cases);
    const auto headingOf = [&](std::size_t index) {
        return QString("%1. %2").arg(index + 1).arg(Text::name(cases[index]->name));
    };
    const auto reach = [&](std::size_t done) {
        throwIfCancelled(stop);
        if (progress)
            progress(static_cast<std::int64_t>(done), 2 * std::ssize(cases));
    };

    Handout handout(pages, title);
    handout.addHeading(title);
    handout.addKey(key, cases);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        reach(index);
        const LevelPointer& map = cases[index];
        handout.addMap({.map = map}, headingOf(index), taskOf(*map, key),
                       Text::tr("Answer:") + " ______________", 18);
    }
    handout.newPage();
    handout.addHeading(Text::tr("Answers"));
    bool isComplete = true;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        reach(cases.size() + index);
        const Analysis analysis = analyse(cases[index], stop);
        isComplete = isComplete && analysis.answer.status != Status::Incomplete;
        const bool isTimeAlone = analysis.route && !analysis.terrain->uses(&Piece::tower);
        handout.addMap({.map = analysis.map, .route = analysis.route}, headingOf(index),
                       isTimeAlone ? Text::time(analysis.answer.score.seconds, analysis.map->rules.unit)
                                   : headline(analysis.answer, analysis.map->rules.unit),
                       {}, 14);
    }
    return isComplete;
}

} // namespace dunzou::ui
