// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/judge/output_check.h"

#include "solver/text/message.h"

namespace dunzou {
namespace {

/// The place in a line's slots for a row and then a column; what it leaves out is as in `otherwise`.
Position placeIn(const SlotValues& values, Slot row, Position otherwise) {
    const Slot column = row == Slot::Row ? Slot::Column : Slot::FromColumn;
    return {static_cast<int>(values[row].value_or(otherwise.row)),
            static_cast<int>(values[column].value_or(otherwise.column))};
}

} // namespace

Message Verdict::message() const {
    return Text::tr("case %1, line %2: %3").arg(caseIndex + 1).arg(line).arg(cause);
}

OutputCheck::OutputCheck(const OutputFormat& output, StringView text, StopToken stop)
    : output_(output), none_(output.none.value_or(OutputTemplate(1, LineTemplate({{Slot::Literal, "-1"}})))),
      lines_(text), stop_(std::move(stop)) {}

Claim OutputCheck::checkCase(const Game& game, int index, const Optional<Claim>& best) {
    verdict_ = Verdict();
    verdict_.caseIndex = index;
    verdict_.firstLine = lines_.number() + 1;
    stated_ = SlotValues();
    stated_[Slot::Case] = index + 1;
    try {
        const Claim claim = claimsNone() ? checkNone(best) : checkFound(game, best);
        route_.reset();
        return claim;
    } catch (const RouteFault& fault) {
        verdict_.badStep = fault.at;
        fail(Verdict::Type::WrongAnswer, fault.cause, lines_.number());
    }
}

void OutputCheck::checkEnd() {
    while (!lines_.atEnd()) {
        const StringView line = lines_.take();
        if (!line.empty())
            fail(Verdict::Type::BadFormat,
                 Text::tr("the output goes on after the last case, with %1").arg(quotedLine(line)),
                 lines_.number());
    }
}

void OutputCheck::fail(Verdict::Type type, const Message& cause, int line) {
    verdict_.type = type;
    verdict_.cause = cause;
    verdict_.line = line;
    if (route_)
        verdict_.legalPart = route_->route();
    throw Verdict(verdict_);
}

void OutputCheck::wrong(const Message& cause) {
    fail(Verdict::Type::WrongAnswer, cause, verdict_.firstLine);
}

void OutputCheck::malformed(const Message& expected) {
    if (lines_.atEnd())
        fail(Verdict::Type::BadFormat, Text::tr("the output ends early"), lines_.number() + 1);
    fail(Verdict::Type::BadFormat, Text::tr("expected %1, found %2").arg(expected, quotedLine(lines_.peek())),
         lines_.number() + 1);
}

Optional<SlotValues> OutputCheck::matchNext(const LineTemplate& sentence, const OutputLines& lines) const {
    const auto values = sentence.match(lines.peek());
    return values && (*values)[Slot::Case].value_or(verdict_.caseIndex + 1) == verdict_.caseIndex + 1
               ? values
               : nothing;
}

Message OutputCheck::shown(const LineTemplate& sentence) const {
    SlotValues known;
    known[Slot::Case] = stated_[Slot::Case];
    return Message::fromStdString('"' + sentence.shown(known) + '"');
}

/// Takes the line, and keeps what it states.
void OutputCheck::expect(const LineTemplate& sentence) {
    // A route of no moves is an empty line, which a program may leave out.
    const bool mayBeLeftOut = sentence.isOnly(Slot::Moves) && stated_[Slot::Cost].value_or(0) == 0;
    const auto values = matchNext(sentence, lines_);
    if (!values && !mayBeLeftOut)
        malformed(shown(sentence));
    if (!values) {
        stated_.moves = StringView("");
        return;
    }
    for (const Slot slot : {Slot::Cost, Slot::Damage}) {
        if (stated_[slot] && (*values)[slot] && stated_[slot] != (*values)[slot])
            malformed(Message::fromStdString('"' + sentence.shown(stated_) + '"'));
        stated_[slot] = stated_[slot] ? stated_[slot] : (*values)[slot];
    }
    stated_.moves = values->moves ? values->moves : stated_.moves;
    lines_.take();
}

/// The two kinds of answer may begin alike, so the first line that tells them apart decides.
bool OutputCheck::claimsNone() const {
    OutputLines ahead = lines_;
    for (std::size_t i = 0; i < none_.size(); ++i, ahead.take()) {
        if (!matchNext(none_[i], ahead))
            return false;
        if (i >= output_.found.size() || !matchNext(output_.found[i], ahead))
            break;
    }
    return true;
}

Slot OutputCheck::statedMeasure() const {
    return output_.states(Slot::Damage) ? Slot::Damage : Slot::Cost;
}

/// The answer for no route as a number, if it is written like one; otherwise in its own words.
Optional<std::int64_t> OutputCheck::noneAsNumber() const {
    const std::string line = none_.back().shown(stated_);
    const auto values = output_.found.back().match(line);
    return values ? (*values)[statedMeasure()] : nothing;
}

Claim OutputCheck::checkNone(const Optional<Claim>& best) {
    if (best && best->hasRoute) {
        const Score score = best->score;
        const bool isDamage = statedMeasure() == Slot::Damage;
        if (const auto number = noneAsNumber())
            wrong(
                Text::tr("expected %1, found %2").arg(isDamage ? score.damage : score.seconds).arg(*number));
        wrong(output_.states(Slot::Cost)
                  ? Text::tr("it finds no route, but there is one of %1 s").arg(score.seconds)
                  : Text::tr("it finds no route, but there is one"));
    }
    for (const LineTemplate& sentence : none_)
        expect(sentence);
    return {false, Score()};
}

Claim OutputCheck::checkFound(const Game& game, const Optional<Claim>& best) {
    const OutputTemplate& found = output_.found;
    for (auto sentence = found.begin(); sentence != found.end(); ++sentence) {
        if (!sentence->isOnly(Slot::Timeline))
            expect(*sentence);
        else if (followTimeline(game, sentence + 1 == found.end() ? nullptr : &sentence[1]))
            ++sentence;
    }
    if (stated_.moves)
        followMoves(game);
    if (route_)
        checkRouteIsAsStated();
    const std::size_t cells = game.level().size().area();
    if (route_ && output_.limitsStepsToCells && route_->route().path.size() - 1 > cells)
        wrong(Text::tr("the route has %1 steps, where at most %2 are allowed")
                  .arg(route_->route().path.size() - 1)
                  .arg(cells));
    if (best && route_)
        compareRoute(game.level().rules.objective, *best);
    else if (best)
        compareStated(*best);
    return {true, route_ ? route_->score()
                         : Score{stated_[Slot::Damage].value_or(0), stated_[Slot::Cost].value_or(0)}};
}

void OutputCheck::compareStated(const Claim& best) {
    const auto number = stated_[statedMeasure()];
    if (!best.hasRoute && number) {
        const Message none = noneAsNumber() ? Message::number(*noneAsNumber()) : shown(none_.back());
        wrong(Text::tr("expected %1, found %2").arg(none).arg(*number));
    }
    if (!best.hasRoute)
        wrong(Text::tr("it finds a route, but there is none"));
    for (const Slot slot : {Slot::Damage, Slot::Cost}) {
        const std::int64_t right = slot == Slot::Damage ? best.score.damage : best.score.seconds;
        if (stated_[slot].value_or(right) != right)
            wrong(Text::tr("expected %1, found %2").arg(right).arg(*stated_[slot]));
    }
}

void OutputCheck::checkRouteIsAsStated() {
    const std::int64_t damage = route_->score().damage;
    const std::int64_t seconds = route_->score().seconds;
    if (stated_[Slot::Cost].value_or(seconds) != seconds)
        wrong(Text::tr("a wrong clock: it states %1 s, but its route takes %2 s")
                  .arg(*stated_[Slot::Cost])
                  .arg(seconds));
    if (stated_[Slot::Damage].value_or(damage) != damage)
        wrong(
            Text::tr("it states %1 damage, but its route takes %2").arg(*stated_[Slot::Damage]).arg(damage));
}

void OutputCheck::compareRoute(Objective objective, const Claim& best) {
    const Score score = route_->score();
    const Score least = best.score;
    if (!best.hasRoute ||
        (!output_.acceptsAnyRoute && rank(score, objective).first < rank(least, objective).first))
        throw Outdone();
    // The objective's second measure counts only where the output states it.
    const bool isSafest = objective == Objective::Safest;
    const bool damageCounts = isSafest || (stated_[Slot::Damage] && score.seconds == least.seconds);
    const bool timeCounts = !isSafest || stated_[Slot::Cost] || !stated_[Slot::Damage];
    const bool hurtsMore = damageCounts && score.damage > least.damage;
    verdict_.isLegalButWorse =
        !output_.acceptsAnyRoute && (hurtsMore || (timeCounts && score.seconds > least.seconds));
    if (verdict_.isLegalButWorse && hurtsMore)
        wrong(Text::tr("legal, but it takes %1 damage where %2 will do").arg(score.damage).arg(least.damage));
    if (verdict_.isLegalButWorse)
        wrong(Text::tr("legal, but %1 s too slow: %2 s where %3 s will do")
                  .arg(score.seconds - least.seconds)
                  .arg(score.seconds)
                  .arg(least.seconds));
}

/// `{moves}` does not say which start it begins on, so the one that suits the output best is taken.
void OutputCheck::followMoves(const Game& game) {
    Optional<RouteFault> firstFault;
    const auto merit = [&](Score score) {
        return std::make_tuple(stated_[Slot::Cost].value_or(score.seconds) != score.seconds,
                               stated_[Slot::Damage].value_or(score.damage) != score.damage,
                               rank(score, game.level().rules.objective));
    };
    Optional<RouteCheck> best;
    for (const Position start : startsOf(game)) {
        throwIfCancelled(stop_);
        RouteCheck tried(game, start, output_.acceptsAnyRoute);
        try {
            for (const char letter : *stated_.moves)
                tried.move(fourWays[directionLetters.find(letter)]);
            tried.finish();
            if (!best || merit(tried.score()) < merit(best->score()))
                best.emplace(tried);
        } catch (const RouteFault& fault) {
            if (!route_ || tried.route().path.size() > route_->route().path.size()) {
                route_.emplace(tried);
                firstFault = fault;
            }
        }
    }
    if (!best)
        throw RouteFault(*firstFault);
    route_.emplace(*best);
}

const std::vector<Position>& OutputCheck::startsOf(const Game& game) {
    if (game.starts().empty())
        wrong(Text::tr("%1 is a wall").arg(Text::of(game.level().start.value_or(Position{}))));
    return game.starts();
}

/// The start that the first line of a timeline sets out from, or else one that needs no move.
Position OutputCheck::startOfTimeline(const Game& game) {
    const auto move = output_.move.match(lines_.peek());
    const std::vector<Position>& starts = startsOf(game);
    for (const Position start : starts) {
        if (move ? placeIn(*move, Slot::FromRow, start) == start &&
                       Hero(game, game.stateOn(start)).canStepTo(placeIn(*move, Slot::Row, start))
                 : game.isGoal(start))
            return start;
    }
    return starts.front();
}

/// Follows the lines, and takes the `closing` one too if there is one.
bool OutputCheck::followTimeline(const Game& game, const LineTemplate* closing) {
    route_.emplace(game, startOfTimeline(game), output_.acceptsAnyRoute);
    while (closing != nullptr ? !matchNext(*closing, lines_) : !route_->isOver()) {
        const auto move = output_.move.match(lines_.peek());
        const auto fight = move || lines_.peek().empty() ? nothing : output_.fight.match(lines_.peek());
        if (!move && !fight)
            malformed(closing != nullptr ? Text::tr("a move, a fight or %1").arg(shown(*closing))
                                         : Text::tr("a move or a fight"));
        lines_.take();
        const SlotValues& values = move ? *move : *fight;
        const Position here = route_->at();
        const Position named = placeIn(values, move ? Slot::FromRow : Slot::Row, here);
        if (named != here)
            throw RouteFault{
                Text::tr("a jump: the hero is at %1, not at %2").arg(Text::of(here), Text::of(named)), here};
        const std::int64_t due = move ? route_->stepTo(placeIn(values, Slot::Row, here)) : route_->fight();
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

} // namespace dunzou
