#pragma once

#include "solver/text/text_sink.h"

#include <QString>

#include <concepts>
#include <functional>
#include <memory>
#include <ranges>

namespace dunzou {

/// Writes JSON with RapidJSON. Each array and object has a spacing of its own, which the library's pretty
/// printer does not offer.
class JsonWriter {
public:
    enum class Spacing {
        Tight,  ///< `[1,2]`
        Inline, ///< `[1, 2]`
        Lines,  ///< An indented line for each item.
    };

    explicit JsonWriter(TextSink& out);
    ~JsonWriter();

    /// Everything that `write` writes.
    [[nodiscard]] static std::string collect(const std::function<void(JsonWriter&)>& write);

    JsonWriter& key(std::string_view name);
    void object(Spacing spacing, const std::function<void()>& writeMembers);
    void array(Spacing spacing, const std::function<void()>& writeElements);
    /// Puts the next item on a new line, whatever the spacing.
    void breakLine();

    /// Writes null, a flag, a whole number, a string, an optional one of those, or a range as an array.
    template <class T>
    void value(const T& item) {
        if constexpr (std::same_as<T, std::nullptr_t>)
            writeNull();
        else if constexpr (std::same_as<T, bool>)
            writeBool(item);
        else if constexpr (std::integral<T>)
            writeInteger(item);
        else if constexpr (std::same_as<T, QString>)
            writeString(item.toStdString());
        else if constexpr (std::convertible_to<T, std::string_view>)
            writeString(item);
        else if constexpr (std::ranges::range<T>)
            array(Spacing::Inline, [&] {
                for (const auto& element : item)
                    value(element);
            });
        else
            item ? value(*item) : writeNull();
    }
    template <class T>
    void member(std::string_view name, const T& item) {
        key(name).value(item);
    }

private:
    struct Output;

    void writeNull();
    void writeBool(bool flag);
    void writeInteger(std::int64_t number);
    void writeString(std::string_view utf8);

    std::unique_ptr<Output> output_;
};

/// The same JSON on one line, with escapes for every character outside ASCII.
[[nodiscard]] std::string asciiJson(const std::string& json);

} // namespace dunzou
