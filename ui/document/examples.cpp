#include "ui/document/examples.h"

#include "solver/formats/file_io.h"
#include "solver/formats/text.h"

namespace dunzou::ui {

Cases exampleCases() {
    // In the order of resources/examples.dunzou, where Linguist cannot see them.
    const QStringList names{Text::tr("The mountain pass"),    Text::tr("A kind hurts once"),
                            Text::tr("Walls stop no arrows"), Text::tr("Fight or go round"),
                            Text::tr("Every second counts"),  Text::tr("A minefield, capped"),
                            Text::tr("No way through")};
    Cases cases = readMapFile(":/examples.dunzou").file.cases;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        Map named = *cases[i];
        named.name = names.value(static_cast<qsizetype>(i), QString::fromStdString(named.name)).toStdString();
        cases[i] = std::make_shared<const Map>(std::move(named));
    }
    return cases;
}

} // namespace dunzou::ui
