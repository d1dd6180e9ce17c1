#include "solver/formats/json_reader.h"

#include "solver/formats/decoding.h"
#include "solver/formats/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace dunzou {
namespace {

constexpr std::string_view escapeLetters = "\"\\/bfnrt";
constexpr std::string_view escapedCharacters = "\"\\/\b\f\n\r\t";

bool needsEscape(char byte) {
    return byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ';
}

} // namespace

std::size_t JsonReader::offset() {
    while (offset_ < text_.size() &&
           (text_[offset_] == ' ' || text_[offset_] == '\n' || text_[offset_] == '\t'))
        ++offset_;
    // Web pages indent with non-breaking spaces.
    while (text_.substr(offset_).starts_with("\u00A0"))
        offset_ = std::min(text_.find_first_not_of(" \n\t", offset_ + 2), text_.size());
    return offset_;
}

Place JsonReader::placeOf(std::size_t offset) const {
    return placeOfOffset(text_, offset);
}

void JsonReader::fail(std::size_t offset, const QString& message) const {
    throw Diagnostic{placeOf(offset), message};
}

void JsonReader::failExpecting(const QString& what) {
    if (atEnd())
        fail(offset_, Text::tr("the file is cut off; expected %1").arg(what));
    fail(offset_, Text::tr("expected %1").arg(what));
}

bool JsonReader::take(std::string_view token) {
    const bool found = text_.substr(offset()).starts_with(token);
    offset_ += found ? token.size() : 0;
    return found;
}

void JsonReader::expect(std::string_view token, const QString& what) {
    if (!take(token))
        failExpecting(what);
}

void JsonReader::readList(std::string_view close, const std::function<void()>& readItem) {
    constexpr int deepest = 64;
    if (++depth_ > deepest)
        fail(offset_, Text::tr("the JSON is nested too deeply"));
    for (bool first = true; !take(close); first = false) {
        if (!first && !take(","))
            failExpecting(Text::tr("',' or '%1'").arg(QLatin1Char(close.front())));
        readItem();
    }
    --depth_;
}

void JsonReader::readObject(const std::function<void(const std::string&, std::size_t)>& readValue) {
    constexpr std::size_t mostKeys = 1000;
    expect("{", QStringLiteral("'{'"));
    std::set<std::string> keys;
    readList("}", [&] {
        const std::size_t keyOffset = offset();
        const auto [key, isNew] = keys.insert(readString());
        if (!isNew)
            fail(keyOffset, Text::tr("this key is given twice"));
        if (keys.size() > mostKeys)
            fail(keyOffset, Text::tr("too many keys in one object"));
        expect(":", QStringLiteral("':'"));
        readValue(*key, keyOffset);
    });
}

void JsonReader::readArray(const std::function<void()>& readElement) {
    expect("[", QStringLiteral("'['"));
    readList("]", readElement);
}

std::string JsonReader::readString() {
    if (!take("\""))
        failExpecting(Text::tr("text in double quotes"));
    std::string text;
    while (true) {
        const std::string_view rest = text_.substr(offset_);
        const std::size_t plain = std::ranges::find_if(rest, needsEscape) - rest.begin();
        text += rest.substr(0, plain);
        offset_ += plain;
        if (plain == rest.size() || static_cast<unsigned char>(rest[plain]) < ' ')
            fail(offset_, Text::tr("the text in quotes is not closed"));
        if (text_[offset_++] == '"')
            return text;
        readEscape(text);
    }
}

void JsonReader::readEscape(std::string& out) {
    const std::size_t simple = offset_ < text_.size() ? escapeLetters.find(text_[offset_]) : text_.npos;
    if (simple != text_.npos) {
        out += escapedCharacters[simple];
        ++offset_;
        return;
    }
    QString units(QChar{readCodeUnit()});
    if (units.front().isHighSurrogate() && text_.substr(offset_).starts_with("\\u")) {
        ++offset_;
        units += QChar{readCodeUnit()};
    }
    out += units.toStdString();
}

char16_t JsonReader::readCodeUnit() {
    const std::string_view escape = text_.substr(offset_, 5);
    std::uint16_t unit = 0;
    const char* const end = escape.data() + escape.size();
    if (escape.size() < 5 || escape.front() != 'u' || std::from_chars(&escape[1], end, unit, 16).ptr != end)
        fail(offset_ - 1, Text::tr("a broken escape sequence"));
    offset_ += escape.size();
    return unit;
}

std::string_view JsonReader::takeNumber() {
    const std::string_view rest = text_.substr(offset());
    const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789+-.eE"));
    offset_ += number.size();
    return number;
}

std::int64_t JsonReader::readInteger(std::int64_t least, std::int64_t most) {
    const std::size_t begin = offset();
    std::string_view number = takeNumber();
    if (number.ends_with(".0"))
        number.remove_suffix(2);
    bool isNumber = false;
    const std::int64_t value = QByteArrayView(number).toLongLong(&isNumber);
    if (!isNumber || value < least || value > most) {
        offset_ = begin;
        failExpecting(Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    }
    return value;
}

bool JsonReader::readBool() {
    if (take("true"))
        return true;
    if (!take("false"))
        failExpecting(Text::tr("true or false"));
    return false;
}

void JsonReader::skipValue() {
    const std::string_view next = text_.substr(offset(), 1);
    if (next == "{") {
        readObject([this](const std::string&, std::size_t) { skipValue(); });
    } else if (next == "[") {
        readArray([this] { skipValue(); });
    } else if (next == "\"") {
        std::ignore = readString();
    } else if (!take("true") && !take("false") && !takeNull()) {
        const std::size_t begin = offset_;
        if (takeNumber().find_first_of("0123456789") == text_.npos) {
            offset_ = begin;
            failExpecting(Text::tr("a value"));
        }
    }
}

std::string jsonString(std::string_view utf8) {
    std::string text = "\"";
    for (const char byte : utf8) {
        if (!needsEscape(byte))
            text += byte;
        else if (const std::size_t simple = escapedCharacters.find(byte); simple != utf8.npos)
            text += {'\\', escapeLetters[simple]};
        else
            text += "\\u00" + QByteArray(1, byte).toHex().toStdString();
    }
    return text + '"';
}

} // namespace dunzou
