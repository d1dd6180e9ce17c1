#include "solver/formats/judge_cases.h"

#include "solver/formats/detection.h"
#include "solver/formats/line_shapes.h"
#include "solver/formats/text.h"
#include "solver/model/transform.h"

namespace dunzou {
namespace {

class JudgeReader {
public:
    JudgeReader(std::string_view text, const Alphabet& alphabet, Reading& reading)
        : scanner_(text, reading, meaningOfHash(text)), alphabet_(alphabet), reading_(reading) {}

    void read(CaseCount count) {
        if (!scanner_.moreData())
            return;
        const Place countPlace = scanner_.place();
        const auto announced = readCount(count);
        readCases();
        if (announced && *announced != casesSeen_) {
            throw Diagnostic{
                countPlace,
                Text::tr("%1 announced, %2 present").arg(Text::cases(*announced)).arg(casesSeen_)};
        }
        reading_.file().layout.blankLinesAtEnd = scanner_.takeBlankLines();
    }

private:
    std::optional<std::int64_t> readCount(CaseCount count) {
        const std::string_view line = scanner_.rest();
        const bool expected = count == CaseCount::Announced;
        // Three numbers in a row begin with a count only where no row can be a number.
        if (!isLoneNumber(line) &&
            !(expected && leadingNumber(line) && startsWithHeader(afterFirstField(line)))) {
            if (expected)
                scanner_.note(Repair::NoCount);
            return std::nullopt;
        }
        if (!expected)
            scanner_.note(Repair::StrayCount);
        if (*leadingNumber(line) > maxCases)
            throw Diagnostic{scanner_.place(), Text::tooManyCases()};
        if (scanner_.takeBlankLines() > 0)
            scanner_.note(Repair::BlankLines);
        const auto announced = leadingNumber(line);
        scanner_.skipField();
        return announced;
    }

    void readCases() {
        constexpr int mostErrorsToPass = 1000;
        std::optional<Diagnostic> firstError;
        for (int errors = 0; errors < mostErrorsToPass && scanner_.moreData();) {
            try {
                readCase();
            } catch (const Diagnostic& error) {
                if (!reading_.options().salvage)
                    throw;
                firstError = firstError.value_or(error);
                ++errors;
                while (scanner_.more() && !(scanner_.atLineStart() && isLoneHeader(scanner_.rest())))
                    scanner_.skipLine();
            }
        }
        if (firstError)
            throw Diagnostic(*firstError);
    }

    void readCase() {
        const Place header = scanner_.place();
        if (!startsWithHeader(scanner_.rest()))
            throw Diagnostic{header, strayRowMessage()};
        const int blankLines = scanner_.takeBlankLines();
        ++casesSeen_;
        const int rows = readSide();
        const int columns = readSide();
        reading_.requireRoomForCase(header);

        Map map = readAnnouncedRows(scanner_, alphabet_, {rows, columns}, header, casesSeen_);
        if (alphabet_.hasEnds) {
            requireBothEnds(map, casesSeen_, header);
        } else {
            putEndsInCorners(map);
        }
        reading_.addCase(std::move(map), header);
        reading_.file().layout.blankLinesBefore.push_back(blankLines);
    }

    int readSide() {
        const Place place = scanner_.place();
        const std::int64_t side = *leadingNumber(scanner_.rest());
        scanner_.skipField();
        requireValidSide(side, place);
        return static_cast<int>(side);
    }

    [[nodiscard]] QString strayRowMessage() const {
        if (casesSeen_ == 0)
            return Text::tr("a row outside any case: the header with its rows and columns is missing");
        return Text::tr("a row outside any case: case %1 has a row too many, or the next header is missing")
            .arg(casesSeen_);
    }

    Scanner scanner_;
    const Alphabet& alphabet_;
    Reading& reading_;
    int casesSeen_ = 0;
};

} // namespace

void readJudgeCases(std::string_view text, const Alphabet& alphabet, CaseCount count, Reading& reading) {
    JudgeReader(text, alphabet, reading).read(count);
}

void writeJudgeCases(const Cases& cases, const Alphabet& alphabet, CaseCount count, const Layout& layout,
                     std::string& out) {
    if (count == CaseCount::Announced)
        out += std::to_string(cases.size()) + '\n';
    const std::vector<int>& gaps = layout.blankLinesBefore;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Map& map = *cases[i];
        out.append(gaps.empty() ? 0 : gaps[std::min(i, gaps.size() - 1)], '\n');
        out += std::to_string(map.cells.rows()) + ' ' + std::to_string(map.cells.columns()) + '\n';
        writeRows(map, alphabet, out);
    }
    out.append(layout.blankLinesAtEnd, '\n');
}

void requireBothEnds(const Map& map, int caseNumber, Place place) {
    if (!map.start)
        throw Diagnostic{place, Text::tr("case %1 has no start ($)").arg(caseNumber)};
    if (!map.goal)
        throw Diagnostic{place, Text::tr("case %1 has no goal (!)").arg(caseNumber)};
}

} // namespace dunzou
