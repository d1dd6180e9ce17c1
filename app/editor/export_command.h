#pragma once

#include "solver/formats/map_file.h"

#include <QCommandLineParser>

namespace dunzou::ui {

void addExportOptions(QCommandLineParser& parser);

/// Null if `--format` is not given. Throws ExportError.
[[nodiscard]] Format formatOption(const QCommandLineParser& parser);

/// `dunzou --export`. Throws ExportError.
void runExportCommand(const QCommandLineParser& parser);

} // namespace dunzou::ui
