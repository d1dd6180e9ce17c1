#include "ui/document/examples.h"

#include "solver/formats/file_io.h"
#include "solver/formats/text.h"

namespace dunzou::ui {

Cases exampleCases() {
    // The names in resources/examples.dunzou, where Linguist cannot see them.
    [[maybe_unused]] static constexpr std::array names{QT_TRANSLATE_NOOP("Text", "The mountain pass"),
                                                       QT_TRANSLATE_NOOP("Text", "A kind hurts once"),
                                                       QT_TRANSLATE_NOOP("Text", "Walls stop no arrows"),
                                                       QT_TRANSLATE_NOOP("Text", "Fight or go round"),
                                                       QT_TRANSLATE_NOOP("Text", "Every second counts"),
                                                       QT_TRANSLATE_NOOP("Text", "A minefield, capped"),
                                                       QT_TRANSLATE_NOOP("Text", "No way through"),
                                                       QT_TRANSLATE_NOOP("Text", "Mine"),
                                                       QT_TRANSLATE_NOOP("Text", "Spikes")};
    const auto translate = [](std::string& name) { name = Text::tr(name.c_str()).toStdString(); };

    Cases cases = readMapFile(":/examples.dunzou").file.cases;
    for (MapPointer& example : cases) {
        Map map = *example;
        translate(map.name);
        for (Kind kind = 0; kind < kindCount; ++kind) {
            if (map.rules.towers[kind] && !defaultTowers()[kind])
                translate(map.rules.towers[kind]->name);
        }
        example = std::make_shared<const Map>(std::move(map));
    }
    return cases;
}

} // namespace dunzou::ui
