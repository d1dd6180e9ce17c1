#include "solver/rules/mechanics/exits.h"
#include "solver/rules/mechanics/fire.h"
#include "solver/rules/mechanics/forced_portals.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/rules/mechanics/optional_portals.h"
#include "solver/rules/mechanics/towers.h"

namespace dunzou {

const Rulebook& rulebook() {
    static const Rulebook book{
        recipeOf<Exits>("Exits"),
        recipeOf<Keys>("Keys"),
        recipeOf<Gauge>("Gauge"),
        recipeOf<Fire>("Fire"),
        recipeOf<Towers>("Towers"),
        recipeOf<ForcedPortals>("ForcedPortals"),
        recipeOf<OptionalPortals>("OptionalPortals"),
    };
    return book;
}

} // namespace dunzou
