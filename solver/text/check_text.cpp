#include "solver/text/check_text.h"

#include "solver/rules/hero.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/spent_keys.h"
#include "solver/text/message.h"
#include "solver/text/text.h"

namespace dunzou {

namespace {

struct LastMove {
    LastMove(const Game& game, const Route& way) : before(game.stateOn(way.path.front())) {
        Hero hero(game, before);
        for (std::size_t index = 1; index < way.path.size(); ++index) {
            const Step step = way.stepOnto(index);
            if (!hero.forcedStep()) {
                before = hero.state();
                events.clear();
                steps.clear();
            }
            steps.push_back(step);
            hero.take(step, [this](const Event& event) { events.push_back(event); });
        }
        after = hero.state();
    }

    State before;
    State after;
    std::vector<Step> steps;
    std::vector<Event> events;
};

QString keySpentOn(Position door, const Game& game, const State& after) {
    const Symbol key = *game.pieceAt(door).door;
    const QString clause = std::ranges::count(game.level().cells.values(), key) == 1
                               ? Text::tr("the only key was spent on the door at %1")
                           : game.find<SpentKeys>()->countIn(after.bits, key) == 0
                               ? Text::tr("the last key in hand was spent on the door at %1")
                               : Text::tr("a key was spent on the door at %1");
    return clause.arg(Text::of(door, game.level().size()));
}

/// What the hero gave up or changed.
QStringList changesIn(const LastMove& move, const Game& game) {
    QStringList clauses;
    for (const Event& event : move.events) {
        const QString at = Text::of(event.at, game.level().size());
        if (event.type == Event::Type::Door && game.pieceAt(event.at).spends)
            clauses << keySpentOn(event.at, game, move.after);
        else if (event.type == Event::Type::Drop)
            clauses << Text::tr("the keys were lost at %1").arg(at);
        else if (event.type == Event::Type::Switch)
            clauses << Text::tr("the switch at %1 flipped its gates").arg(at);
    }
    for (const Step& step : move.steps) {
        const Piece& piece = game.pieceAt(step.to);
        if (piece.once && (piece.refill || piece.slide || piece.lift) &&
            !game.isCleared(move.before, step.to))
            clauses << Text::tr("%1 at %2 was used up")
                           .arg(Text::pieceName(game.level().legend, game.level().cells[step.to]),
                                Text::of(step.to, game.level().size()));
    }
    if (const auto left = gaugeLeft(game, move.after.bits); left < gaugeLeft(game, move.before.bits)) {
        const QString at = Text::of(move.after.at, game.level().size());
        clauses << (left == 0 ? Text::tr("the gauge ran out at %1").arg(at)
                              : Text::tr("the gauge fell to %1 at %2").arg(*left).arg(at));
    }
    return clauses;
}

/// What keeps the hero from simply stepping back; empty if nothing on the move's cells does.
QString whyOneWay(const LastMove& move, const Game& game) {
    const Size size = game.level().size();
    const Position from = move.before.at;
    const Position to = move.after.at;
    if (move.steps.back().action.type == Action::Type::Thrown)
        return Text::tr("the hero was thrown from %1 to %2")
            .arg(Text::of(move.steps[move.steps.size() - 2].to, size), Text::of(to, size));
    if (move.steps.size() > 1)
        return Text::tr("the ice carried the hero from %1 to %2")
            .arg(Text::of(from, size), Text::of(to, size));
    const std::optional<Step> back = to == from ? std::nullopt : game.stepOnto(move.after, from);
    Obstacle obstacle{};
    if (State tried = move.after; back && !game.apply(tried, *back, nullptr, &obstacle))
        return Text::tr("there is no way back, since %1").arg(describe(obstacle, size));
    if (back && game.pieceAt(from).slide)
        return Text::tr("a step back onto the ice at %1 would not stop there").arg(Text::of(from, size));
    return back || to == from ? QString() : Text::tr("no move leads back to %1").arg(Text::of(from, size));
}

} // namespace

QString describeLoss(const Game& game, const Route& way) {
    const LastMove move(game, way);
    QStringList clauses = changesIn(move, game);
    const bool ranOut = gaugeLeft(game, move.after.bits) == 0 && gaugeLeft(game, move.before.bits) > 0;
    if (const QString oneWay = whyOneWay(move, game); !oneWay.isEmpty() && !ranOut)
        clauses << oneWay;
    if (!clauses.isEmpty())
        return clauses.join(Text::tr(", and "));
    const QString at = Text::of(move.after.at, game.level().size());
    return game.layout().period > 1
               ? Text::tr("the hero is cornered at %1 in second %2").arg(at).arg(move.after.score.seconds)
               : Text::tr("from %1, no way leads to a goal any more").arg(at);
}

QString softLockCount(std::size_t count) {
    return count == 1 ? Text::tr("1 soft-lock") : Text::tr("%1 soft-locks").arg(count);
}

QString nameOf(Use use) {
    return use == Use::Required   ? Text::tr("required")
           : use == Use::Optional ? Text::tr("optional")
                                  : Text::tr("unreachable");
}

QString nameOf(const PieceUse& piece, const Level& level) {
    return piece.guard > 0 ? Text::guardName(level, piece.guard)
                           : Text::pieceName(level.legend, level.cells[piece.at]);
}

} // namespace dunzou
