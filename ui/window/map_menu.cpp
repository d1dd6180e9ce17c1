#include "solver/problems/problem.h"
#include "ui/dialogs/resize_dialog.h"
#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

namespace dunzou::ui {

void fillMapMenu(QMenu* menu, const Shell& shell) {
    Document* document = &shell.workspace->document;
    makeAction(menu, "resize", Text::tr("&Resize…"), {QString("Ctrl+R")}, [=] {
        // An end that the problem fixes in a corner follows that corner, and so is never cut off.
        const Problem* problem = shell.workspace->file.origin().format->problem();
        const bool movesStart = problem != nullptr && problem->start.from == Problem::End::From::Corner;
        const bool movesGoal = problem != nullptr && problem->goal.from == Problem::End::From::Corner;
        Level map = document->map();
        map.start = movesStart ? std::nullopt : map.start;
        map.goal = movesGoal ? std::nullopt : map.goal;
        if (auto resized = askForResize(shell.window, std::make_shared<const Level>(std::move(map)))) {
            resized->start = movesStart ? Position{} : resized->start;
            resized->goal = movesGoal ? resized->size().lastCell() : resized->goal;
            document->edit(Text::tr("Resize Map"), std::move(*resized));
        }
    });
    const auto addTransform = [&](const QString& name, const QString& text, Transform transform) {
        makeAction(menu, name, text, {},
                   [=] { document->edit(text, transformed(document->map(), transform)); });
    };
    addTransform("flip-x", Text::tr("Flip Map Horizontally"), Transform::FlipHorizontally);
    addTransform("flip-y", Text::tr("Flip Map Vertically"), Transform::FlipVertically);
    addTransform("rotate-right", Text::tr("Rotate Map Right"), Transform::RotateRight);
    addTransform("rotate-left", Text::tr("Rotate Map Left"), Transform::RotateLeft);
    addTransform("transpose", Text::tr("Transpose Map"), Transform::Transpose);
}

} // namespace dunzou::ui
