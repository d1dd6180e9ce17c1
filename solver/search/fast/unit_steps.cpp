#include "solver/search/fast/unit_steps.h"

#include "solver/rules/cancellation.h"

#include <algorithm>

namespace dunzou {
namespace {

using Word = BitGrid::Word;
constexpr int topBit = BitGrid::wordBits - 1;

/// In the order of `fourWays`.
enum Move : unsigned { Down, Right, Up, Left };

template <bool hasTolls>
class WordSearch {
public:
    WordSearch(const BitGrid& open, Position start, Position goal, Tolls tolls)
        : open_(open), tolls_(tolls), start_(start), goal_(goal),
          stride_(static_cast<std::uint32_t>(open.row(0).size())), goalWord_(open.wordOf(goal)),
          goalRow_(open.wordOf({goal.row, 0})), layers_(tolls.charges + 1),
          notes_(open.words().size() * layers_) {
        for (std::size_t word = 0; word < open.words().size(); ++word) {
            for (unsigned layer = 0; layer < layerCount(); ++layer)
                notesOf(word, layer).unseen = open.words()[word];
        }
        const auto goalColumn = static_cast<std::uint32_t>(goal.column / BitGrid::wordBits);
        const Word bit = BitGrid::bitOf(goal);
        for (std::uint32_t column = 0; column < stride_; ++column) {
            const Word leftOfGoal = column < goalColumn ? ~Word{0} : column == goalColumn ? bit - 1 : 0;
            sides_.push_back({leftOfGoal, ~leftOfGoal & ~(column == goalColumn ? bit : 0)});
        }
    }

    [[gnu::flatten]] std::optional<Path> run(const std::stop_token& stop) {
        enter({BitGrid::bitOf(start_), static_cast<std::uint32_t>(open_.wordOf(start_)),
               static_cast<std::uint16_t>(start_.column / BitGrid::wordBits), 0},
              Down);
        for (std::vector<Cells> edge; !pending_.empty(); edge.clear()) {
            while (!pending_.empty()) {
                if (edge.size() % 1024 == 0)
                    throwIfCancelled(stop);
                const Cells cells = pending_.back();
                pending_.pop_back();
                if (cells.word == goalWord_ && (cells.bits & BitGrid::bitOf(goal_)) != 0)
                    return pathTo(cells.layer);
                edge.push_back(cells);
                stepTowardsGoal(cells);
            }
            for (const Cells& cells : edge)
                stepAway(cells);
        }
        return std::nullopt;
    }

private:
    /// Some cells of one word, reached with `layer` tolls paid.
    struct Cells {
        Word bits;
        std::uint32_t word;
        std::uint16_t column; ///< Of the word.
        std::uint16_t layer;
    };

    struct Notes {
        Word unseen;
        std::array<Word, 2> move; ///< The two bits of the move that led into each cell.
    };

    /// The cells of a column of words that lie on either side of the goal.
    struct Sides {
        Word left;
        Word right;
    };

    [[nodiscard]] unsigned layerCount() const { return hasTolls ? layers_ : 1; }
    [[nodiscard]] Word tollsIn(std::size_t word) const { return hasTolls ? tolls_.cells->words()[word] : 0; }
    [[nodiscard]] Notes& notesOf(std::size_t word, unsigned layer) {
        return notes_[word * layerCount() + (hasTolls ? layer : 0)];
    }

    /// Requires unseen cells. Takes them, and the runs beside them that lead towards the goal.
    void enter(Cells cells, Move move) {
        Notes& notes = notesOf(cells.word, cells.layer);
        const auto [left, right] = sides_[cells.column];
        const Word free = notes.unseen & ~cells.bits & ~tollsIn(cells.word);
        Word rightwards = (cells.bits & left) << 1 & free;
        Word leftwards = (cells.bits & right) >> 1 & free;
        rightwards = BitGrid::runsUpFrom(rightwards, free & ~right);
        if (leftwards != 0)
            leftwards = BitGrid::runsDownFrom(leftwards, free & ~left & ~rightwards) & ~rightwards;
        notes.move[0] |= ((move & 1) != 0 ? cells.bits : 0) | rightwards | leftwards;
        notes.move[1] |= ((move & 2) != 0 ? cells.bits : 0) | leftwards;
        cells.bits |= rightwards | leftwards;
        // To come here later with more tolls paid is no use.
        for (unsigned layer = hasTolls ? cells.layer : 0; layer < layerCount(); ++layer)
            notesOf(cells.word, layer).unseen &= ~cells.bits;
        pending_.push_back(cells);
    }

