#include "solver/io/formats/decoding.h"

#include "solver/io/formats/named_decoder.h"
#include "solver/rules/cancellation.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xFFFD;
constexpr std::size_t sampleBytes = 1 << 16;
constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

bool isAllAscii(std::string_view bytes) {
    char seen = 0;
    for (const char byte : bytes)
        seen = static_cast<char>(seen | byte);
    return isAscii(seen);
}

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const bool literal = bytes.starts_with("\xEF\xBF\xBD");
        if (takeCharacter(bytes) == replacement && !literal)
            return false;
    }
    return true;
}

/// By the byte order mark, or else by where the zero bytes of ASCII characters fall.
const char* wideEncodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv))
        return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return bytes.front() == '\xFF' ? "UTF-16LE" : "UTF-16BE";
    const std::string_view sample = bytes.substr(0, sampleBytes);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample.size(); ++i)
        zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
    const auto dominates = [&](int side) { return zeros[side] > 2 * zeros[1 - side] + sample.size() / 32; };
    if (dominates(1))
        return "UTF-16LE";
    return dominates(0) ? "UTF-16BE" : nullptr;
}

/// How much a decoded sample looks like what stands in and around a map.
int plausibility(const QString& sample) {
    static const QString familiar = "\u00A0\u3000…。．＃＄！输入出样例輸樣範题題测试測試数据數據";
    int score = 0;
    for (const QChar character : sample) {
        const char16_t code = character.unicode();
        if (code == replacement || character.category() == QChar::Other_PrivateUse)
            score -= 4;
        else if (familiar.contains(character))
            score += 3;
        else if (code >= u'０' && code <= u'ｚ')
            score += 2;
        else if (code >= 0x80 && character.script() != QChar::Script_Han)
            --score;
    }
    return score;
}

/// The Windows code page that reads best.
const char* legacyEncodingOf(std::string_view bytes) {
    const std::size_t firstWide = std::ranges::find_if_not(bytes, isAscii) - bytes.begin();
    // The line end flushes a last byte that a two-byte encoding would otherwise hold back.
    const std::string sample = std::string(bytes.substr(firstWide, sampleBytes)) + '\n';
    const char* best = "ISO-8859-1";
    std::optional<int> bestScore;
    for (const char* name : {"GB18030", "Big5", "windows-1252"}) {
        NamedDecoder decoder(name);
        if (!decoder.isValid())
            continue;
        if (const int score = plausibility(decoder(QByteArrayView(sample))); score > bestScore) {
            best = name;
            bestScore = score;
        }
    }
    return best;
}

std::string toUtf8(std::string_view bytes, const char* encoding, const std::stop_token& stop) {
    constexpr std::size_t chunkBytes = 1 << 20;
    NamedDecoder decoder(encoding);
    QStringEncoder encoder(QStringEncoder::Utf8);
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t offset = 0; offset < bytes.size(); offset += chunkBytes) {
        throwIfCancelled(stop);
        const QString decoded = decoder(QByteArrayView(bytes.substr(offset, chunkBytes)));
        const QByteArray encoded = encoder(decoded);
        if (static_cast<std::int64_t>(text.size()) + encoded.size() > maxFileBytes)
            throw Diagnostic{{}, fileTooLarge()};
        text.append(encoded.constData(), encoded.size());
    }
    return text;
}

} // namespace

DecodedText::DecodedText(std::string_view bytes, Reading& reading) : view_(bytes) {
    decode(reading);
    unifyLineEnds(reading);
    if (view_.find('\x1A') == view_.npos)
        return;
    if (const std::size_t last = view_.find_last_not_of("\n \x1A");
        view_.find('\x1A', last + 1) != view_.npos) {
        view_ = view_.substr(0, view_.find('\x1A', last + 1));
        reading.note(Repair::EndMark, placeOfOffset(view_, view_.size()));
    }
}

void DecodedText::decode(Reading& reading) {
    const char* encoding = wideEncodingOf(view_);
    if (encoding == nullptr && view_.starts_with(utf8Mark)) {
        view_.remove_prefix(utf8Mark.size());
        reading.file().notes.push_back({{1, 1}, Text::tr("the byte order mark was skipped")});
        reading.file().repaired = true;
    }
    if (encoding == nullptr && (isAllAscii(view_) || isUtf8(view_)))
        return;
    if (encoding == nullptr)
        encoding = legacyEncodingOf(view_);
    storage_ = toUtf8(view_, encoding, reading.options().stop);
    view_ = storage_;
    reading.file().notes.push_back({{1, 1}, Text::tr("the text was read as %1").arg(encoding)});
    reading.file().repaired = true;
}

void DecodedText::unifyLineEnds(Reading& reading) {
    const std::size_t first = view_.find('\r');
    if (first == view_.npos)
        return;
    reading.note(Repair::LineEnds, placeOfOffset(view_, first));
    reading.file().layout.crlf = view_.substr(first).starts_with("\r\n");
    if (storage_.empty())
        storage_ = view_;
    std::size_t length = first;
    bool afterReturn = false;
    for (const char byte : std::string_view(storage_).substr(first)) {
        if (byte != '\n' || !afterReturn)
            storage_[length++] = byte == '\r' ? '\n' : byte;
        afterReturn = byte == '\r';
    }
    storage_.resize(length);
    view_ = storage_;
}

std::string asUtf8(std::string_view bytes) {
    if (auto marked = decodedByMark(bytes))
        return std::move(*marked);
    return isUtf8(bytes) ? std::string(bytes) : toUtf8(bytes, legacyEncodingOf(bytes), {});
}

std::optional<std::string> decodedByMark(std::string_view bytes) {
    if (bytes.starts_with(utf8Mark))
        return std::string(bytes.substr(utf8Mark.size()));
    const auto encoding = QStringDecoder::encodingForData(QByteArrayView(bytes));
    if (!encoding)
        return std::nullopt;
    return QString(QStringDecoder(*encoding)(QByteArrayView(bytes))).toStdString();
}

char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80)
        return lead;
    const int following = std::countl_one(lead) - 1;
    if (following < 1 || following > 3)
        return replacement;
    char32_t character = lead & 0x3F >> following;
    for (int i = 0; i < following; ++i) {
        if (text.empty() || (text.front() & 0xC0) != 0x80)
            return replacement;
        character = character << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
    const bool valid = character >= least[following] && character <= QChar::LastValidCodePoint;
    return valid && !QChar::isSurrogate(character) ? character : replacement;
}

Place placeOfOffset(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const auto lineEnds = std::ranges::count(before, '\n');
    const auto characters = std::ranges::count_if(before.substr(lineEnds == 0 ? 0 : before.rfind('\n') + 1),
                                                  [](char byte) { return (byte & 0xC0) != 0x80; });
    return {static_cast<int>(lineEnds) + 1, static_cast<int>(characters) + 1};
}

QString quotedCharacter(char32_t character) {
    if (character == ' ')
        return Text::tr("a space");
    if (QChar::isPrint(character) && !QChar::isSpace(character))
        return '\'' + QString::fromUcs4(&character, 1) + '\'';
    return QString("U+%1").arg(static_cast<unsigned>(character), 4, 16, QChar('0')).toUpper();
}

} // namespace dunzou
