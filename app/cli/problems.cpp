#include "app/cli/command.h"
#include "solver/text/text.h"

namespace dunzou::cli {
namespace {

int run(const QCommandLineParser& parser) {
    const QStringList ids = operands(parser, 0, 1);
    if (ids.isEmpty()) {
        for (const Problem* problem : allProblems())
            print(QString("%1  %2\n").arg(problem->id(), -13).arg(problem->longTitle()).toStdString());
        return exitDone;
    }
    const Format format = formatNamed(ids.first());
    if (format == nullptr || format->problem() == nullptr)
        failUsage(Text::tr("there is no problem '%1'").arg(ids.first()));
    print(format->problem()->json);
    return exitDone;
}

} // namespace

const Command problemsCommand{
    .name = "problems",
    .operands = "[ID]",
    .summary =
        [] { return Text::tr("List the shipped problems, or print one's file to start your own from."); },
    .examples = "  dunzou-cli problems\n"
                "  dunzou-cli problems hdu1429 > mine.json\n",
    .addOptions = [](QCommandLineParser&) {},
    .run = run,
};

} // namespace dunzou::cli
