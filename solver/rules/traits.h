#pragma once

#include "solver/rules/features.h"
#include "solver/rules/level.h"

#include <span>

namespace dunzou {

/// How a trait is put to people. All of it is English, to be translated in the context "Text". In the phrase
/// and the sentence, any %1 stands for the trait's value, and %2 for a pattern's length. A text that is null
/// is left out.
struct Wording {
    const char* label = nullptr;    ///< On its check box in the piece dialog; in a list, the entry for none.
    const char* phrase = nullptr;   ///< In a list of a piece's traits: "never catches fire".
    const char* sentence = nullptr; ///< About the piece, in a statement: "It never catches fire."
    const char* digitSentence =
        nullptr;                ///< The same for a run of digits that each stand for their own value.
    const char* rule = nullptr; ///< Explains the trait once, in a statement or a handout.
    const char* name = nullptr; ///< For a piece that has no name, and no trait that is more telling.
};

/// One member of a Piece, as documents, problem files, packages, statements, handouts and the piece dialog
/// all know it. Its value is a number, whose meaning depends on its type.
struct Trait {
    enum class Type {
        Flag,
        Number,
        Link,       ///< The code of another piece's symbol: a door's key, or a gate's switch.
        Choice,     ///< The place of one of the choices, from 1.
        Directions, ///< A bit for each of `directionLetters`, or -1 where the trait is not set.
        Timing,     ///< The length of a pattern. The pattern itself is in `patternIn`.
    };

    struct Choice {
        std::string_view key;  ///< In JSON.
        std::string_view code; ///< In C++.
        Wording wording;
    };

    std::string_view key;    ///< In JSON.
    std::string_view member; ///< In C++.
    Type type = Type::Flag;
    int (*get)(const Piece& piece) = nullptr;
    void (*set)(Piece& piece, int value) = nullptr;
    int most = 1;
    bool mayBeAny = false;           ///< A number may also be `anyDistance`, which files spell "any".
    std::string_view usualKey;       ///< How files may spell none of the choices.
    bool Piece::* linksTo = nullptr; ///< What the piece that a link names must be.
    const dunzou::Pattern& (*patternIn)(const Piece& piece) = nullptr;
    void (*setPattern)(Piece& piece, const dunzou::Pattern& pattern) = nullptr;
    Feature feature = Feature::Unknown;
    int documentVersion = 2;       ///< The first version of the document that can hold it.
    const char* caption = nullptr; ///< Before its field in the piece dialog. A flag has only its label.
    Wording wording;
    std::span<const Choice> choices;

    /// The value that floor has.
    [[nodiscard]] int usual() const;
    [[nodiscard]] bool isSetIn(const Piece& piece) const { return get(piece) != usual(); }
    [[nodiscard]] bool isWithinLimitsIn(const Piece& piece) const;
    /// False for a link whose other end is not among the pieces.
    [[nodiscard]] bool isLinkedIn(const Piece& piece, const Legend::Pieces& pieces) const;
    /// False for what goes without saying, such as the damage of a deadly tower.
    [[nodiscard]] bool isWorthTellingOf(const Piece& piece) const;
    /// Setting one such trait makes the piece a tower.
    [[nodiscard]] bool isPartOfTower() const { return member.starts_with("tower"); }
    /// Requires a value other than the usual one.
    [[nodiscard]] const Wording& wordingOf(int value) const {
        return type == Type::Choice ? choices[value - 1].wording : wording;
    }
};

/// Every trait, in the order in which they are listed to people.
[[nodiscard]] std::span<const Trait> traits();

/// The rules that explain these pieces' traits, in English, each once.
[[nodiscard]] std::vector<const char*> rulesFor(const Legend::Pieces& pieces);

/// In English, why the piece's traits make no sense together; null if they do.
[[nodiscard]] const char* whyMeaningless(const Piece& piece);

/// Takes away each link whose other end is missing, with the traits that need it. A door then needs no key,
/// and a gate is always open.
[[nodiscard]] Legend::Pieces withoutBrokenLinks(Legend::Pieces pieces);

[[nodiscard]] bool isPattern(std::string_view text);

/// True for towers, keys, switches and portals, of which two that act alike are still two kinds.
[[nodiscard]] bool isToldBySymbol(const Piece& piece);

/// The features that a level has by holding this piece, whatever else it holds.
[[nodiscard]] FeatureSet featuresOf(const Piece& piece);

/// The value of a trait of directions, from its letters. A letter that is no direction gives too large a
/// value.
[[nodiscard]] int directionsIn(std::string_view letters);
[[nodiscard]] std::string lettersOfDirections(int directions);

/// The oldest version of the document, of those that are still written, that can hold these pieces.
[[nodiscard]] int documentVersionFor(const Legend::Pieces& pieces);

/// True if two pieces differ in nothing but their names, icons and colours.
[[nodiscard]] bool actAlike(Piece a, Piece b);

[[nodiscard]] inline bool isPlainWall(const Piece& piece) {
    return actAlike(piece, {.wall = true});
}

[[nodiscard]] constexpr bool isSymbol(char32_t character) {
    return character > ' ' && character <= '~';
}

} // namespace dunzou
