#pragma once

#include "ui/window/main_window.h"

#include <QPointer>

namespace dunzou::ui {

struct Finding;

/// A window with its workspace, which has to outlive every widget in it. It opens the further windows that
/// its own asks for, which belong to its parent if it has one.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    Workspace workspace;
    MainWindow window{workspace};

private:
    [[nodiscard]] Editor* addSibling();
    void showBeside(const std::shared_ptr<const Finding>& finding);

    QPointer<Editor> lastFinding_;
};

/// Opens a window for each document recovered and for each file, or else one with the last file or the
/// examples, and on first launch the start page. Each deletes itself when it is closed, and `owner` deletes
/// the rest. A format, if given, is that of the files.
void launchEditors(const QStringList& paths, QObject& owner, Format format = nullptr);

} // namespace dunzou::ui
