#include "ui/solving/finding.h"

#include "solver/judge/check.h"
#include "solver/search/terrain.h"
#include "solver/text/text.h"

#include <QFileInfo>

namespace dunzou::ui {

QString TestTerms::describe() const {
    QStringList parts;
    if (timeLimit)
        parts << Text::tr("%1 s").arg(timeLimit->count());
    if (memoryLimit != defaultMemoryLimit)
        parts << QString("%1 MiB").arg(memoryLimit / mebibyte);
    if (!reference.isEmpty())
        parts << Text::tr("against %1").arg(QFileInfo(reference).fileName());
    return parts.join(" · ");
}

Finding::Finding(TestRequest asked, Report found, const std::stop_token& stop)
    : request(std::move(asked)), report(std::move(found)) {
    if (!report.failure)
        return;
    comparison.emplace(*report.failure, 400);
    const Verdict& verdict = report.failure->verdict;
    badStep = verdict.badStep;
    if (verdict.legalPart.path.empty())
        return;
    const LevelPointer& map = report.failure->cases[verdict.caseIndex];
    route = std::make_shared<const DrawnRoute>(Terrain::shared(map, stop), verdict.legalPart);
    if (verdict.isLegalButWorse)
        badStep = firstStepAstray(*map, verdict.legalPart, stop);
}

} // namespace dunzou::ui
