#pragma once

#include "solver/io/formats/map_file.h"

namespace dunzou::ui {

/// The maps that ship with the editor, named in the user's language.
[[nodiscard]] Cases exampleCases();

/// An example to begin a new map from.
struct Template {
    QString title; ///< The mechanic that it shows.
    LevelPointer map;
};

[[nodiscard]] std::vector<Template> templates();

} // namespace dunzou::ui
