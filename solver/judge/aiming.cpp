#include "solver/judge/aiming.h"

#include "solver/formats/file_io.h"
#include "solver/formats/text.h"
#include "solver/judge/generate.h"
#include "solver/model/transform.h"

#include <QDir>

namespace dunzou {
namespace {

bool failsOn(const Mistake& mistake, const Map& map) {
    return mistake.failsOn({std::make_shared<const Map>(map)});
}

Map mutated(const Map& map, Format format, Random& random) {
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
    Map changed = map;
    const char symbol =
        random.pick(std::string_view(format == Format::Hdu3442 ? "...##ABCDE" : "...##123456789"));
    changed.cells[random.position(map.size())] = *cellFromSymbol(symbol);
    return changed;
}

QString catchTable(const std::vector<PackedTest>& tests, Format format) {
    QString table = "| " + Text::tr("Test | Holds | Catches") + " |\n| --- | --- | --- |\n";
    for (std::size_t i = 0; i < tests.size(); ++i) {
        QStringList caught;
        for (const Mistake* mistake : mistakesOf(format)) {
            if (mistake->failsOn(tests[i].cases))
                caught << mistake->id;
        }
        table += QString("| %1 | %2, %3 | %4 |\n")
                     .arg(QString::number(i + 1), tests[i].title, Text::cases(std::ssize(tests[i].cases)),
                          caught.join(", "));
    }
    table += "\n| " + Text::tr("Mistake | What goes wrong") + " |\n| --- | --- |\n";
    for (const Mistake* mistake : mistakesOf(format))
        table += QString("| %1 | %2 |\n").arg(mistake->id, mistake->description());
    return table;
}

} // namespace

Map aimedCase(const Mistake& mistake, Random& random) {
    constexpr int freshTries = 30;
    for (int i = 0; i < freshTries; ++i) {
        const Size size{random.between(2, 6), random.between(2, 6)};
        if (const Cases fresh = generate({mistake.format, Style::Scatter, size}, random);
            mistake.failsOn(fresh))
            return *fresh.front();
    }
    Map map = mistake.witness();
    const int mutations = map.size().area() > 100 ? 2 : 40;
    for (int i = 0; i < mutations; ++i) {
        if (Map changed = mutated(map, mistake.format, random);
            makeLegal(changed, mistake.format) && failsOn(mistake, changed))
            map = std::move(changed);
    }
    return map;
}

std::vector<PackedTest> buildPack(Format format, Random& random, const std::stop_token& stop) {
    constexpr int aimedEach = 4;
    constexpr int casesOfStyle = 8;
    std::vector<PackedTest> tests;
    for (const Mistake* mistake : mistakesOf(format)) {
        throwIfCancelled(stop);
        Cases cases{std::make_shared<const Map>(mistake->witness())};
        for (int i = 0; i < aimedEach && !mistake->overflows; ++i)
            cases.push_back(std::make_shared<const Map>(aimedCase(*mistake, random)));
        tests.push_back({Text::tr("aimed at %1").arg(mistake->id), std::move(cases)});
    }
    tests.push_back(
        {Text::tr("small maps"),
         generate({format, Style::Scatter, Size{5, 5}, hdu3442Format.judge->mostCases}, random, stop)});
    for (const StyleInfo& style : allStyles()) {
        if (style.style != Style::Aimed)
            tests.push_back(
                {style.id, generate({format, style.style, {}, style.style == Style::Snake ? 1 : casesOfStyle},
                                    random, stop)});
    }
    return tests;
}

QString writePack(const std::vector<PackedTest>& tests, Format format, const QString& folder) {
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
        write(QString("%1.in").arg(i + 1), writeMaps(tests[i].cases, format));
        write(QString("%1.out").arg(i + 1), judgeOutput(tests[i].cases, format));
    }
    QString table = catchTable(tests, format);
    write("README.md", table.toStdString());
    return table;
}

} // namespace dunzou
