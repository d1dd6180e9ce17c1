#pragma once

#include "ui/window/main_window.h"

namespace dunzou::ui {

/// A window with its workspace, which has to outlive every widget in it.
struct Editor : QObject {
    Workspace workspace;
    MainWindow window{workspace};
};

/// Opens a window for each document recovered and for each file, or else one with the last file or the
/// examples, and on first launch the start page. Each deletes itself when it is closed, and `owner` deletes
/// the rest. A format, if given, is that of the files.
void launchEditors(const QStringList& paths, QObject& owner, Format format = nullptr);

} // namespace dunzou::ui
