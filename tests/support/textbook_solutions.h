#pragma once

#include <cstdio>
#include <iosfwd>
#include <span>

namespace dunzou::test {

/// A problem solved as a good student would: scanf, and then breadth-first search, or 0-1 BFS, over arrays.
/// It shares nothing with Dunzou, and serves as a check and as a rival in the benchmarks.
struct TextbookSolution {
    const char* id;
    void (*solve)(std::FILE* in, std::ostream& out);
};

[[nodiscard]] std::span<const TextbookSolution> textbookSolutions();

} // namespace dunzou::test
