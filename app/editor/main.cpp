#include "app/editor/export_command.h"
#include "solver/text/console.h"
#include "solver/text/language.h"
#include "ui/document/large_buffers.h"
#include "ui/export/figure_files.h"
#include "ui/render/icons.h"
#include "ui/render/stills.h"
#include "ui/window/appearance.h"
#include "ui/window/editor.h"

#include <QApplication>
#include <QSettings>

namespace {

using namespace dunzou;
using namespace dunzou::ui;

constexpr int exitBadInput = 2;
constexpr int exitIncomplete = 3;

int fail(const QString& message) {
    printError(message);
    return exitBadInput;
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

/// Does whatever needs no window, and gives the exit code if that was all.
std::optional<int> parseArguments(QCommandLineParser& parser, int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    installLanguage(QSettings().value(languageSetting).toString());
    parser.setApplicationDescription(
        Text::tr("Edits and solves grid maps: those of online judges, and your own."));
    parser.addOptions(
        {{{"h", "help"}, Text::tr("Show this help.")}, {{"v", "version"}, Text::tr("Show the version.")}});
    parser.addOption(
        {"format",
         Text::tr("Read FILE as this problem: a shipped one such as hdu1026, or your own FILE.json."),
         "FORMAT"});
    addExportOptions(parser);
    parser.addPositionalArgument("FILE", Text::tr("Maps to open, each in a window of its own."), "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments()))
        return fail("dunzou: " + Text::tr("%1 (see --help)").arg(parser.errorText()));
    if (parser.isSet("help")) {
        print((parser.helpText() + '\n' + Text::tr("Examples:")).toStdString());
        print("\n  dunzou towers.in\n"
              "  dunzou --export slide.svg towers.in --case 3\n"
              "  dunzou --export bfs.gif towers.in --search bfs\n"
              "  dunzou --export handout.pdf towers.in --case all\n");
    } else if (parser.isSet("version")) {
        print("dunzou " DUNZOU_VERSION "\n");
    } else if (!parser.isSet("export") &&
               (parser.isSet("case") || parser.isSet("scale") || parser.isSet("search"))) {
        return fail("dunzou: " + Text::tr("--case, --search and --scale go with --export"));
    } else if (!parser.isSet("export") && (parser.isSet("piece") || parser.isSet("layer"))) {
        return fail("dunzou: " +
                    Text::tr("--piece and --layer go with --export; the window has a table for them"));
    } else if (!parser.isSet("export") && !hasDisplay()) {
        return fail("dunzou: " + Text::tr("there is no display; dunzou --export and dunzou-cli need none"));
    } else {
        return std::nullopt;
    }
    return 0;
}

int exportFigure(const QCommandLineParser& parser, char** argv) {
    ui::drawWithoutDisplay();
    int argc = 1;
    const QGuiApplication application(argc, argv);
    installLanguage(QSettings().value(languageSetting).toString());
    try {
        if (runExportCommand(parser))
            return 0;
        printError("dunzou: " + Text::incomplete());
        return exitIncomplete;
    } catch (const ExportError& error) {
        return fail(error.reason);
    } catch (const WriteError& error) {
        return fail(error.message());
    } catch (const std::bad_alloc&) {
        return fail("dunzou: " + Text::tr("there is not enough memory"));
    }
}

int edit(const QCommandLineParser& parser, char** argv) {
    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("dunzou");
    QApplication::setWindowIcon(applicationIcon());
    installLanguage(QSettings().value(languageSetting).toString());
    setAppearance(savedAppearance());
    reuseLargeBuffers();
    QObject editors;
    try {
        launchEditors(parser.positionalArguments(), editors, formatOption(parser));
    } catch (const ExportError& error) {
        return fail(error.reason);
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("dunzou");
    QCoreApplication::setApplicationName("dunzou");
    QCoreApplication::setApplicationVersion(DUNZOU_VERSION);
    QCommandLineParser parser;
    if (const auto exitCode = parseArguments(parser, argc, argv))
        return *exitCode;
    return parser.isSet("export") ? exportFigure(parser, argv) : edit(parser, argv);
}
