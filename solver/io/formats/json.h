#pragma once

#include "solver/text/diagnostic.h"

#include <QStringList>

#include <cstdint>
#include <deque>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

/// JSON as RapidJSON parses it, with the place of every value. Each error is thrown as a Diagnostic.
namespace dunzou {

class Json;

/// The values of a text, in the order in which they stand. The text must outlive this object.
///
/// A syntax error is thrown only when a reader comes to it, so what stands before it can still be used.
class JsonText {
public:
    /// Parses the one value that opens at `start`. Throws Cancelled.
    explicit JsonText(std::string_view text, std::size_t start = 0, const std::stop_token& stop = {});
    JsonText(const JsonText&) = delete;
    JsonText& operator=(const JsonText&) = delete;

    [[nodiscard]] Json root() const;
    /// The text after the root value, without leading blanks.
    [[nodiscard]] std::string_view rest() const;
    void requireEnd() const;
    [[noreturn]] void fail(std::size_t offset, const QString& message) const;

private:
    friend class Json;
    class Parser;
    enum class Type : std::uint32_t { Null, False, True, Number, String, EscapedString, Array, Object };
    /// A value or a key. It is packed into eight bytes, since a Tiled map has one for each cell.
    struct Token {
        std::uint32_t offset : 28 = 0;
        Type type : 4 = Type::Null;
        /// The length of a number or a string, an index into `unescaped_`, or the index of the token that
        /// follows an array or an object. The last is 0 if a syntax error came first.
        std::uint32_t extent = 0;
    };

    void requireNoSyntaxError() const;

    std::string_view text_;
    std::size_t end_ = 0;
    std::deque<Token> tokens_;
    std::deque<std::string> unescaped_;
    std::optional<Diagnostic> syntaxError_;
};

/// One value of a JsonText. Asking it for a type that it does not have throws.
class Json {
public:
    class Children;

    [[nodiscard]] bool isNull() const { return token_.type == Type::Null; }
    [[nodiscard]] bool isTrue() const { return token_.type == Type::True; }
    [[nodiscard]] bool isFalse() const { return token_.type == Type::False; }
    [[nodiscard]] bool isString() const {
        return token_.type == Type::String || token_.type == Type::EscapedString;
    }
    [[nodiscard]] bool isArray() const { return token_.type == Type::Array; }
    [[nodiscard]] bool isObject() const { return token_.type == Type::Object; }

    [[nodiscard]] bool boolean() const;
    /// Takes any spelling of a whole number, such as `1e2`.
    [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::string_view string() const;
    [[nodiscard]] QString qstring() const { return QString::fromUtf8(QByteArrayView(string())); }
    /// The strings of an array; none for null.
    [[nodiscard]] QStringList qstrings() const;
    /// The index of the choice that this string is.
    [[nodiscard]] std::size_t choice(const std::vector<std::string_view>& choices) const;
    /// A string's content, or the spelling of any other value that is neither an array nor an object.
    [[nodiscard]] QString scalarText() const;

    [[nodiscard]] Children elements() const;
    [[nodiscard]] Children members() const;
    /// A member of an object, or null if there is none. This takes a pass over the keys.
    [[nodiscard]] Json operator[](std::string_view key) const;
    /// Checks an object's keys `format` and `version`, and returns the version.
    [[nodiscard]] int requireFormat(std::string_view format, int newestVersion,
                                    const QString& whenMissing) const;

    /// The key of a value that `members` gave; likewise the next three.
    [[nodiscard]] std::string_view key() const { return Json(*text_, index_ - 1).string(); }
    [[nodiscard]] QString qkey() const { return Json(*text_, index_ - 1).qstring(); }
    [[nodiscard]] std::size_t keyOffset() const { return text_->tokens_[index_ - 1].offset; }
    [[noreturn]] void failAtKey(const QString& message) const { text_->fail(keyOffset(), message); }

    [[nodiscard]] std::size_t offset() const { return token_.offset; }
    [[noreturn]] void fail(const QString& message) const { text_->fail(offset(), message); }

private:
    friend class JsonText;
    using Type = JsonText::Type;

    Json(const JsonText& text, std::size_t index)
        : text_(&text), index_(index), token_(text.tokens_[index]) {}
    /// The index of the token that follows this value and all that it holds.
    [[nodiscard]] std::size_t next() const;
    [[noreturn]] void failExpecting(const QString& what) const;

    const JsonText* text_;
    std::size_t index_;
    JsonText::Token token_;
};

/// The values in an array or an object, for a range-based `for`.
class Json::Children {
public:
    explicit Children(Json parent) : parent_(parent), index_(parent.index_ + 1 + keyTokens()) {}

    [[nodiscard]] Children begin() const { return *this; }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    [[nodiscard]] Json operator*() const { return {*parent_.text_, index_}; }
    void operator++() { index_ = (**this).next() + keyTokens(); }
    /// Throws the syntax error, if that is what ends the list.
    [[nodiscard]] bool operator==(std::default_sentinel_t /*end*/) const;

private:
    [[nodiscard]] std::size_t keyTokens() const { return parent_.isObject() ? 1 : 0; }

    Json parent_;
    std::size_t index_;
};

} // namespace dunzou
