#include "solver/text/console.h"

#include "solver/text/text.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

#ifdef Q_OS_WIN
#include <QStringDecoder>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace dunzou {
namespace {

class Stream {
public:
    explicit Stream(std::FILE* file) : file_(file) {
#ifdef Q_OS_WIN
        const DWORD which = file == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
        // The editor has no console of its own, but may have been started from one.
        if (::GetFileType(::GetStdHandle(which)) == FILE_TYPE_UNKNOWN)
            ::AttachConsole(ATTACH_PARENT_PROCESS);
        if (DWORD mode = 0; ::GetConsoleMode(::GetStdHandle(which), &mode) != 0)
            console_ = ::GetStdHandle(which);
        else if (_fileno(file) >= 0)
            std::ignore = _setmode(_fileno(file), _O_BINARY);
#endif
    }

    void write(std::string_view utf8) {
#ifdef Q_OS_WIN
        // Older consoles refuse much at once.
        constexpr std::size_t chunkBytes = 8192;
        for (; console_ != nullptr && !utf8.empty(); utf8.remove_prefix(std::min(chunkBytes, utf8.size()))) {
            const QString text = decoder_(QByteArrayView(utf8.substr(0, chunkBytes)));
            DWORD written = 0;
            ::WriteConsoleW(console_, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
        }
#endif
        if (!utf8.empty() && std::fwrite(utf8.data(), 1, utf8.size(), file_) < utf8.size())
            error_ = errno;
    }

    [[nodiscard]] bool isTerminal() const {
#ifdef Q_OS_WIN
        return console_ != nullptr;
#else
        return ::isatty(::fileno(file_)) != 0;
#endif
    }

    std::optional<QString> flush() {
        if (std::fflush(file_) != 0)
            error_ = errno;
        return error_ ? std::optional(QString::fromLocal8Bit(std::strerror(*error_))) : std::nullopt;
    }

private:
    std::FILE* file_;
    std::optional<int> error_; ///< Kept, because `errno` belongs to the thread that wrote.
#ifdef Q_OS_WIN
    HANDLE console_ = nullptr;
    QStringDecoder decoder_{QStringDecoder::Utf8};
#endif
};

Stream& standardError() {
    static Stream errors(stderr);
    return errors;
}

Stream& standardOutput() {
    static Stream output(stdout);
    return output;
}

} // namespace

void print(std::string_view utf8) {
    standardOutput().write(utf8);
}

std::optional<QString> flushOutput() {
    return standardOutput().flush();
}

void printError(const QString& line) {
    standardError().write((Text::visible(line) + '\n').toStdString());
}

void showProgress(const QString& text) {
    constexpr int width = 30;
    if (standardError().isTerminal())
        standardError().write((text.leftJustified(width) + '\r').toStdString());
}

} // namespace dunzou
