#include "solver/judge/aiming.h"

#include "solver/files/file_io.h"
#include "solver/judge/generate.h"
#include "solver/judge/legality.h"
#include "solver/model/transform.h"
#include "solver/problems/answers.h"
#include "solver/text/text.h"

#include <QDir>

#include <mutex>

namespace dunzou {
namespace {

Cases smallMap(const Problem& problem, int longestSide, Random& random) {
    return generateIfPossible({.problem = &problem, .longestSide = longestSide + (problem.frame ? 2 : 0)},
                              random);
}

LevelPointer findWitness(const Mistake& mistake, const Problem& problem) {
    const int tries = mistake.overflows ? 1 : 4000;
    Random random(1);
    LevelPointer inUsualOrder;
    for (int i = 0; i < tries; ++i) {
        const Cases tried = mistake.overflows ? generateIfPossible({&problem, Style::Snake}, random)
                                              : smallMap(problem, i < tries / 4 ? 5 : 8, random);
        if (tried.empty())
            break;
        if (!mistake.failsOn(tried, problem))
            continue;
        inUsualOrder = inUsualOrder ? inUsualOrder : tried.front();
        if (!mistake.inSomeOrder(
                [&](const MoveOrder& order) { return !mistake.failsOn(tried, problem, order); }))
            return tried.front();
    }
    return inUsualOrder;
}

Level mutated(const Level& map, Random& random) {
    const int choice = random.between(0, 9);
    if (choice == 0)
        return transformed(map,
                           static_cast<Transform>(random.between(0, static_cast<int>(Transform::Transpose))));
    if (choice == 1) {
        const Position added = random.position({2, 2});
        const Position before = random.chance(50) ? added : Position{};
        return reframed(map, Position{} - before,
                        {map.size().rows + added.row, map.size().columns + added.column});
    }
    Level changed = map;
    const Symbol symbol = random.chance(30) ? map.legend.floor() : random.pick(map.legend.tables().symbols);
    changed.cells[random.position(map.size())] = symbol;
    return changed;
}

std::size_t cellsIn(const Cases& cases) {
    std::size_t cells = 0;
    for (const LevelPointer& map : cases)
        cells += map->size().area();
    return cells;
}

QString catchTable(const std::vector<PackedTest>& tests, const Problem& problem) {
    QString table = "| " + Text::tr("Test | Holds | Catches") + " |\n| --- | --- | --- |\n";
    for (std::size_t i = 0; i < tests.size(); ++i) {
        // Trying every wrong solver on millions of cells would take minutes.
        constexpr std::size_t mostCellsTried = 100'000;
        const bool isLarge = cellsIn(tests[i].cases) > mostCellsTried;
        QStringList caught;
        for (const auto& [mistake, witness] : targetsOf(problem)) {
            if (tests[i].cases.front() == witness || (!isLarge && mistake->failsOn(tests[i].cases, problem)))
                caught << mistake->id;
        }
        if (isLarge && caught.isEmpty())
            caught << Text::tr("(too large to try)");
        table += QString("| %1 | %2, %3 | %4 |\n")
                     .arg(QString::number(i + 1), tests[i].title, Text::cases(std::ssize(tests[i].cases)),
                          caught.join(", "));
    }
    table += "\n| " + Text::tr("Mistake | What goes wrong") + " |\n| --- | --- |\n";
    for (const auto& [mistake, witness] : targetsOf(problem))
        table += QString("| %1 | %2 |\n").arg(mistake->id, mistake->description());
    return table;
}

} // namespace

const std::vector<Target>& targetsOf(const Problem& problem) {
    static std::mutex mutex;
    static std::map<std::string, std::vector<Target>> byProblemFile;
    const std::scoped_lock lock(mutex);
    if (const auto known = byProblemFile.find(problem.json); known != byProblemFile.end())
        return known->second;
    std::vector<Target> targets;
    for (const std::span<const Mistake> catalogue : {towerMistakes(), stepMistakes(), stateMistakes()}) {
        for (const Mistake& mistake : catalogue) {
            if (LevelPointer witness = mistake.appliesTo(problem) ? findWitness(mistake, problem) : nullptr)
                targets.push_back({&mistake, std::move(witness)});
        }
    }
    return byProblemFile[problem.json] = std::move(targets);
}

Level aimedCase(const Target& target, const Problem& problem, Random& random) {
    constexpr int freshTries = 30;
    const Mistake& mistake = *target.mistake;
    if (mistake.overflows)
        return *target.witness;
    for (int i = 0; i < freshTries; ++i) {
        if (const Cases fresh = smallMap(problem, 6, random);
            !fresh.empty() && mistake.failsOn(fresh, problem))
            return *fresh.front();
    }
    constexpr int mutations = 40;
    Level map = *target.witness;
    for (int i = 0; i < mutations; ++i) {
        if (Level changed = mutated(map, random);
            makeLegal(changed, problem) && mistake.failsOn({std::make_shared<const Level>(changed)}, problem))
            map = std::move(changed);
    }
    return map;
}

int casesPerFile(const Problem& problem, int wanted) {
    const auto [least, most] = problem.ranges.at("cases");
    return static_cast<int>(std::clamp<std::int64_t>(wanted, least, most));
}

std::vector<PackedTest> buildPack(const Problem& problem, Random& random, const std::stop_token& stop) {
    constexpr int aimedEach = 5;
    constexpr int smallCases = 60;
    constexpr std::int64_t cellsPerTest = 1'000'000;
    std::vector<PackedTest> tests;
    for (const Target& target : targetsOf(problem)) {
        throwIfCancelled(stop);
        Cases cases{target.witness};
        while (std::ssize(cases) < casesPerFile(problem, target.mistake->overflows ? 1 : aimedEach))
            cases.push_back(std::make_shared<const Level>(aimedCase(target, problem, random)));
        tests.push_back({Text::tr("aimed at %1").arg(target.mistake->id), std::move(cases)});
    }
    const auto add = [&](const QString& title, const Recipe& recipe) {
        if (Cases cases = generateIfPossible(recipe, random, stop); !cases.empty())
            tests.push_back({title, std::move(cases)});
    };
    add(Text::tr("small maps"),
        {.problem = &problem, .cases = casesPerFile(problem, smallCases), .longestSide = 5});
    const std::int64_t largest = problem.ranges.at("rows").most * problem.ranges.at("columns").most;
    const auto casesOfStyle = static_cast<int>(std::clamp<std::int64_t>(cellsPerTest / largest, 1, 8));
    for (const StyleInfo& style : allStyles()) {
        if (style.style != Style::Aimed)
            add(style.id, {&problem,
                           style.style,
                           {},
                           casesPerFile(problem, style.style == Style::Snake ? 1 : casesOfStyle)});
    }
    return tests;
}

QString writePack(const std::vector<PackedTest>& tests, const Problem& problem, const QString& folder) {
    const QDir directory(folder);
    if (!directory.entryList({"*.in", "*.out", "README.md"}, QDir::Files).isEmpty())
        throw Diagnostic{
            {}, Text::tr("the folder holds tests or a README.md already, which would be overwritten")};
    if (!QDir().mkpath(folder))
        throw Diagnostic{{}, Text::tr("the folder cannot be made")};
    const auto write = [&](const QString& name, std::string_view text) {
        if (const auto error = writeAtomically(directory.filePath(name), text))
            throw Diagnostic{{}, Text::cannotBeWritten(name, *error)};
    };
    for (std::size_t i = 0; i < tests.size(); ++i) {
        write(QString("%1.in").arg(i + 1), writeMaps(tests[i].cases, &problem));
        write(QString("%1.out").arg(i + 1), judgeOutput(tests[i].cases, problem));
    }
    QString table = catchTable(tests, problem);
    write("README.md", table.toStdString());
    return table;
}

} // namespace dunzou
