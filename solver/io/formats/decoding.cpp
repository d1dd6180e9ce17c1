#include "solver/io/formats/decoding.h"

#include "solver/text/text.h"

#include <QStringDecoder>

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>

namespace dunzou {
namespace {

QStringDecoder decoderFor(std::string_view bytes) {
    return QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                          QStringDecoder::Flag::Stateless);
}

} // namespace

DecodedText::DecodedText(std::string_view bytes, Reading& reading) : view_(bytes) {
    const bool isWhole = decode(reading);
    unifyLineEnds(reading);
    if (!isWhole)
        reading.file().unreadable = placeOfOffset(view_, view_.find("\uFFFD"));
    const auto isBlank = [](char byte) { return byte == '\n' || byte == ' ' || byte == '\x1A'; };
    const std::size_t end = view_.rend() - std::ranges::find_if_not(view_.rbegin(), view_.rend(), isBlank);
    if (const std::size_t mark = view_.find('\x1A', end); mark != view_.npos) {
        view_ = view_.substr(0, mark);
        reading.note(Repair::EndMark, placeOfOffset(view_, view_.size()));
    }
}

bool DecodedText::decode(Reading& reading) {
    const bool hasMark = QStringDecoder::encodingForData(view_).has_value();
    if (!hasMark && QByteArrayView(view_).isValidUtf8())
        return true;
    QStringDecoder decoder = decoderFor(view_);
    storage_ = QString(decoder(view_)).toStdString();
    if (std::ssize(storage_) > maxFileBytes)
        throw Diagnostic{{}, fileTooLarge()};
    view_ = storage_;
    if (hasMark)
        reading.file().notes.push_back(
            {{1, 1},
             Text::tr("the byte order mark was skipped, and the text was read as %1").arg(decoder.name())});
    reading.file().repaired = true;
    return !decoder.hasError();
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
    return QString(decoderFor(bytes)(bytes)).toStdString();
}

std::optional<std::string> decodedByMark(std::string_view bytes) {
    return QStringDecoder::encodingForData(bytes) ? std::optional(asUtf8(bytes)) : std::nullopt;
}

char32_t takeCharacter(std::string_view& text) {
    rapidjson::MemoryStream stream(text.data(), text.size());
    unsigned character = 0;
    const bool isValid = rapidjson::UTF8<>::Decode(stream, &character);
    text.remove_prefix(isValid ? stream.Tell() : 1);
    return isValid ? character : char32_t{QChar::ReplacementCharacter};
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
