#include "ui/solving/encounters.h"

#include "solver/model/cancellation.h"
#include "solver/text/text.h"

#include <set>

namespace dunzou::ui {

std::vector<Encounter> encountersOf(const Replay& replay, std::size_t most, const std::stop_token& stop) {
    std::vector<Encounter> found;
    for (const auto& [at, damage] :
         std::span(replay.attackers()).first(std::min(replay.attackers().size(), most)))
        found.push_back({at, Text::tr("hits for %1").arg(damage)});

    const Legend& legend = replay.level().legend;
    const Piece& floor = legend[legend.floor()];
    std::set<Position> met;
    for (std::size_t step = 1; step < replay.steps().size() && found.size() < most; ++step) {
        throwIfCancelled(stop);
        const HeroState& hero = replay.steps()[step].hero;
        const Piece& piece = replay.terrain().pieceAt(hero.at);
        const bool matters = piece.fight > 0 || piece.key || piece.door || piece.portal != Portal::None ||
                             (piece.drain && !floor.drain) || (piece.refill && !floor.refill);
        if (matters && met.insert(hero.at).second)
            found.push_back({hero.at, Text::tr("at %1 s").arg(hero.score.seconds - piece.fight)});
    }
    return found;
}

} // namespace dunzou::ui
