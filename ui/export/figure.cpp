#include "ui/export/figure.h"

#include "solver/text/search_text.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/document/uses.h"
#include "ui/export/page_parts.h"
#include "ui/render/legend.h"
#include "ui/render/search_layer.h"

namespace dunzou::ui {
namespace {

constexpr int margin = 14;
constexpr int captionHeight = 30;
constexpr int legendHeight = 34;
constexpr int lineHeight = 19;
constexpr int searchFooterHeight = 12 + 5 * lineHeight;
constexpr int textLeft = margin + rowNumbersWidth;

QFont captionFont() {
    return fontOf(17, true);
}

QFont textFont() {
    return fontOf(13);
}

} // namespace

Figure::Figure(Picture picture, const QString& caption, const std::optional<Picture>& beside)
    : caption_(Text::name(caption.toStdString())) {
    constexpr int comfortableSide = 2048;
    constexpr int widestCaption = 900;
    if (picture.heat && picture.heat->legend().isBlank() && !picture.heat->legend().isIncomplete)
        picture.heat.reset();
    picture.showsGhost = false;
    const QSize cells = sheetOf(picture.map->size()).cells();
    const int legendWidth = picture.search ? 560
                            : picture.heat ? qCeil(legendSize(picture.heat->legend(), textFont()).width())
                                           : 0;
    const int footerHeight = picture.search ? searchFooterHeight : picture.heat ? legendHeight : 0;
    const int captionWidth =
        std::min(QFontMetrics(captionFont()).horizontalAdvance(caption_) + 8, widestCaption);
    cellSize_ = std::clamp(comfortableSide / std::max(cells.width(), cells.height()), 1, 40);
    panes_.push_back({std::move(picture), {}});
    if (this->picture().search)
        splitIntoPanes(beside);
    const int panesDown = (static_cast<int>(panes_.size()) + panesAcross_ - 1) / panesAcross_;
    size_ = {2 * margin + std::max(panesAcross_ * paneSize().width(),
                                   rowNumbersWidth + std::max(legendWidth, captionWidth)),
             2 * margin + captionHeight + panesDown * paneSize().height() + footerHeight};
}

void Figure::splitIntoPanes(const std::optional<Picture>& beside) {
    constexpr std::size_t mostLayers = 6;
    constexpr std::size_t mostCells = 2500;
    const Picture whole = picture();
    const SearchLog& search = *whole.search;
    panes_.front().title =
        nameOf(search.method) + (whole.layer ? " · " + nameOf(*whole.layer, *search.terrain) : QString());
    if (beside && beside->search) {
        panes_.push_back({*beside, nameOf(beside->search->method)});
        panes_.back().picture.showsGhost = false;
    } else if (!whole.layer && search.layers.size() > 1 && search.layers.size() <= mostLayers &&
               whole.map->size().area() <= mostCells) {
        panes_.clear();
        for (const StateLayer& layer : search.layers) {
            Pane& pane = panes_.emplace_back(
                Pane{whole, nameOf(search.method) + " · " + nameOf(layer, *search.terrain)});
            pane.picture.layer = layer;
            pane.picture.setStep(whole.step);
        }
    }
    const int count = static_cast<int>(panes_.size());
    panesAcross_ = count <= 3 ? count : (count + 1) / 2;
}

QSize Figure::paneSize() const {
    constexpr int leastTitledWidth = 220;
    const Size map = picture().map->size();
    const QSize sheet = sheetOf(map).sizeWith(cellSize_).toSize();
    const bool isTitled = picture().search != nullptr;
    return {rowNumbersWidth + std::max(sheet.width(), isTitled ? leastTitledWidth : 0),
            columnNumbersHeight + sheet.height() + roomBelowSheet(map) + (isTitled ? 2 * lineHeight + 8 : 0)};
}

Figure Figure::at(const DrawnRoute* played, double second) const {
    Figure frame = *this;
    const auto whole = static_cast<std::int64_t>(second);
    if (picture().search) {
        for (Pane& pane : frame.panes_)
            pane.picture.setStep(whole);
        return frame;
    }
    frame.panes_.front().picture.setMoment(played, second);
    frame.clock_ = Text::time(whole, picture().map->rules.unit);
    if (played != nullptr) {
        const State hero = played->timeline().stateAt(whole);
        const QString carried = belongings(played->timeline().game(), hero.bits);
        frame.clock_ = inWords(Score{hero.score.damage, whole}, *picture().map) +
                       (carried.isEmpty() ? "" : " · ") + carried;
    }
    frame.size_ = {
        std::max(size_.width(),
                 played != nullptr && !belongings(played->timeline().game(), {}).isEmpty() ? 520 : 280),
        size_.height() + captionHeight};
    return frame;
}

void Figure::paint(QPainter& painter, Target target) const {
    const double textWidth = size_.width() - textLeft - margin;
    painter.fillRect(QRect({}, size_), Qt::white);
    painter.setPen(Theme::light().ink);
    painter.setFont(captionFont());
    painter.drawText(QRectF(textLeft, margin, textWidth + margin, captionHeight), Qt::AlignTop,
                     QFontMetricsF(captionFont()).elidedText(caption_, Qt::ElideRight, textWidth));
    painter.drawText(QRectF(textLeft, size_.height() - margin - captionHeight, textWidth, captionHeight),
                     Qt::AlignBottom, clock_);
    for (int index = 0; const Pane& pane : panes_) {
        const QPoint corner(margin + index % panesAcross_ * paneSize().width(),
                            margin + captionHeight + index / panesAcross_ * paneSize().height());
        paintPane(painter, pane, corner, target);
        ++index;
    }
    if (picture().search)
        paintSearchFooter(painter);
}

void Figure::paintPane(QPainter& painter, const Pane& pane, QPoint corner, Target target) const {
    const Theme& theme = Theme::light();
    const Picture& shown = pane.picture;
    const Size cells = shown.map->size();
    corner.rx() += rowNumbersWidth;
    if (shown.search) {
        const QRect line(corner + QPoint(0, 6), QSize(paneSize().width() - rowNumbersWidth, lineHeight));
        painter.setPen(theme.ink);
        painter.setFont(fontOf(14, true));
        painter.drawText(line, Qt::AlignTop,
                         painter.fontMetrics().elidedText(pane.title, Qt::ElideRight, line.width()));
        painter.setFont(textFont());
        if (&pane == panes_.data() || shown.search != picture().search)
            painter.drawText(line.translated(0, lineHeight), Qt::AlignTop | Qt::TextDontClip,
                             describeProgress(*shown.search, shown.step));
        corner.ry() += 2 * lineHeight + 8;
    }
    // A far view has no sprites, so the screen's quicker way is safe off the GUI thread.
    Surface surface{painter,
                    theme,
                    corner + QPoint(0, columnNumbersHeight),
                    static_cast<double>(cellSize_),
                    {},
                    Surface::Medium::Figure};
    if (target == Target::Raster && !surface.showsShapes())
        surface.medium = Surface::Medium::Screen;
    painter.setPen(theme.ink);
    painter.setFont(textFont());
    paintSheet(surface, shown, fontOf(11));
    if (shown.heat)
        paintLegend(painter,
                    surface.origin +
                        QPointF(0, sheetOf(cells).sizeWith(cellSize_).height() + roomBelowSheet(cells) + 14),
                    shown.heat->legend(), theme);
}

void Figure::paintSearchFooter(QPainter& painter) const {
    const Theme& theme = Theme::light();
    const QRect room(textLeft, size_.height() - margin - searchFooterHeight + 12,
                     size_.width() - textLeft - margin, searchFooterHeight);
    painter.setFont(textFont());
    paintSearchKey(painter, room, theme, !picture().layer && picture().search->layers.size() > 1);
    QStringList lines;
    for (const Pane& pane : panes_) {
        const SearchLog& search = *pane.picture.search;
        const QString name =
            picture().search != panes_.back().picture.search ? nameOf(search.method) + ": " : QString();
        const bool showsFault = search.fault && pane.picture.step >= search.fault->step;
        const QString step = tellsStep_ ? describeStep(search, pane.picture.step) + ' ' : QString();
        if (tellsStep_ || showsFault)
            lines << name + step + (showsFault ? "× " + describeFault(search) : QString());
    }
    lines.removeDuplicates();
    painter.drawText(room.adjusted(0, lineHeight + 4, 0, 0), Qt::AlignTop | Qt::TextWordWrap,
                     lines.join('\n'));
}

QString defaultCaption(const Level& map, int caseNumber, const QString& answer) {
    const QString name = Text::name(map.name);
    return (name.isEmpty() ? Text::tr("Case %1").arg(caseNumber) : name) + " — " + answer;
}

} // namespace dunzou::ui
