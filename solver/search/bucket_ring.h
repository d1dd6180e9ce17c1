#pragma once

#include "solver/model/legend_tables.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace dunzou {

/// A queue for entries that fall due within the next few seconds: one bucket a second, reused in a ring.
class BucketRing {
public:
    static constexpr unsigned longestWait = longestPlainStep;

    explicit BucketRing(std::uint32_t first) {
        grow(initialRoom);
        *tails_[0]++ = first;
    }

    /// What falls due now. Makes room for four pushes an entry, so that `push` need not check.
    [[nodiscard]] std::span<const std::uint32_t> takeDue() {
        const auto count = static_cast<std::size_t>(tails_[0] - heads_[0]);
        makeRoom(moves.size() * count);
        tails_[0] = discarded_;
        return {heads_[0], count};
    }

    /// A wait of 0 discards the entry, which spares the caller an unpredictable branch.
    void push(unsigned wait, std::uint32_t entry) { *tails_[wait]++ = entry; }

    /// Moves on to the next second in which something falls due, and gives the seconds passed; 0 if none
    /// does.
    unsigned advance() {
        tails_[0] = heads_[0];
        unsigned wait = 1;
        while (wait <= longestWait && tails_[wait] == heads_[wait])
            ++wait;
        if (wait > longestWait)
            return 0;
        for (unsigned second = 0; second < wait; ++second) {
            std::uint32_t* const emptied = heads_[0];
            for (unsigned i = 0; i < longestWait; ++i) {
                heads_[i] = heads_[i + 1];
                tails_[i] = tails_[i + 1];
            }
            heads_[longestWait] = tails_[longestWait] = emptied;
        }
        return wait;
    }

private:
    static constexpr std::size_t bucketCount = longestWait + 1;
    static constexpr std::size_t initialRoom = 256;

    void makeRoom(std::size_t pushes) {
        std::ptrdiff_t fullest = 0;
        for (std::size_t i = 1; i < bucketCount; ++i)
            fullest = std::max(fullest, tails_[i] - heads_[i]);
        if (fullest + pushes > room_)
            grow(2 * (fullest + pushes));
    }

    void grow(std::size_t room) {
        std::vector<std::uint32_t> storage((bucketCount + 1) * room);
        for (std::size_t i = 0; i < bucketCount; ++i) {
            tails_[i] = std::copy(heads_[i], tails_[i], &storage[i * room]);
            heads_[i] = &storage[i * room];
        }
        discarded_ = &storage[bucketCount * room];
        storage_ = std::move(storage);
        room_ = room;
    }

    std::vector<std::uint32_t> storage_;
    std::size_t room_ = 0;
    std::array<std::uint32_t*, bucketCount> heads_{}; ///< Indexed by the seconds left to wait.
    std::array<std::uint32_t*, bucketCount> tails_{};
    std::uint32_t* discarded_ = nullptr;
};

} // namespace dunzou
