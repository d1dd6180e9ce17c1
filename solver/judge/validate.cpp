#include "solver/judge/validate.h"

#include "solver/io/formats/decoding.h"
#include "solver/problems/problem.h"
#include "solver/problems/read_maps.h"
#include "solver/search/general_search.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

QString describeDifference(std::string_view found, char expected, bool atLineStart) {
    if (found.empty() && atLineStart)
        return Text::tr("the file ends early");
    if (found.empty())
        return Text::tr("the last line has no line end");
    if (found.starts_with("\xEF\xBB\xBF") || found.starts_with("\xFF\xFE") || found.starts_with("\xFE\xFF"))
        return Text::tr("a byte order mark is not allowed");
    if (found.front() == '\r')
        return Text::tr("lines must end in LF alone");
    if (found.front() == '\n' && atLineStart)
        return Text::tr("a blank line is not allowed here");
    if (found.front() == ' ' || found.front() == '\t')
        return Text::tr("only a single space between numbers or cells is allowed");
    if (found.front() == '0' && expected >= '1' && expected <= '9')
        return Text::tr("a leading zero is not allowed");
    if (expected == '\0')
        return Text::tr("more text after the last case");
    return Text::tr("expected %1, found %2")
        .arg(expected == '\n' ? Text::tr("a line end") : quotedCharacter(expected),
             quotedCharacter(takeCharacter(found)));
}

/// Valid input is just what we would write for the same maps, but for blank lines that the judge leaves open.
class Comparison {
public:
    explicit Comparison(std::string_view bytes) : bytes_(bytes) {}

    /// Throws a Diagnostic at the first fault.
    void compareWith(const Cases& cases, const Problem& problem) {
        const std::string gap(problem.gap.value_or(0), '\n');
        if (problem.count == Problem::Count::Announced)
            expect(std::to_string(cases.size()) + '\n');
        for (int index = 0; index < std::ssize(cases); ++index) {
            if (!problem.gap)
                offset_ = std::min(bytes_.find_first_not_of('\n', offset_), bytes_.size());
            expect(index > 0 ? gap : "");
            Misfits misfits;
            problem.checkLimits(*cases[index], index + 1, misfits);
            problem.checkRoute(*cases[index], misfits, {});
            if (!misfits.empty()) {
                if (misfits.front().isUnsettled)
                    throw MemoryBoundReached();
                misfits.front().caseIndex = index;
                throw Diagnostic{placeOfOffset(bytes_, offset_), describe(misfits.front())};
            }
            std::string clean;
            problem.writeCase(*cases[index], clean);
            expect(clean);
        }
        if (problem.count == Problem::Count::UntilZeros)
            expect((bytes_.substr(offset_).starts_with(gap) ? gap : "") + problem.closingZeros());
        if (offset_ < bytes_.size())
            failExpecting('\0');
        if (const std::int64_t least = problem.ranges.at("cases").least; std::ssize(cases) < least)
            throw Diagnostic{{1, 1}, Text::tr("the judge wants at least %1").arg(Text::cases(least))};
    }

private:
    void expect(std::string_view clean) {
        const auto differing = std::ranges::mismatch(clean, bytes_.substr(offset_)).in1;
        offset_ += differing - clean.begin();
        if (differing != clean.end())
            failExpecting(*differing);
    }

    [[noreturn]] void failExpecting(char wanted) const {
        const bool atLineStart = offset_ == 0 || bytes_[offset_ - 1] == '\n';
        throw Diagnostic{placeOfOffset(bytes_, offset_),
                         describeDifference(bytes_.substr(offset_), wanted, atLineStart)};
    }

    std::string_view bytes_;
    std::size_t offset_ = 0;
};

} // namespace

std::optional<Diagnostic> validateInput(std::string_view bytes, Format format) {
    return validateInput(bytes, readMaps(bytes, {.format = format}));
}

std::optional<Diagnostic> validateInput(std::string_view bytes, const ReadResult& result) {
    if (result.error)
        return result.error;
    const Problem* problem = result.file.format->problem();
    if (problem == nullptr)
        return Diagnostic{{1, 1}, Text::tr("this is not the input of any judge's problem")};
    try {
        Comparison(bytes).compareWith(result.file.cases, *problem);
        return std::nullopt;
    } catch (const Diagnostic& fault) {
        return fault;
    }
}

} // namespace dunzou
