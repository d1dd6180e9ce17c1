#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/event.h"
#ifndef DUNZOU_STANDALONE
#include "solver/text/text.h"
#endif

namespace dunzou {

#ifdef DUNZOU_STANDALONE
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

/// A package's programs speak only English.
struct Text {
    static Message tr(const char* english) { return english; }
    static Message of(Position at, Size /*map*/ = {}) {
        return Message("(%1,%2)").arg(at.row).arg(at.column);
    }
    static Message of(Size size) { return Message("%1x%2").arg(size.rows).arg(size.columns); }
};
#else
/// Text for people, in the sources that packages carry too.
using Message = QString;
#endif

/// What forbids a step, as a clause.
inline Message describe(const Obstacle& obstacle, Size map) {
    const Message reason = Text::tr(obstacle.reason);
    const Message place = Text::of(obstacle.at, map);
    return obstacle.detail.empty() ? reason.arg(place)
                                   : reason.arg(place, Message::fromStdString(obstacle.detail));
}

} // namespace dunzou
