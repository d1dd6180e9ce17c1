#pragma once

#include <string_view>

/// Files of other programs, which hold digits and dots too and must not be taken for a grid. Each function
/// throws a Diagnostic that names the format, or does nothing.
namespace dunzou {

/// By the first bytes: pictures, archives and the like.
void refuseBinaryFormat(std::string_view bytes);

/// By what the decoded text says of itself near its beginning.
void refuseAnnouncedFormat(std::string_view text);

} // namespace dunzou
