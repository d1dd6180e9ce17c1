#pragma once

#include "solver/io/formats/map_file.h"
#include "solver/io/formats/misfit.h"

namespace dunzou {

struct Problem;
class Reading;
class TextSample;

/// How well a text fits a format, as far as its beginning shows.
enum class Fit {
    None,
    Likely,    ///< It has the format's shape. Another problem may still turn out to read it better.
    BySyntax,  ///< It opens as only a few formats do, so no judge's problem is tried.
    ByContent, ///< It says what it is.
};

/// A way of writing maps into a file. Every judge's problem is one.
class FileFormat {
public:
    virtual ~FileFormat() = default;

    /// As the command line spells it.
    [[nodiscard]] virtual QString id() const = 0;
    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual QString suffix() const = 0;
    [[nodiscard]] virtual const Problem* problem() const { return nullptr; }

    /// Whether its symbols have meanings only once they are given some, so that no map is begun in it.
    [[nodiscard]] virtual bool isForeign() const { return false; }

    [[nodiscard]] virtual Fit fitOf(const TextSample& /*sample*/) const { return Fit::None; }
    /// Adds the text's cases to the reading, or throws a Diagnostic.
    virtual void read(std::string_view text, Reading& reading) const = 0;

    /// What the format cannot hold.
    virtual void checkFit(const Level& /*map*/, int /*caseNumber*/, Misfits& /*misfits*/) const {}
    /// What its judge would not allow, as far as that takes no search. Requires no blocking misfit.
    virtual void checkLimits(const Level& /*map*/, int /*caseNumber*/, Misfits& /*misfits*/) const {}
    /// The rest of that.
    virtual void checkRoute(const Level& /*map*/, Misfits& /*misfits*/,
                            const std::stop_token& /*stop*/) const {}

    /// Writes LF line ends. Requires cases with no blocking misfit.
    virtual void write(const Cases& cases, const Layout& layout, std::string& out) const = 0;
};

/// What keeps the cases from being written in the format or from being legal for its judge. Long lists are
/// cut, but a severity that occurs is always among those listed.
[[nodiscard]] Misfits findMisfits(const Cases& cases, Format format, const std::stop_token& stop = {});
/// Whether they can be written in it, legal or not.
[[nodiscard]] bool canHold(Format format, const Cases& cases, const std::stop_token& stop = {});
[[nodiscard]] bool hasMisfit(const Misfits& misfits, Misfit::Severity atLeast);
/// "case 2: there is no start".
[[nodiscard]] QString describe(const Misfit& misfit);

/// Requires cases with no blocking misfit.
[[nodiscard]] std::string writeMaps(const Cases& cases, Format format, const Layout& layout = {});

} // namespace dunzou
