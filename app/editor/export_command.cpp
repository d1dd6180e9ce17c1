#include "app/editor/export_command.h"

#include "solver/analysis/lecture/textbook.h"
#include "solver/io/foreign/level_source.h"
#include "solver/io/foreign/piece_flags.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"
#include "solver/text/console.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/document/uses.h"
#include "ui/export/figure_files.h"
#include "ui/solving/analysis.h"
#include "ui/solving/overlays.h"

#include <QFileInfo>

namespace dunzou::ui {
namespace {

[[noreturn]] void failOption(const QCommandLineParser& parser, const QString& option,
                             const QString& expected) {
    throw ExportError{"dunzou: " +
                      Text::tr("--%1 takes %2, not '%3'").arg(option, expected, parser.value(option))};
}

std::optional<Method> searchOption(const QCommandLineParser& parser) {
    if (!parser.isSet("search"))
        return std::nullopt;
    const qsizetype index = QStringList{"bfs", "dijkstra", "astar"}.indexOf(parser.value("search"));
    if (index < 0)
        failOption(parser, "search", Text::tr("bfs, dijkstra or astar"));
    return static_cast<Method>(index);
}

ReadOptions readOptions(const QCommandLineParser& parser) {
    try {
        return PieceFlags(parser).appliedTo({.format = formatOption(parser)});
    } catch (const Diagnostic& error) {
        throw ExportError{"dunzou: " + error.message};
    }
}

/// Returns false if what the figure shows is incomplete.
bool exportCase(const MapFile& file, const QString& path, int number, std::optional<Method> method,
                const Destination& output, double scale) {
    const LevelPointer& map = file.cases[number - 1];
    const Analysis analysis = analyse(map, {});
    Picture picture = analysis.picture();
    Playable played{analysis.route, analysis.route ? analysis.route->timeline().duration()
                                                   : secondsWorthWatching(*analysis.terrain)};
    if (method) {
        picture = {.map = map,
                   .terrain = analysis.terrain,
                   .search = std::make_shared<const SearchLog>(watchSearch(analysis.terrain, *method))};
        played = {nullptr, picture.search->steps()};
        picture.setStep(played.seconds);
    }
    if (const ImportPointer import = importOf(*map)) {
        std::vector<Diagnostic> notes;
        picture.art = Art::of(import->source->tiled, notes);
        picture.unexplained = unexplainedMarks(*import);
        for (const Diagnostic& note : notes)
            printError(locatedNote(note, path));
    }
    const Figure figure(
        picture,
        defaultCaption(*map, number, qualified(inWords(analysis.answer, *map), isProvisional(*map))));
    if (output.path.endsWith(".gif", Qt::CaseInsensitive))
        writeGif(figure, played, output, scale);
    else
        writeFigure(figure, output, scale);
    return analysis.answer.status != Status::Incomplete &&
           (!picture.search || picture.search->end != SearchLog::End::CutOff);
}

} // namespace

void addExportOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"export",
          Text::tr(
              "Write a figure of FILE as .png, .svg or .pdf, or its timeline as .gif, with no window or display."),
          "OUT"},
         {"case", Text::tr("The case to export, from 1; or all, for a handout as .pdf."), "N", "1"},
         {"search", Text::tr("Show this search in place of the route: bfs, dijkstra or astar."), "SEARCH"},
         {"scale", Text::tr("The scale of a PNG or a GIF; 1 gives 40 pixels a cell on a small map."), "X",
          "1"}});
    PieceFlags::addOptions(parser);
}

Format formatOption(const QCommandLineParser& parser) {
    if (!parser.isSet("format"))
        return nullptr;
    try {
        if (const Format format = formatOrProblemFile(parser.value("format")))
            return format;
    } catch (const Diagnostic& error) {
        throw ExportError{error.located(parser.value("format"))};
    }
    failOption(parser, "format", formatChoices());
}

bool runExportCommand(const QCommandLineParser& parser) {
    if (parser.positionalArguments().size() != 1)
        throw ExportError{"dunzou: " + Text::tr("--export takes exactly one FILE")};
    const QString path = parser.positionalArguments().first();
    ReadResult result = readMapFile(path, readOptions(parser));
    if (result.error)
        throw ExportError{result.error->located(path)};
    for (const Diagnostic& note : result.file.notes)
        printError(locatedNote(note, path));

    const Destination output(parser.value("export"), filesReadFor(path, result.file.layout));
    output.requireReplaceable();
    const Cases& cases = result.file.cases;
    const std::optional<Method> method = searchOption(parser);
    if (parser.value("case") == "all" && method)
        throw ExportError{"dunzou: " + Text::tr("--search shows one case, not all")};
    if (parser.value("case") == "all")
        return writeHandout(cases, qualified(QFileInfo(path).completeBaseName(), isAnyProvisional(cases)),
                            output);
    const int number = parser.value("case").toInt();
    if (number < 1 || number > std::ssize(cases))
        failOption(parser, "case", Text::tr("a whole number from %1 to %2").arg(1).arg(cases.size()));
    const double scale = parser.value("scale").toDouble();
    if (!std::isfinite(scale) || scale <= 0)
        failOption(parser, "scale", Text::tr("a number above 0"));

    return exportCase(result.file, path, number, method, output, scale);
}

} // namespace dunzou::ui
