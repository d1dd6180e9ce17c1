#include "solver/files/read_maps.h"

#include "solver/files/detection.h"
#include "solver/files/foreign_formats.h"
#include "solver/foreign/symbol_grid.h"
#include "solver/formats/decoding.h"
#include "solver/formats/line_shapes.h"
#include "solver/problems/catalogue.h"
#include "solver/text/text.h"
#include "solver/tiled/tiled_format.h"

#include <algorithm>

namespace dunzou {
namespace {

std::string_view fromLine(std::string_view text, int number) {
    for (int line = 1; line < number && !text.empty(); ++line)
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return text;
}

void excerptLine(std::string_view text, ReadResult& result) {
    constexpr int margin = 60;
    const Place place = result.error->place;
    if (place.line == 0)
        return;
    text = fromLine(text, place.line);
    // A line can be the whole file, so most of the way along it goes a block at a time.
    constexpr int block = 4096;
    int column = 1;
    for (; column + block + margin < place.column && std::ssize(text) > block; text.remove_prefix(block))
        column += placeOfOffset(text, block).column - 1;
    while (!text.empty() && (text.front() & 0xC0) == 0x80)
        text.remove_prefix(1);
    for (; column < place.column + margin && !text.empty() && text.front() != '\n'; ++column) {
        const char32_t character = takeCharacter(text);
        if (column + margin < place.column)
            continue;
        result.excerpt += QChar::isPrint(character) ? QString::fromUcs4(&character, 1) : QString(" ");
        if (column < place.column)
            result.excerptColumn = static_cast<int>(result.excerpt.size());
    }
}

QString idsOf(std::span<const Format> formats) {
    QStringList ids;
    for (const Format format : formats)
        ids << format->id();
    return ids.join(", ");
}

/// Readings of one decoded text.
class Attempts {
public:
    /// `decoded` has the notes that decoding made.
    Attempts(std::string_view text, MapFile decoded, const ReadOptions& options)
        : text_(text), decoded_(std::move(decoded)), options_(options) {}

    [[nodiscard]] ReadResult best() const {
        const Format format = options_.format != nullptr ? options_.format : presumedFormat(text_);
        const bool isSettled = options_.format != nullptr || format == dunzouFormat() ||
                               format == movingAiFormat() || isTiled(format);
        if (options_.isForeign && !isTiled(format)) {
            if (isSettled && format != gridFormat() && format != symbolsFormat())
                throw Diagnostic{
                    {}, Text::tr("in the format %1, symbols have their meanings already").arg(format->id())};
            return readAs(symbolsFormat(), text_, options_);
        }
        ReadResult result = readAs(format, text_, options_);
        const MapFile& file = result.file;
        if (isSettled || (!result.error && !file.isStrained && !file.doubt))
            return result;
        if (!result.error)
            return withRivalsNoted(std::move(result));
        result = asAnotherProblem(std::move(result));
        if (result.error && file.format == format && file.cases.empty() && looksLikeSymbolGrid(text_))
            return readAs(symbolsFormat(), text_, options_);
        return result;
    }

private:
    [[nodiscard]] ReadResult readAs(Format format, std::string_view text, const ReadOptions& options) const {
        ReadResult result{decoded_};
        result.file.format = format;
        Reading reading(options, result.file);
        try {
            format->read(text, reading);
            if (result.file.cases.empty())
                throw Diagnostic{{1, 1}, Text::tr("no map in the file")};
        } catch (const Diagnostic& error) {
            result.error = error;
        }
        return result;
    }

    /// A huge text is tried whole only if its beginning reads well, since each try could take seconds.
    [[nodiscard]] ReadResult tryAs(Format format) const {
        constexpr std::size_t sampleBytes = 1 << 15;
        const ReadOptions quietly{.format = format, .stop = options_.stop};
        if (text_.size() > sampleBytes) {
            const std::string_view sample = text_.substr(0, text_.rfind('\n', sampleBytes) + 1);
            ReadResult begun = readAs(format, sample, quietly);
            // Cutting a file spoils its last case and its count, but nothing else.
            if (begun.error && begun.file.cases.empty() &&
                begun.error->place.line <= std::max<std::ptrdiff_t>(std::ranges::count(sample, '\n'), 1))
                return begun;
        }
        return readAs(format, text_, quietly);
    }

