#pragma once

#include "solver/io/formats/map_file.h"

namespace dunzou::ui {

/// The maps that ship with the editor, named in the user's language.
[[nodiscard]] Cases exampleCases();

} // namespace dunzou::ui
