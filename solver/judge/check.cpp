#include "solver/judge/check.h"

#include "solver/formats/decoding.h"
#include "solver/judge/route_check.h"
#include "solver/problems/answers.h"
#include "solver/search/state_search.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

/// An output's lines, without the white space at their ends and at its own.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(trimmed(text)) {}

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

/// Throws the Verdict at the first fault.
class Checker {
public:
    Checker(const Problem& problem, std::string_view output, std::stop_token stop)
        : problem_(problem), output_(problem.output),
          none_(output_.none.value_or(parseOutputTemplate("-1", {}))), lines_(output),
          stop_(std::move(stop)) {}

    void checkCase(const Level& map, int index) {
        verdict_ = {.caseIndex = index, .firstLine = lines_.number() + 1};
        stated_ = {};
        stated_[Slot::Case] = index + 1;
        route_.reset();
        const Terrain terrain(map, stop_);
        const Solution best = solveFor(problem_, terrain, {stop_});
        if (best.status == Status::Incomplete)
            throw OutOfRoom();
        try {
            if (claimsNone())
                checkNone(best);
            else
                checkFound(terrain, best);
        } catch (const RouteFault& fault) {
            verdict_.badStep = fault.at;
            fail(Verdict::Type::WrongAnswer, fault.cause, lines_.number());
        }
        route_.reset();
    }

    void checkEnd() {
        while (!lines_.atEnd()) {
            if (const std::string_view line = lines_.take(); !line.empty())
                fail(Verdict::Type::BadFormat,
                     Text::tr("the output goes on after the last case, with %1").arg(quotedLine(line)),
                     lines_.number());
        }
    }

private:
    [[noreturn]] void fail(Verdict::Type type, const QString& cause, int line) {
        verdict_.type = type;
        verdict_.cause = cause;
        verdict_.line = line;
        if (route_)
            verdict_.legalSteps = route_->steps();
        throw Verdict(verdict_);
    }

    [[noreturn]] void wrong(const QString& cause) {
        fail(Verdict::Type::WrongAnswer, cause, verdict_.firstLine);
    }

    [[noreturn]] void malformed(const QString& expected) {
        if (lines_.atEnd())
            fail(Verdict::Type::BadFormat, Text::tr("the output ends early"), lines_.number() + 1);
        fail(Verdict::Type::BadFormat,
             Text::tr("expected %1, found %2").arg(expected, quotedLine(lines_.peek())), lines_.number() + 1);
    }

    [[nodiscard]] std::optional<SlotValues> matchNext(const LineTemplate& sentence,
                                                      const Lines& lines) const {
        const auto values = sentence.match(lines.peek());
        return values && (*values)[Slot::Case].value_or(verdict_.caseIndex + 1) == verdict_.caseIndex + 1
                   ? values
                   : std::nullopt;
    }

    [[nodiscard]] QString shown(const LineTemplate& sentence) const {
        SlotValues known;
        known[Slot::Case] = stated_[Slot::Case];
        return '"' + sentence.shown(known) + '"';
    }

    /// Takes the line, and keeps what it states.
    void expect(const LineTemplate& sentence) {
        // A route of no moves is an empty line, which a program may leave out.
        const bool mayBeLeftOut = sentence.isOnly(Slot::Moves) && stated_[Slot::Cost].value_or(0) == 0;
        const auto values = matchNext(sentence, lines_);
        if (!values && !mayBeLeftOut)
            malformed(shown(sentence));
        if (!values) {
            stated_.moves = "";
            return;
        }
        for (const Slot slot : {Slot::Cost, Slot::Damage}) {
            if (stated_[slot] && (*values)[slot] && stated_[slot] != (*values)[slot])
                malformed('"' + sentence.shown(stated_) + '"');
            stated_[slot] = stated_[slot] ? stated_[slot] : (*values)[slot];
        }
        stated_.moves = values->moves ? values->moves : stated_.moves;
        lines_.take();
    }

    /// The two kinds of answer may begin alike, so the first line that tells them apart decides.
    [[nodiscard]] bool claimsNone() const {
        Lines ahead = lines_;
        for (std::size_t i = 0; i < none_.size(); ++i, ahead.take()) {
            if (!matchNext(none_[i], ahead))
                return false;
            if (i >= output_.found.size() || !matchNext(output_.found[i], ahead))
                break;
        }
        return true;
    }

    [[nodiscard]] Slot statedMeasure() const {
        return output_.states(Slot::Damage) ? Slot::Damage : Slot::Cost;
    }

