#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <stop_token>
#include <string_view>

namespace dunzou {

[[nodiscard]] inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// A file's bytes, or those of standard input for "-". Throws a Diagnostic if it cannot be read or is past
/// the size limit.
[[nodiscard]] QByteArray readBytes(const QString& path);

/// Mapping a file saves a copy, but a file that is cut short meanwhile kills the process. So it is only for
/// programs that hold no unsaved work.
enum class Access { Copy, Map };

/// Calls `use` with those same bytes, which last only as long as the call.
void withBytesOf(const QString& path, Access access, const std::stop_token& stop,
                 const std::function<void(std::string_view bytes)>& use);

} // namespace dunzou
