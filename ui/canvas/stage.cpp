#include "ui/canvas/stage.h"

#include "solver/text/search_text.h"
#include "ui/canvas/floor_tabs.h"
#include "ui/canvas/layer_strip.h"
#include "ui/widgets/elided_label.h"

#include <QBoxLayout>

namespace dunzou::ui {
namespace {

void putIn(QWidget* box, MapView* view) {
    // The rulers' room is fixed, so their type must not grow with the rest.
    QFont font = view->font();
    font.setPointSizeF(font.pointSizeF());
    view->setFont(font);
    static_cast<QVBoxLayout*>(box->layout())->insertWidget(1, view, 1);
}

} // namespace

Stage::Stage(Workspace& workspace, MapView& view) : workspace_(workspace), view_(view) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    putIn(first_.box, &view);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(4);
    columns->addWidget(first_.box, 1);
    columns->addWidget(second_.box, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new FloorTabs(workspace));
    layout->addLayout(columns, 1);
    layout->addWidget(new LayerStrip(workspace));
    connect(&workspace.overlays, &Overlays::changed, this, &Stage::refresh);
    connect(&workspace.document, &Document::frameChanged, this, &QWidget::updateGeometry);
    refresh();
}

Stage::Column Stage::makeColumn(const QString& name) {
    const Column column{new QWidget, new ElidedLabel(name + "Heading"), plainLabel(name + "Sentence")};
    column.heading->setContentsMargins(8, 2, 4, 2);
    column.sentence->setContentsMargins(8, 4, 4, 0);
    column.sentence->setTextFormat(Qt::RichText);
    column.sentence->setAlignment(Qt::AlignTop);
    column.sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(column.box);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(column.heading);
    layout->addWidget(column.sentence);
    return column;
}

QSize Stage::sizeHint() const {
    // In a low window, the timeline gives up some of its height to a map of many rows.
    constexpr int mostRows = 60;
    return {600, 65 + 8 * std::min(workspace_.document.map().size().rowsPerFloor(), mostRows)};
}

void Stage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        refresh();
}

void Stage::refresh() {
    const SearchShow& show = workspace_.searchShow;
    const bool hasSecond = show.isOn() && show.second();
    if (hasSecond && secondView_ == nullptr)
        putIn(second_.box, secondView_ = new MapView(workspace_, &view_));
    second_.box->setVisible(hasSecond);
    first_.heading->setVisible(show.isOn());
    first_.sentence->setVisible(show.isOn());
    if (!show.isOn())
        return;
    const auto& [first, second, layer, areDue] = show.searches();
    // The room is kept for the longest text, or the map would jump from step to step.
    const int linesEach = hasSecond ? 2 : 1;
    const int lines = linesEach + 1 + ((first && first->fault) || (second && second->fault) ? linesEach : 0);
    for (const Column& column : {first_, second_})
        column.sentence->setFixedHeight(lines * fontMetrics().lineSpacing() + 8);
    tell(first_, show.first(), first);
    if (hasSecond)
        tell(second_, *show.second(), second);
}

void Stage::tell(const Column& column, Method method, const SearchPointer& search) const {
    const int step = static_cast<int>(workspace_.playback.wholeSecond());
    column.heading->setText(nameOf(method) + (search ? " — " + describeProgress(*search, step) : QString()));
    QString text = search ? describeStep(*search, step).toHtmlEscaped() : QString();
    if (!search && method == Method::Program && workspace_.searchShow.programNotes().isEmpty())
        text = tr("Press Run in the Search tab.");
    if (search && search->fault && step >= search->fault->step)
        text += "<br><b>× " + describeFault(*search).toHtmlEscaped() + "</b>";
    column.sentence->setText("<span>" + text + "</span>");
}

} // namespace dunzou::ui
