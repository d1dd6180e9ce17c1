#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

namespace dunzou::ui {

void addToolAction(QMenu* menu, const Shell& shell, ToolId tool, const QString& name, const QString& text,
                   const QString& key) {
    Toolbox* tools = &shell.workspace->tools;
    QAction* action = makeAction(menu, name, text, {key}, [=] {
        tools->activate(tool);
        shell.view->setFocus();
    });
    const auto showActive = [=] { action->setChecked(tools->active() == tool); };
    action->setCheckable(true);
    QObject::connect(tools, &Toolbox::activeChanged, action, showActive);
    QObject::connect(action, &QAction::triggered, action, showActive);
    showActive();
}

void fillToolsMenu(QMenu* menu, const Shell& shell) {
    ToolState* state = &shell.workspace->state;
    const auto addTool = std::bind_front(addToolAction, menu, shell);
    addTool(ToolId::Brush, "brush", Text::tr("&Brush"), "B");
    addTool(ToolId::Eraser, "eraser", Text::tr("&Eraser"), "E");
    addTool(ToolId::Fill, "fill", Text::tr("&Fill"), "F");
    addTool(ToolId::Line, "line", Text::tr("&Line"), "L");
    addTool(ToolId::Outline, "outline", Text::tr("Rectangle &Outline"), "P");
    addTool(ToolId::Box, "box", Text::tr("Filled &Rectangle"), "Shift+P");
    addTool(ToolId::Patrol, "patrol", Text::tr("P&atrol"), "A");
    addTool(ToolId::Select, "select", Text::tr("&Select"), "R");
    menu->addSeparator();
    makeAction(menu, "larger-brush", Text::tr("Larger Brush"), {Qt::Key_BracketRight},
               [=] { state->setBrushSize(state->brushSize() + 1); });
    makeAction(menu, "smaller-brush", Text::tr("Smaller Brush"), {Qt::Key_BracketLeft},
               [=] { state->setBrushSize(state->brushSize() - 1); });
}

} // namespace dunzou::ui
