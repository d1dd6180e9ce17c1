#include "solver/judge/check.h"

#include "solver/analysis/hero.h"
#include "solver/analysis/reach.h"
#include "solver/classic/as_level.h"
#include "solver/formats/decoding.h"
#include "solver/formats/text.h"

#include <charconv>

namespace dunzou {
namespace {

constexpr std::string_view noRouteLine = "God please help our poor hero.";
constexpr std::string_view routeLine =
    "It takes % seconds to reach the target position, let me show you the way.";
constexpr std::string_view moveLine = "%s:(%,%)->(%,%)";
constexpr std::string_view fightLine = "%s:FIGHT AT (%,%)";
constexpr std::string_view damageLine = "Case %: %";

using Numbers = std::array<int, 5>;

/// The numbers in a line that fits the pattern, in which each % stands for one.
std::optional<Numbers> match(std::string_view line, std::string_view pattern) {
    Numbers numbers{};
    std::size_t count = 0;
    for (const char expected : pattern) {
        std::size_t length = line.starts_with(expected) ? 1 : 0;
        if (expected == '%') {
            const auto [end, error] =
                std::from_chars(line.data(), line.data() + line.size(), numbers[count++]);
            length = error == std::errc() ? end - line.data() : 0;
            if (line.starts_with("-0") || (line.starts_with('0') && length > 1))
                return std::nullopt;
        }
        if (length == 0)
            return std::nullopt;
        line.remove_prefix(length);
    }
    return line.empty() ? std::optional(numbers) : std::nullopt;
}

/// An output's lines, without the white space at their ends and at its own.
class Lines {
public:
    explicit Lines(std::string_view text)
        : decoded_(decodedByMark(text)), rest_(trimmed(decoded_ ? *decoded_ : text)) {}
    Lines(const Lines&) = delete;
    Lines& operator=(const Lines&) = delete;

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] int number() const { return number_; }

    std::string_view take() {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
        ++number_;
        return trimmed(line);
    }

private:
    static std::string_view trimmed(std::string_view text) {
        return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    }

    std::optional<std::string> decoded_;
    std::string_view rest_;
    int number_ = 0;
};

QString quoted(std::string_view line) {
    constexpr qsizetype longest = 160;
    QString text;
    while (!line.empty() && text.size() < longest) {
        const std::string_view before = line;
        const char32_t character = takeCharacter(line);
        if (character == QChar::ReplacementCharacter || character == '\t') {
            for (const char byte : before.substr(0, before.size() - line.size()))
                text += "\\x" + QByteArray(1, byte).toHex().toUpper();
        } else {
            text += Text::visible(QString::fromUcs4(&character, 1));
        }
    }
    return '"' + text + (line.empty() ? "\"" : "…\"");
}

/// Throws the Verdict at the first fault.
class Checker {
public:
    Checker(std::string_view output, std::stop_token stop) : lines_(output), stop_(std::move(stop)) {}

    void checkCase(const Map& map, Format format, int index) {
        verdict_ = {.caseIndex = index, .firstLine = lines_.number() + 1};
        if (format == Format::Hdu3442)
            checkDamage(map);
        else
            checkRoute(map);
    }

    void checkEnd() {
        verdict_.legalSteps.clear();
        while (!lines_.atEnd()) {
            if (const std::string_view line = lines_.take(); !line.empty())
                fail(Verdict::Type::BadFormat,
                     Text::tr("the output goes on after the last case, with %1").arg(quoted(line)),
                     lines_.number());
        }
    }

private:
    [[noreturn]] void fail(Verdict::Type type, const QString& cause, int line) {
        verdict_.type = type;
        verdict_.cause = cause;
        verdict_.line = line;
        throw Verdict(verdict_);
    }

    [[noreturn]] void wrong(const QString& cause, std::optional<Position> at = {}) {
        verdict_.badStep = at;
        fail(Verdict::Type::WrongAnswer, cause, lines_.number());
    }

    [[noreturn]] void malformed(std::string_view line, const QString& expected) {
        fail(Verdict::Type::BadFormat, Text::tr("expected %1, found %2").arg(expected, quoted(line)),
             lines_.number());
    }

    std::string_view nextLine() {
        if (lines_.atEnd())
            fail(Verdict::Type::BadFormat, Text::tr("the output ends early"), lines_.number() + 1);
        return lines_.take();
    }

    void checkDamage(const Map& map) {
        const std::string_view line = nextLine();
        const auto numbers = match(line, damageLine);
        if (!numbers || (*numbers)[0] != verdict_.caseIndex + 1)
            malformed(line, QString("\"Case %1: N\"").arg(verdict_.caseIndex + 1));
        if (const std::int64_t least = leastDamage(map, {stop_}).value_or(-1); (*numbers)[1] != least)
            wrong(Text::tr("expected %1, found %2").arg(least).arg((*numbers)[1]));
    }

