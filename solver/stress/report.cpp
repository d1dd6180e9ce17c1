#include "solver/stress/report.h"

#include "solver/judge/generate.h"
#include "solver/text/text.h"

namespace dunzou {

void Cost::add(const Trial& trial) {
    peakMemory = std::max(peakMemory, trial.usage.memory);
    if (trial.usage.cpu < slowest)
        return;
    slowest = trial.usage.cpu;
    slowestCases = std::ssize(trial.cases);
    slowestSize = largestIn(trial.cases);
}

QString Cost::describe() const {
    const QString seconds = QString::number(slowest.count(), 'f', slowest < Duration(0.1) ? 3 : 2);
    const QString time =
        slowestCases == 1
            ? Text::tr("Slowest case: %1 s of CPU time, at %2.").arg(seconds, Text::of(slowestSize))
            : Text::tr("Slowest run: %1 s of CPU time, for %2 of up to %3.")
                  .arg(seconds, Text::cases(slowestCases), Text::of(slowestSize));
    return peakMemory == 0
               ? time
               : time + ' ' + Text::tr("Peak memory: %1 MiB.").arg((peakMemory + mebibyte - 1) / mebibyte);
}

QStringList Cost::warnings(const Problem& problem, int slowness) const {
    QStringList lines;
    const bool sharesItsTime = problem.count != Problem::Count::One && slowestCases == 1;
    if (slowest > Duration(sharesItsTime ? 0.5 : 1) * slowness)
        lines
            << Text::tr(
                   "Warning: a judge would likely find that too slow. Most allow about %1 s for a whole file.")
                   .arg(slowness);
    // The judges of small maps are mostly the old ones.
    const std::int64_t usualMebibytes = largestOf(problem).area() <= 100'000 && slowness == 1 ? 64 : 256;
    if (peakMemory > usualMebibytes * mebibyte)
        lines << Text::tr("Warning: a judge would likely refuse that much memory. Many allow %1 MiB or less.")
                     .arg(usualMebibytes);
    return lines;
}

QStringList Report::lines() const {
    QStringList lines{headline};
    for (const Problem* problem : solvedInstead)
        lines << Text::tr("The program solves tiny cases of %1 (%2), so it may be meant for that problem.")
                     .arg(problem->title(), problem->id());
    if (cause)
        lines << Text::tr("Likely mistake (%1): %2").arg(cause->id, cause->description);
    if (cause && !cause->remedy.isEmpty())
        lines << Text::tr("To mend it: %1").arg(cause->remedy);
    if (mistakenSearch && mistakenSearch->parting)
        lines << mistakenSearch->describeParting();
    if (site)
        lines << site->remark.located();
    for (const Remark& warning : compilerWarnings)
        lines << warning.located();
    return lines + notes;
}

} // namespace dunzou
