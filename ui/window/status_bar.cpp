#include "ui/window/status_bar.h"

#include "ui/canvas/cell_facts.h"
#include "ui/canvas/legend_strip.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/helpers.h"

namespace dunzou::ui {

StatusBar::StatusBar(const Workspace& workspace, const MapView& view)
    : workspace_(workspace), view_(view), cell_(new ElidedLabel("cellStatus")), figures_(plainLabel()) {
    cell_->setContentsMargins(4, 0, 0, 0);
    setSizeGripEnabled(false);
    figures_->setWordWrap(false);
    figures_->setContentsMargins(0, 0, 6, 0);
    figures_->setForegroundRole(QPalette::PlaceholderText);
    figures_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Wide enough that the legend beside it stands still.
    figures_->setMinimumWidth(44 * fontMetrics().horizontalAdvance('0'));
    addWidget(cell_, 1);
    addPermanentWidget(new LegendStrip(workspace.overlays));
    addPermanentWidget(figures_);
    connect(&workspace.state, &ToolState::changed, this, &StatusBar::refresh, Qt::QueuedConnection);
    connect(&workspace.overlays, &Overlays::changed, this, &StatusBar::refresh, Qt::QueuedConnection);
    connect(&view, &MapView::viewChanged, this, &StatusBar::refresh, Qt::QueuedConnection);
}

void StatusBar::refresh() {
    const auto cursor = workspace_.state.cursor();
    QStringList facts = cursor ? factsAbout(workspace_.overlays.picture(), *cursor) : QStringList();
    if (cursor && workspace_.document.importFits())
        facts << tokensAt(*workspace_.document.import(), *cursor);
    cell_->setText(facts.join(" · "));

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
