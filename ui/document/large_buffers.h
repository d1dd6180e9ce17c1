#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace dunzou::ui {

/// Each edit copies the map, up to 16 MiB. The allocator would hand such blocks back to the system, and
/// touching fresh ones can take longer than a frame, so it is asked to keep them. Call it once, at start-up.
inline void reuseLargeBuffers() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

} // namespace dunzou::ui
