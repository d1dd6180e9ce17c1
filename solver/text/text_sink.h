#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/portable.h"

#include <cstdint>
#include <string>

#ifdef DUNZOU_STANDALONE
#include <cstdio>
#else
#include <charconv>
#include <cstring>
#include <functional>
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

    TextSink& operator<<(std::string_view text) {
        if (text.size() > buffer_.size() - used_) {
            flush();
            drain_(text);
        } else {
            std::memcpy(&buffer_[used_], text.data(), text.size());
            used_ += text.size();
        }
        return *this;
    }

    TextSink& operator<<(std::int64_t number) {
        constexpr std::size_t longestNumber = 20;
        if (buffer_.size() - used_ < longestNumber)
            flush();
        char* const end = &buffer_[used_];
        used_ += std::to_chars(end, end + longestNumber, number).ptr - end;
        return *this;
    }

    void flush() {
        drain_(std::string_view(buffer_).substr(0, used_));
        used_ = 0;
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
    Drain drain_;
    std::string buffer_;
    std::size_t used_ = 0;
};
#endif

} // namespace dunzou
