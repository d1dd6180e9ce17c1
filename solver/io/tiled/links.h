#pragma once

#include "solver/io/foreign/foreign_map.h"

namespace dunzou {

/// A token that states a key, a door or a portal.
struct LinkedToken {
    QString tag;                ///< Its colour or name; those with the same tag belong together.
    std::int64_t instances = 0; ///< Objects, and cells of tile layers.
};

/// Gives the keys, doors and portals of each tag pieces of their own. Where the tags leave it open what
/// belongs together, the token's statement becomes a guess.
void linkPieces(const std::map<Token::Index, LinkedToken>& linked, std::vector<Token>& tokens);

} // namespace dunzou
