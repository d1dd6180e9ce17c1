#include "solver/rules/mechanics/exits.h"
#include "solver/rules/mechanics/fire.h"
#include "solver/rules/mechanics/forced_portals.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/rules/mechanics/lifts.h"
#include "solver/rules/mechanics/optional_portals.h"
#include "solver/rules/mechanics/runs.h"
#include "solver/rules/mechanics/slides.h"
#include "solver/rules/mechanics/towers.h"
#include "solver/rules/mechanics/turns.h"

namespace dunzou {

const Rulebook& rulebook() {
    static const Rulebook book{
        recipeOf<Exits>("Exits"),   recipeOf<Keys>("Keys"),
        recipeOf<Gauge>("Gauge"),   recipeOf<Fire>("Fire"),
        recipeOf<Towers>("Towers"), recipeOf<ForcedPortals>("ForcedPortals"),
        recipeOf<Lifts>("Lifts"),   recipeOf<OptionalPortals>("OptionalPortals"),
        recipeOf<Runs>("Runs"),     recipeOf<Slides>("Slides"),
        recipeOf<Turns>("Turns"),
    };
    return book;
}

} // namespace dunzou
