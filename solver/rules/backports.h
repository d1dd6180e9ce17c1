#pragma once

// What solver/rules/portable.h takes from C++20 in the library, written in C++11 for a package's programs.

#include <algorithm>
#include <cstdint>
#include <new>
#include <string>
#include <utility>

#define DUNZOU_EQUALITY(Type) static_assert(true, "")
// NOLINTBEGIN(bugprone-macro-parentheses)
#define DUNZOU_PAIR(Type, first, second)                                                                     \
    Type() = default;                                                                                        \
    constexpr Type(decltype(first) a, decltype(second) b) : first(a), second(b) {}                           \
    bool operator==(Type b) const {                                                                          \
        return first == b.first && second == b.second;                                                       \
    }                                                                                                        \
    bool operator!=(Type b) const {                                                                          \
        return !(*this == b);                                                                                \
    }                                                                                                        \
    DUNZOU_EQUALITY(Type)
// NOLINTEND(bugprone-macro-parentheses)

namespace dunzou {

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

/// A package's programs are never cancelled.
struct StopToken {
    bool stop_requested() const { return false; } // NOLINT(readability-identifier-naming)
};

inline int lowestBitOf(std::uint64_t word) {
    int bit = 0;
    while ((word >> bit & 1) == 0)
        ++bit;
    return bit;
}

inline void preferHugePages(void* /*block*/, std::size_t /*bytes*/) {}

} // namespace dunzou
