#include "solver/rules/portable.h"

#ifdef __linux__
#include <sys/mman.h>

#include <memory>
#endif

namespace dunzou {

void preferHugePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t hugePage = 2 << 20;
    if (std::align(hugePage, hugePage, block, bytes) != nullptr)
        madvise(block, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace dunzou
