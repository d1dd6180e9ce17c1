#include "ui/dialogs/resize_dialog.h"
#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

namespace dunzou::ui {

void fillMapMenu(QMenu* menu, const Shell& shell) {
    Document* document = &shell.workspace->document;
    makeAction(menu, "resize", Text::tr("&Resize…"), {QString("Ctrl+R")}, [=] {
        const bool endsInCorners = shell.workspace->file.origin().format == Format::Hdu1026;
        Map map = document->map();
        if (endsInCorners)
            map.start = map.goal = std::nullopt;
        auto resized = askForResize(shell.window, std::make_shared<const Map>(std::move(map)));
        if (resized && endsInCorners)
            putEndsInCorners(*resized);
        if (resized)
            document->edit(Text::tr("Resize Map"), std::move(*resized));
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
