#include "ui/window/menus.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolBar>

namespace dunzou::ui {
namespace {

QSpinBox* brushSizeField(ToolState* state) {
    auto* field = new QSpinBox;
    field->setRange(1, ToolState::largestBrush);
    field->setPrefix(Text::tr("Size") + ' ');
    field->setAccessibleName(Text::tr("Brush size"));
    field->setToolTip(Text::tr("Brush size") + " ([ ])");
    QObject::connect(field, &QSpinBox::valueChanged, state, &ToolState::setBrushSize);
    QObject::connect(state, &ToolState::changed, field, [=] {
        if (field->value() != state->brushSize())
            field->setValue(state->brushSize());
    });
    return field;
}

QComboBox* heatChooser(const Shell& shell) {
    auto* chooser = new QComboBox;
    chooser->setObjectName("heatKind");
    chooser->setAccessibleName(Text::tr("What the heatmap shows"));
    chooser->setToolTip(chooser->accessibleName());
    for (const HeatKind kind : heatKinds)
        chooser->addItem(nameOf(kind));
    QObject::connect(chooser, &QComboBox::currentIndexChanged, chooser, [=](int index) {
        shell.window->findChild<QAction*>("heatmap")->setChecked(true);
        shell.workspace->overlays.setHeatKind(heatKinds[index]);
    });
    return chooser;
}

} // namespace

void fillToolBar(QToolBar* bar, const Shell& shell) {
    const auto add = [&](const QStringList& names) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const QString& name : names)
            bar->addAction(shell.window->findChild<QAction*>(name));
    };
    add({"new", "open", "save"});
    add({"undo", "redo"});
    add({"brush", "eraser", "fill", "line", "outline", "box", "select", "walk"});
    bar->addWidget(brushSizeField(&shell.workspace->state));
    add({"route", "hero", "heatmap"});
    bar->addWidget(heatChooser(shell));
    add({"zoom-out", "zoom-in", "fit"});
}

} // namespace dunzou::ui
