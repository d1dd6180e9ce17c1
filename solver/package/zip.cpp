#include "solver/package/zip.h"

#include "solver/rules/cancellation.h"
#include "solver/text/diagnostic.h"
#include "solver/text/text.h"

#include <QDataStream>
#include <QIODevice>

#include <zlib.h>

namespace dunzou {
namespace {

/// Qt wraps the bare stream in a length and zlib's header, and a checksum.
QByteArray deflated(const QByteArray& bytes) {
    return bytes.isEmpty() ? QByteArray("\x03\x00", 2) : qCompress(bytes).mid(6).chopped(4);
}

template <class... Numbers>
QByteArray littleEndian(Numbers... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

quint32 sizeOf(const QByteArray& bytes) {
    if (!std::in_range<qint32>(bytes.size()))
        throw Diagnostic{{}, Text::tr("it is too large")};
    return static_cast<quint32>(bytes.size());
}

} // namespace

QByteArray zipOf(const std::vector<NamedFile>& files, const std::stop_token& stop) {
    constexpr quint16 none = 0;
    constexpr quint16 version = 20;
    constexpr quint16 madeOnUnix = 0x0300 | version;
    constexpr quint16 namesAreUtf8 = 0x0800;
    constexpr quint16 deflate = 8;
    constexpr quint16 newYear1980 = 0x21;
    constexpr quint32 plainFileMode = 0100644U << 16;
    if (!std::in_range<quint16>(files.size()))
        throw Diagnostic{{}, Text::tr("it is too large")};
    QByteArray archive;
    QByteArray directory;
    for (const auto& [path, bytes] : files) {
        throwIfCancelled(stop);
        const QByteArray name = path.toUtf8();
        const QByteArray packed = deflated(bytes);
        const auto check =
            static_cast<quint32>(crc32(0, reinterpret_cast<const Bytef*>(bytes.constData()), sizeOf(bytes)));
        const QByteArray facts =
            littleEndian(version, namesAreUtf8, deflate, none, newYear1980, check, sizeOf(packed),
                         sizeOf(bytes), static_cast<quint16>(name.size()), none);
        directory += "PK\1\2" + littleEndian(madeOnUnix) + facts +
                     littleEndian(none, none, none, plainFileMode, sizeOf(archive)) + name;
        archive += "PK\3\4" + facts + name + packed;
    }
    const auto count = static_cast<quint16>(files.size());
    return archive + directory + "PK\5\6" +
           littleEndian(none, none, count, count, sizeOf(directory), sizeOf(archive), none);
}

} // namespace dunzou
