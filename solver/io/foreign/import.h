#pragma once

#include "solver/io/foreign/meanings.h"
#include "solver/io/formats/reading.h"
#include "solver/rules/bits/bit_grid.h"

namespace dunzou {

/// A foreign map, what its symbols were taken for, and the level that came of it.
struct Import {
    /// The topmost token of a layer that counts wins a cell. One start or goal becomes the level's marker,
    /// and several become pieces. O(cells × layers).
    Import(std::shared_ptr<const ForeignMap> map, Meanings chosen, const std::stop_token& stop = {});

    /// A token with no meaning, or whose piece has left the legend, is floor.
    [[nodiscard]] Meaning meaningOf(const Token& token) const;
    /// Whether the token's meaning is a guess that the user has not confirmed.
    [[nodiscard]] bool isDoubtful(const Token& token) const;
    /// Whether no guess will do for the token, and the user has given it no meaning.
    [[nodiscard]] bool isUnknown(const Token& token) const;
    /// The first such token in the layers that count, or null. While there is one, the level has no ends.
    [[nodiscard]] const Token* firstUnknown() const;
    /// Whether this end of `edited` is still where Dunzou put it, because the file has none.
    [[nodiscard]] bool guessesEnd(const Level& edited, Meaning::Role role) const;
    /// Whether the answer for `edited` rests on a guess that the user has not confirmed.
    [[nodiscard]] bool isProvisional(const Level& edited) const;
    /// The same level, with every guess confirmed.
    [[nodiscard]] Import confirmed() const;
    /// For reading the file again after an edit. Meanings that only follow what it says are among the
    /// `derived`.
    [[nodiscard]] Meanings lastingMeanings() const;
    /// Those on the cell in the layers that count, from the top down.
    [[nodiscard]] std::vector<Token::Index> tokensAt(Position at) const;
    /// The first `most` cells that they stand on.
    [[nodiscard]] std::vector<Position> cellsOf(const std::set<Token::Index>& tokens, std::size_t most) const;
    std::shared_ptr<const ForeignMap> source;
    Meanings meanings;
    Level level;
    std::vector<std::int64_t> counts;         ///< By token, in the layers that count.
    std::vector<Token::Index> doubtfulTokens; ///< In those layers.
    /// Where unknown tokens and objects with no meaning stand, up to a few thousand cells.
    std::map<Position, Token::Index> unexplainedCells;

private:
    void addEnds(const BitGrid& starts, const BitGrid& goals, const std::stop_token& stop);
    void findDoubts();

    bool hasStart_ = false; ///< In the file; likewise the goal.
    bool hasGoal_ = false;
};

} // namespace dunzou
