#include "solver/io/formats/format.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/io/formats/preview.h"
#include "solver/io/formats/row_reader.h"
#include "solver/io/formats/text_sample.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

const Alphabet& alphabet() {
    static const Alphabet letters = [] {
        Alphabet made({}, ".");
        made.spell('#', '@').alsoRead("OTW", '#').alsoRead("GS", '.').hasTerrainLetters = true;
        return made;
    }();
    return letters;
}

/// 2 for the line that announces the format, and 1 for any other line of its header.
int weightAsMovingAiHeader(std::string_view line) {
    const std::string_view value = afterFirstField(line);
    if (opensWithWord(line, "type") && opensWithWord(value.substr(0, 6), "octile"))
        return 2;
    const bool isSide =
        (opensWithWord(line, "height") || opensWithWord(line, "width")) && isLoneNumber(value);
    return isSide || opensWithWord(line, "type") ? 1 : 0;
}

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

void readMap(std::string_view text, Reading& reading) {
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
    reading.addCase(readAnnouncedRows(scanner, alphabet(), {rows, columns}, header, 1), header);

    const auto isAtRow = [&] { return firstField(scanner.rest()).find_first_not_of(".@OTWGS") == text.npos; };
    for (; scanner.more(); scanner.skipLine()) {
        if (isAtRow() || !isProse(scanner.rest()))
            throw Diagnostic{scanner.place(), Text::tr("a row past the height of %1").arg(rows)};
        scanner.note(Repair::Prose);
    }
}

class MovingAi final : public FileFormat {
public:
    [[nodiscard]] QString id() const override { return "movingai"; }
    [[nodiscard]] QString title() const override { return Text::tr("Moving AI map"); }
    [[nodiscard]] QString suffix() const override { return "map"; }

    [[nodiscard]] Fit fitOf(const TextSample& sample) const override {
        const std::string_view text = sample.text();
        int weight = 0;
        for (const Preview preview(text, meaningOfHash(text), 2); const std::string& line : preview.prose)
            weight += weightAsMovingAiHeader(line);
        return weight >= 2 ? Fit::BySyntax : Fit::None;
    }

    void read(std::string_view text, Reading& reading) const override { readMap(text, reading); }

    void checkFit(const Level& map, int caseNumber, Misfits& misfits) const override {
        static const Legend floorAndWall({{'.', {}}, {'#', {.wall = true}}});
        misfit::requireSingleCase(caseNumber, misfits);
        misfit::requirePiecesOf(floorAndWall, map, misfits);
        for (const auto& end : {map.start, map.goal}) {
            if (end) {
                misfits.push_back(
                    {Misfit::Severity::EndsUnwritten,
                     Text::tr("the format has no start or goal, but one is at %1").arg(Text::of(*end)),
                     {*end}});
            }
        }
        misfit::requireRules({}, false, map, misfits);
        misfit::requireFloors(1, map, misfits);
    }

    void write(const Cases& cases, const Layout& /*layout*/, std::string& out) const override {
        const Level& map = *cases.front();
        out += "type octile\nheight " + std::to_string(map.cells.rows()) + "\nwidth " +
               std::to_string(map.cells.columns()) + "\nmap\n";
        writeRows(map, alphabet(), out);
    }
};

} // namespace

Format movingAiFormat() {
    static const MovingAi format;
    return &format;
}

} // namespace dunzou
