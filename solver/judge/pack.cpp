#include "solver/judge/pack.h"

#include "solver/io/files/destination.h"
#include "solver/judge/aiming.h"
#include "solver/judge/generate.h"
#include "solver/problems/answers.h"
#include "solver/text/text.h"

#include <QDir>

namespace dunzou {

QString catchTable(const std::vector<PackedTest>& tests, const Problem& problem,
                   const std::stop_token& stop) {
    QString table = "| " + Text::tr("Test | Holds | Catches") + " |\n| --- | --- | --- |\n";
    for (std::size_t i = 0; i < tests.size(); ++i) {
        // Trying every wrong solver on millions of cells would take minutes.
        constexpr std::size_t mostCellsTried = 100'000;
        const bool isLarge = cellsIn(tests[i].cases) > mostCellsTried;
        QStringList caught;
        for (const Target& target : targetsOf(problem)) {
            throwIfCancelled(stop);
            if (tests[i].cases.front() == target.witness ||
                (!isLarge && target.mistake->failsOn(tests[i].cases, problem)))
                caught << target.mistake->id;
        }
        caught.removeDuplicates();
        if (isLarge && caught.isEmpty())
            caught << Text::tr("(too large to try)");
        table += QString("| %1 | %2, %3 | %4 |\n")
                     .arg(QString::number(i + 1), tests[i].title, Text::cases(std::ssize(tests[i].cases)),
                          caught.join(", "));
    }
    table += "\n| " + Text::tr("Mistake | What goes wrong") + " |\n| --- | --- |\n";
    QStringList mistakes;
    for (const Target& target : targetsOf(problem))
        mistakes << QString("| %1 | %2 |\n").arg(target.mistake->id, target.mistake->description());
    mistakes.removeDuplicates();
    return table + mistakes.join(QString());
}

std::vector<PackedTest> buildPack(const Problem& problem, Random& random, const std::stop_token& stop) {
    constexpr int aimedEach = 5;
    constexpr std::size_t cellsPerTest = 1'000'000;
    std::vector<PackedTest> tests;
    for (const Target& target : targetsOf(problem)) {
        throwIfCancelled(stop);
        Cases cases{target.witness};
        while (std::ssize(cases) < casesPerFile(problem, target.mistake->overflows() ? 1 : aimedEach))
            cases.push_back(std::make_shared<const Level>(aimedCase(target, problem, random)));
        tests.push_back({Text::tr("aimed at %1").arg(target.mistake->id), std::move(cases)});
    }
    const auto add = [&](const QString& title, const Recipe& recipe) {
        for (Cases& file : filesOf(generateIfPossible(recipe, random, stop), problem))
            tests.push_back({title, std::move(file)});
    };
    add(Text::tr("small maps"), {.problem = &problem, .cases = mostCasesOf(problem), .longestSide = 5});
    const auto casesOfStyle =
        static_cast<int>(std::clamp<std::size_t>(cellsPerTest / largestOf(problem).area(), 1, 8));
    for (const StyleInfo& style : allStyles()) {
        // The snake is the first of the extremes.
        if (style.style < Style::Extremes && style.style != Style::Snake)
            add(style.id, {&problem, style.style, {}, casesPerFile(problem, casesOfStyle)});
    }
    for (const Extreme extreme : extremesOf(problem))
        add(titleOf(extreme), extremeRecipe(problem, extreme));
    return tests;
}

QString writePack(const std::vector<PackedTest>& tests, const Problem& problem, const QString& folder,
                  const std::stop_token& stop) {
    const QDir directory(folder);
    if (!directory.entryList({"*.in", "*.out", "README.md"}, QDir::Files).isEmpty())
        throw WriteError{
            folder, Text::tr("the folder holds tests or a README.md already, which would be overwritten")};

    // Everything is solved first, since Ctrl+C is held back while files are being written.
    std::vector<std::pair<QString, std::string>> files;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        files.emplace_back(QString("%1.in").arg(i + 1), writeMaps(tests[i].cases, &problem));
        files.emplace_back(QString("%1.out").arg(i + 1), judgeOutput(tests[i].cases, problem, stop));
    }
    QString table = catchTable(tests, problem, stop);
    files.emplace_back("README.md", table.toStdString());

    FileBatch batch;
    batch.addFolder(folder);
    for (const auto& [name, text] : files) {
        throwIfCancelled(stop);
        addUnnamedFile(batch, directory.filePath(name), text);
    }
    batch.commit();
    return table;
}

} // namespace dunzou
