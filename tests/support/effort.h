#pragma once

namespace dunzou::test {

/// Sanitizers make a test ten times slower, and find what they can within its first rounds.
#ifdef __SANITIZE_ADDRESS__
inline constexpr int thinning = 6;
#else
inline constexpr int thinning = 1;
#endif

} // namespace dunzou::test
