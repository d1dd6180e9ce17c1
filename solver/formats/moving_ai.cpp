#include "solver/formats/detection.h"
#include "solver/formats/format.h"
#include "solver/formats/line_shapes.h"
#include "solver/formats/row_reader.h"
#include "solver/formats/text.h"

namespace dunzou {
namespace {

constexpr Alphabet alphabet{.wall = '@', .otherWalls = "OTW", .otherFloors = "GS"};

bool isAtWord(Scanner& scanner, const char* word) {
    return scanner.more() && opensWithWord(scanner.rest(), word);
}

void expectWord(Scanner& scanner, const char* word) {
    if (!isAtWord(scanner, word))
        throw Diagnostic{scanner.place(), Text::tr("expected %1").arg('\'' + QString(word) + '\'')};
    scanner.skipField();
}

int readSide(Scanner& scanner, const char* name) {
    expectWord(scanner, name);
    const auto side = leadingNumber(scanner.rest());
    if (!side)
        throw Diagnostic{scanner.place(), Text::tr("expected a whole number")};
    requireValidSide(*side, scanner.place());
    scanner.skipField();
    return static_cast<int>(*side);
}

void read(std::string_view text, Reading& reading) {
    Scanner scanner(text, reading, meaningOfHash(text));
    while (!isAtWord(scanner, "type") && !isAtWord(scanner, "height") && scanner.more() &&
           isProse(scanner.rest())) {
        scanner.note(Repair::Prose);
        scanner.skipLine();
    }
    if (!scanner.more())
        return;
    const Place header = scanner.place();
    expectWord(scanner, "type");
    if (scanner.more() && !isAtWord(scanner, "octile") && !scanner.atLineStart()) {
        const QByteArrayView type(firstField(scanner.rest()).substr(0, 40));
        throw Diagnostic{scanner.place(),
                         Text::tr("this is a Moving AI map of the type '%1', but Dunzou reads only 'octile'")
                             .arg(QString::fromLatin1(type))};
    }
    expectWord(scanner, "octile");
    const int rows = readSide(scanner, "height");
    const int columns = readSide(scanner, "width");
    expectWord(scanner, "map");
    scanner.takeBlankLines();
    reading.addCase(readAnnouncedRows(scanner, alphabet, {rows, columns}, header, 1), header);

    const auto isAtRow = [&] { return firstField(scanner.rest()).find_first_not_of(".@OTWGS") == text.npos; };
    for (; scanner.more(); scanner.skipLine()) {
        if (isAtRow() || !isProse(scanner.rest()))
            throw Diagnostic{scanner.place(), Text::tr("a row past the height of %1").arg(rows)};
        scanner.note(Repair::Prose);
    }
}

void checkFit(const Map& map, int caseNumber, Misfits& misfits) {
    misfit::requireSingleCase(caseNumber, misfits);
    misfit::forbidCells(map, monster(1), tower(kindCount - 1),
                        Text::tr("the format has no towers or monsters, but they stand at %1"), misfits);
    for (const auto& end : {map.start, map.goal}) {
        if (end) {
            misfits.push_back(
                {Misfit::Severity::EndsUnwritten,
                 Text::tr("the format has no start or goal, but one is at %1").arg(Text::of(*end)),
                 {*end}});
        }
    }
    misfit::requireDefaults(map, misfits);
}

void write(const Cases& cases, const Layout& /*layout*/, std::string& out) {
    const Map& map = *cases.front();
    out += "type octile\nheight " + std::to_string(map.cells.rows()) + "\nwidth " +
           std::to_string(map.cells.columns()) + "\nmap\n";
    writeRows(map, alphabet, out);
}

} // namespace

constexpr FormatInfo movingAiFormat{
    .format = Format::MovingAi,
    .id = "movingai",
    .title = [] { return Text::tr("Moving AI map"); },
    .suffix = "map",
    .read = read,
    .checkFit = checkFit,
    .write = write,
    .judge = std::nullopt,
};

} // namespace dunzou
