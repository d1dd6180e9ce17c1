#include "ui/solving/finding.h"

#include "solver/judge/check.h"
#include "solver/problems/map_files.h"
#include "solver/search/terrain.h"
#include "solver/text/excerpt.h"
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
    if (verdict.badStep)
        marks = {{*verdict.badStep, Mark::Style::Fault, "×"}};
    input = excerptAround(writeMaps(report.failure->cases, request.problem), 1, 400).text;
    if (verdict.legalPart.path.empty()) {
        if (report.mistakenSearch)
            takeFrom(*report.mistakenSearch, stop);
        return;
    }
    const LevelPointer& map = report.failure->cases[verdict.caseIndex];
    route = std::make_shared<const DrawnRoute>(Terrain::shared(map, stop), verdict.legalPart);
    if (verdict.isLegalButWorse)
        marks = {{firstStepAstray(*map, verdict.legalPart, stop), Mark::Style::Fault, "×"}};
    caption = Text::tr("Your route is dotted, and × marks its first bad step.");
}

void Finding::takeFrom(const MistakenSearch& search, const std::stop_token& stop) {
    const Route& drawn = search.route.path.empty() ? search.deadEnd : search.route;
    if (drawn.path.size() > 1)
        route = std::make_shared<const DrawnRoute>(Terrain::shared(search.asRead, stop), drawn);
    caption = !route ? Text::tr("× marks that place.")
              : search.route.path.empty()
                  ? Text::tr("× marks that place, and its own way up to there is dotted.")
                  : Text::tr("Its route is dotted, and × marks that place.");
    if (search.parting)
        marks.push_back({*search.parting, Mark::Style::Fault, "×"});
}

} // namespace dunzou::ui