    /// The answer for no route as a number, if it is written like one; otherwise in its own words.
    [[nodiscard]] std::optional<std::int64_t> noneAsNumber() const {
        const std::string line = none_.back().shown(stated_).toStdString();
        const auto values = output_.found.back().match(line);
        return values ? (*values)[statedMeasure()] : std::nullopt;
    }

    void checkNone(const Solution& best) {
        if (const Score score = best.route.score; best.status == Status::Solved) {
            const bool isDamage = statedMeasure() == Slot::Damage;
            if (const auto number = noneAsNumber())
                wrong(Text::tr("expected %1, found %2")
                          .arg(isDamage ? score.damage : score.seconds)
                          .arg(*number));
            wrong(output_.states(Slot::Cost)
                      ? Text::tr("it finds no route, but there is one of %1 s").arg(score.seconds)
                      : Text::tr("it finds no route, but there is one"));
        }
        for (const LineTemplate& sentence : none_)
            expect(sentence);
    }

    void checkFound(const Terrain& terrain, const Solution& best) {
        const OutputTemplate& found = output_.found;
        for (auto sentence = found.begin(); sentence != found.end(); ++sentence) {
            if (!sentence->isOnly(Slot::Timeline))
                expect(*sentence);
            else if (followTimeline(terrain, sentence + 1 == found.end() ? nullptr : &sentence[1]))
                ++sentence;
        }
        if (stated_.moves)
            followMoves(terrain);
        if (route_) {
            checkScoreOfRoute(terrain.level().rules, best.route.score);
            return;
        }
        const auto number = stated_[statedMeasure()];
        if (best.status != Status::Solved && number) {
            const QString none = noneAsNumber() ? QString::number(*noneAsNumber()) : shown(none_.back());
            wrong(Text::tr("expected %1, found %2").arg(none).arg(*number));
        }
        if (best.status != Status::Solved)
            wrong(Text::tr("it finds a route, but there is none"));
        for (const auto& [slot, right] :
             {std::pair{Slot::Damage, best.route.score.damage}, {Slot::Cost, best.route.score.seconds}}) {
            if (stated_[slot].value_or(right) != right)
                wrong(Text::tr("expected %1, found %2").arg(right).arg(*stated_[slot]));
        }
    }

    void checkScoreOfRoute(const LevelRules& rules, Score best) {
        const auto [damage, seconds] = route_->score();
        if (stated_[Slot::Cost].value_or(seconds) != seconds)
            wrong(Text::tr("a wrong clock: it states %1 s, but its route takes %2 s")
                      .arg(*stated_[Slot::Cost])
                      .arg(seconds));
        if (stated_[Slot::Damage].value_or(damage) != damage)
            wrong(Text::tr("it states %1 damage, but its route takes %2")
                      .arg(*stated_[Slot::Damage])
                      .arg(damage));
        // The objective's second measure counts only where the output states it.
        const bool isSafest = rules.objective == Objective::Safest;
        const bool damageCounts = isSafest || (stated_[Slot::Damage] && seconds == best.seconds);
        const bool timeCounts = !isSafest || stated_[Slot::Cost] || !stated_[Slot::Damage];
        verdict_.isLegalButWorse = !output_.acceptsAnyRoute && ((damageCounts && damage > best.damage) ||
                                                                (timeCounts && seconds > best.seconds));
        if (verdict_.isLegalButWorse && damageCounts && damage > best.damage)
            wrong(Text::tr("legal, but it takes %1 damage where %2 will do").arg(damage).arg(best.damage));
        if (verdict_.isLegalButWorse)
            wrong(Text::tr("legal, but %1 s too slow: %2 s where %3 s will do")
                      .arg(seconds - best.seconds)
                      .arg(seconds)
                      .arg(best.seconds));
    }

    /// `{moves}` does not say which start it begins on, so the one that suits the output best is taken.
    void followMoves(const Terrain& terrain) {
        std::optional<RouteFault> firstFault;
        const auto merit = [this, objective = terrain.level().rules.objective](Score score) {
            return std::tuple(stated_[Slot::Cost].value_or(score.seconds) != score.seconds,
                              stated_[Slot::Damage].value_or(score.damage) != score.damage,
                              rank(score, objective));
        };
        std::optional<RouteCheck> best;
        for (const Position start : startsOf(terrain)) {
            throwIfCancelled(stop_);
            RouteCheck tried(terrain, start, output_.acceptsAnyRoute);
            try {
                for (const char letter : *stated_.moves)
                    tried.move(moves[moveLetters.find(letter)]);
                tried.finish();
                if (!best || merit(tried.score()) < merit(best->score()))
                    best.emplace(tried);
            } catch (const RouteFault& fault) {
                if (!route_ || tried.steps().size() > route_->steps().size()) {
                    route_.emplace(tried);
                    firstFault = fault;
                }
            }
        }
        if (!best)
            throw RouteFault(*firstFault);
        route_.emplace(*best);
    }

