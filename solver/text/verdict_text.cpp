#include "solver/text/verdict_text.h"

#include "solver/rules/mechanics/collectables.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/rules/mechanics/spent_keys.h"
#include "solver/rules/mechanics/switches.h"
#include "solver/rules/mechanics/turns.h"
#include "solver/text/message.h"
#include "solver/text/piece_words.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

QString whatIsKnown(const Level& map, const Answer& answer) {
    if (!answer.hasRoute)
        return Text::tr("The search met its memory bound before it found a route or ruled one out.");
    const Rules& rules = map.rules;
    const bool isDamageOpen =
        rules.objective == Objective::Safest && answer.lowerBound.damage < answer.score.damage;
    return Text::
        tr("The search met its memory bound. The best route found has %1, and the optimum has at least %2.")
            .arg(map.legend.kinds().empty() ? Text::time(answer.score.seconds, rules.unit)
                                            : Text::of(answer.score, rules.unit),
                 isDamageOpen ? Text::tr("%1 damage").arg(answer.lowerBound.damage)
                 : rules.objective == Objective::Safest && answer.score.damage > 0
                     ? Text::of(answer.lowerBound, rules.unit)
                     : Text::time(answer.lowerBound.seconds, rules.unit));
}

QString nameAndPlace(const Level& map, Position at) {
    return Text::tr("%1 at %2").arg(Text::pieceName(map.legend, map.cells[at]), Text::of(at, map.size()));
}

QString describeBlockage(const Blockage& blockage, const Level& map) {
    using Cause = Blockage::Cause;
    const QString target = blockage.target ? nameAndPlace(map, *blockage.target) : QString();
    const QString at = blockage.at ? Text::of(*blockage.at, map.size()) : QString();
    const QString missed = blockage.target ? Text::tr("%1 is out of reach.").arg(target) + ' ' : QString();
    switch (blockage.cause) {
    case Cause::Wall:
        return (blockage.target ? Text::tr("Walls cut off %1.").arg(target)
                                : Text::tr("Walls or towers cut the goal off from the start.")) +
               (blockage.at ? ' ' + Text::tr("The way through the fewest of them begins at %1.").arg(at)
                            : QString());
    case Cause::Refusal:
        return missed + Text::tr("The hero is stopped at %1 after %2: %3.")
                            .arg(Text::of(blockage.from, map.size()),
                                 Text::time(blockage.seconds, map.rules.unit),
                                 describe(blockage.obstacle, map.size()));
    case Cause::Diversion:
        return missed + Text::tr("%1 carries the hero away from where he needs to go.")
                            .arg(nameAndPlace(map, *blockage.at));
    case Cause::Moves:
        return blockage.target ? Text::tr("The hero's moves cannot take him to %1.").arg(target)
                               : Text::tr("The hero's moves cannot take him to a goal.");
    case Cause::TimeLimit:
        return Text::tr("The quickest route takes %1, but the time limit allows at most %2.")
            .arg(Text::time(blockage.seconds, map.rules.unit),
                 Text::time(map.rules.timeLimit->mostSeconds(), map.rules.unit));
    case Cause::Facing:
        return Text::tr("The hero reaches the goal at %1, but cannot face the way that it demands.").arg(at);
    case Cause::Together:
        return Text::tr(
            "The hero can reach each thing to collect, but no one route collects them all and finishes.");
    case Cause::NoOpener: {
        const Piece& lock = map.pieceAt(*blockage.at);
        return Text::tr("%1 is not on the map.")
            .arg(Text::pieceName(map.legend, lock.door ? *lock.door : *lock.gate));
    }
    case Cause::Beyond: return Text::tr("%1 lies beyond %2.").arg(target, at);
    case Cause::InVain: break;
    }
    return Text::tr("He can reach %1, but cannot get through %2 with its help.").arg(target, at);
}

QString whyUnreachable(const Level& map, std::span<const Blockage> blockages) {
    if (map.start && !map.isWalkable(*map.start) && !holds(map, &Piece::start) && !map.rules.startsOnWalls)
        return Text::tr("The start stands on a blocked cell.");
    if (map.goal && !map.isWalkable(*map.goal) && !map.borderIsGoal && !holds(map, &Piece::goal))
        return Text::tr("The goal stands on a blocked cell.");
    QStringList sentences;
    for (const Blockage& blockage : blockages)
        sentences << describeBlockage(blockage, map);
    return sentences.isEmpty() ? Text::tr("No goal can be reached.") : sentences.join(' ');
}

} // namespace

