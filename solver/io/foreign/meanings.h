#pragma once

#include "solver/io/foreign/foreign_map.h"

#include <set>

namespace dunzou {

/// How to read a foreign map. It names tokens and layers, so it outlasts edits of the file.
struct Meanings {
    /// The hint in this legend's symbols; its piece is added if the legend lacks it. Throws a Diagnostic if
    /// there
    /// is no room for it.
    [[nodiscard]] Meaning admit(const Hint& hint);
    [[nodiscard]] bool counts(const ForeignMap::Layer& layer) const;

    /// What a token was taken for, because of what its file says about it.
    struct Derived {
        QString statement; ///< As `statementOf` gives it.
        Symbol symbol;
    };

    Legend legend;
    std::map<QString, Meaning> ofTokens; ///< By identity.
    std::map<QString, bool> ofLayers;    ///< By name. Any other counts as its file suggests.
    std::set<QString> chosen;            ///< The tokens whose meaning the user gave, and is no guess.
    std::set<QString>
        confirmed; ///< The tokens whose guess the user accepted. What the file states still wins.

    /// By identity. A token keeps its piece while the file says the same, so the user's changes to that piece
    /// last.
    std::map<QString, Derived> derived;
    bool confirmsEnds = false; ///< The user accepted the ends that the file lacks, where Dunzou put them.
    bool suggestsEnds = false; ///< An end that the file lacks is put where there is a route to see.
};

/// The traits of a hint's piece in one line, without its name, which depends on the language.
[[nodiscard]] QString statementOf(const Hint& hint);

/// `known`, with a guess for every token that it leaves out. An earlier guess gives way to what the file
/// states.
[[nodiscard]] Meanings withGuesses(const ForeignMap& map, Meanings known);

/// "Wall", "Start".
[[nodiscard]] QString nameOf(Meaning meaning, const Legend& legend);
/// As the command line spells it: `start`, `goal`, `nothing`, or a piece's symbol.
[[nodiscard]] QString spellingOf(Meaning meaning);
/// Also takes `floor` and `wall`, and the marks of a bare grid.
[[nodiscard]] std::optional<Hint> hintSpelled(const QString& text, const Legend& legend);

} // namespace dunzou
