#pragma once

#include "solver/package/package.h"
#include "solver/package/package_tests.h"
#include "solver/package/statement.h"

namespace dunzou {

/// What every judge's layout is made of.
struct PackageParts {
    /// With headings.
    [[nodiscard]] Blocks wholeStatement(const Statement& text, bool withSamples) const;
    /// The samples from `first` on, and the figure.
    [[nodiscard]] Blocks samplesFrom(std::size_t first, const Statement& text) const;
    /// On one line.
    [[nodiscard]] QString title() const;

    const PackageRequest& request;
    const Problem& problem;
    PackageTests tests;
    Statement statement;
};

} // namespace dunzou
