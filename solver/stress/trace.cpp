#include "solver/stress/trace.h"

#include "solver/analysis/lecture/textbook.h"
#include "solver/judge/aiming.h"
#include "solver/rules/mechanics/forced_portals.h"
#include "solver/text/text.h"

#include <QRegularExpression>

#include <set>

namespace dunzou {
namespace {

struct Visit {
    Position at;
    int floor = 0;
    std::optional<std::int64_t> label;
};

/// One more than a log takes, if there are that many. With floors, a line has one after its column.
std::vector<Visit> visitsIn(const QString& errors, bool hasFloors, const std::stop_token& stop) {
    // Debug text with no line end may stand before the prefix.
    const QRegularExpression line(
        QString(R"(@visit[ \t]+(-?\d{1,9})[ \t]+(-?\d{1,9})%1(?:[ \t]+(-?\d{1,18}))?[ \t\r]*$)")
            .arg(hasFloors ? R"([ \t]+(\d{1,4}))" : "()"),
        QRegularExpression::MultilineOption);
    std::vector<Visit> visits;
    for (auto matches = line.globalMatch(errors);
         matches.hasNext() && std::ssize(visits) <= SearchLog::mostSteps;) {
        throwIfCancelled(stop);
        const QRegularExpressionMatch match = matches.next();
        visits.push_back(
            {{match.captured(1).toInt(), match.captured(2).toInt()},
             match.captured(3).toInt(),
             match.hasCaptured(4) ? std::optional(match.captured(4).toLongLong()) : std::nullopt});
    }
    return visits;
}

bool isStart(const Terrain& terrain, Position at) {
    return std::ranges::count(terrain.starts(), at) > 0;
}

bool isEnd(const Terrain& terrain, Position at) {
    return terrain.level().cells.contains(at) && (isStart(terrain, at) || terrain.isGoal(at));
}

/// Outside the map if any of the numbers is.
Position cellOf(const Visit& visit, int origin, Size size) {
    const Position at = visit.at - Position{origin, origin};
    const int floor = size.floors > 1 ? visit.floor - origin : 0;
    return size.ofFloor().contains(at) ? size.originOf(floor) + at : Position{-1, -1};
}

bool countsFromOne(const std::vector<Visit>& visits, const Terrain& terrain) {
    const Size size = terrain.level().size();
    return !isStart(terrain, cellOf(visits.front(), 0, size)) &&
           isEnd(terrain, cellOf(visits.front(), 1, size)) &&
           std::ranges::all_of(visits,
                               [&](const Visit& visit) { return size.contains(cellOf(visit, 1, size)); });
}

void compareLabels(Trace& trace, const std::stop_token& stop) {
    SearchLog& log = trace.log;
    const SearchLog::Entry& first = log.entryOf(1);
    if (!isStart(*log.terrain, first.hero.at) && log.terrain->isGoal(first.hero.at)) {
        trace.notes << Text::tr("It searches from the goal, so its labels are not compared.");
        return;
    }
    const SearchLog truth = labelEverything(log.terrain, stop);
    if (truth.end == SearchLog::End::CutOff) {
        trace.notes << Text::tr("The map has too many states for its labels to be compared.");
        return;
    }
    // Programs differ in whether a start's label is 0, 1 or what the rules add, and each keeps to its choice.
    const bool tellsItsBase = first.hasLabel && isStart(*log.terrain, first.hero.at) && !log.labelsDamage;
    const bool isPlausible = tellsItsBase && first.label.seconds >= 0 &&
                             first.label.seconds <= std::max(1, log.terrain->surchargeOn(first.hero.at));
    const std::int64_t base = isPlausible ? first.label.seconds : 0;

    std::set<Position> seen;
    for (int step = 1; step <= log.steps() && !log.fault; ++step) {
        const SearchLog::Entry& visit = log.entryOf(step);
        const Position at = visit.hero.at;
        // A search may tell of either end of a jump.
        std::set<std::int64_t> right;
        for (const Position cell : {at, twinOf(*log.terrain, at).value_or(at)}) {
            for (const SearchLog::Stay& stay : truth.staysOn(cell)) {
                if (stay.wasExpanded)
                    right.insert(log.shownLabel(truth.entries[stay.entry].hero.score) + base);
            }
        }
        const std::int64_t label = log.shownLabel(visit.label);
        // A queue with no way to lower an entry yields a cell again, with its older and higher label.
        const bool isStale = !seen.insert(at).second && !right.empty() && label > *right.begin();
        if (visit.hasLabel && !isStale && !right.contains(label))
            log.fault = {step,
                         right.empty() ? std::nullopt : std::optional(Score{*right.begin(), *right.begin()})};
    }
}

} // namespace

Trace readTrace(const QString& errors, const TerrainPointer& terrain, const std::stop_token& stop) {
    Trace trace{{.terrain = terrain, .method = Method::Program}};
    SearchLog& log = trace.log;
    const Size size = terrain->level().size();
    std::vector<Visit> visits = visitsIn(errors, size.floors > 1, stop);
    if (visits.empty()) {
        trace.notes
            << (size.floors > 1
                    ? Text::tr("It printed no line of the form @visit ROW COLUMN FLOOR to standard error.")
                    : Text::tr("It printed no line of the form @visit ROW COLUMN to standard error."));
        return trace;
    }
    if (std::ssize(visits) > SearchLog::mostSteps) {
        visits.pop_back();
        log.end = SearchLog::End::CutOff;
    }
    const int origin = countsFromOne(visits, *terrain) ? 1 : 0;
    if (origin == 1)
        trace.notes << Text::tr("Its rows and columns were taken to count from 1.");
    for (const Visit& visit : visits) {
        const Position at = cellOf(visit, origin, size);
        const std::optional<std::int64_t>& label = visit.label;
        if (!size.contains(at))
            continue;
        log.expanded.push_back(log.steps());
        const std::int64_t value = label.value_or(0);
        log.entries.push_back({.hero = {.at = at},
                               .label = log.labelsDamage ? Score{value, 0} : Score{0, value},
                               .queuedAt = log.steps(),
                               .leftAt = log.steps(),
                               .wasExpanded = true,
                               .hasLabel = label.has_value()});
    }
    if (const auto outside = std::ssize(visits) - log.steps(); outside > 0)
        trace.notes << Text::tr("Lines that name a cell outside the map were left out: %1.").arg(outside);
    log.index();
    if (std::ranges::any_of(log.entries, &SearchLog::Entry::hasLabel))
        compareLabels(trace, stop);
    return trace;
}

Trace traceProgram(const Contestant& contestant, const Referee& referee, const LevelPointer& map) {
    const Cases file = filesOf({map}, *referee.problem).front();
    Limits limits = referee.limitsFor(contestant, file);
    limits.errors = 8 * mebibyte;
    const Trial trial = referee.run(contestant, file, limits);
    const qsizetype gap = trial.errors.indexOf(gapInErrors);
    // The last line before the gap may have lost its end.
    const QString whole =
        gap < 0 ? trial.errors : trial.errors.left(trial.errors.lastIndexOf('\n', gap - 1) + 1);
    Trace trace = readTrace(whole, Terrain::shared(map, referee.stop), referee.stop);
    if (gap >= 0 && trace.log.end != SearchLog::End::CutOff)
        trace.notes << Text::tr("Its standard error was cut off after %1 MiB.").arg(limits.errors / mebibyte);
    trace.notes.prepend(trial.message());
    return trace;
}

QString lineToPaste(Language language) {
    switch (language) {
    case Language::C: return R"(fprintf(stderr, "@visit %d %d %d\n", r, c, d);)";
    case Language::Cpp: return R"(std::cerr << "@visit " << r << ' ' << c << ' ' << d << '\n';)";
    case Language::Java: return R"(System.err.println("@visit " + r + " " + c + " " + d);)";
    case Language::Python: break;
    }
    return R"(print("@visit", r, c, d, file=__import__("sys").stderr))";
}

} // namespace dunzou
