#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

#include <QActionGroup>

namespace dunzou::ui {

void fillToolsMenu(QMenu* menu, const Shell& shell) {
    Toolbox* tools = &shell.workspace->tools;
    ToolState* state = &shell.workspace->state;
    auto* group = new QActionGroup(menu);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addTool = [&](ToolId tool, const QString& name, const QString& text, const QString& key) {
        QAction* action = makeAction(menu, name, text, {key}, [=] {
            tools->activate(tool);
            shell.view->setFocus();
        });
        action->setCheckable(true);
        action->setChecked(tools->active() == tool);
        group->addAction(action);
        QObject::connect(tools, &Toolbox::activeChanged, action,
                         [=] { action->setChecked(tools->active() == tool); });
    };
    addTool(ToolId::Brush, "brush", Text::tr("&Brush"), "B");
    addTool(ToolId::Eraser, "eraser", Text::tr("&Eraser"), "E");
    addTool(ToolId::Fill, "fill", Text::tr("&Fill"), "F");
    addTool(ToolId::Line, "line", Text::tr("&Line"), "L");
    addTool(ToolId::Outline, "outline", Text::tr("Rectangle &Outline"), "P");
    addTool(ToolId::Box, "box", Text::tr("Filled &Rectangle"), "Shift+P");
    addTool(ToolId::Patrol, "patrol", Text::tr("P&atrol"), "A");
    addTool(ToolId::Select, "select", Text::tr("&Select"), "R");
    addTool(ToolId::Walk, "walk", Text::tr("&Try It Yourself"), "T");
    menu->addSeparator();
    makeAction(menu, "larger-brush", Text::tr("Larger Brush"), {Qt::Key_BracketRight},
               [=] { state->setBrushSize(state->brushSize() + 1); });
    makeAction(menu, "smaller-brush", Text::tr("Smaller Brush"), {Qt::Key_BracketLeft},
               [=] { state->setBrushSize(state->brushSize() - 1); });
}

} // namespace dunzou::ui
