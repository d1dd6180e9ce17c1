#include "app/cli/command.h"
#include "app/cli/levels.h"
#include "app/cli/ordered_output.h"
#include "solver/io/formats/moves_json.h"
#include "solver/io/formats/rule_names.h"
#include "solver/problems/answers.h"
#include "solver/problems/map_files.h"
#include "solver/rules/move_sets.h"
#include "solver/search/routes.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"

#include <atomic>
#include <limits>

namespace dunzou::cli {
namespace {

void addOptions(QCommandLineParser& parser) {
    addMapOptions(parser);
    parser.addOptions({{"objective", Text::tr("Find the safest or the fastest route."), "safest|fastest"},
                       {"damage", Text::tr("How towers hurt."), "once-per-kind|once-per-tower|every-second"},
                       {"moves", Text::tr("How the hero moves."), "steps|king|knight|octile"},
                       {"max-damage", Text::tr("Allow only routes with at most this much damage."), "N"}});
    parser.addOptions(
        {{"front", Text::tr("Also list every unbeaten pair of damage and seconds.")},
         {"what-if", Text::tr("Also list each piece that betters the answer when floor takes its place.")},
         {"json", Text::tr("Print JSON, with the routes.")}});
}

template <class Choice, std::size_t count>
std::optional<Choice> choiceOption(const QCommandLineParser& parser, const QString& option,
                                   const std::array<Choice, count>& choices) {
    if (!parser.isSet(option))
        return std::nullopt;
    const auto choice = choiceNamed(choices, parser.value(option).toStdString());
    QStringList names;
    for (const Choice each : choices)
        names << Text::name(nameOf(each));
    if (!choice)
        failOption(parser, option, names.join('|'));
    return choice;
}

const MoveSet* movesOption(const QCommandLineParser& parser) {
    if (!parser.isSet("moves"))
        return nullptr;
    const auto found = std::ranges::find(moveSets(), parser.value("moves").toStdString(), &MoveSet::id);
    if (found == moveSets().end())
        failOption(parser, "moves", "steps|king|knight|octile");
    return &*found;
}

struct RuleOptions {
    explicit RuleOptions(const QCommandLineParser& parser)
        : objective(choiceOption(parser, "objective", objectives)),
          damage(choiceOption(parser, "damage", damageRules)),
          maxDamage(integerOption(parser, "max-damage", 0, std::numeric_limits<std::int64_t>::max())),
          moves(movesOption(parser)) {}

    /// True if that changed any case.
    bool applyTo(Cases& cases) const {
        return (objective || damage || maxDamage || moves != nullptr) &&
               changeCases(cases, [this](Level& map) {
                   map.rules.objective = objective.value_or(map.rules.objective);
                   map.rules.damage = damage.value_or(map.rules.damage);
                   if (maxDamage)
                       map.rules.maxDamage = maxDamage;
                   if (moves != nullptr)
                       map.rules.moves = moves->moves;
                   if (map.rules.turns && !areAllOrthogonal(map.rules.moves))
                       failUsage(
                           Text::tr("--moves: the map has turns, which need all moves to be orthogonal"));
               });
    }

    std::optional<Objective> objective;
    std::optional<DamageRule> damage;
    std::optional<std::int64_t> maxDamage;
    const MoveSet* moves;
};

using Spacing = JsonWriter::Spacing;

void writeScore(Score score, JsonWriter& json) {
    json.member("damage", score.damage);
    json.member("seconds", score.seconds);
}

std::string_view wordFor(Action action, const std::vector<Way>& ways) {
    constexpr std::array patterns{"step", "diagonal", "knight", "climb", "leap"};
    constexpr std::array types{"", "slide", "run", "jump", "thrown", "", "wait"};
    return action.type == Action::Type::Move ? patterns[static_cast<std::size_t>(ways[action.way].move->by)]
                                             : types[static_cast<std::size_t>(action.type)];
}

/// Each action but a turn leads onto the next cell of the path, which after a wait is the same.
void writeActions(const Level& map, const Route& route, JsonWriter& json) {
    const std::vector<Way> ways = waysOf(map.rules.moves, map.size());
    std::optional<char> facing = map.facing;
    for (const Action action : route.actions) {
        const bool isTurn = action.type == Action::Type::Turn;
        if (map.rules.turns && (isTurn || action.type == Action::Type::Move)) {
            const char way = isTurn ? *map.goalFacing : directionLetters[ways[action.way].direction()];
            if (std::exchange(facing, way).value_or(way) != way)
                json.value(std::string("turn ") + way);
        }
        if (!isTurn)
            json.value(wordFor(action, ways));
    }
}

struct Extras {
    bool front = false;
    bool whatIf = false;
};

/// All that was asked about one case.
struct CaseResult {
    CaseResult(const Level& map, Extras extras) : solution(solve(map)) {
        if (extras.front)
            front = findFront(map);
        if (!extras.whatIf)
            return;
        whatIf = dunzou::whatIf(Terrain(map));
        std::erase_if(whatIf->removals, [&](const Removal& removal) {
            return removal.answer.status != Status::Solved ||
                   !isBetter(removal.answer, whatIf->baseline, map.rules.objective);
        });
    }

