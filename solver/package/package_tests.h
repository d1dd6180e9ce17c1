#pragma once

#include "solver/judge/pack.h"
#include "solver/package/package.h"

namespace dunzou {

/// A test as it is written.
struct TestFiles {
    QByteArray input;
    QByteArray answer;
};

/// All different, and all strictly legal.
struct PackageTests {
    /// Makes a sample if there is no own one. Throws a Diagnostic if an own case breaks the problem's
    /// promises.
    PackageTests(const PackageRequest& request, const std::stop_token& stop);

    std::vector<TestFiles> samples;
    std::vector<TestFiles> secrets; ///< From the smallest up.
    std::vector<PackedTest> secretCases;
    QByteArray figure; ///< Of the first sample's first map, unless that is too large to draw.
    int seconds = 1;   ///< Limits that suit the largest of them.
    int mebibytes = 256;
};

} // namespace dunzou
