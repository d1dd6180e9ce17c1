#include "ui/export/figure.h"

#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/document/uses.h"
#include "ui/render/layers.h"
#include "ui/render/legend.h"
#include "ui/render/numbering.h"

namespace dunzou::ui {
namespace {

constexpr int margin = 14;
constexpr int captionHeight = 30;
constexpr int rowNumbersWidth = 34;
constexpr int columnNumbersHeight = 20;
constexpr int legendHeight = 34;
constexpr QPoint mapCorner(margin + rowNumbersWidth, margin + captionHeight + columnNumbersHeight);

QFont fontOf(int pixels, bool bold = false) {
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QFont captionFont() {
    return fontOf(17, true);
}

QFont textFont() {
    return fontOf(13);
}

} // namespace

Figure::Figure(Picture picture, const QString& caption)
    : picture_(std::move(picture)), caption_(Text::name(caption.toStdString())) {
    constexpr int comfortableSide = 2048;
    constexpr int widestCaption = 900;
    if (picture_.heat && picture_.heat->legend().isBlank())
        picture_.heat.reset();
    const Size cells = picture_.map->size();
    cellSize_ = std::clamp(comfortableSide / std::max(cells.rows, cells.columns), 1, 40);
    const int legendWidth =
        picture_.heat ? qCeil(legendSize(picture_.heat->legend(), textFont()).width()) : 0;
    const int captionWidth =
        std::min(QFontMetrics(captionFont()).horizontalAdvance(caption_) + 8, widestCaption);
    size_ = {mapCorner.x() + std::max({cells.columns * cellSize_, legendWidth, captionWidth}) + margin,
             mapCorner.y() + cells.rows * cellSize_ + (picture_.heat ? legendHeight : 0) + margin};
}

Figure Figure::at(const DrawnRoute* played, std::int64_t second) const {
    Figure frame = *this;
    frame.picture_.setMoment(played, static_cast<double>(second));
    frame.clock_ = Text::tr("%1 s").arg(second);
    if (played != nullptr) {
        const HeroState hero = played->replay().stateAt(second);
        const QString carried = belongings(played->replay().terrain(), hero);
        frame.clock_ = inWords(Score{hero.score.damage, second}, picture_.map->legend) +
                       (carried.isEmpty() ? "" : " · ") + carried;
    }
    frame.size_ = {
        std::max(size_.width(), played != nullptr && !played->replay().terrain().hasOnlyWalls() ? 520 : 280),
        size_.height() + captionHeight};
    return frame;
}

void Figure::paint(QPainter& painter, Target target) const {
    const Theme& theme = Theme::light();
    const Size cells = picture_.map->size();
    // A far view has no sprites, so the screen's quicker way is safe off the GUI thread.
    Surface surface{
        painter, theme, mapCorner, static_cast<double>(cellSize_), areaOf(cells), Surface::Medium::Figure};
    if (target == Target::Raster && !surface.showsShapes())
        surface.medium = Surface::Medium::Screen;
    const QRectF map = surface.rectOf(surface.cells);
    const double textWidth = size_.width() - map.left() - margin;

    painter.fillRect(QRect({}, size_), Qt::white);
    painter.setPen(theme.ink);
    painter.setFont(captionFont());
    painter.drawText(QRectF(map.left(), margin, textWidth + margin, captionHeight), Qt::AlignTop,
                     QFontMetricsF(captionFont()).elidedText(caption_, Qt::ElideRight, textWidth));
    painter.drawText(QRectF(map.left(), size_.height() - margin - captionHeight, textWidth, captionHeight),
                     Qt::AlignBottom, clock_);

    painter.setFont(textFont());
    paintAllLayers(surface, picture_);
    if (picture_.heat)
        paintLegend(painter, map.bottomLeft() + QPointF(0, 14), picture_.heat->legend(), theme);

    painter.setPen(withAlpha(theme.ink, 165));
    painter.setFont(fontOf(11));
    painter.drawRect(map.adjusted(-0.5, -0.5, 0.5, 0.5));
    const QRectF above(map.left(), map.top() - columnNumbersHeight, map.width(), columnNumbersHeight);
    const QRectF beside(margin, map.top(), rowNumbersWidth, map.height());
    Numbering{Qt::Horizontal, above, map.left(), surface.cellSize, cells.columns}.paint(painter);
    Numbering{Qt::Vertical, beside, map.top(), surface.cellSize, cells.rows}.paint(painter);
}

QString defaultCaption(const Level& map, int caseNumber, const QString& answer) {
    const QString name = Text::name(map.name);
    return (name.isEmpty() ? Text::tr("Case %1").arg(caseNumber) : name) + " — " + answer;
}

} // namespace dunzou::ui
