#pragma once

#include "solver/formats/map_file.h"
#include "solver/formats/misfit.h"
#include "solver/formats/text_sink.h"
#include "solver/search/solve.h"

namespace dunzou {

class Reading;

/// What an online judge adds to its input format.
struct Judge {
    int shortestSide;
    int longestSide;
    int mostCases;
    void (*checkLimits)(const Map& map, int caseNumber, Misfits& misfits);
    /// Does as little as the output needs; the path may be left empty.
    Solution (*solve)(const Map& map, const SearchOptions& options);
    void (*writeAnswer)(const Map& map, const Solution& solution, int caseNumber, TextSink& out);
};

struct FormatInfo {
    Format format;
    const char* id; ///< As the command line spells it.
    QString (*title)();
    const char* suffix;
    /// Adds the text's cases to the reading, or throws a Diagnostic.
    void (*read)(std::string_view text, Reading& reading);
    void (*checkFit)(const Map& map, int caseNumber, Misfits& misfits);
    /// Writes LF line ends. Requires cases with no blocking misfit.
    void (*write)(const Cases& cases, const Layout& layout, std::string& out);
    std::optional<Judge> judge;
};

// Each is defined in the file of its name, and listed in `allFormats`.
extern const FormatInfo hdu3442Format;
extern const FormatInfo hdu1026Format;
extern const FormatInfo gridFormat;
extern const FormatInfo movingAiFormat;
extern const FormatInfo dunzouFormat;

[[nodiscard]] std::span<const FormatInfo* const> allFormats();
[[nodiscard]] const FormatInfo& infoOf(Format format);
[[nodiscard]] std::optional<Format> formatNamed(const QString& id);

/// Reads maps in any format and encoding. Time and memory are linear in the input.
[[nodiscard]] ReadResult readMaps(std::string_view bytes, const ReadOptions& options = {});

/// What keeps the cases from being written in the format or from being legal for its judge. Long lists are
/// cut, but a severity that occurs is always among those listed.
[[nodiscard]] Misfits findMisfits(const Cases& cases, Format format, const std::stop_token& stop = {});
[[nodiscard]] bool hasMisfit(const Misfits& misfits, Misfit::Severity atLeast);
/// A judge whose format can hold the cases: `preferred` if it is one that can.
[[nodiscard]] std::optional<Format> judgeFor(const Cases& cases, Format preferred,
                                             const std::stop_token& stop = {});
/// "case 2: there is no start".
[[nodiscard]] QString describe(const Misfit& misfit);

/// Requires cases with no blocking misfit.
[[nodiscard]] std::string writeMaps(const Cases& cases, Format format, const Layout& layout = {});

/// The judge's output for all the cases. Requires a judge's format.
[[nodiscard]] std::string judgeOutput(const Cases& cases, Format format, const std::stop_token& stop = {});

} // namespace dunzou
