#include "ui/solving/encounters.h"

#include "solver/rules/cancellation.h"
#include "solver/text/text.h"
#include "ui/render/drawn_route.h"

#include <set>

namespace dunzou::ui {

std::vector<Encounter> encountersOf(const Timeline& timeline, std::size_t most, const std::stop_token& stop) {
    std::vector<Encounter> found;
    for (const auto& [at, damage, guard] :
         std::span(timeline.attackers()).first(std::min(timeline.attackers().size(), most)))
        found.push_back({at, Text::tr("hits for %1").arg(damage), guard});

    const Legend& legend = timeline.map().legend;
    const Piece& floor = legend[legend.floor()];
    std::set<Position> met;
    for (std::size_t step = 1; step < timeline.steps().size() && found.size() < most; ++step) {
        throwIfCancelled(stop);
        const State& hero = timeline.steps()[step].hero;
        if (isLandmark(timeline.game().pieceAt(hero.at), floor) && met.insert(hero.at).second)
            found.push_back(
                {hero.at, Text::tr("at %1").arg(Text::time(hero.score.seconds - timeline.fightOf(step),
                                                           timeline.map().rules.unit))});
    }
    return found;
}

} // namespace dunzou::ui
