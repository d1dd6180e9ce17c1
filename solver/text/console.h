#pragma once

#include <QString>

#include <optional>
#include <string_view>

/// Standard output and standard error. A file or a pipe gets the bytes as they are, on every system, and a
/// Windows console shows them as UTF-8 whatever its code page.
namespace dunzou {

void print(std::string_view utf8);
/// Returns the cause if anything that was printed could not be written.
[[nodiscard]] std::optional<QString> flushOutput();

/// Adds the line end, and spells out whatever would steer a terminal.
void printError(const QString& line);
/// Shows the text on standard error in place of the last such text, if that is a terminal. An empty text
/// clears the line.
void showProgress(const QString& text);

} // namespace dunzou
