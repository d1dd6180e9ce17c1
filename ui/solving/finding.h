#pragma once

#include "solver/stress/comparison.h"
#include "solver/stress/process.h"
#include "solver/stress/report.h"
#include "ui/render/drawn_route.h"
#include "ui/render/picture.h"

namespace dunzou::ui {

/// What a program is judged by, beside its problem.
struct TestTerms {
    std::optional<Duration> timeLimit;
    std::int64_t memoryLimit = defaultMemoryLimit;
    QString reference;

    /// Those that are not the usual ones, in a few words.
    [[nodiscard]] QString describe() const;
};

/// Which program is tested, and how.
struct TestRequest {
    QString program;
    const Problem* problem = nullptr;
    TestTerms terms;
};

/// A report on a program, made ready to be shown. Making it solves, so do that on a worker.
struct Finding {
    Finding(TestRequest asked, Report found, const std::stop_token& stop);

    TestRequest request;
    Report report;
    std::optional<Comparison> comparison;
    QString input;
    /// The program's, as far as it was legal. If it prints none, it is that of its mistake.
    RoutePointer route;
    std::vector<Mark> marks;
    QString caption; ///< Explains the route and the marks.

private:
    void takeFrom(const MistakenSearch& search, const std::stop_token& stop);
};

using FindingPointer = std::shared_ptr<const Finding>;

} // namespace dunzou::ui
