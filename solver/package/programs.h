#pragma once

#include "solver/package/zip.h"
#include "solver/problems/problem.h"

/// A package's programs, each as one C++11 file: the portable sources, and then the problem's data.
namespace dunzou {

/// How a checker is called and heard.
enum class CheckerProtocol { Testlib, TestlibWithoutFormat, Kattis, Hustoj };

[[nodiscard]] QByteArray checkerSource(const Problem& problem, CheckerProtocol protocol);
/// In Kattis's protocol.
[[nodiscard]] QByteArray validatorSource(const Problem& problem);
[[nodiscard]] QByteArray solutionSource(const Problem& problem);

/// One for each known mistake that is a misreading of the pieces or the rules, or a search that visits each
/// cell once. Their paths are the mistakes' ids.
[[nodiscard]] std::vector<NamedFile> wrongSolutionSources(const Problem& problem);

} // namespace dunzou
