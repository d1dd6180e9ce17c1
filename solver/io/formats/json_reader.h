#pragma once

#include "solver/text/diagnostic.h"

#include <functional>
#include <string>
#include <string_view>

namespace dunzou {

/// Reads JSON one value at a time. Unlike QJsonDocument it knows the place of every value, and builds no
/// tree, so that a file past a limit is refused before it fills memory. Errors are thrown as Diagnostic.
class JsonReader {
public:
    JsonReader(std::string_view text, std::size_t offset) : text_(text), offset_(offset) {}

    /// Where the next value begins.
    [[nodiscard]] std::size_t offset();
    [[nodiscard]] bool atEnd() { return offset() == text_.size(); }
    /// O(offset), so only for errors and notes.
    [[nodiscard]] Place placeOf(std::size_t offset) const;
    [[noreturn]] void fail(std::size_t offset, const QString& message) const;

    /// `readValue(key, keyOffset)` must read or skip one value. A repeated key is refused.
    void readObject(const std::function<void(const std::string& key, std::size_t keyOffset)>& readValue);
    void readArray(const std::function<void()>& readElement);
    [[nodiscard]] std::string readString();
    [[nodiscard]] std::int64_t readInteger(std::int64_t least, std::int64_t most);
    [[nodiscard]] bool readBool();
    /// A string that is one of these, as its index.
    [[nodiscard]] std::size_t readChoice(const std::vector<std::string_view>& choices);
    /// Whether the next value opens with this character.
    [[nodiscard]] bool isAt(char opening) { return text_.substr(offset()).starts_with(opening); }
    /// Checks the keys `format` and `version` of the object that opens here, without moving, and gives the
    /// version.
    [[nodiscard]] int requireFormat(std::string_view format, int newestVersion,
                                    const QString& whenMissing) const;
    /// Takes a `null` if that is what comes next.
    [[nodiscard]] bool takeNull() { return take("null"); }
    void skipValue();

private:
    /// `digits` times ten to the power of `exponent`, kept as text so that no digit is rounded away.
    struct Number {
        bool isNegative = false;
        std::string digits;
        std::int64_t exponent = 0;

        [[nodiscard]] std::optional<std::int64_t> wholeValue() const;
    };

    bool take(std::string_view token);
    void expect(std::string_view token, const QString& what);
    [[noreturn]] void failExpecting(const QString& what);
    void readList(std::string_view close, const std::function<void()>& readItem);
    void readEscape(std::string& out);
    [[nodiscard]] char16_t readCodeUnit();
    /// As RFC 8259 spells it; a plus sign and leading zeros pass too.
    [[nodiscard]] std::optional<Number> takeNumber();

    std::string_view text_;
    std::size_t offset_;
    int depth_ = 0;
};

[[nodiscard]] std::string jsonString(std::string_view utf8);

} // namespace dunzou
