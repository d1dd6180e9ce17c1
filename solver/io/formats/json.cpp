#include "solver/io/formats/json.h"

#include "solver/io/formats/decoding.h"
#include "solver/rules/cancellation.h"
#include "solver/text/text.h"

#include <rapidjson/reader.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace dunzou {

/// An input stream of RapidJSON's, which also knows where the latest token began.
struct TokenStream : rapidjson::MemoryStream {
    TokenStream(std::string_view text, std::size_t start) : MemoryStream(text.data(), text.size()) {
        src_ += start;
    }

    [[nodiscard]] std::string_view unread() const { return {src_, end_}; }

    std::size_t tokenOffset = 0;
};

/// RapidJSON calls this before each token. Web pages indent with non-breaking spaces, so those count too.
static void SkipWhitespace(TokenStream& stream) { // NOLINT(readability-identifier-naming)
    constexpr std::string_view nonBreakingSpace = "\u00A0";
    stream.src_ = rapidjson::SkipWhitespace(stream.src_, stream.end_);
    while (stream.unread().starts_with(nonBreakingSpace))
        stream.src_ = rapidjson::SkipWhitespace(stream.src_ + nonBreakingSpace.size(), stream.end_);
    stream.tokenOffset = stream.Tell();
}

} // namespace dunzou

/// Lets RapidJSON work on a copy of the stream, which stays in registers while it reads a long row.
template <>
struct rapidjson::StreamTraits<dunzou::TokenStream> : StreamTraits<StringStream> {};

namespace dunzou {

namespace {

/// `rest` is the text from the error on.
QString describeSyntaxError(rapidjson::ParseErrorCode code, std::string_view rest) {
    const auto expected = [&](const QString& what) {
        return (rest.empty() ? Text::tr("the file is cut off; expected %1") : Text::tr("expected %1"))
            .arg(what);
    };
    switch (code) {
    case rapidjson::kParseErrorObjectMissName: return expected(Text::tr("text in double quotes"));
    case rapidjson::kParseErrorObjectMissColon: return expected("':'");
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
        return expected(Text::tr("',' or '%1'").arg('}'));
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
        return expected(Text::tr("',' or '%1'").arg(']'));
    case rapidjson::kParseErrorNumberTooBig: return Text::tr("this number is too large");
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent: return expected(Text::tr("a digit"));
    case rapidjson::kParseErrorDocumentEmpty:
    case rapidjson::kParseErrorValueInvalid: return expected(Text::tr("a value"));
    default:
        return rest.starts_with('\\') ? Text::tr("a broken escape sequence")
                                      : Text::tr("the text in quotes is not closed");
    }
}

std::optional<std::int64_t> wholeValueOf(std::string_view number) {

    const char* const end = std::to_address(number.end());
    std::int64_t whole = 0;
    if (std::from_chars(std::to_address(number.begin()), end, whole) ==
        std::from_chars_result{end, std::errc()})
        return whole;
    bool isNumber = false;
    const double value = QByteArrayView(number).toDouble(&isNumber);
    if (!isNumber || std::abs(value) >= 0x1p63 || value != std::floor(value))
        return std::nullopt;
    return static_cast<std::int64_t>(value);
}

} // namespace

/// The handler of RapidJSON's events, whose names are the library's.
// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)
class JsonText::Parser : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Parser> {
public:
    Parser(JsonText& json, std::size_t start, std::stop_token stop)
        : json_(json), stream_(json.text_, start), stop_(std::move(stop)) {}

    void parse() {
        constexpr unsigned flags = rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag;
        if (const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream_, *this);
            result.IsError())
            json_.fail(result.Offset(),
                       describeSyntaxError(result.Code(), json_.text_.substr(result.Offset())));
        SkipWhitespace(stream_);
        json_.end_ = stream_.Tell();
    }

    bool Null() { return add(Type::Null); }
    bool Bool(bool value) { return add(value ? Type::True : Type::False); }
    bool RawNumber(const char* /*digits*/, rapidjson::SizeType length, bool /*copy*/) {
        return add(Type::Number, length);
    }
    bool String(const char* content, rapidjson::SizeType length, bool /*copy*/) {
        if (json_.text_.substr(stream_.tokenOffset + 1).starts_with(std::string_view(content, length)))
            return add(Type::String, length);
        // The way through QString replaces the half of a surrogate pair, which UTF-8 cannot hold.
        json_.unescaped_.push_back(QString::fromUtf8(content, length).toStdString());
        return add(Type::EscapedString, json_.unescaped_.size() - 1);
    }
    bool Key(const char* content, rapidjson::SizeType length, bool copy) {
        constexpr std::size_t mostKeys = 100'000;
        String(content, length, copy);
        const Json key(json_, json_.tokens_.size() - 1);
        if (!open_.back().keys.insert(key.string()).second)
            key.fail(Text::tr("this key is given twice"));
        if (open_.back().keys.size() > mostKeys)
            key.fail(Text::tr("too many keys in one object"));
        return true;
    }
    bool StartObject() { return open(Type::Object); }
    bool StartArray() { return open(Type::Array); }
    bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return close(); }
    // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

