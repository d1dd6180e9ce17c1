#include "ui/solving/finding.h"

#include "solver/judge/check.h"

namespace dunzou::ui {

Finding::Finding(TestRequest asked, Report found, const std::stop_token& stop)
    : request(std::move(asked)), report(std::move(found)) {
    if (!report.failure)
        return;
    comparison.emplace(*report.failure, 400);
    const Verdict& verdict = report.failure->verdict;
    badStep = verdict.badStep;
    if (verdict.legalSteps.empty())
        return;
    const LevelPointer& map = report.failure->cases[verdict.caseIndex];
    route = std::make_shared<const DrawnRoute>(Terrain::shared(map, stop), verdict.legalSteps);
    if (verdict.isLegalButWorse)
        badStep = firstStepAstray(*map, verdict.legalSteps, stop);
}

} // namespace dunzou::ui
