#pragma once

#include "solver/stress/build.h"

namespace dunzou {

/// Where a program broke its language's rules.
struct CrashSite {
    Remark remark;
    bool isPastTheEnd = false; ///< Of an array.
    std::optional<std::int64_t> index;
    std::optional<std::int64_t> length;
};

/// Reads a sanitizer's report, or a stack trace of Java or Python. Nothing if it names no line of the source.
[[nodiscard]] std::optional<CrashSite> crashSiteIn(const QString& errors, const Build& build);

} // namespace dunzou