private:
    struct Container {
        std::size_t index = 0;
        std::set<std::string_view> keys;
    };

    bool add(Type type, std::size_t extent = 0) {
        throwIfCancelled(stop_);
        Token& token = json_.tokens_.emplace_back();
        token.offset = stream_.tokenOffset % maxFileBytes;
        token.type = type;
        token.extent = static_cast<std::uint32_t>(extent);
        return true;
    }

    bool open(Type type) {
        constexpr std::size_t deepest = 64;
        if (open_.size() == deepest)
            json_.fail(stream_.Tell(), Text::tr("the JSON is nested too deeply"));
        open_.push_back({json_.tokens_.size(), {}});
        return add(type);
    }

    bool close() {
        json_.tokens_[open_.back().index].extent = static_cast<std::uint32_t>(json_.tokens_.size());
        open_.pop_back();
        return true;
    }

    JsonText& json_;
    TokenStream stream_;
    std::stop_token stop_;
    std::vector<Container> open_;
};

JsonText::JsonText(std::string_view text, std::size_t start, const std::stop_token& stop) : text_(text) {
    static_assert(maxFileBytes <= 1 << 28, "A token's offset must reach the end of any file.");
    if (std::ssize(text) > maxFileBytes)
        throw Diagnostic{{}, fileTooLarge()};
    try {
        Parser(*this, start, stop).parse();
    } catch (const Diagnostic& error) {
        syntaxError_ = error;
    }
}

Json JsonText::root() const {
    if (tokens_.empty())
        requireNoSyntaxError();
    return {*this, 0};
}

std::string_view JsonText::rest() const {
    requireNoSyntaxError();
    return text_.substr(end_);
}

void JsonText::requireEnd() const {
    if (!rest().empty())
        fail(end_, Text::tr("more text after the end of the document"));
}

void JsonText::requireNoSyntaxError() const {
    if (syntaxError_)
        throw Diagnostic(*syntaxError_);
}

void JsonText::fail(std::size_t offset, const QString& message) const {
    throw Diagnostic{placeOfOffset(text_, offset), message};
}

void Json::failExpecting(const QString& what) const {
    fail(Text::tr("expected %1").arg(what));
}

std::size_t Json::next() const {
    if (!isArray() && !isObject())
        return index_ + 1;
    return token_.extent != 0 ? token_.extent : text_->tokens_.size();
}

bool Json::boolean() const {
    if (!isFalse() && !isTrue())
        failExpecting(Text::tr("true or false"));
    return isTrue();
}

std::int64_t Json::integer(std::int64_t least, std::int64_t most) const {
    const auto value = token_.type == Type::Number
                           ? wholeValueOf(text_->text_.substr(offset(), token_.extent))
                           : std::nullopt;
    if (!value || *value < least || *value > most)
        failExpecting(Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    return *value;
}

std::string_view Json::string() const {
    if (!isString())
        failExpecting(Text::tr("text in double quotes"));
    if (token_.type == Type::EscapedString)
        return text_->unescaped_[token_.extent];
    return text_->text_.substr(offset() + 1, token_.extent);
}

QStringList Json::qstrings() const {
    QStringList strings;
    if (!isNull()) {
        for (const Json element : elements())
            strings << element.qstring();
    }
    return strings;
}

std::size_t Json::choice(const std::vector<std::string_view>& choices) const {
    const auto chosen = isString() ? std::ranges::find(choices, string()) : choices.end();
    if (chosen != choices.end())
        return chosen - choices.begin();
    QStringList spelled;
    for (const std::string_view choice : choices)
        spelled << '"' + QString::fromUtf8(QByteArrayView(choice)) + '"';
    const QString last = spelled.takeLast();
    if (spelled.isEmpty())
        failExpecting(last);
    fail(Text::tr("expected %1 or %2").arg(spelled.join(", "), last));
}

QString Json::scalarText() const {
    switch (token_.type) {
    case Type::Null: return "null";
    case Type::False: return "false";
    case Type::True: return "true";
    case Type::Number:
        return QString::fromLatin1(QByteArrayView(text_->text_.substr(offset(), token_.extent)));
    default: return isString() ? qstring() : QString();
    }
}

Json::Children Json::elements() const {
    if (!isArray())
        failExpecting("'['");
    return Children(*this);
}

Json::Children Json::members() const {
    if (!isObject())
        failExpecting("'{'");
    return Children(*this);
}

bool Json::Children::operator==(std::default_sentinel_t /*end*/) const {
    if (index_ < parent_.next())
        return false;
    if (parent_.token_.extent == 0)
        parent_.text_->requireNoSyntaxError();
    return true;
}

Json Json::operator[](std::string_view key) const {
    std::ignore = members();
    for (std::size_t index = index_ + 2; index < next(); index = Json(*text_, index).next() + 1) {
        if (const Json member(*text_, index); member.key() == key)
            return member;
    }
    Json missing = *this;
    missing.token_.type = Type::Null;
    return missing;
}

int Json::requireFormat(std::string_view format, int newestVersion, const QString& whenMissing) const {
    const Json name = (*this)["format"];
    const Json number = (*this)["version"];
    if (!name.isNull())
        std::ignore = name.choice({format});
    if (name.isNull() || number.isNull()) {
        text_->requireNoSyntaxError();
        fail(whenMissing);
    }
    const auto version = static_cast<int>(number.integer(1, std::numeric_limits<int>::max()));
    if (version > newestVersion)
        number.fail(Text::tr("version %1 is newer than this Dunzou, which reads up to version %2")
                        .arg(version)
                        .arg(newestVersion));
    return version;
}

} // namespace dunzou
