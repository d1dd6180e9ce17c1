#include "solver/io/formats/json_reader.h"

#include "solver/io/formats/decoding.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/text/text.h"

#include <algorithm>
#include <charconv>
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

std::optional<JsonReader::Number> JsonReader::takeNumber() {
    constexpr std::int64_t farthestShift = 1'000'000'000;
    std::string_view rest = text_.substr(offset());
    const auto takeOneOf = [&rest](std::string_view choices) {
        const char found = !rest.empty() && choices.find(rest.front()) != choices.npos ? rest.front() : '\0';
        rest.remove_prefix(found == '\0' ? 0 : 1);
        return found;
    };
    const auto takeDigits = [&rest] {
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        rest.remove_prefix(digits.size());
        return digits;
    };
    Number number{.isNegative = takeOneOf("+-") == '-', .digits = std::string(takeDigits())};
    bool isWellFormed = !number.digits.empty();
    if (takeOneOf(".") != '\0') {
        const std::string_view fraction = takeDigits();
        isWellFormed = isWellFormed && !fraction.empty();
        number.digits += fraction;
        number.exponent = -std::ssize(fraction);
    }
    if (takeOneOf("eE") != '\0') {
        const int sign = takeOneOf("+-") == '-' ? -1 : 1;
        const auto shift = leadingNumber(takeDigits());
        isWellFormed = isWellFormed && shift;
        number.exponent += sign * std::min(shift.value_or(0), farthestShift);
    }
    if (!isWellFormed)
        return std::nullopt;
    offset_ = text_.size() - rest.size();
    return number;
}

std::optional<std::int64_t> JsonReader::Number::wholeValue() const {
    constexpr int mostDigits = std::numeric_limits<std::int64_t>::digits10 + 1;
    const std::size_t first = digits.find_first_not_of('0');
    if (first == digits.npos)
        return 0;
    const std::size_t end = digits.find_last_not_of('0') + 1;
    const std::int64_t zeros = exponent + static_cast<std::int64_t>(digits.size() - end);
    if (zeros < 0 || zeros > mostDigits)
        return std::nullopt;
    const std::string whole = (isNegative ? "-" : "") + digits.substr(first, end - first).append(zeros, '0');
    std::int64_t value = 0;
    const bool fits = std::from_chars(whole.data(), whole.data() + whole.size(), value).ec == std::errc();
    return fits ? std::optional(value) : std::nullopt;
}

std::int64_t JsonReader::readInteger(std::int64_t least, std::int64_t most) {
    const std::size_t begin = offset();
    const auto number = takeNumber();
    const auto value = number ? number->wholeValue() : std::nullopt;
    if (!value || value < least || value > most) {
        offset_ = begin;
        failExpecting(Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    }
    return *value;
}

bool JsonReader::readBool() {
    if (take("true"))
        return true;
    if (!take("false"))
        failExpecting(Text::tr("true or false"));
    return false;
}

std::size_t JsonReader::readChoice(const std::vector<std::string_view>& choices) {
    const std::size_t begin = offset();
    const auto chosen = isAt('"') ? std::ranges::find(choices, readString()) : choices.end();
    if (chosen != choices.end())
        return chosen - choices.begin();
    QStringList spelled;
    for (const std::string_view choice : choices)
        spelled << QString::fromStdString(jsonString(choice));
    const QString last = spelled.takeLast();
    fail(begin, spelled.isEmpty() ? Text::tr("expected %1").arg(last)
                                  : Text::tr("expected %1 or %2").arg(spelled.join(", "), last));
}

int JsonReader::requireFormat(std::string_view format, int newestVersion, const QString& whenMissing) const {
    // A pass of its own, because a newer file's other keys may come first and make no sense to this version.
    struct BothSeen {};
    JsonReader json = *this;
    int seen = 0;
    std::int64_t version = 0;
    try {
        json.readObject([&](const std::string& key, std::size_t) {
            const std::size_t offset = json.offset();
            if (key == "format")
                std::ignore = json.readChoice({format});
            else if (key == "version")
                version = json.readInteger(1, std::numeric_limits<int>::max());
            else
                return json.skipValue();
            if (version > newestVersion) {
                fail(offset, Text::tr("version %1 is newer than this Dunzou, which reads up to version %2")
                                 .arg(version)
                                 .arg(newestVersion));
            }
            if (++seen == 2)
                throw BothSeen();
        });
    } catch (const BothSeen&) {
        return static_cast<int>(version);
    }
    fail(offset_, whenMissing);
}

void JsonReader::skipValue() {
    const std::string_view next = text_.substr(offset(), 1);
    if (next == "{") {
        readObject([this](const std::string&, std::size_t) { skipValue(); });
    } else if (next == "[") {
        readArray([this] { skipValue(); });
    } else if (next == "\"") {
        std::ignore = readString();
    } else if (!take("true") && !take("false") && !takeNull() && !takeNumber()) {
        failExpecting(Text::tr("a value"));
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
