#include "ui/window/status_bar.h"

#include "ui/widgets/helpers.h"

namespace dunzou::ui {

StatusBar::StatusBar(const Workspace& workspace, const MapView& view)
    : workspace_(workspace), view_(view), cell_(plainLabel("cellStatus")), figures_(plainLabel()) {
    cell_->setWordWrap(false);
    cell_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    cell_->setIndent(4);
    figures_->setWordWrap(false);
    addWidget(cell_, 1);
    addPermanentWidget(figures_);
    connect(&workspace.state, &ToolState::changed, this, &StatusBar::refresh, Qt::QueuedConnection);
    connect(&workspace.overlays, &Overlays::changed, this, &StatusBar::refresh, Qt::QueuedConnection);
    connect(&view, &MapView::viewChanged, this, &StatusBar::refresh, Qt::QueuedConnection);
}

QString StatusBar::describeCell(Position at) const {
    constexpr std::size_t mostTowersNamed = 4;
    const Picture& picture = workspace_.overlays.picture();
    const Level& map = *picture.map;
    QStringList parts{Text::of(at), Text::pieceName(map.legend, map.cells[at])};
    if (at == map.start)
        parts << tr("Start");
    if (at == map.goal)
        parts << tr("Goal");
    if (const std::int64_t burns = picture.terrain ? picture.terrain->fire().secondAt(at) : Fire::never;
        burns != Fire::never)
        parts << tr("burns from %1 s").arg(burns);
    if (picture.heat && !picture.heatIsStale)
        parts << picture.heat->describe(at, picture.moment);

    const std::vector<Position> towers = towersReaching(map, at);
    QStringList named;
    for (const Position place : std::span(towers).first(std::min(towers.size(), mostTowersNamed)))
        named << Text::pieceName(map.legend, map.cells[place]) + ' ' + Text::of(place);
    if (towers.size() > mostTowersNamed)
        parts << tr("in range of %1")
                     .arg(Text::tr("%1 and %2 more")
                              .arg(named.join(", "), QString::number(towers.size() - mostTowersNamed)));
    else if (!towers.empty())
        parts << tr("in range of %1").arg(named.join(", "));
    return parts.join(" · ");
}

void StatusBar::refresh() {
    const auto cursor = workspace_.state.cursor();
    cell_->setText(cursor ? describeCell(*cursor).simplified() : QString());

    QStringList figures;
    if (const QRect selection = workspace_.state.selection(); !selection.isEmpty())
        figures << tr("%1 selected").arg(Text::of(sizeOf(selection)));
    figures << Text::of(workspace_.document.map().size())
            << tr("%1 px a cell").arg(view_.cellSize(), 0, 'g', 3);
    if (const Analysis* analysis = workspace_.solver.latest();
        analysis != nullptr && analysis->route && !workspace_.solver.isLate())
        figures
            << tr("solved in %1 ms").arg(analysis->milliseconds, 0, 'f', analysis->milliseconds < 1 ? 2 : 0);
    figures_->setText(figures.join(" · "));
}

} // namespace dunzou::ui
