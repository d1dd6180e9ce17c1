#include "ui/window/editor.h"

#include "ui/dialogs/new_map_dialog.h"
#include "ui/panels/tester_panel.h"
#include "ui/window/user_problems.h"

#include <QFileInfo>
#include <QScreen>

namespace dunzou::ui {

namespace {

Editor* addEditor(QObject& owner) {
    auto* editor = new Editor;
    editor->setParent(&owner);
    QObject::connect(&editor->window, &MainWindow::closed, editor, &QObject::deleteLater);
    return editor;
}

TesterPanel& testerOf(const Editor& editor) {
    return *editor.window.findChild<TesterPanel*>();
}

bool mayBeReused(const Editor* editor) {
    return editor != nullptr && testerOf(*editor).holdsOnlyAFinding() && !editor->workspace.idle.isBusy();
}

} // namespace

Editor::Editor() {
    connect(&window.files(), &Files::windowWanted, this, [this] {
        MainWindow& added = addSibling()->window;
        added.files().openUntitled({std::make_shared<const Level>(freshMap({12, 20}, dunzouFormat()))},
                                   dunzouFormat());
        added.show();
    });
    connect(&testerOf(*this), &TesterPanel::found, this, &Editor::showBeside);
}

Editor* Editor::addSibling() {
    Editor* sibling = addEditor(parent() != nullptr ? *parent() : *this);
    // A step down and to the right, so that both can be seen, but all on the screen.
    constexpr int step = 32;
    const QRect room =
        window.screen()->availableGeometry().adjusted(2 * step, 2 * step, -step / 4, -step / 4);
    QRect place(window.geometry().topLeft() + QPoint(step, step), window.size().boundedTo(room.size()));
    place.translate(std::min(room.right() - place.right(), 0), std::min(room.bottom() - place.bottom(), 0));
    sibling->window.setWindowState(Qt::WindowNoState);
    sibling->window.setGeometry(place);
    return sibling;
}

void Editor::showBeside(const FindingPointer& finding) {
    Editor* editor = mayBeReused(this) ? this : mayBeReused(lastFinding_) ? lastFinding_.get() : addSibling();
    lastFinding_ = editor;
    editor->window.files().openUntitled(finding->report.failure->cases, finding->request.problem,
                                        Text::tr("Failing input"));
    editor->window.showPanel("tester");
    testerOf(*editor).takeOver(finding, testerOf(*this));
    editor->window.setWindowState(editor->window.windowState() & ~Qt::WindowMinimized);
    editor->window.show();
    editor->window.raise();
    editor->window.activateWindow();
}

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
