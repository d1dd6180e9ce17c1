#include "ui/document/examples.h"

#include "solver/problems/map_files.h"
#include "solver/text/text.h"

namespace dunzou::ui {

Cases exampleCases() {
    // The names in resources/examples.dunzou, where Linguist cannot see them.
    [[maybe_unused]] static constexpr std::array names{
        QT_TRANSLATE_NOOP("Text", "The mountain pass"),
        QT_TRANSLATE_NOOP("Text", "A kind hurts once"),
        QT_TRANSLATE_NOOP("Text", "Walls stop no arrows"),
        QT_TRANSLATE_NOOP("Text", "Fight or go round"),
        QT_TRANSLATE_NOOP("Text", "Every second counts"),
        QT_TRANSLATE_NOOP("Text", "A minefield, capped"),
        QT_TRANSLATE_NOOP("Text", "No way through"),
        QT_TRANSLATE_NOOP("Text", "Wading or walking"),
        QT_TRANSLATE_NOOP("Text", "Two ways in, two ways out"),
        QT_TRANSLATE_NOOP("Text", "Fetch the keys"),
        QT_TRANSLATE_NOOP("Text", "Three walls to break"),
        QT_TRANSLATE_NOOP("Text", "Ahead of the fire"),
        QT_TRANSLATE_NOOP("Text", "Through the portals"),
        QT_TRANSLATE_NOOP("Text", "In the shadow of the walls"),
        QT_TRANSLATE_NOOP("Text", "Against the clock"),
        QT_TRANSLATE_NOOP("Text", "The whole dungeon"),
        QT_TRANSLATE_NOOP("Text", "The frozen lake"),
        QT_TRANSLATE_NOOP("Text", "The knight's tower"),
        QT_TRANSLATE_NOOP("Text", "The night watch"),
        QT_TRANSLATE_NOOP("Text", "Twelve rooms, two levers"),
        QT_TRANSLATE_NOOP("Text", "Three keys, five doors"),
        QT_TRANSLATE_NOOP("Text", "Swamp"),
        QT_TRANSLATE_NOOP("Text", "Rails"),
        QT_TRANSLATE_NOOP("Text", "Gate"),
        QT_TRANSLATE_NOOP("Text", "Exit"),
        QT_TRANSLATE_NOOP("Text", "Cracked wall"),
        QT_TRANSLATE_NOOP("Text", "Dynamite"),
        QT_TRANSLATE_NOOP("Text", "Pool"),
        QT_TRANSLATE_NOOP("Text", "Sniper"),
        QT_TRANSLATE_NOOP("Text", "Mine"),
        QT_TRANSLATE_NOOP("Text", "Spikes")};
    const auto translate = [](std::string& name) { name = Text::tr(name.c_str()).toStdString(); };

    Cases cases = readMapFile(":/examples.dunzou").file.cases;
    for (LevelPointer& example : cases) {
        Level map = *example;
        translate(map.name);
        Legend::Pieces pieces = map.legend.pieces();
        for (auto& [symbol, piece] : pieces) {
            if (!piece.name.empty() && piece.name != Legend()[symbol].name)
                translate(piece.name);
        }
        map.legend = Legend(std::move(pieces));
        example = std::make_shared<const Level>(std::move(map));
    }
    return cases;
}

std::vector<Template> templates() {
    const Cases examples = exampleCases();
    const auto named = [&](const char* name) {
        return *std::ranges::find(examples, Text::tr(name).toStdString(), &Level::name);
    };
    return {{Text::tr("Towers"), named("The mountain pass")},
            {Text::tr("Monsters"), named("Fight or go round")},
            {Text::tr("Keys and doors"), named("Fetch the keys")},
            {Text::tr("Fire"), named("Ahead of the fire")},
            {Text::tr("Ice"), named("The frozen lake")},
            {Text::tr("Guards"), named("The night watch")},
            {Text::tr("Switches"), named("Twelve rooms, two levers")}};
}

} // namespace dunzou::ui
