#include "solver/problems/read_maps.h"

#include "solver/io/foreign/symbol_grid.h"
#include "solver/io/formats/decoding.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/io/tiled/tiled_format.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/refused_formats.h"
#include "solver/problems/rivals.h"
#include "solver/text/text.h"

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

/// Bytes of another encoding are skipped as a heading, but a refusal may show that they were part of the map.
void blameEncoding(std::string_view text, Place firstUnreadable, Diagnostic& error) {
    if (error.place.line == 0)
        return;
    const std::string_view rest = fromLine(text, error.place.line);
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (const std::size_t offset = line.find("\uFFFD"); offset != line.npos)
        error = notUtf8({error.place.line, placeOfOffset(line, offset).column});
    else
        error.message =
            Text::tr("%1 (line %2 is not UTF-8; if it is part of the map, save the file as UTF-8)")
                .arg(error.message, QString::number(firstUnreadable.line));
}

QString idsOf(std::span<const Format> formats) {
    QStringList ids;
    for (const Format format : formats)
        ids << format->id();
    return ids.join(", ");
}

/// Digits that are parted by commas or spaces, with no floor or wall among them, are more likely the numbers
/// of tiles than monsters.
bool isTableOfNumbers(const MapFile& file) {
    const auto isDigit = [](Symbol symbol) { return symbol >= '0' && symbol <= '9'; };
    return file.format == gridFormat() && file.isReshaped &&
           std::ranges::all_of(file.cases.front()->cells.values(), isDigit);
}

/// Readings of one decoded text.
class Attempts {
public:
    /// `decoded` has the notes that decoding made.
    Attempts(std::string_view text, MapFile decoded, const ReadOptions& options)
        : text_(text), decoded_(std::move(decoded)), options_(options) {}

