#include "solver/rules/mechanics/collectables.h"
#include "solver/rules/mechanics/deadly_towers.h"
#include "solver/rules/mechanics/exits.h"
#include "solver/rules/mechanics/fire.h"
#include "solver/rules/mechanics/forced_portals.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/rules/mechanics/lifts.h"
#include "solver/rules/mechanics/optional_portals.h"
#include "solver/rules/mechanics/runs.h"
#include "solver/rules/mechanics/sentries.h"
#include "solver/rules/mechanics/slides.h"
#include "solver/rules/mechanics/spent_keys.h"
#include "solver/rules/mechanics/switches.h"
#include "solver/rules/mechanics/timed_cells.h"
#include "solver/rules/mechanics/towers.h"
#include "solver/rules/mechanics/turns.h"
#include "solver/rules/mechanics/used_up_cells.h"

namespace dunzou {

const Rulebook& rulebook() {
    static const Rulebook book{
        recipeOf<Exits>("Exits"),
        recipeOf<TimedCells>("TimedCells"),
        recipeOf<Switches>("Switches"),
        recipeOf<Keys>("Keys"),
        recipeOf<SpentKeys>("SpentKeys"),
        recipeOf<Gauge>("Gauge"),
        recipeOf<Fire>("Fire"),
        recipeOf<DeadlyTowers>("DeadlyTowers"),
        recipeOf<Towers>("Towers"),
        recipeOf<Sentries>("Sentries"),
        recipeOf<UsedUpCells>("UsedUpCells"),
        recipeOf<ForcedPortals>("ForcedPortals"),
        recipeOf<Lifts>("Lifts"),
        recipeOf<OptionalPortals>("OptionalPortals"),
        recipeOf<Runs>("Runs"),
        recipeOf<Slides>("Slides"),
        recipeOf<Turns>("Turns"),
        recipeOf<Collectables>("Collectables"),
    };
    return book;
}

} // namespace dunzou