    struct Survey {
        std::vector<Format> clean;
        std::vector<Format> strained;
        Format furthest = nullptr; ///< Of those that refuse the text, the one that does so latest.
        int furthestLine = 0;
    };

    /// Leaves out the problems whose limits allow no row of `rowLength` cells.
    [[nodiscard]] Survey surveyBeside(Format presumed, int rowLength = 0) const {
        Survey survey;
        for (const Problem* problem : allProblems()) {
            if (problem == presumed || problem->ranges.at("columns").most < rowLength)
                continue;
            const ReadResult tried = tryAs(problem);
            if (!tried.error) {
                // Once lines are left out, a damaged file fits something if rules are bent too, or rows taken
                // for headers.
                if (!tried.file.textSkipped || (!tried.file.isStrained && presumed != gridFormat()))
                    (tried.file.isStrained ? survey.strained : survey.clean).push_back(problem);
            } else if (tried.error->place.line > survey.furthestLine && !tried.file.isStrained) {
                survey.furthest = problem;
                survey.furthestLine = tried.error->place.line;
            }
        }
        return survey;
    }

    [[nodiscard]] ReadResult asAnotherProblem(ReadResult refused) const {
        const Survey survey = surveyBeside(refused.file.format);
        // Whole cases in the presumed format show that the file is a damaged one of those.
        const bool mayStrain = refused.file.cases.empty();
        const std::vector<Format>& fits = survey.clean.empty() && mayStrain ? survey.strained : survey.clean;
        if (fits.size() == 1)
            return readAs(fits.front(), text_, options_);
        if (!fits.empty()) {
            const QString message = Text::tr("several problems fit this file; choose one with --format: %1");
            return {.error = Diagnostic{{}, message.arg(idsOf(fits))}, .choices = fits};
        }
        // A fault that is put at a header was found after the case's rows had all been read.
        const std::string_view rest = fromLine(text_, refused.error->place.line);
        const bool readAllRows =
            isLoneHeader(rest.substr(0, std::min<std::size_t>(rest.find('\n'), maxMapSide)));
        if (!mayStrain || readAllRows || survey.furthestLine <= refused.error->place.line ||
            refused.file.format == gridFormat())
            return refused;
        ReadResult nearest = readAs(survey.furthest, text_, options_);
        nearest.error->message =
            Text::tr("%1 (read as %2, which fits best)").arg(nearest.error->message, survey.furthest->id());
        return nearest;
    }

    [[nodiscard]] ReadResult withRivalsNoted(ReadResult result) const {
        const std::vector<Format> rivals =
            surveyBeside(result.file.format, result.file.cases.front()->cells.columns()).clean;
        if (!rivals.empty()) {
            result.file.notes.push_back({{1, 1},
                                         Text::tr("this was read as %1, but also fits %2; --format chooses")
                                             .arg(result.file.format->id(), idsOf(rivals))});
            result.choices = rivals;
            result.choices.insert(result.choices.begin(), result.file.format);
        }
        return result;
    }

    std::string_view text_;
    MapFile decoded_;
    const ReadOptions& options_;
};

} // namespace

ReadResult readMaps(std::string_view bytes, const ReadOptions& options) {
    ReadResult result;
    Reading decoding(options, result.file);
    std::optional<DecodedText> text;
    try {
        refuseBinaryFormat(bytes);
        text.emplace(bytes, decoding);
        refuseAnnouncedFormat(text->view());
        result = Attempts(text->view(), result.file, options).best();
    } catch (const Diagnostic& error) {
        result.error = error;
    }
    if (result.error && text)
        excerptLine(text->view(), result);
    std::ranges::stable_sort(result.file.notes, {}, [](const Diagnostic& note) { return note.place.line; });
    if (result.file.repaired)
        result.file.layout = {.crlf = result.file.layout.crlf,
                              .shared = result.file.layout.shared,
                              .import = result.file.layout.import};
    return result;
}

} // namespace dunzou
