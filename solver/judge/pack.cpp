#include "solver/judge/pack.h"

#include "solver/io/files/destination.h"
#include "solver/judge/aiming.h"
#include "solver/judge/test_plan.h"
#include "solver/problems/answers.h"
#include "solver/text/text.h"

#include <QDir>

#include <set>

namespace dunzou {
namespace {

/// A wrong solver has none of the right one's shortcuts, and may run out of memory where that does not.
bool isKnownToFail(const Mistake& mistake, const Cases& cases, const Problem& problem) {
    try {
        return mistake.failsOn(cases, problem);
    } catch (const MemoryBoundReached&) {
        return false;
    }
}

} // namespace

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
            if (!caught.contains(target.mistake->id) &&
                (!isLarge || (target.mistake->overflows() && *tests[i].cases.front() == *target.witness)) &&
                isKnownToFail(*target.mistake, tests[i].cases, problem))
                caught << target.mistake->id;
        }

        if (isLarge && caught.isEmpty())
            caught << Text::tr("(too large to try)");
        table += QString("| %1 | %2, %3 | %4 |\n")
                     .arg(QString::number(i + 1), QString(tests[i].title).replace('|', "\\|"),
                          Text::cases(std::ssize(tests[i].cases)), caught.join(", "));
    }
    table += "\n| " + Text::tr("Mistake | What goes wrong") + " |\n| --- | --- |\n";
    std::set<std::string_view> listed;
    for (const Target& target : targetsOf(problem)) {
        if (listed.insert(target.mistake->id).second)
            table += QString("| %1 | %2 |\n")
                         .arg(target.mistake->id,
                              target.mistake->advise(Words(problem)).description.replace('|', "\\|"));
    }
    return table;
}

std::vector<PackedTest> buildPack(const Problem& problem, Random& random, const std::stop_token& stop) {
    std::vector<PackedTest> tests;
    for (TestPlan plan(problem, TestPlan::Purpose::Pack, random, stop); !plan.isDone();) {
        const Batch batch = plan.next();
        for (Cases& file : filesOf(batch.cases, problem))
            tests.push_back({batch.title, std::move(file)});
    }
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