    [[nodiscard]] bool isComplete() const {
        return solution.status != Status::Incomplete && (!front || front->complete) &&
               (!whatIf || whatIf->isComplete());
    }

    Solution solution;
    std::optional<Front> front;
    std::optional<WhatIf> whatIf; ///< With only the removals that give a better route within the cap.
};

void writeSteps(const Level& map, const Route& route, JsonWriter& json) {
    writePath(map, route, json);
    json.key("actions").array(Spacing::Tight, [&] { writeActions(map, route, json); });
}

void writeSolution(const Level& map, const Solution& solution, JsonWriter& json) {
    const auto& [status, route, lowerBound] = solution;
    const bool isSolved = status == Status::Solved;
    json.member("status", nameOf(status));
    json.member("damage", isSolved ? std::optional(route.score.damage) : std::nullopt);
    json.member("seconds", isSolved ? std::optional(route.score.seconds) : std::nullopt);
    const Route none;
    writeSteps(map, isSolved ? route : none, json);
    if (!isSolved && !route.path.empty() &&
        (status == Status::OverBudget || route.score.damage == lowerBound.damage))
        json.member("least_damage", route.score.damage);
    if (status != Status::Incomplete)
        return;
    json.key("lower_bound").object(Spacing::Inline, [&] { writeScore(solution.lowerBound, json); });
    if (!route.path.empty()) {
        json.key("best_found").object(Spacing::Inline, [&] {
            writeScore(solution.route.score, json);
            writeSteps(map, solution.route, json);
        });
    }
}

void writeRemovals(const Level& map, const WhatIf& result, bool ofGuards, JsonWriter& json) {
    json.key(ofGuards ? "what_if_guards" : "what_if").array(Spacing::Inline, [&] {
        for (const Removal& removal : result.removals) {
            if ((removal.guard > 0) != ofGuards)
                continue;
            json.object(Spacing::Inline, [&] {
                if (ofGuards)
                    json.member("guard", removal.guard);
                else
                    writePosition(removal.at, map.size(), Spacing::Tight, json.key("at"));
                writeScore(removal.answer.score, json);
            });
        }
    });
}

void writeResult(const Level& map, const CaseResult& result, JsonWriter& json) {
    writeSolution(map, result.solution, json);
    if (result.front) {
        json.key("front").array(Spacing::Inline, [&] {
            for (const Route& point : result.front->routes)
                json.object(Spacing::Inline, [&] { writeScore(point.score, json); });
        });
        json.member("front_complete", result.front->complete);
    }
    if (result.whatIf) {
        writeRemovals(map, *result.whatIf, false, json);
        if (!map.guards.empty())
            writeRemovals(map, *result.whatIf, true, json);
        json.member("what_if_complete", result.whatIf->isComplete());
    }
}

QString frontSummary(const Front& front) {
    QString text = "  " + Text::tr("front (damage, seconds):");
    for (const Route& route : front.routes)
        text += QString(" (%1, %2)").arg(route.score.damage).arg(route.score.seconds);
    return text + (front.complete ? "" : " … " + Text::incomplete()) + '\n';
}

QString whatIfSummary(const Level& map, const WhatIf& result) {
    QString text;
    for (const auto& [at, answer, guard] : result.removals) {
        text += "  " +
                Text::tr("without %1 at %2:")
                    .arg(guard > 0 ? Text::guardName(map, guard) : Text::pieceName(map.legend, map.cells[at]),
                         Text::of(at, map.size())) +
                ' ' + inWords(answer.score, map.rules.unit) + '\n';
    }
    if (!result.isComplete())
        return text + "  " + whatIsUnsettled(result) + '\n';
    return text.isEmpty() ? "  " + Text::tr("no piece betters the answer by its absence") + '\n' : text;
}

std::vector<Blockage> blockagesOf(const Level& map, const Answer& answer) {
    if (answer.status != Status::Unreachable)
        return {};
    // Where only walls can be in the way, saying so takes no further search.
    return Terrain(map).takes(Shortcut::WallsDecide) && map.rules.moves == Rules().moves &&
                   map.size().floors == 1
               ? std::vector{Blockage()}
               : findBlockages(map);
}

QString summary(const Level& map, int number, const CaseResult& result) {
    const Answer answer = Answer::of(result.solution);
    QString text = titleOfCase(map, number);
    if (answer.status == Status::Solved)
        text += ": " + inWords(answer.score, map.rules.unit) + '\n';
    else
        text += ": " + headline(answer) + ". " + explanation(map, answer, blockagesOf(map, answer)) + '\n';
    if (result.front && answer.status != Status::Unreachable)
        text += frontSummary(*result.front);
    return result.whatIf ? text + whatIfSummary(map, *result.whatIf) : text;
}

/// The problem whose output is wanted, if the options alone tell that.
const Problem* evidentProblem(const QCommandLineParser& parser) {
    const Format format = parser.optionNames() == QStringList{"format"} ? formatOption(parser) : nullptr;
    return format != nullptr ? format->problem() : nullptr;
}

int run(const QCommandLineParser& parser) {
    const RuleOptions ruleOptions(parser);
    std::atomic<bool> isComplete = true;
    const auto answering = [&isComplete](const Problem* problem) {
        return
            [&isComplete, problem](const Level& map, int index, TextSink& out, const std::stop_token& stop) {
                if (!answerCase(*problem, map, index + 1, out, stop))
                    isComplete = false;
            };
    };
    // The first cases are answered while the others are being read.
    std::optional<OrderedOutput> early;
    ReadOptions options;
    if (const Problem* evident = evidentProblem(parser)) {
        early.emplace(answering(evident)).addHelper();
        options = {.format = evident, .onCase = [&early](const LevelPointer& map) { early->add(map); }};
    }
    // The process ends with this command, and its memory goes back quicker as a whole than case by case.
    static MapFile& file = *new MapFile;
    file = readInput(parser, std::move(options));
    Cases& cases = file.cases;
    const bool changedRules = ruleOptions.applyTo(cases);
    const bool changedEnds = placeEnds(parser, cases);
    requirePlayable(cases, inputPath(parser));
    if (file.format == movingAiFormat() && ruleOptions.moves == nullptr)
        printError(locatedNote(
            {{},
             Text::tr(
                 "the hero steps four ways; --moves octile adds the diagonals of the Moving AI benchmarks")},
            displayName(inputPath(parser))));

    const Extras extras{parser.isSet("front"), parser.isSet("what-if")};
    const Problem* problem = file.format->problem();
    const bool isJson = parser.isSet("json");
    const bool isJudgeOutput =
        problem != nullptr && !isJson && !changedRules && !changedEnds && !extras.front && !extras.whatIf;
    const auto solveCase = [&](int index) {
        CaseResult result(*cases[index], extras);
        if (!result.isComplete())
            isComplete = false;
        return result;
    };
    if (early) {
        early->finish();
    } else if (isJudgeOutput) {
        printInOrder(cases, answering(problem));
    } else if (isJson) {
        printCasesAsJson(
            cases, [&](int index, JsonWriter& json) { writeResult(*cases[index], solveCase(index), json); });
    } else {
        printInOrder(cases, [&](const Level& map, int index, TextSink& out, const std::stop_token&) {
            out << summary(map, index + 1, solveCase(index)).toStdString();
        });
    }
    return exitCodeFor(isComplete);
}

} // namespace

const Command solveCommand{
    .name = "solve",
    .operands = "[FILE]",
    .summary =
        [] { return Text::tr("Print the judge's output for a judge file, and a summary for any other."); },
    .examples = "  dunzou-cli solve towers.in\n"
                "  dunzou-cli solve level.dunzou --objective fastest --max-damage 7 --front --json\n"
                "  dunzou-cli solve city.map --start 0,0 --goal 255,255\n"
                "  dunzou-cli solve maze.txt --piece S=start --piece E=goal --piece ' =floor'\n",
    .addOptions = addOptions,
    .run = run,
};

} // namespace dunzou::cli
