#pragma once

#include "solver/problems/output_format.h"

namespace dunzou {

/// `{{` is a brace. Throws a Diagnostic with no place on a placeholder that is not among those allowed.
[[nodiscard]] OutputTemplate parseOutputTemplate(std::string_view text, std::initializer_list<Slot> allowed);

} // namespace dunzou
