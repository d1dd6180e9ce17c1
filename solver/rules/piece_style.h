#pragma once

#include "solver/rules/portable.h"

#include <algorithm>
#include <array>
#include <string_view>

/// The icons and colours that an author may give a piece. Titles are English, to be translated in the context
/// "Text".
namespace dunzou {

struct PieceStyle {
    std::string_view code; ///< As `Piece::icon` or `Piece::color` holds it.
    const char* title;
};

inline constexpr auto pieceIcons = std::to_array<PieceStyle>({
    {"guard", translatable("Text", "Guard")},
    {"brick", translatable("Text", "Brick")},
    {"tower", translatable("Text", "Tower")},
    {"fort", translatable("Text", "Fort")},
    {"flame", translatable("Text", "Flame")},
    {"shield", translatable("Text", "Shield")},
    {"monster", translatable("Text", "Monster")},
    {"key", translatable("Text", "Key")},
    {"door", translatable("Text", "Door")},
    {"gem", translatable("Text", "Gem")},
    {"spikes", translatable("Text", "Spikes")},
    {"skull", translatable("Text", "Skull")},
    {"heart", translatable("Text", "Heart")},
    {"star", translatable("Text", "Star")},
    {"bomb", translatable("Text", "Bomb")},
    {"sword", translatable("Text", "Sword")},
    {"tree", translatable("Text", "Tree")},
});

/// The colours that have names. A piece may have any other too.
inline constexpr auto pieceColours = std::to_array<PieceStyle>({
    {"#C62F3E", translatable("Text", "Red")},
    {"#E07318", translatable("Text", "Orange")},
    {"#EBC21A", translatable("Text", "Yellow")},
    {"#B8860B", translatable("Text", "Gold")},
    {"#1F8A4C", translatable("Text", "Green")},
    {"#11A3B0", translatable("Text", "Cyan")},
    {"#2473C8", translatable("Text", "Blue")},
    {"#9442B5", translatable("Text", "Purple")},
    {"#E0629F", translatable("Text", "Pink")},
    {"#7A5230", translatable("Text", "Brown")},
    {"#A9B1BC", translatable("Text", "Silver")},
    {"#2B2F36", translatable("Text", "Black")},
});

[[nodiscard]] constexpr bool isColour(std::string_view text) {
    return text.size() == 7 && text.front() == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == text.npos;
}

[[nodiscard]] constexpr bool isIcon(std::string_view text) {
    return std::ranges::count(pieceIcons, text, &PieceStyle::code) > 0;
}

} // namespace dunzou
