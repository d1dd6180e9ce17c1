#include "solver/package/zip.h"

#include "solver/rules/cancellation.h"
#include "solver/text/diagnostic.h"
#include "solver/text/text.h"

#include <QBuffer>

#include <minizip/zip.h>

#include <memory>

namespace dunzou {
namespace {

QBuffer& bufferOf(void* stream) {
    return *static_cast<QBuffer*>(stream);
}

/// Lets minizip write into a QBuffer, whose address stands for the stream. A new archive is never read, and
/// minizip seeks only from its beginning.
zlib_filefunc64_def bufferFunctions(QBuffer& buffer) {
    return {.zopen64_file = [](void* opaque, const void*, int) { return opaque; },
            .zwrite_file =
                [](void*, void* stream, const void* bytes, uLong size) {
                    return static_cast<uLong>(
                        bufferOf(stream).write(static_cast<const char*>(bytes), static_cast<qint64>(size)));
                },
            .ztell64_file = [](void*, void* stream) { return static_cast<ZPOS64_T>(bufferOf(stream).pos()); },
            .zseek64_file = [](void*, void* stream, ZPOS64_T offset,
                               int) { return bufferOf(stream).seek(static_cast<qint64>(offset)) ? 0L : -1L; },
            .zclose_file = [](void*, void*) { return 0; },
            .opaque = &buffer};
}

bool addToZip(zipFile zip, const NamedFile& file) {
    constexpr uLong madeOnUnix = 0x0314;
    constexpr uLong namesAreUtf8 = 0x0800;
    const zip_fileinfo facts{.tmz_date = {.tm_mday = 1, .tm_year = 1980}, .external_fa = 0100644U << 16};
    return std::in_range<int>(file.bytes.size()) &&
           zipOpenNewFileInZip4(zip, file.path.toUtf8().constData(), &facts, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                Z_DEFAULT_STRATEGY, nullptr, 0, madeOnUnix, namesAreUtf8) == ZIP_OK &&
           zipWriteInFileInZip(zip, file.bytes.constData(), static_cast<unsigned>(file.bytes.size())) ==
               ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

} // namespace

QByteArray zipOf(const std::vector<NamedFile>& files, const std::stop_token& stop) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    zlib_filefunc64_def functions = bufferFunctions(buffer);
    const auto close = [](zipFile zip) { return zipClose(zip, nullptr) == ZIP_OK; };
    std::unique_ptr<void, decltype(close)> zip(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions));
    const bool isWritten = std::ranges::all_of(files, [&](const NamedFile& file) {
        throwIfCancelled(stop);
        return addToZip(zip.get(), file);
    });
    if (!isWritten || !close(zip.release()))
        throw Diagnostic{{}, Text::tr("it is too large")};
    return buffer.data();
}

} // namespace dunzou
