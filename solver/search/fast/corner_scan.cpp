#include "solver/search/fast/corner_scan.h"

namespace dunzou {
namespace {

/// The members that follow the cell in its row, to the right or to the left, without a gap.
int runBeside(const BitGrid& cells, Position from, bool isRightwards) {
    constexpr int bits = BitGrid::wordBits;
    const BitGrid::Word* word = &cells.words()[cells.wordOf(from)];
    const int place = from.column % bits;
    // Each row ends in a clear bit, which also stops a run that comes from the row below.
    if (isRightwards) {
        int length = -place - 1;
        BitGrid::Word gaps = ~*word & ~BitGrid::Word{1} << place;
        for (; gaps == 0; gaps = ~*++word)
            length += bits;
        return length + std::countr_zero(gaps);
    }
    int length = place - bits;
    BitGrid::Word gaps = ~*word & ((BitGrid::Word{1} << place) - 1);
    for (; gaps == 0; gaps = ~*--word)
        length += bits;
    return length + std::countl_zero(gaps);
}

} // namespace

CornerScan::CornerScan(const BitGrid& open)
    : open_(open), corners_(open.size()), plain_(open),
      plainTransposed_({open.size().columns, open.size().rows}) {
    constexpr int topBit = BitGrid::wordBits - 1;
    const std::span<const BitGrid::Word> words = open.words();
    const std::size_t stride = open.row(0).size();
    const auto onLeft = [&](std::size_t i) { return words[i] << 1 | (i > 0 ? words[i - 1] >> topBit : 0); };
    const auto onRight = [&](std::size_t i) {
        return words[i] >> 1 | (i + 1 < words.size() ? words[i + 1] << topBit : 0);
    };
    for (int row = 0; row < open.size().rows; ++row) {
        for (std::size_t i = open.wordOf({row, 0}); BitGrid::Word& corner : corners_.row(row)) {
            for (const std::size_t other : {i - stride, i + stride})
                corner |=
                    words[i] & words[other] & ((onLeft(i) & ~onLeft(other)) | (onRight(i) & ~onRight(other)));
            ++i;
        }
    }
    plain_ -= corners_;
    plain_.forEach([this](Position at) { plainTransposed_.insert({at.column, at.row}); });
}

int CornerScan::clearance(Position from, Position way) const {
    return way.row == 0 ? runBeside(plain_, from, way.column > 0)
                        : runBeside(plainTransposed_, {from.column, from.row}, way.row > 0);
}

void CornerScan::addReached(Position from, bool isDownwardsOnly, std::vector<Position>& found) const {
    for (const Position way : std::span(fourWays).first(isDownwardsOnly ? 2 : 4)) {
        const int steps = clearance(from, way) + 1;
        if (const Position end = from + Position{way.row * steps, way.column * steps}; isCorner(end))
            found.push_back(end);
    }
    for (const int column : {1, -1}) {
        addReachedAlong(from, {1, column}, found);
        if (!isDownwardsOnly)
            addReachedAlong(from, {-1, column}, found);
    }
}

/// Walks along the diagonal, and looks along both of its orthogonal parts. Each look goes no further than the
/// one before.
void CornerScan::addReachedAlong(Position from, Position diagonal, std::vector<Position>& found) const {
    if (!allows(from, diagonal))
        return;
    const std::array<Position, 2> ways{{{diagonal.row, 0}, {0, diagonal.column}}};
    std::array<int, 2> reach{clearance(from, ways[0]), clearance(from, ways[1])};
    for (Position at = from; allows(at, diagonal);) {
        at = at + diagonal;
        if (isCorner(at))
            return found.push_back(at);
        for (std::size_t side = 0; side < ways.size(); ++side) {
            const Position way = ways[side];
            const int clear = clearance(at, way);
            if (clear >= reach[side])
                continue;
            reach[side] = clear;
            if (const Position end = at + Position{way.row * (clear + 1), way.column * (clear + 1)};
                isCorner(end))
                found.push_back(end);
        }
    }
}

} // namespace dunzou