    const std::vector<Position>& startsOf(const Terrain& terrain) {
        if (terrain.starts().empty())
            wrong(Text::tr("%1 is a wall").arg(Text::of(terrain.level().start.value_or(Position{}))));
        return terrain.starts();
    }

    /// The start that the first line of a timeline sets out from, or else one that needs no move.
    Position startOfTimeline(const Terrain& terrain) {
        const auto move = output_.move.match(lines_.peek());
        const std::vector<Position>& starts = startsOf(terrain);
        const auto found = std::ranges::find_if(starts, [&](Position start) {
            return move ? placeIn(*move, Slot::FromRow, start) == start &&
                              Walker(terrain, terrain.heroOn(start))
                                      .obstacleTo(placeIn(*move, Slot::Row, start)) == Obstacle::None
                        : terrain.isGoal(start);
        });
        return found == starts.end() ? starts.front() : *found;
    }

    /// The place in a line's slots for a row and then a column; what it leaves out is as in `otherwise`.
    static Position placeIn(const SlotValues& values, Slot row, Position otherwise) {
        const Slot column = row == Slot::Row ? Slot::Column : Slot::FromColumn;
        return {static_cast<int>(values[row].value_or(otherwise.row)),
                static_cast<int>(values[column].value_or(otherwise.column))};
    }

    /// Follows the lines, and takes the `closing` one too if there is one.
    bool followTimeline(const Terrain& terrain, const LineTemplate* closing) {
        route_.emplace(terrain, startOfTimeline(terrain), output_.acceptsAnyRoute);
        while (closing != nullptr ? !matchNext(*closing, lines_) : !route_->isOver()) {
            const auto move = output_.move.match(lines_.peek());
            const auto fight =
                move || lines_.peek().empty() ? std::nullopt : output_.fight.match(lines_.peek());
            if (!move && !fight)
                malformed(closing != nullptr ? Text::tr("a move, a fight or %1").arg(shown(*closing))
                                             : Text::tr("a move or a fight"));
            lines_.take();
            const SlotValues& values = move ? *move : *fight;
            const Position here = route_->at();
            if (const Position named = placeIn(values, move ? Slot::FromRow : Slot::Row, here); named != here)
                throw RouteFault{
                    Text::tr("a jump: the hero is at %1, not at %2").arg(Text::of(here), Text::of(named)),
                    here};
            const std::int64_t due =
                move ? route_->stepTo(placeIn(values, Slot::Row, here)) : route_->fight();
            if (values[Slot::Second].value_or(due) != due)
                throw RouteFault{
                    Text::tr("a wrong clock: second %1 where %2 is due").arg(*values[Slot::Second]).arg(due),
                    here};
        }
        if (closing != nullptr)
            expect(*closing);
        route_->finish();
        return closing != nullptr;
    }

    const Problem& problem_;
    const Problem::Output& output_;
    OutputTemplate none_;
    Lines lines_;
    std::stop_token stop_;
    Verdict verdict_;
    SlotValues stated_;
    std::optional<RouteCheck> route_;
};

} // namespace

QString quotedLine(std::string_view line) {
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

QString Verdict::message() const {
    return Text::tr("case %1, line %2: %3").arg(caseIndex + 1).arg(line).arg(cause);
}

Verdict checkOutput(const Cases& cases, const Problem& problem, std::string_view output,
                    const std::stop_token& stop) {
    const auto decoded = decodedByMark(output);
    try {
        Checker checker(problem, decoded ? *decoded : output, stop);
        for (int index = 0; index < std::ssize(cases); ++index)
            checker.checkCase(*cases[index], index);
        checker.checkEnd();
        return {};
    } catch (const Verdict& fault) {
        return fault;
    }
}

std::vector<std::int64_t> statedAnswers(const Problem& problem, std::string_view output) {
    const OutputTemplate& found = problem.output.found;
    const Slot measure = problem.output.states(Slot::Damage) ? Slot::Damage : Slot::Cost;
    const auto numbered =
        std::ranges::find_if(found, [=](const LineTemplate& line) { return line.has(measure); });
    const LineTemplate& telling = numbered == found.end() ? found.front() : *numbered;
    std::vector<std::int64_t> answers;
    for (Lines lines(output); !lines.atEnd();) {
        const std::string_view line = lines.take();
        if (problem.output.none && problem.output.none->front().match(line))
            answers.push_back(-1);
        else if (const auto values = telling.match(line))
            answers.push_back((*values)[measure].value_or(0));
    }
    return answers;
}

} // namespace dunzou
