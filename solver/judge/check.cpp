#include "solver/judge/check.h"

#include "solver/io/formats/decoding.h"
#include "solver/problems/answers.h"
#include "solver/search/general_search.h"
#include "solver/search/routes.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {

QString quotedLine(std::string_view line) {
    constexpr qsizetype longest = 160;
    QString text;
    while (!line.empty() && text.size() < longest) {
        const std::string_view before = line;
        const char32_t character = takeCharacter(line);
        if (character == QChar::ReplacementCharacter || character == '\t') {
            for (const char byte : before.substr(0, before.size() - line.size()))
                text += "\\x" + QByteArray(1, byte).toHex().toUpper();
        } else {
            text += Text::visible(QString::fromUcs4(&character, 1));
        }
    }
    return '"' + text + (line.empty() ? "\"" : "…\"");
}

Verdict checkOutput(const Cases& cases, const Problem& problem, std::string_view output,
                    const std::stop_token& stop) {
    const auto decoded = decodedByMark(output);
    try {
        OutputCheck check(problem.output, decoded ? *decoded : output, stop);
        for (int index = 0; const LevelPointer& map : cases) {
            const Terrain terrain(*map, stop);
            const Solution best = solveFor(problem, terrain, {stop});
            if (best.status == Status::Incomplete)
                throw MemoryBoundReached();
            check.checkCase(terrain, index++, Claim{best.status == Status::Solved, best.route.score});
        }
        check.checkEnd();
        return {};
    } catch (const Verdict& fault) {
        return fault;
    }
}

std::vector<std::int64_t> statedAnswers(const Problem& problem, std::string_view output) {
    const OutputTemplate& found = problem.output.found;
    const Slot measure = problem.output.states(Slot::Damage) ? Slot::Damage : Slot::Cost;
    const auto numbered =
        std::ranges::find_if(found, [=](const LineTemplate& line) { return line.has(measure); });
    const LineTemplate& telling = numbered == found.end() ? found.front() : *numbered;
    std::vector<std::int64_t> answers;
    for (OutputLines lines(output); !lines.atEnd();) {
        const std::string_view line = lines.take();
        // Where a route is promised, -1 is what a search that finds none mostly prints.
        if (problem.output.none ? problem.output.none->front().match(line).has_value() : line == "-1")
            answers.push_back(-1);
        else if (const auto values = telling.match(line))
            answers.push_back((*values)[measure].value_or(0));
    }
    return answers;
}

Position firstStepAstray(const Level& map, const Route& route, const std::stop_token& stop) {
    const SearchOptions options{stop};
    const Terrain terrain(map, stop);

    const Score best = solve(terrain, options).route.score;

    Hero hero(terrain, terrain.stateOn(route.path.front()));
    std::vector<State> states{hero.state()};
    for (std::size_t i = 1; i < route.path.size(); ++i) {
        hero.take(route.stepOnto(i));
        if (!terrain.throwOf(hero.state()))
            states.push_back(hero.state());
    }
    const auto canStillMakeIt = [&](const State& state) {
        Query query = queryOn(terrain, map.rules.objective, map.rules.maxDamage);
        query.traversal.keepsRoutes = false;
        GeneralSearch search(terrain, query, options);
        search.addStart(state, terrain.surchargeOn(route.path.front()));
        const auto rest = search.nextRoute();
        return rest && !isBetter(best, rest->score, map.rules.objective);
    };
    const auto astray = std::ranges::partition_point(states, canStillMakeIt);
    return astray == states.end() ? route.path.back() : astray->at;
}

} // namespace dunzou
