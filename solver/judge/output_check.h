#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/judge/route_check.h"
#include "solver/problems/output_format.h"

namespace dunzou {

struct Verdict {
    enum class Type { Accepted, WrongAnswer, BadFormat };

    Type type = Type::Accepted;
    int caseIndex = 0;
    int line = 0;      ///< Of the output, from 1.
    int firstLine = 0; ///< Where that case's output begins.
    Message cause;
    Route legalPart;              ///< The program's route, as far as it kept the rules.
    Optional<Position> badStep;   ///< Where it broke them.
    bool isLegalButWorse = false; ///< It broke none, but is not the best.

    /// "case 2, line 7: (1,1) is a wall".
    Message message() const;
};

/// A line of output for a message: in quotes, cut if it is long, and with unseen bytes spelled out.
Message quotedLine(StringView line);

/// An output's lines, without the white space at their ends and at its own.
class OutputLines {
public:
    explicit OutputLines(StringView text) : rest_(trimmed(text)) {}

    bool atEnd() const { return rest_.empty(); }
    int number() const { return number_; }
    StringView peek() const { return trimmed(rest_.substr(0, rest_.find('\n'))); }

    StringView take() {
        const StringView line = peek();
        rest_.remove_prefix(std::min(rest_.substr(0, rest_.find('\n')).size() + 1, rest_.size()));
        ++number_;
        return line;
    }

private:
    static StringView trimmed(StringView text) {
        return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    }

    StringView rest_;
    int number_ = 0;
};

/// What an output says of a case.
struct Claim {
    bool hasRoute;
    Score score; ///< A measure that it neither states nor shows by a route is 0.
};

/// Thrown at a legal route that beats what was given as the best.
struct Outdone {};

/// Reads an output case by case, and throws the Verdict at the first fault. Refers to its arguments.
class OutputCheck {
public:
    OutputCheck(const OutputFormat& output, StringView text, StopToken stop);

    /// With no `best`, the output has only to be well formed and its route legal.
    Claim checkCase(const Game& game, int index, const Optional<Claim>& best);
    void checkEnd();

private:
    [[noreturn]] void fail(Verdict::Type type, const Message& cause, int line);
    [[noreturn]] void wrong(const Message& cause);
    [[noreturn]] void malformed(const Message& expected);

    Optional<SlotValues> matchNext(const LineTemplate& sentence, const OutputLines& lines) const;
    Message shown(const LineTemplate& sentence) const;
    void expect(const LineTemplate& sentence);
    bool claimsNone() const;
    Slot statedMeasure() const;
    Optional<std::int64_t> noneAsNumber() const;

    Claim checkNone(const Optional<Claim>& best);
    Claim checkFound(const Game& game, const Optional<Claim>& best);
    void compareStated(const Claim& best);
    void compareRoute(Objective objective, const Claim& best);
    void checkRouteIsAsStated();

    void followMoves(const Game& game);
    const std::vector<Position>& startsOf(const Game& game);
    Position startOfTimeline(const Game& game);
    bool followTimeline(const Game& game, const LineTemplate* closing);

    const OutputFormat& output_;
    OutputTemplate none_;
    OutputLines lines_;
    StopToken stop_;
    Verdict verdict_;
    SlotValues stated_;
    Optional<RouteCheck> route_;
};

} // namespace dunzou
