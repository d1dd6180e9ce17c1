#include "solver/io/formats/named_decoder.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <array>
#endif

namespace dunzou {

#ifdef Q_OS_WIN
namespace {

constexpr unsigned gb18030 = 54936, gbk = 936, big5 = 950, western = 1252;

unsigned codePageOf(std::string_view encoding) {
    if (encoding == "GB18030")
        return ::IsValidCodePage(gb18030) != 0 ? gb18030 : gbk;
    return encoding == "Big5" ? big5 : encoding == "windows-1252" ? western : 0;
}

qsizetype lengthOfFirst(QByteArrayView bytes, unsigned codePage) {
    if (codePage == western || static_cast<unsigned char>(bytes[0]) <= 0x80)
        return 1;
    return codePage == gb18030 && bytes.size() > 1 && bytes[1] >= '0' && bytes[1] <= '9' ? 4 : 2;
}

/// A character at a time, since Windows would put a plain question mark for a broken one.
QString takeWhole(QByteArray& bytes, unsigned codePage) {
    QString text;
    QByteArrayView rest = bytes;
    while (!rest.empty() && lengthOfFirst(rest, codePage) <= rest.size()) {
        const auto length = static_cast<int>(lengthOfFirst(rest, codePage));
        std::array<wchar_t, 2> units{static_cast<unsigned char>(rest[0])};
        const int count = units[0] < 0x80 ? 1
                                          : ::MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, rest.data(),
                                                                  length, units.data(), units.size());
        text += count > 0 ? QStringView(units.data(), count) : u"\uFFFD";
        rest = rest.sliced(count > 0 ? length : 1);
    }
    bytes = rest.toByteArray();
    return text;
}

} // namespace
#endif

NamedDecoder::NamedDecoder(const char* encoding) : decoder_(encoding) {
#ifdef Q_OS_WIN
    codePage_ = codePageOf(encoding);
#endif
}

QString NamedDecoder::operator()(QByteArrayView bytes) {
#ifdef Q_OS_WIN
    if (codePage_ != 0)
        return takeWhole(pending_.append(bytes), codePage_);
#endif
    return decoder_(bytes);
}

} // namespace dunzou
