#include "solver/io/files/read_bytes.h"

#include "solver/io/formats/reading.h"
#include "solver/text/text.h"

#include <QFile>
#include <QFileInfo>

namespace dunzou {
namespace {

Diagnostic unreadable(const QString& reason) {
    return {{}, Text::tr("cannot be read: %1").arg(reason)};
}

void openForReading(QFile& file, const QString& path) {
    if (path != "-" && QFileInfo(path).isDir())
        throw unreadable(Text::tr("it is a folder"));
    file.setFileName(path);
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == "-" ? file.open(stdin, mode) : file.open(mode)))
        throw unreadable(file.errorString());
    if (file.size() > maxFileBytes)
        throw Diagnostic{{}, fileTooLarge()};
}

QByteArray readRest(QFile& file, const QString& path, const std::stop_token& stop) {
    constexpr qint64 chunkBytes = 1 << 20;
    QByteArray bytes;
    bytes.reserve(file.size() + chunkBytes);
    while (true) {
        throwIfCancelled(stop);
        const qsizetype filled = bytes.size();
        bytes.resize(filled + chunkBytes);
        const qint64 received = file.read(bytes.data() + filled, chunkBytes);
        if (received < 0)
            throw unreadable(file.errorString());
        bytes.resize(filled + received);
        if (bytes.size() > maxFileBytes)
            throw Diagnostic{{}, fileTooLarge()};
        // On Windows, Qt calls it an error to read a pipe that has ended.
        if (received == 0 || (path == "-" && std::feof(stdin) != 0))
            return bytes;
    }
}

/// The cases of a large file take thousands of small blocks, whose page faults would cost as much as reading.
/// The allocator maps a large block apart, but once it has had one back, it takes the next from its heap.
void prepareHeapForCases() {
    using Block = std::array<std::byte, 16 << 20>;
    for (int round = 0; round < 2; ++round)
        preferHugePages(std::make_unique_for_overwrite<Block>().get(), sizeof(Block));
}

} // namespace

QByteArray readBytes(const QString& path) {
    QFile file;
    openForReading(file, path);
    return readRest(file, path, {});
}

void withBytesOf(const QString& path, Access access, const std::stop_token& stop,
                 const std::function<void(std::string_view bytes)>& use) {
    QFile file;
    openForReading(file, path);
    const bool mayMap = access == Access::Map && !file.isSequential() && file.pos() == 0 && file.size() > 0;
    if (constexpr qint64 large = 2 << 20; mayMap && file.size() > large)
        prepareHeapForCases();
    if (const uchar* mapped = mayMap ? file.map(0, file.size()) : nullptr)
        use({reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(file.size())});
    else
        use(viewOf(readRest(file, path, stop)));
}

} // namespace dunzou
