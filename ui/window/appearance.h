#pragma once

namespace dunzou::ui {

/// The key of the setting that holds a language's name; empty follows the system.
inline constexpr const char* languageSetting = "language";

enum class Appearance { System, Light, Dark };

[[nodiscard]] Appearance savedAppearance();

/// Sets the whole application's palette, and remembers the choice.
void setAppearance(Appearance appearance);

} // namespace dunzou::ui