QString headline(const Answer& answer, Unit unit) {
    switch (answer.status) {
    case Status::Solved: return Text::of(answer.score, unit);
    case Status::Unreachable: return Text::tr("No route");
    case Status::OverBudget: return Text::tr("Over the cap");
    case Status::Incomplete: return Text::tr("Incomplete");
    case Status::Faulty: return Text::tr("Fault");
    case Status::MissingEnds: break;
    }
    return Text::tr("Unfinished");
}

QString whatIsUnsettled(const WhatIf& result) {
    if (result.isComplete())
        return {};
    if (result.baseline.status == Status::Incomplete)
        return Text::tr("Incomplete: the map's own answer is not known, so no piece was tried.");
    return Text::tr("Incomplete: the search met its memory bound for %1 of %2 pieces, which may matter too.")
        .arg(result.piecesUnsettled)
        .arg(result.piecesTried);
}

QString describeFault(const Game& game) {
    const Obstacle& fault = *game.fault();
    return Text::tr(fault.reason)
        .replace("%1", Text::of(fault.at, game.level().size()))
        .replace("%2", QString::fromStdString(fault.detail));
}

QString belongings(const Game& game, const StateBits& bits) {
    QStringList keys;
    forEachBit(keysHeld(game, bits), [&](int key) { keys << QString(game.level().legend.keys()[key]); });
    if (const auto* counted = game.find<SpentKeys>()) {
        for (const Symbol key : counted->symbols()) {
            if (const int count = counted->countIn(bits, key); count > 0)
                keys << QString(key) + "×" + QString::number(count);
        }
    }
    QStringList parts;
    if (!keys.isEmpty() || game.uses(&Piece::door))
        parts << (keys.isEmpty() ? Text::tr("no keys") : Text::tr("keys: %1").arg(keys.join(' ')));
    if (const auto* things = game.find<Collectables>())
        parts << Text::tr("%1 of %2 collected")
                     .arg(std::ssize(things->cells()) - std::popcount(things->leftIn(bits)))
                     .arg(things->cells().size());
    if (const std::string flipped = switchesFlipped(game, bits); !flipped.empty())
        parts << Text::tr("flipped: %1")
                     .arg(QString::fromStdString(flipped).split("", Qt::SkipEmptyParts).join(' '));
    if (const auto gauge = gaugeLeft(game, bits)) {
        const GaugeUse use = gaugeUseOf(game.level().legend, game.level().rules);
        parts << (use == GaugeUse::Other
                      ? Text::tr("gauge %1 of %2").arg(*gauge).arg(game.level().rules.gauge)
                      : describeGauge(use, *gauge));
    }
    if (game.level().rules.turns) {
        const auto facing = facingOf(game, bits);
        parts << (facing ? Text::tr("facing %1").arg(Text::arrow(directionLetters[*facing]))
                         : Text::tr("no facing yet"));
    }
    return parts.join(" · ");
}

QString explanation(const Level& map, const Answer& answer, std::span<const Blockage> blockages) {
    switch (answer.status) {
    case Status::Solved: return {};
    case Status::Unreachable: return whyUnreachable(map, blockages);
    case Status::OverBudget:
        return Text::tr("No route stays within %1 damage. The least that would do is %2.")
            .arg(*map.rules.maxDamage)
            .arg(answer.score.damage);
    case Status::Incomplete: return whatIsKnown(map, answer);
    case Status::Faulty: return Text::tr("The level cannot be played: %1.").arg(describeFault(Game(map)));
    case Status::MissingEnds: break;
    }
    const bool hasStart = map.start || holds(map, &Piece::start);
    if (!hasStart && !map.goal && !map.borderIsGoal && !holds(map, &Piece::goal) &&
        !holds(map, &Piece::collect))
        return Text::tr("The map has no start and no goal yet.");
    return hasStart ? Text::tr("The map has no goal yet.") : Text::tr("The map has no start yet.");
}

} // namespace dunzou
