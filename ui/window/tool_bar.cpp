#include "ui/window/menus.h"

#include <QMenu>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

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

/// Names the heatmap that is shown, and opens the menu of the others.
QToolButton* heatChooser(const Shell& shell) {
    auto* chooser = new QToolButton;
    chooser->setObjectName("heatKind");
    chooser->setAccessibleName(Text::tr("What the heatmap shows"));
    chooser->setToolTip(chooser->accessibleName());
    chooser->setMenu(shell.window->findChild<QMenu*>("heatKinds"));
    chooser->setPopupMode(QToolButton::InstantPopup);
    const Overlays* overlays = &shell.workspace->overlays;
    QObject::connect(overlays, &Overlays::changed, chooser, [=] {
        const auto kind = overlays->heatKind();
        // The spaces keep the text clear of the menu's arrow.
        chooser->setText((kind ? nameOf(*kind) : Text::tr("No heatmap")) + "  ");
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
    add({"brush", "eraser", "fill", "line", "outline", "box", "patrol", "select"});
    bar->addWidget(brushSizeField(&shell.workspace->state));
    add({"zoom-out", "zoom-in", "fit"});
    add({"walk", "watch-search", "present"});
    add({"route", "hero", "heatmap"});
    bar->addWidget(heatChooser(shell));
}

} // namespace dunzou::ui
