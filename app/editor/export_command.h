#pragma once

#include <QCommandLineParser>

namespace dunzou::ui {

void addExportOptions(QCommandLineParser& parser);

/// `dunzou --export`. Throws ExportError.
void runExportCommand(const QCommandLineParser& parser);

} // namespace dunzou::ui
