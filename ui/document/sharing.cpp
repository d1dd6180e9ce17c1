#include "ui/document/sharing.h"

#include "solver/rules/move_sets.h"
#include "solver/rules/traits.h"
#include "ui/document/painting.h"

namespace dunzou::ui {
namespace {

/// Gives each door or gate whose key or switch is missing the one that `source` has.
Legend withKeysFrom(const Legend& source, Legend::Pieces pieces) {
    for (const auto& [symbol, piece] : source.pieces()) {
        const auto needsIt = [wanted = symbol](const auto& entry) {
            return entry.second.door == wanted || entry.second.gate == wanted;
        };
        if ((piece.key || piece.isSwitch) && std::ranges::any_of(pieces, needsIt))
            pieces.try_emplace(symbol, piece);
    }
    return Legend(withoutBrokenLinks(std::move(pieces)));
}

/// `own`, with the change from `from` to `to` made in each piece and rule where it agrees with `from`.
Ruleset following(Ruleset own, const Ruleset& from, const Ruleset& to) {
    const Rules before = own.rules;
    forEachRule([&](auto rule) {
        if (own.rules.*rule == from.rules.*rule)
            own.rules.*rule = to.rules.*rule;
    });
    // Moves and turns that would not go together both stay as they were.
    if (own.rules.turns && !areAllOrthogonal(own.rules.moves)) {
        own.rules.moves = before.moves;
        own.rules.turns = before.turns;
    }
    if (own.legend == from.legend)
        return {to.legend, own.rules};
    Legend::Pieces pieces;
    for (Symbol symbol = '!'; isSymbol(symbol); ++symbol) {
        const bool follows = pieceIn(own.legend, symbol) == pieceIn(from.legend, symbol);
        if (const auto piece = pieceIn(follows ? to.legend : own.legend, symbol))
            pieces[symbol] = *piece;
    }
    return {withKeysFrom(to.legend, std::move(pieces)), own.rules};
}

/// Gives the level the ruleset. A piece that this lacks stays if it stands on the map, a key keeps its doors
/// and a switch its gates, and a guard stays a tower.
void adopt(Level& level, const Ruleset& ruleset) {
    std::string staying = level.legend.symbols();
    std::erase_if(staying, [&](Symbol symbol) {
        const bool isGuard = level.hasGuard(symbol);
        return isGuard ? ruleset.legend[symbol].tower.has_value()
                       : ruleset.legend.has(symbol) || !holds(level, symbol);
    });
    level.rules = ruleset.rules;
    if (staying.empty()) {
        level.legend = ruleset.legend;
        return;
    }
    Legend::Pieces pieces = ruleset.legend.pieces();
    for (const auto& [symbol, piece] : level.legend.pieces()) {
        if (staying.find_first_of({symbol, piece.door.value_or(symbol), piece.gate.value_or(symbol)}) !=
            staying.npos)
            pieces[symbol] = piece;
    }
    level.legend = withKeysFrom(level.legend, std::move(pieces));
}

/// Throws std::invalid_argument past a legend's limits.
Legend joined(const Legend& first, const Legend& others) {
    Legend::Pieces pieces = first.pieces();
    pieces.insert(others.pieces().begin(), others.pieces().end());
    return pieces == others.pieces() ? others : Legend(withoutBrokenLinks(std::move(pieces)));
}

} // namespace

Sharing::Sharing(Document& document) : document_(document) {
    connect(&document, &Document::interrupted, this, &Sharing::changed);
}

void Sharing::setEditsAll(bool editsAll) {
    wantsAll_ = editsAll;
    if (editsAll && !document_.shared())
        document_.revise(tr("Share Pieces and Rules"), {}, Ruleset::commonTo(document_.cases()));
    emit changed();
}

void Sharing::apply(const QString& name, const std::function<Ruleset(Level&)>& plan, Level current) {
    try {
        const Ruleset& before = *document_.shared();
        const Ruleset shared = plan(current);
        std::map<int, LevelPointer> changed{
            {document_.currentIndex(), std::make_shared<const Level>(std::move(current))}};
        for (int index = 0; index < document_.caseCount() && shared != before; ++index) {
            const Level& old = *document_.cases()[index];
            const Ruleset ruleset = following(Ruleset::of(old), before, shared);
            if (changed.contains(index) || ruleset == Ruleset::of(old))
                continue;
            Level level = old;
            adopt(level, ruleset);
            changed[index] = std::make_shared<const Level>(std::move(level));
        }
        document_.revise(name, changed, shared);
    } catch (const std::invalid_argument&) {
        emit refused(
            tr("Nothing was changed: a level would have too many keys, switches or kinds of tower."));
        emit this->changed();
    }
}

void Sharing::edit(const QString& name, Level changed) {
    if (!document_.shared() || (!wantsAll_ && document_.caseCount() > 1)) {
        document_.edit(name, std::move(changed));
        return;
    }
    const auto plan = [this](const Level& level) {
        return following(*document_.shared(), Ruleset::of(document_.map()), Ruleset::of(level));
    };
    apply(name, plan, std::move(changed));
}

std::string Sharing::ownPieces() const {
    const Legend& legend = document_.map().legend;
    std::string symbols = document_.shared() && document_.caseCount() > 1 ? legend.symbols() : "";
    std::erase_if(symbols, [&](Symbol symbol) {
        return pieceIn(document_.shared()->legend, symbol) == legend[symbol];
    });
    return symbols;
}

bool Sharing::hasOwnValues() const {
    return document_.shared() && *document_.shared() != Ruleset::of(document_.map());
}

void Sharing::shareOwnValues() {
    const auto plan = [this](Level& level) {
        level.legend = joined(level.legend, document_.shared()->legend);
        return Ruleset::of(level);
    };
    if (hasOwnValues())
        apply(tr("Share This Level's Values"), plan, document_.map());
}

void Sharing::dropOwnValues() {
    const auto plan = [this](Level& level) {
        adopt(level, *document_.shared());
        return *document_.shared();
    };
    if (hasOwnValues())
        apply(tr("Use the Shared Values"), plan, document_.map());
}

bool Sharing::insert(const QString& name, int index, const Cases& levels) {
    if (document_.caseCount() + std::ssize(levels) > maxCases) {
        emit refused(tr("Nothing was added: %1.").arg(tooManyCases()));
        return false;
    }
    Cases copies;
    for (const LevelPointer& level : levels) {
        Level copy = *level;
        try {
            copy.legend =
                document_.shared() ? joined(level->legend, document_.shared()->legend) : level->legend;
        } catch (const std::invalid_argument&) {
            copy.legend = level->legend;
        }
        copies.push_back(std::make_shared<const Level>(std::move(copy)));
    }
    document_.replaceCases(name, index, 0, std::move(copies), index);
    return true;
}

} // namespace dunzou::ui
