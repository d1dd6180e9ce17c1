#pragma once

#include "solver/io/formats/map_file.h"

#include <QStringList>

/// The words of a handout. Together with its pictures, they are enough to work out every printed answer.
namespace dunzou::ui {

/// For each symbol, the legend of the first map that has it.
using HandoutKey = std::map<Symbol, Legend>;

[[nodiscard]] HandoutKey handoutKeyOf(const Cases& cases);
/// "Fort: range 3, damage 2, blocks the way".
[[nodiscard]] QString keyLineOf(const Legend& legend, Symbol symbol);
/// The rules of the mechanics that any of the maps has, a paragraph each.
[[nodiscard]] QStringList commonRulesOf(const Cases& cases);
/// What is asked, and whatever holds for this map alone.
[[nodiscard]] QString taskOf(const Level& map, const HandoutKey& key);

} // namespace dunzou::ui
