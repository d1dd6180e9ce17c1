#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/portable.h"

#include <cstdint>
#include <string>

#ifdef DUNZOU_STANDALONE
#include <cstdio>
#else
#include <array>
#include <charconv>
#include <cstring>
#include <functional>
#include <utility>
#endif

namespace dunzou {

#ifdef DUNZOU_STANDALONE
/// Writes to standard output.
struct TextSink {
    TextSink& operator<<(StringView text) {
        std::fwrite(text.begin(), 1, text.size(), stdout);
        return *this;
    }
    TextSink& operator<<(std::int64_t number) { return *this << std::to_string(number); }
};
#else
/// Collects output and hands it on in blocks, so that a route of millions of lines is never held whole.
class TextSink {
public:
    using Drain = std::function<void(std::string_view block)>;

    explicit TextSink(Drain drain, std::size_t blockSize = 4096)
        : drain_(std::move(drain)), buffer_(blockSize, '\0') {}
    TextSink(const TextSink&) = delete;
    TextSink& operator=(const TextSink&) = delete;

    TextSink& operator<<(std::string_view text) {
        if (std::ssize(text) > end_ - next_) {
            flush();
            drain_(text);
        } else {
            std::memcpy(std::exchange(next_, next_ + text.size()), text.data(), text.size());
        }
        return *this;
    }

    TextSink& operator<<(std::int64_t number) {
        constexpr int longestNumber = 20;
        if (end_ - next_ < longestNumber)
            flush();
        if (number >= 0 && number < std::ssize(smallNumbers)) {
            const SmallNumber& small = smallNumbers[number];
            std::memcpy(std::exchange(next_, next_ + small.length), &small, sizeof(small));
        } else {
            next_ = std::to_chars(next_, end_, number).ptr;
        }
        return *this;
    }

    void flush() {
        drain_({buffer_.data(), next_});
        next_ = buffer_.data();
    }

    /// Everything that `write(TextSink&)` writes.
    template <class Write>
    [[nodiscard]] static std::string collect(Write write) {
        std::string text;
        TextSink sink([&](std::string_view block) { text += block; });
        write(sink);
        sink.flush();
        return text;
    }

private:
    struct SmallNumber {
        std::array<char, 3> digits;
        std::uint8_t length;
    };
    /// A route is mostly such numbers, and a table spells them without a branch on their length.
    static constexpr std::array<SmallNumber, 1000> smallNumbers = [] {
        std::array<SmallNumber, 1000> all{};
        for (int number = 0; SmallNumber& each : all) {
            each.length = number < 10 ? 1 : number < 100 ? 2 : 3;
            for (int place = each.length, rest = number++; place-- > 0; rest /= 10)
                each.digits[place] = static_cast<char>('0' + rest % 10);
        }
        return all;
    }();

    Drain drain_;
    std::string buffer_;
    char* next_ = buffer_.data();
    char* end_ = next_ + buffer_.size();
};
#endif

} // namespace dunzou
