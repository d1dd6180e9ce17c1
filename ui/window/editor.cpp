#include "ui/window/editor.h"

#include "ui/dialogs/new_map_dialog.h"
#include "ui/window/user_problems.h"

#include <QFileInfo>

namespace dunzou::ui {

namespace {

Editor* addEditor(QObject& owner) {
    auto* editor = new Editor;
    editor->setParent(&owner);
    QObject::connect(&editor->window, &MainWindow::closed, editor, &QObject::deleteLater);
    QObject::connect(&editor->window.files(), &Files::windowWanted, &owner, [&owner] {
        MainWindow& window = addEditor(owner)->window;
        window.files().openUntitled({std::make_shared<const Level>(freshMap({12, 20}, dunzouFormat()))},
                                    dunzouFormat());
        window.show();
    });
    return editor;
}

} // namespace

void launchEditors(const QStringList& paths, QObject& owner, Format format) {
    const bool isFirstLaunch = MainWindow::isFirstLaunch();
    const QString problemErrors = loadUserProblems();
    // A window whose file was refused is used for the next, and in the end keeps the examples.
    Editor* spare = nullptr;
    bool openedAny = false;
    const auto tryInWindow = [&](const std::function<bool(Files&)>& open) {
        if (spare == nullptr) {
            spare = addEditor(owner);
            spare->window.files().openExamples();
            spare->window.showAtLaunch();
        }
        if (open(spare->window.files())) {
            spare = nullptr;
            openedAny = true;
        }
    };

    for (RecoverySlot& slot : RecoverySlot::claimAbandoned())
        tryInWindow([&](Files& files) { return files.offerRecovery(std::move(slot)); });
    for (const QString& path : paths)
        tryInWindow([&](Files& files) { return files.open(path, format); });
    if (!openedAny && paths.isEmpty()) {
        const QString last = Files::recentPaths().value(0);
        tryInWindow([&](Files& files) { return QFileInfo::exists(last) && files.open(last); });
    }
    if (openedAny)
        delete spare;
    else if (spare != nullptr && isFirstLaunch)
        spare->window.showPanel("start");
    if (!problemErrors.isEmpty() && !owner.children().isEmpty())
        emit static_cast<Editor*>(owner.children().first())->window.files().noted(problemErrors);
}

} // namespace dunzou::ui
