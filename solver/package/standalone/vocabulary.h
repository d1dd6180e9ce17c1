#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <limits>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

/// Small stand-ins for what C++11 lacks.
struct Nothing {};
constexpr Nothing nothing{};

template <class T>
class Optional {
public:
    Optional() : absent_() {}
    Optional(Nothing /*none*/) : absent_() {}
    Optional(T value) : value_(std::move(value)), isSet_(true) {}
    Optional(const Optional& other) : absent_() { *this = other; }
    ~Optional() { reset(); }

    Optional& operator=(const Optional& other) {
        if (!other)
            reset();
        else if (this != &other)
            emplace(*other);
        return *this;
    }

    template <class... Arguments>
    void emplace(const Arguments&... arguments) {
        reset();
        new (&value_) T(arguments...);
        isSet_ = true;
    }

    void reset() {
        if (isSet_)
            value_.~T();
        isSet_ = false;
    }

    explicit operator bool() const { return isSet_; }
    const T& operator*() const { return value_; }
    const T* operator->() const { return &value_; }
    T* operator->() { return &value_; }
    // NOLINTNEXTLINE(readability-identifier-naming)
    T value_or(const T& other) const { return isSet_ ? value_ : other; }

    friend bool operator==(const Optional& a, const Optional& b) { return a && b ? *a == *b : !a && !b; }
    friend bool operator!=(const Optional& a, const Optional& b) { return !(a == b); }

private:
    union {
        char absent_;
        T value_;
    };
    bool isSet_ = false;
};

// NOLINTBEGIN(readability-identifier-naming)
class StringView {
public:
    static constexpr std::size_t npos = std::string::npos;

    constexpr StringView(const char* first, std::size_t size) : first_(first), size_(size) {}
    StringView(const char* text) : StringView(text, std::char_traits<char>::length(text)) {}
    StringView(const std::string& text) : StringView(text.data(), text.size()) {}

    const char* begin() const { return first_; }
    const char* end() const { return first_ + size_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    char operator[](std::size_t index) const { return first_[index]; }

    StringView substr(std::size_t from, std::size_t count = npos) const {
        return {first_ + from, count < size_ - from ? count : size_ - from};
    }
    void remove_prefix(std::size_t count) { *this = substr(count); }
    bool starts_with(char first) const { return size_ > 0 && *first_ == first; }
    bool starts_with(StringView prefix) const {
        return size_ >= prefix.size_ && std::equal(prefix.begin(), prefix.end(), first_);
    }

    std::size_t find(char wanted) const {
        const char* const found = std::char_traits<char>::find(first_, size_, wanted);
        return found != nullptr ? static_cast<std::size_t>(found - first_) : npos;
    }
    std::size_t find_first_not_of(StringView set) const {
        std::size_t index = 0;
        while (index < size_ && set.find(first_[index]) != npos)
            ++index;
        return index < size_ ? index : npos;
    }
    std::size_t find_last_not_of(StringView set) const {
        std::size_t count = size_;
        while (count > 0 && set.find(first_[count - 1]) != npos)
            --count;
        return count - 1;
    }

private:
    const char* first_;
    std::size_t size_;
};
// NOLINTEND(readability-identifier-naming)

template <class T>
T exchanged(T& variable, T value) {
    std::swap(variable, value);
    return value;
}

/// Nothing here can be cancelled.
struct StopToken {};
inline void throwIfCancelled(StopToken /*stop*/) {}

/// A sentence with the placeholders %1 to %9.
class Message : public std::string {
public:
    Message() = default;
    Message(const char* text) : std::string(text) {}
    Message(const std::string& text) : std::string(text) {}
    explicit Message(char character) : std::string(1, character) {}

    static Message number(std::int64_t value) { return std::to_string(value); }
    static Message fromStdString(const std::string& text) { return text; }
    std::string toStdString() const { return *this; }

    /// Fills the next placeholder.
    Message arg(const Message& text) const {
        Message filled = *this;
        const std::size_t place = find({'%', ++filled.filled_});
        if (place != npos)
            filled.replace(place, 2, text);
        return filled;
    }
    Message arg(std::int64_t value) const { return arg(number(value)); }
    Message arg(const Message& first, const Message& second) const { return arg(first).arg(second); }

private:
    char filled_ = '0';
};

/// Writes to standard output.
struct TextSink {
    TextSink& operator<<(StringView text) {
        std::fwrite(text.begin(), 1, text.size(), stdout);
        return *this;
    }
    TextSink& operator<<(std::int64_t number) { return *this << std::to_string(number); }
};
