#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/judge/route_check.h"
#include "solver/problems/output_format.h"

namespace dunzou {

struct Verdict {
    enum class Type { Accepted, WrongAnswer, BadFormat };

    Type type = Type::Accepted;
    int caseIndex = 0;
    int line = 0;      ///< Of the output, from 1.
    int firstLine = 0; ///< Where that case's output begins.
    QString cause;
    Path legalSteps;                 ///< The program's route, as far as it kept the rules.
    std::optional<Position> badStep; ///< Where it broke them.
    bool isLegalButWorse = false;    ///< It broke none, but is not the best.

    /// "case 2, line 7: (1,1) is a wall".
    [[nodiscard]] QString message() const;
};

/// A line of output for a message: in quotes, cut if it is long, and with unseen bytes spelled out.
[[nodiscard]] QString quotedLine(std::string_view line);

/// An output's lines, without the white space at their ends and at its own.
class OutputLines {
public:
    explicit OutputLines(std::string_view text) : rest_(trimmed(text)) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] std::string_view peek() const { return trimmed(rest_.substr(0, rest_.find('\n'))); }

    std::string_view take() {
        const std::string_view line = peek();
        rest_.remove_prefix(std::min(rest_.substr(0, rest_.find('\n')).size() + 1, rest_.size()));
        ++number_;
        return line;
    }

private:
    static std::string_view trimmed(std::string_view text) {
        return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    }

    std::string_view rest_;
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
    OutputCheck(const OutputFormat& output, std::string_view text, std::stop_token stop);

    /// With no `best`, the output has only to be well formed and its route legal.
    Claim checkCase(const Terrain& terrain, int index, const std::optional<Claim>& best);
    void checkEnd();

private:
    [[noreturn]] void fail(Verdict::Type type, const QString& cause, int line);
    [[noreturn]] void wrong(const QString& cause);
    [[noreturn]] void malformed(const QString& expected);

    [[nodiscard]] std::optional<SlotValues> matchNext(const LineTemplate& sentence,
                                                      const OutputLines& lines) const;
    [[nodiscard]] QString shown(const LineTemplate& sentence) const;
    void expect(const LineTemplate& sentence);
    [[nodiscard]] bool claimsNone() const;
    [[nodiscard]] Slot statedMeasure() const;
    [[nodiscard]] std::optional<std::int64_t> noneAsNumber() const;

    Claim checkNone(const std::optional<Claim>& best);
    Claim checkFound(const Terrain& terrain, const std::optional<Claim>& best);
    void compareStated(const Claim& best);
    void compareRoute(Objective objective, const Claim& best);
    void checkRouteIsAsStated();

    void followMoves(const Terrain& terrain);
    const std::vector<Position>& startsOf(const Terrain& terrain);
    Position startOfTimeline(const Terrain& terrain);
    bool followTimeline(const Terrain& terrain, const LineTemplate* closing);

    const OutputFormat& output_;
    OutputTemplate none_;
    OutputLines lines_;
    std::stop_token stop_;
    Verdict verdict_;
    SlotValues stated_;
    std::optional<RouteCheck> route_;
};

} // namespace dunzou
