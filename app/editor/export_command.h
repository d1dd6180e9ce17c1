#pragma once

#include "solver/io/formats/map_file.h"

#include <QCommandLineParser>

namespace dunzou::ui {

void addExportOptions(QCommandLineParser& parser);

/// Null if `--format` is not given. Throws ExportError.
[[nodiscard]] Format formatOption(const QCommandLineParser& parser);

/// `dunzou --export`. Returns false if what it shows is incomplete. Throws ExportError and WriteError.
[[nodiscard]] bool runExportCommand(const QCommandLineParser& parser);

} // namespace dunzou::ui