    /// `bits` are where the move lands, in the word `words` further on, of which `columns` are along the row.
    void offer(const Cells& from, Word bits, std::uint32_t words, int columns, Move move) {
        const std::uint32_t word = from.word + words;
        const auto column = static_cast<std::uint16_t>(from.column + columns);
        if constexpr (hasTolls) {
            const auto next = static_cast<std::uint16_t>(from.layer + 1);
            if (const Word paid = next < layers_ ? bits & tollsIn(word) & notesOf(word, next).unseen : 0;
                paid != 0)
                enter({paid, word, column, next}, move);
        }
        if (const Word fresh = bits & ~tollsIn(word) & notesOf(word, from.layer).unseen; fresh != 0)
            enter({fresh, word, column, from.layer}, move);
    }

    void stepSideways(const Cells& cells, Word rightwards, Word leftwards, bool withinWord) {
        if (withinWord) {
            offer(cells, rightwards << 1, 0, 0, Right);
            offer(cells, leftwards >> 1, 0, 0, Left);
        }
        if (rightwards >> topBit != 0)
            offer(cells, 1, 1, 1, Right);
        if ((leftwards & 1) != 0)
            offer(cells, Word{1} << topBit, ~0U, -1, Left);
    }

    void stepTowardsGoal(const Cells& cells) {
        stepSideways(cells, cells.bits & sides_[cells.column].left, cells.bits & sides_[cells.column].right,
                     hasTolls);
        if (cells.word < goalRow_)
            offer(cells, cells.bits, stride_, 0, Down);
        else if (cells.word >= goalRow_ + stride_)
            offer(cells, cells.bits, 0 - stride_, 0, Up);
    }

    void stepAway(const Cells& cells) {
        stepSideways(cells, cells.bits & ~sides_[cells.column].left, cells.bits & ~sides_[cells.column].right,
                     true);
        if (cells.word >= goalRow_)
            offer(cells, cells.bits, stride_, 0, Down);
        if (cells.word < goalRow_ + stride_)
            offer(cells, cells.bits, 0 - stride_, 0, Up);
    }

    Path pathTo(unsigned layer) {
        Path path{goal_};
        while (path.back() != start_) {
            const std::size_t word = open_.wordOf(path.back());
            const Word bit = BitGrid::bitOf(path.back());
            const auto [low, high] = notesOf(word, layer).move;
            layer -= (tollsIn(word) & bit) != 0 ? 1 : 0;
            path.push_back(path.back() - fourWays[((low & bit) != 0 ? 1 : 0) + ((high & bit) != 0 ? 2 : 0)]);
        }
        std::ranges::reverse(path);
        return path;
    }

    const BitGrid& open_;
    Tolls tolls_;
    Position start_;
    Position goal_;
    std::uint32_t stride_;
    std::size_t goalWord_;
    std::size_t goalRow_; ///< Its first word.
    unsigned layers_;
    std::vector<Notes> notes_;
    std::vector<Sides> sides_;
    std::vector<Cells> pending_;
};

} // namespace

std::optional<Path> shortestWalk(const BitGrid& open, Position start, Position goal, Tolls tolls,
                                 const std::stop_token& stop) {
    return tolls.cells != nullptr ? WordSearch<true>(open, start, goal, tolls).run(stop)
                                  : WordSearch<false>(open, start, goal, {}).run(stop);
}

bool gainsByWords(const BitGrid& open) {
    constexpr int largestSmallMap = 256 * 256;
    if (open.size().rows * open.size().columns <= largestSmallMap)
        return false;
    // An odd number, so that the sample does not fall in step with a maze's walls.
    const int rowsApart = open.size().rows / 32 | 1;
    std::int64_t cells = 0;
    std::int64_t squares = 0;
    for (int row = 0; row < open.size().rows; row += rowsApart) {
        for (std::size_t word = 0; word < open.row(row).size(); ++word) {
            const Word pairs = open.row(row)[word] & open.row(row + 1)[word];
            cells += std::popcount(open.row(row)[word]);
            squares += std::popcount(pairs & pairs >> 1);
        }
    }
    return 3 * squares > cells;
}

} // namespace dunzou
