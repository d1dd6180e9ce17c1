#include "solver/judge/drafting/interpret.h"

#include "solver/judge/check.h"
#include "solver/judge/drafting/meanings.h"
#include "solver/judge/drafting/sample_sentences.h"
#include "solver/problems/read_maps.h"
#include "solver/rules/cancellation.h"
#include "solver/text/piece_words.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using Promise = ProblemDraft::Promise;

/// Nothing if the draft is no problem that reads the sample.
std::optional<bool> givesOutput(const ProblemDraft& draft, std::string_view output,
                                const std::stop_token& stop) {
    try {
        const Problem problem = parseProblem(problemFileOf(draft));
        const ReadResult read = readMaps(draft.sample, {.format = &problem, .stop = stop});
        return read.error ? std::nullopt
                          : std::optional(checkOutput(read.file.cases, problem, output, stop).type ==
                                          Verdict::Type::Accepted);
    } catch (const Diagnostic&) {
        return std::nullopt;
    }
}

std::vector<Promise> promisesOf(const ProblemDraft& draft, const SampleLayout& layout,
                                const std::stop_token& stop) {
    const Problem problem = parseProblem(problemFileOf(draft));
    const Cases cases = readMaps(draft.sample, {.format = &problem, .stop = stop}).file.cases;
    const auto always = [&](const auto& holds) {
        return std::ranges::all_of(cases, [&](const LevelPointer& map) { return holds(*map); });
    };
    std::vector<Promise> promises;

    const Symbol corner = layout.grids.front()[Position()];
    const auto isFramed = [&](const Level& map) {
        for (const Position at : map.cells.positions()) {
            if (map.size().hasOnEdge(at) && at != map.goal && !map.pieceAt(at).goal &&
                map.cells[at] != corner)
                return false;
        }
        return std::min(map.size().rows, map.size().columns) >= 3;
    };
    if (draft.pieces.at(corner).wall && draft.goal == ProblemDraft::Goal::Symbols && always(isFramed)) {
        promises.push_back({Promise::Kind::Frame, corner});
        if (problem.goal.from == Problem::End::From::Marker &&
            always([](const Level& map) { return map.size().hasOnEdge(*map.goal); }))
            promises.push_back({Promise::Kind::GoalOnEdge});
    }
    if (problem.start.from == Problem::End::From::Marker && cases.size() > 1 &&
        always([](const Level& map) { return map.start == Position(); }))
        promises.push_back({Promise::Kind::StartInCorner});
    for (const auto& [kind, from, end] :
         {std::tuple{Promise::Kind::StartOn, problem.start.from, &Level::start},
          {Promise::Kind::GoalOn, problem.goal.from, &Level::goal}}) {
        if (from != Problem::End::From::Corner && from != Problem::End::From::Input)
            continue;
        const auto symbolUnder = [end = end](const Level& map) { return map.cells[*(map.*end)]; };
        if (const Symbol symbol = symbolUnder(*cases.front());
            (symbol == problem.legend().floor() || problem.legend().pieces().size() == 2) &&
            always([&](const Level& map) { return symbolUnder(map) == symbol; }))
            promises.push_back({kind, symbol});
    }
    return promises;
}

Interpretation finished(const PartialDraft& partial, const SampleLayout& layout, bool fits,
                        const std::stop_token& stop) {
    ProblemDraft draft = partial.draft;
    draft.promises = promisesOf(draft, layout, stop);
    const int leastSide =
        std::ranges::count(draft.promises, Promise::Kind::Frame, &Promise::kind) > 0 ? 3 : 2;
    QStringList phrases = partial.phrases;
    bool hasRows = false;
    for (ProblemDraft::Line& line : draft.lines) {
        for (ProblemDraft::Number& number : line) {
            number.range.least = std::min<std::int64_t>(
                number.range.least, number.role <= ProblemDraft::Role::Size ? leastSide : 1);
            hasRows = hasRows || number.role == ProblemDraft::Role::Rows;
            if (number.role == ProblemDraft::Role::Columns && !hasRows)
                phrases << Text::tr("the columns come first");
        }
    }
    return {std::move(draft), phrases, fits};
}

/// Readings with the same essence are offered once. With the start and the goal exchanged most problems have
/// the same answers, and a timer that is long enough fits at any greater length too.
std::string essenceOf(ProblemDraft draft) {
    if (gaugeUseOf(Legend(draft.pieces), {}) == GaugeUse::Steps)
        draft.gauge = 0;
    for (auto& [symbol, piece] : draft.pieces)
        piece.start = std::exchange(piece.goal, false) || piece.start;
    return problemFileOf(draft);
}

} // namespace

std::vector<Interpretation> interpretSample(const QString& input, const QString& output,
                                            const std::stop_token& stop) {
    constexpr std::size_t mostOffered = 5;
    constexpr int mostTried = 4000;
    constexpr int mostExpanded = 60'000;
    constexpr int oddnessOfEachLayout = 5;
    // What is far odder than the best fit gives the output by chance.
    constexpr int widestGap = 12;

    // This is uniform-cost search, by oddness.
    const std::vector<SampleLayout> layouts = layoutsOf(input);
    std::multimap<int, std::pair<PartialDraft, const SampleLayout*>> open;
    for (const SampleLayout& layout : layouts) {
        PartialDraft root{.draft = layout.draft,
                          .oddness = oddnessOfEachLayout * static_cast<int>(open.size())};
        root.draft.id = "sample";
        root.draft.sample = input.toStdString();
        guessSentences(output, static_cast<int>(layout.grids.size()), root.draft);
        open.emplace(root.oddness, std::pair{root, &layout});
    }
    const std::string wanted = output.toStdString();
    std::vector<Interpretation> fitting;
    std::vector<Interpretation> plainest;
    std::set<std::string> offered;
    int limit = std::numeric_limits<int>::max();
    for (int tried = 0, expanded = 0;
         !open.empty() && open.begin()->first <= limit && fitting.size() < mostOffered && tried < mostTried &&
         expanded < mostExpanded;
         ++expanded) {
        throwIfCancelled(stop);
        const auto [partial, layout] = std::move(open.extract(open.begin()).mapped());
        if (auto answers = answersFor(partial, *layout)) {
            for (PartialDraft& answer : *answers) {
                const int oddness = answer.oddness;
                open.emplace(oddness, std::pair{std::move(answer), layout});
            }
            continue;
        }
        ++tried;
        const std::optional<bool> fits = givesOutput(partial.draft, wanted, stop);
        if (fits == false && plainest.empty())
            plainest.push_back(finished(partial, *layout, false, stop));
        if (fits == false && output.trimmed().isEmpty())
            break;
        if (fits == true && offered.insert(essenceOf(partial.draft)).second) {
            fitting.push_back(finished(partial, *layout, true, stop));
            limit = std::min(limit, partial.oddness + widestGap);
        }
    }
    return fitting.empty() ? plainest : fitting;
}

} // namespace dunzou
