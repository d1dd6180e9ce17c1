#include "solver/problems/rivals.h"

#include "solver/problems/answers.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

/// The output of the file's judge, or nothing if it has none or finding out would take long.
std::optional<QString> outputOf(const MapFile& file, const std::stop_token& stop) {
    constexpr std::size_t mostCells = 50'000;
    std::size_t cells = 0;
    for (const LevelPointer& map : file.cases)
        cells += map->size().area();
    const Problem* problem = file.format->problem();
    if (problem == nullptr || cells > mostCells)
        return std::nullopt;
    bool isComplete = true;
    const std::string output = TextSink::collect([&](TextSink& out) {
        for (int number = 0; const LevelPointer& map : file.cases)
            isComplete = isComplete && answerCase(*problem, *map, ++number, out, stop);
    });
    return isComplete ? std::optional(QString::fromStdString(output).trimmed()) : std::nullopt;
}

QString describeRival(const MapFile& rival, const std::optional<QString>& output) {
    constexpr qsizetype longestShown = 40;
    const QString id = rival.format->id();
    const QString fit = !rival.breaksPromise      ? Text::tr("it also fits %1").arg(id)
                        : breaksOnlyRanges(rival) ? Text::tr("but for its size it fits %1").arg(id)
                                                  : Text::tr("but for a broken promise it fits %1").arg(id);
    if (!output)
        return Text::tr("%1, which may answer otherwise").arg(fit);
    return output->size() > longestShown || output->contains('\n')
               ? Text::tr("%1, which answers otherwise").arg(fit)
               : Text::tr("%1, which gives %2").arg(fit, *output);
}

} // namespace

bool keepsPromisedRoutes(const MapFile& file, const std::stop_token& stop) {
    return std::ranges::all_of(file.cases, [&](const LevelPointer& map) {
        Misfits misfits;
        file.format->checkRoute(*map, misfits, stop);
        return misfits.empty();
    });
}

bool breaksOnlyRanges(const MapFile& file) {
    return std::ranges::all_of(file.cases, [&](const LevelPointer& map) {
        Misfits misfits;
        file.format->problem()->checkSymbols(*map, misfits);
        return misfits.empty();
    });
}

std::optional<Diagnostic> noteOnRivals(const MapFile& chosen, const std::vector<const MapFile*>& rivals,
                                       std::vector<Format>& choices, const std::stop_token& stop) {
    const std::optional<QString> own = rivals.empty() ? std::nullopt : outputOf(chosen, stop);
    QStringList clauses;
    for (const MapFile* rival : rivals) {
        const std::optional<QString> output = outputOf(*rival, stop);
        if (output && output == own)
            continue;
        clauses << describeRival(*rival, output);
        choices.push_back(rival->format);
    }
    if (clauses.isEmpty())
        return std::nullopt;
    return Diagnostic{{1, 1},
                      Text::tr("this was read as %1; %2; --format chooses")
                          .arg(chosen.format->id(), clauses.join(Text::tr("; ")))};
}

} // namespace dunzou