    void checkRoute(const Map& map) {
        const Solution best = solve(map, {stop_});
        const std::string_view opening = nextLine();
        if (opening == noRouteLine) {
            if (best.status == Status::Solved)
                wrong(Text::tr("it finds no route, but there is one of %1 s").arg(best.route.score.seconds));
            if (const std::string_view line = nextLine(); line != "FINISH")
                malformed(line, "\"FINISH\"");
            return;
        }
        const auto stated = match(opening, routeLine);
        if (!stated)
            malformed(opening,
                      "\"It takes N seconds to reach the target position, let me show you the way.\"");
        if (!map.isWalkable(*map.start))
            wrong(Text::tr("%1 is a wall").arg(Text::of(*map.start)), map.start);

        const std::int64_t walked = replay(map);
        if ((*stated)[0] != walked) {
            fail(Verdict::Type::WrongAnswer,
                 Text::tr("a wrong clock: it states %1 s, but its route takes %2 s")
                     .arg((*stated)[0])
                     .arg(walked),
                 verdict_.firstLine);
        }
        if (const std::int64_t least = best.route.score.seconds; walked > least) {
            verdict_.badStep = firstStepAstray(map, least);
            fail(Verdict::Type::WrongAnswer,
                 Text::tr("legal, but %1 s too slow: %2 s where %3 s will do")
                     .arg(walked - least)
                     .arg(walked)
                     .arg(least),
                 verdict_.firstLine);
        }
    }

    /// Follows the lines up to FINISH, and gives the seconds that they take.
    std::int64_t replay(const Map& map) {
        Hero hero(map, {.at = *map.start, .spent = KindSet::all()});
        verdict_.legalSteps = {*map.start};
        std::int64_t clock = 0;
        while (true) {
            const std::string_view line = nextLine();
            const Position here = hero.state().at;
            const auto move = match(line, moveLine);
            const auto fight = move ? std::nullopt : match(line, fightLine);
            if (!move && !fight && line != "FINISH")
                malformed(line, Text::tr("a move, a fight or FINISH"));
            const std::int64_t hitPointsLeft = hero.state().score.seconds - clock;
            if (!fight && hitPointsLeft > 0)
                wrong(Text::tr("a skipped fight: the monster at %1 has %2 HP left")
                          .arg(Text::of(here))
                          .arg(hitPointsLeft),
                      here);
            if (!move && !fight) {
                if (here != map.goal)
                    wrong(Text::tr("the route ends at %1, not at the goal").arg(Text::of(here)), here);
                return clock;
            }

            const Numbers& numbers = move ? *move : *fight;
            const Position named{numbers[1], numbers[2]};
            if (numbers[0] != ++clock)
                wrong(Text::tr("a wrong clock: second %1 where %2 is due").arg(numbers[0]).arg(clock), here);
            if (named != here)
                wrong(Text::tr("a jump: the hero is at %1, not at %2").arg(Text::of(here), Text::of(named)),
                      here);
            if (fight && hitPointsLeft == 0)
                wrong(Text::tr("there is nothing left to fight at %1").arg(Text::of(here)), here);
            if (move)
                step(map, hero, {numbers[3], numbers[4]});
        }
    }

    void step(const Map& map, Hero& hero, Position to) {
        const Position here = hero.state().at;
        if (!map.cells.contains(to))
            wrong(Text::tr("%1 lies outside the %2 map").arg(Text::of(to), Text::of(map.size())), here);
        if (distance(here, to) != 1)
            wrong(Text::tr("a jump: %1 is not next to %2").arg(Text::of(to), Text::of(here)), to);
        if (!hero.canStepTo(to))
            wrong(Text::tr("%1 is a wall").arg(Text::of(to)), to);
        hero.stepTo(to, [](const Event&) {});
        verdict_.legalSteps.push_back(to);
    }

    /// The first step after which the best time can no longer be made.
    [[nodiscard]] Position firstStepAstray(const Map& map, std::int64_t least) const {
        Map backwards = map;
        backwards.start = map.goal;
        const Level level = levelOf(backwards);
        const Field fromGoal = *earliestArrivalField(Terrain(level), {stop_});
        std::int64_t clock = 0;
        for (const Position at : std::span(verdict_.legalSteps).subspan(1)) {
            const int hitPoints = hitPointsOf(map.cells[at]);
            clock += 1 + hitPoints;
            if (clock + fromGoal[at] - hitPoints + hitPointsOf(map.cells[*map.goal]) > least)
                return at;
        }
        return verdict_.legalSteps.back();
    }

    Lines lines_;
    std::stop_token stop_;
    Verdict verdict_;
};

} // namespace

QString Verdict::message() const {
    return Text::tr("case %1, line %2: %3").arg(caseIndex + 1).arg(line).arg(cause);
}

Verdict checkOutput(const Cases& cases, Format format, std::string_view output, const std::stop_token& stop) {
    try {
        Checker checker(output, stop);
        for (int index = 0; index < std::ssize(cases); ++index)
            checker.checkCase(*cases[index], format, index);
        checker.checkEnd();
        return {};
    } catch (const Verdict& fault) {
        return fault;
    }
}

std::vector<std::int64_t> statedAnswers(Format format, std::string_view output) {
    std::vector<std::int64_t> answers;
    const bool statesDamage = format == Format::Hdu3442;
    for (Lines lines(output); !lines.atEnd();) {
        const std::string_view line = lines.take();
        if (const auto numbers = match(line, statesDamage ? damageLine : routeLine))
            answers.push_back((*numbers)[statesDamage ? 1 : 0]);
        else if (line == noRouteLine)
            answers.push_back(-1);
    }
    return answers;
}

} // namespace dunzou
