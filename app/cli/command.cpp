#include "app/cli/command.h"

#include "solver/io/foreign/piece_flags.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"
#include "solver/text/text.h"

#include <QRegularExpression>

namespace dunzou::cli {

QStringList withoutKattisFlags(QStringList arguments) {
    static const QRegularExpression foreign(R"(^-(?!$|h$|-$|-help$|-(protocol|format)(=|$)))");
    if (arguments.join('\n').contains(QRegularExpression("\n--protocol[=\n]kattis(\n|$)")))
        arguments.removeIf([](const QString& argument) { return argument.contains(foreign); });
    return arguments;
}

void addIgnoredOptions(QCommandLineParser& parser, const QStringList& names) {
    for (const QString& name : names) {
        QCommandLineOption option(name, {}, "VALUE");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
}

void failUsage(const QString& message) {
    throw Failure{"dunzou-cli: " + Text::tr("%1 (see --help)").arg(message), true};
}

void failOption(const QCommandLineParser& parser, const QString& option, const QString& expected) {
    if (!parser.isSet(option))
        failUsage(Text::tr("--%1 is needed: %2").arg(option, expected));
    failUsage(Text::tr("--%1 takes %2, not '%3'").arg(option, expected, parser.value(option)));
}

QStringList operands(const QCommandLineParser& parser, qsizetype least, qsizetype most) {
    QStringList given = parser.positionalArguments();
    if (given.size() < least)
        failUsage(Text::tr("too few arguments"));
    if (given.size() > most)
        failUsage(Text::tr("unexpected argument '%1'").arg(given[most]));
    return given;
}

QString inputPath(const QCommandLineParser& parser) {
    return operands(parser, 0, 1).value(0, "-");
}

QString displayName(const QString& path) {
    return path == "-" ? "<stdin>" : path;
}

std::optional<std::int64_t> integerOption(const QCommandLineParser& parser, const QString& option,
                                          std::int64_t least, std::int64_t most) {
    if (!parser.isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const std::int64_t value = parser.value(option).toLongLong(&isNumber);
    if (!isNumber || value < least || value > most)
        failOption(parser, option, Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    return value;
}

std::optional<Numbers> numbersOption(const QCommandLineParser& parser, const QString& option, QChar separator,
                                     const QString& expected) {
    if (!parser.isSet(option))
        return std::nullopt;
    std::vector<int> numbers;
    for (const QString& part : parser.value(option).toLower().split(separator)) {
        bool isNumber = false;
        numbers.push_back(part.toInt(&isNumber));
        if (!isNumber)
            failOption(parser, option, expected);
    }
    if (numbers.size() != 2 && (numbers.size() != 3 || numbers[2] < 0 || numbers[2] > maxMapSide))
        failOption(parser, option, expected);
    return Numbers{numbers[0], numbers[1], numbers.size() == 3 ? std::optional(numbers[2]) : std::nullopt};
}

Format formatOption(const QCommandLineParser& parser, const QString& option) {
    if (!parser.isSet(option))
        return nullptr;
    try {
        if (const Format format = formatOrProblemFile(parser.value(option)))
            return format;
    } catch (const Diagnostic& error) {
        throw Failure{error.located(parser.value(option)), true};
    }
    failOption(parser, option, formatChoices());
}

void addFormatOption(QCommandLineParser& parser) {
    parser.addOption(
        {"format",
         Text::tr(
             "Read as dunzou, grid, movingai, symbols, tmx, tmj, a shipped problem such as hdu1026, or the problem in FILE.json, "
             "instead of detecting."),
         "FORMAT"});
}

void addMapOptions(QCommandLineParser& parser) {
    addFormatOption(parser);
    PieceFlags::addOptions(parser);
    parser.addOption({"start", Text::tr("Put the start at this row and column, from 0."), "R,C[,F]"});
    parser.addOption({"goal", Text::tr("Put the goal at this row and column, from 0."), "R,C[,F]"});
}

void addJudgeOptions(QCommandLineParser& parser) {
    parser.addOption(
        {"format", Text::tr("The problem: a shipped one such as hdu1026, or your own FILE.json."), "FORMAT"});
    parser.addOption({"seed", Text::tr("The same seed gives the same maps; 1 if left out."), "N", "1"});
}

const Problem& problemOption(const QCommandLineParser& parser) {
    const Format format = formatOption(parser);
    if (format == nullptr || format->problem() == nullptr)
        failOption(parser, "format", Text::tr("an id from 'dunzou-cli problems', or a problem's .json file"));
    return *format->problem();
}

std::uint64_t seedOption(const QCommandLineParser& parser) {
    bool isNumber = false;
    const std::uint64_t seed = parser.value("seed").toULongLong(&isNumber);
    if (!isNumber)
        failOption(parser, "seed",
                   Text::tr("a whole number from %1 to %2").arg(0).arg(std::numeric_limits<quint64>::max()));
    return seed;
}

void addTargetOptions(QCommandLineParser& parser) {
    parser.addOptions({{"target-damage", Text::tr("The best route is to take this much damage."), "A..B"},
                       {"target-seconds", Text::tr("The best route is to take this many seconds."), "A..B"}});
}

Targets targetOptions(const QCommandLineParser& parser) {
    const auto rangeOption = [&](const QString& option) -> std::optional<Range> {
        if (!parser.isSet(option))
            return std::nullopt;
        const QStringList ends = parser.value(option).split("..");
        std::array<bool, 2> areNumbers{};
        const Range range{ends.first().toLongLong(&areNumbers.front()),
                          ends.last().toLongLong(&areNumbers.back())};
        if (ends.size() > 2 || !areNumbers.front() || !areNumbers.back() || range.least < 0 ||
            range.least > range.most || range.most > maxTarget)
            failOption(
                parser, option,
                Text::tr("a range from 0 to %1 with its lower end first, such as 6..9").arg(maxTarget));
        return range;
    };
    return {rangeOption("target-damage"), rangeOption("target-seconds")};
}

MapFile readInput(const QCommandLineParser& parser, ReadOptions options) {
    const QString path = inputPath(parser);
    if (options.format == nullptr)
        options.format = formatOption(parser);
    try {
        options = PieceFlags(parser).appliedTo(options);
    } catch (const Diagnostic& error) {
        failUsage(error.message);
    }
    ReadResult result = readMapFile(path, options, Access::Map);
    if (result.error)
        throw Failure{result.error->located(displayName(path))};
    for (const Diagnostic& note : result.file.notes)
        printError(locatedNote(note, displayName(path)));
    return std::move(result.file);
}

void printRivals(const MapFile& file, const QString& path) {
    if (file.rivalNote)
        printError(locatedNote(*file.rivalNote, displayName(path)));
}

int exitCodeFor(bool isComplete) {
    if (!isComplete)
        printError("dunzou-cli: " + Text::incomplete());
    return isComplete ? exitDone : exitIncomplete;
}

bool placeEnds(const QCommandLineParser& parser, Cases& cases) {
    bool changed = false;
    for (const QString option : {"start", "goal"}) {
        const auto place = numbersOption(parser, option, ',', Text::tr("a row and a column, such as 0,3"));
        if (!place)
            continue;
        const Position at{place->rows, place->columns};
        const int floor = place->floors.value_or(0);
        changed |= changeCases(cases, [&](Level& map) {
            if (!map.size().ofFloor().contains(at) || floor >= map.size().floors) {
                throw Failure{displayName(inputPath(parser)) + ": --" + option + ": " +
                              Text::tr("%1 lies outside the %2 map")
                                  .arg('(' + parser.value(option) + ')', Text::of(map.size()))};
            }
            (option == "start" ? map.start : map.goal) = map.size().originOf(floor) + at;
        });
    }
    return changed;
}

} // namespace dunzou::cli
