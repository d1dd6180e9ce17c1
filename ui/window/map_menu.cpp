#include "solver/problems/problem.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/resize_dialog.h"
#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

#include <numeric>

namespace dunzou::ui {
namespace {

bool hasRoomFor(int rows, const Shell& shell) {
    if (rows > maxMapSide)
        warn(shell.window, Text::tr("The map would be too large."),
             Text::tr("A map has at most %1 rows on all its floors.").arg(maxMapSide));
    return rows <= maxMapSide;
}

/// Puts these floors in place of the one in view. An end that the problem fixes in a corner follows that
/// corner.
void replaceFloor(const Shell& shell, const QString& name, const std::vector<int>& replacements) {
    Workspace& workspace = *shell.workspace;
    const Level& map = workspace.document.map();
    const int floor = workspace.state.floor();
    std::vector<int> floors(map.size().floors);
    std::iota(floors.begin(), floors.end(), 0);
    floors.insert(floors.erase(floors.begin() + floor), replacements.begin(), replacements.end());
    if (!hasRoomFor(map.size().rowsPerFloor() * static_cast<int>(floors.size()), shell))
        return;
    Level changed = withFloors(map, floors);
    if (changed.guards.size() > maxGuards) {
        warn(shell.window, Text::tr("The map would be too large."),
             Text::tr("A map has at most %1 guards.").arg(maxGuards));
        return;
    }
    if (const Problem* problem = workspace.file.origin().format->problem()) {
        changed.start = problem->start.from == Problem::End::From::Corner ? Position{} : changed.start;
        changed.goal =
            problem->goal.from == Problem::End::From::Corner ? changed.size().lastCell() : changed.goal;
    }
    const bool isFirstExtra =
        map.size().floors == 1 && std::ranges::count(map.rules.moves, Move::By::Vertical, &Move::by) == 0;
    workspace.document.edit(name, std::move(changed));
    workspace.state.setFloor(floor + static_cast<int>(replacements.size()) - 1);
    if (isFirstExtra)
        emit shell.files->noted(Text::tr(
            "Join the floors with portals or lifts, or give the hero the move between floors under Rules."));
}

void addFloorActions(QMenu* menu, const Shell& shell) {
    constexpr int empty = -1;
    Workspace* workspace = shell.workspace;
    const auto current = [=] { return workspace->state.floor(); };
    const auto go = [=](int floors) {
        if (!workspace->walk.climb(floors))
            workspace->state.setFloor(current() + floors);
    };
    QMenu* floors = menu->addMenu(Text::tr("Fl&oors"));
    makeAction(floors, "add-floor", Text::tr("Add a Floor"), {},
               [=] { replaceFloor(shell, Text::tr("Add a Floor"), {current(), empty}); });
    makeAction(floors, "duplicate-floor", Text::tr("Duplicate the Floor"), {},
               [=] { replaceFloor(shell, Text::tr("Duplicate the Floor"), {current(), current()}); });
    const QList<QAction*> needSeveral{
        makeAction(floors, "remove-floor", Text::tr("Remove the Floor"), {},
                   [=] { replaceFloor(shell, Text::tr("Remove the Floor"), {}); }),
        makeAction(floors, "next-floor", Text::tr("Next Floor"), {QString("Alt+Up")}, [=] { go(1); }),
        makeAction(floors, "previous-floor", Text::tr("Previous Floor"), {QString("Alt+Down")},
                   [=] { go(-1); })};
    const auto enable = [=] {
        for (QAction* action : needSeveral)
            action->setEnabled(workspace->document.map().size().floors > 1);
    };
    QObject::connect(&workspace->document, &Document::frameChanged, menu, enable);
    enable();
}

} // namespace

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
        makeAction(menu, name, text, {}, [=] {
            const Size size = document->map().size();
            const bool swapsSides =
                transform != Transform::FlipHorizontally && transform != Transform::FlipVertically;
            if (!swapsSides || hasRoomFor(size.columns * size.floors, shell))
                document->edit(text, transformed(document->map(), transform));
        });
    };
    addTransform("flip-x", Text::tr("Flip Map Horizontally"), Transform::FlipHorizontally);
    addTransform("flip-y", Text::tr("Flip Map Vertically"), Transform::FlipVertically);
    addTransform("rotate-right", Text::tr("Rotate Map Right"), Transform::RotateRight);
    addTransform("rotate-left", Text::tr("Rotate Map Left"), Transform::RotateLeft);
    addTransform("transpose", Text::tr("Transpose Map"), Transform::Transpose);
    menu->addSeparator();
    addFloorActions(menu, shell);
    menu->addSeparator();
}

} // namespace dunzou::ui
