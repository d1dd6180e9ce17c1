#pragma once

#include "solver/io/files/destination.h"
#include "solver/package/zip.h"
#include "solver/problems/problem.h"

#include <QStringList>

/// From a problem to an archive that an online judge imports.
namespace dunzou {

struct Package;
struct PackageParts;

struct JudgeSystem {
    const char* id;
    const char* title;
    /// Gives the package its files and its steps.
    void (*layOut)(const PackageParts& parts, Package& package);
};

[[nodiscard]] std::span<const JudgeSystem> allJudgeSystems();

struct PackageRequest {
    const Problem* problem = nullptr;
    const JudgeSystem* judge = nullptr;
    std::uint64_t seed = 1;
    QString language; ///< Of the statement, as `translationFor` names it.
    Cases samples;    ///< The coach's own; likewise the next.
    Cases secrets;
    /// Returns a PNG for the statement. Without it, or with an empty result, the statement has no figure.
    std::function<QByteArray(const LevelPointer& map)> drawSample;
};

struct Package {
    std::vector<NamedFile> files;
    /// What the judge takes only by hand. Each goes beside OUT.zip as OUT-path.
    std::vector<NamedFile> besides;
    QStringList steps; ///< Left to do by hand.
    QString catches;   ///< Which test catches which mistake.
};

/// The same request gives the same files. Throws a Diagnostic, or Cancelled.
[[nodiscard]] Package buildPackage(const PackageRequest& request, const std::stop_token& stop = {});

/// Writes all of the files, or none. Throws WriteError or Cancelled.
void writePackage(const Package& package, const Destination& destination, const std::stop_token& stop = {});

/// The steps under a heading, numbered.
[[nodiscard]] QString describeSteps(const Package& package, const JudgeSystem& judge);

} // namespace dunzou
