#pragma once

#include "ui/dialogs/which_problem_dialog.h"
#include "ui/render/art.h"

namespace dunzou::ui {

struct Loaded : ReadResult {
    ArtPointer art; ///< Of the first level.
};

/// Reads a file and decodes its art, off the GUI thread. `likely`, which may be null, settles it where the
/// text fits that and other formats too, or no other.
[[nodiscard]] Loaded load(const Reader& reader, const ReadOptions& options, Format likely);

/// "Note: …", or nothing.
[[nodiscard]] QString describeNotes(const std::vector<Diagnostic>& notes);

/// True unless the file could be meant otherwise than it was read, and the user says that it is.
[[nodiscard]] bool confirmDoubt(QWidget* parent, const QString& name, const MapFile& file);

} // namespace dunzou::ui
