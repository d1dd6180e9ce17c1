#pragma once

namespace dunzou::ui {

enum class Appearance { System, Light, Dark };

[[nodiscard]] Appearance savedAppearance();

/// Sets the whole application's palette, and remembers the choice.
void setAppearance(Appearance appearance);

} // namespace dunzou::ui