    [[nodiscard]] ReadResult best() const {
        const auto [format, fit] =
            options_.format != nullptr ? Presumption{options_.format, Fit::ByContent} : presumeFormat(text_);
        const bool isSettled = fit > Fit::Likely;
        if (options_.isForeign && !isTiled(format)) {
            if (isSettled && format != gridFormat() && format != symbolsFormat())
                throw Diagnostic{
                    {}, Text::tr("in the format %1, symbols have their meanings already").arg(format->id())};
            return readAs(symbolsFormat(), text_, options_);
        }
        ReadResult result = readAs(format, text_, options_);
        if (isSettled)
            return result;
        result = bestFit(std::move(result));
        if (!result.error && isTableOfNumbers(result.file))
            return readAs(symbolsFormat(), text_, options_);
        if (result.error && result.file.format == format && result.file.cases.empty() &&
            looksLikeSymbolGrid(text_))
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

    /// How the text reads as each problem.
    struct Survey {
        std::vector<MapFile> strict;
        std::vector<MapFile> loose; ///< These break a promise, or are not in the problem's own shape.
        Format furthest = nullptr;  ///< Of those that refuse the text, the one that does so latest.
        int furthestLine = 0;
    };

    [[nodiscard]] Survey surveyBeside(Format presumed) const {
        Survey survey;
        for (const Problem* problem : allProblems()) {
            if (problem == presumed)
                continue;
            ReadResult tried = tryAs(problem);
            const bool isStrict = fitsStrictly(tried.file);
            if (!tried.error) {
                // Once lines are left out, a damaged file fits something if rules are bent too, or rows taken
                // for headers.
                if (!tried.file.textSkipped || (isStrict && presumed != gridFormat()))
                    (isStrict ? survey.strict : survey.loose).push_back(std::move(tried.file));
            } else if (tried.error->place.line > survey.furthestLine && isStrict) {
                survey.furthest = problem;
                survey.furthestLine = tried.error->place.line;
            }
        }
        // Whether a promised route is there takes a search, so it is asked only where it can break a tie.
        if (survey.strict.size() > 1) {
            const auto broken = std::ranges::stable_partition(survey.strict, [this](const MapFile& file) {
                return keepsPromisedRoutes(file, options_.stop);
            });
            if (broken.begin() != survey.strict.begin())
                survey.strict.erase(broken.begin(), broken.end());
        }
        return survey;
    }

    /// A strict fit beats a loose one. Between two of a kind the presumed format wins, and any other tie is
    /// asked.
    [[nodiscard]] ReadResult bestFit(ReadResult presumed) const {
        const Survey survey = surveyBeside(presumed.file.format);
        if (!presumed.error && (fitsStrictly(presumed.file) || survey.strict.empty()))
            return withRivalsNoted(std::move(presumed), survey, nullptr);

        // Whole cases in the presumed format show that the file is a damaged one of those.
        const bool mayBeLoose = presumed.file.cases.empty();
        const std::vector<MapFile>& fits = survey.strict.empty() && mayBeLoose ? survey.loose : survey.strict;
        if (fits.empty())
            return mayBeLoose ? nearestRefusal(std::move(presumed), survey) : std::move(presumed);
        if (fits.size() == 1)
            return withRivalsNoted(readAs(fits.front().format, text_, options_), survey,
                                   presumed.error ? nullptr : &presumed.file);

        std::vector<Format> tied(fits.size());
        std::ranges::transform(fits, tied.begin(), &MapFile::format);
        const QString message = Text::tr("several problems fit this file; choose one with --format: %1");
        return {.error = Diagnostic{{}, message.arg(idsOf(tied))}, .choices = tied};
    }

    /// The refusal of the problem that read furthest.
    [[nodiscard]] ReadResult nearestRefusal(ReadResult refused, const Survey& survey) const {
        // A fault that is put at a header was found after the case's rows had all been read.
        const std::string_view rest = fromLine(text_, refused.error->place.line);
        const std::string_view line = rest.substr(0, std::min<std::size_t>(rest.find('\n'), maxMapSide));
        const bool readAllRows = isLoneHeader(line);
        // Another problem that gets past such a line shows only that its sides or numbers come in another
        // order.
        const Problem* presumed = refused.file.format->problem();
        const bool isOwnRow = presumed != nullptr && !line.empty() && !isLoneNumber(line) &&
                              presumed->alphabet.clean.containsAll(line);
        if (readAllRows || isOwnRow || refused.error->message == tooManyCases() ||
            survey.furthestLine <= refused.error->place.line || refused.file.format == gridFormat())
            return refused;
        ReadResult nearest = readAs(survey.furthest, text_, options_);
        nearest.error->message =
            Text::tr("%1 (read as %2, which fits best)").arg(nearest.error->message, survey.furthest->id());
        return nearest;
    }

    /// A rival fits strictly, or would but for its size, or is the presumed format that was `displaced`.
    [[nodiscard]] ReadResult withRivalsNoted(ReadResult result, const Survey& survey,
                                             const MapFile* displaced) const {
        std::vector<const MapFile*> rivals;
        for (const std::vector<MapFile>* files : {&survey.strict, &survey.loose}) {
            for (const MapFile& file : *files) {
                if (file.format != result.file.format && !file.isReshaped && breaksOnlyRanges(file))
                    rivals.push_back(&file);
            }
        }
        if (displaced != nullptr)
            rivals.push_back(displaced);
        result.choices = {result.file.format};
        result.file.rivalNote = noteOnRivals(result.file, rivals, result.choices, options_.stop);
        if (result.file.rivalNote)
            result.file.notes.push_back(*result.file.rivalNote);
        else
            result.choices.clear();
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
    std::optional<Place> unreadable;
    try {
        refuseBinaryFormat(bytes);
        text.emplace(bytes, decoding);
        unreadable = result.file.unreadable;
        refuseAnnouncedFormat(text->view());
        result = Attempts(text->view(), result.file, options).best();
    } catch (const Diagnostic& error) {
        result.error = error;
    }
    if (result.error && unreadable)
        blameEncoding(text->view(), *unreadable, *result.error);
    if (result.error && text)
        excerptLine(text->view(), result);
    std::ranges::stable_sort(result.file.notes, {}, [](const Diagnostic& note) { return note.place.line; });
    if (result.file.repaired)
        result.file.layout = {.crlf = result.file.layout.crlf,
                              .shared = result.file.layout.shared,
                              .linkedFiles = result.file.layout.linkedFiles};
    return result;
}

} // namespace dunzou
