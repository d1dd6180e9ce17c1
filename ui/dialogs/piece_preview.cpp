#include "ui/dialogs/piece_preview.h"

#include "solver/rules/mechanics/tower_range.h"
#include "solver/text/text.h"
#include "ui/render/heat.h"
#include "ui/render/pieces.h"

namespace dunzou::ui {
namespace {

/// A symbol that no legend has, and that is therefore a wall.
constexpr Symbol previewWall = ' ';

} // namespace

PiecePreview::PiecePreview() {
    setObjectName("preview");
    setAccessibleName(Text::tr("Preview"));
    setFixedSize(190, 190);
}

void PiecePreview::setPiece(const Legend& legend, Symbol symbol) {
    const Optional<Tower>& tower = legend[symbol].tower;
    const int radius = !tower ? 1 : tower->range == anyDistance ? 5 : tower->range + 1;
    centre_ = {radius, radius};
    patch_ = Level::blank({2 * radius + 1, 2 * radius + 1}, legend);
    patch_.cells[centre_] = symbol;
    if (tower && tower->needsSight && tower->range > 1) {
        const Position way = facingOf(*tower) == allRound ? Position{0, 1} : fourWays[facingOf(*tower)];
        const int away = std::max(1, (radius - 1) / 2);
        patch_.cells[centre_ + Position{way.row * away, way.column * away}] = previewWall;
    }
    covered_ = tower ? cellsCovered(patch_, centre_, *tower) : Path();
    std::erase_if(covered_, [&](Position at) { return patch_.pieceAt(at).wall; });
    setAccessibleDescription(tower ? Text::tr("It reaches %1.").arg(Text::cells(std::ssize(covered_)))
                                   : QString());
    update();
}

void PiecePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    const int side = patch_.size().columns;
    const double cellSize = wholePixels((width() - 2.0) / side, devicePixelRatioF());
    const int margin = static_cast<int>((width() - cellSize * side) / 2);
    const Surface surface{painter, theme, QPoint(margin, margin), cellSize, areaOf(patch_.size())};
    painter.fillRect(surface.rectOf(surface.cells).adjusted(-1, -1, 1, 1), theme.wall);
    painter.fillRect(surface.rectOf(surface.cells), theme.floor);
    for (const Position at : covered_)
        painter.fillRect(surface.rectOf(at), QColor(theme.heat[Heat::highest]));
    painter.setPen(theme.gridLine);
    for (const Position at : Positions(patch_.size())) {
        if (patch_.cells[at] == previewWall)
            painter.fillRect(surface.rectOf(at), theme.wall);
        else if (surface.showsDetail())
            painter.drawRect(surface.rectOf(at));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    drawPiece(painter, surface.noticeable(pointOf(centre_), 16),
              Look::of(patch_.legend, patch_.cells[centre_]), theme);
}

} // namespace dunzou::ui
