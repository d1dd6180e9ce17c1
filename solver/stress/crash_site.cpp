#include "solver/stress/crash_site.h"

#include "solver/text/text.h"

#include <QRegularExpression>

namespace dunzou {
namespace {

/// What the tools print, and what it means. The first that matches counts.
struct Symptom {
    const char* pattern;
    QString (*sentence)();
    bool isPastTheEnd = false;
};

constexpr std::array symptoms{
    Symptom{"stack-overflow|StackOverflowError",
            [] { return Text::tr("The recursion goes too deep, or never ends."); }},
    Symptom{"RecursionError",
            [] { return Text::tr("The recursion goes deeper than Python allows, or never ends."); }},
    Symptom{R"(!this->empty\(\)|from (an )?empty|EmptyStackException)",
            [] { return Text::tr("An element is taken from an empty container."); }},
    Symptom{R"(__n < this->size\(\)|out_of_range|index out of range|IndexOutOfBounds|__pos <= size\(\))",
            [] { return Text::tr("An index lies outside its array."); }, true},
    Symptom{
        R"(buffer-underflow|buffer-overflow[\s\S]*?(\d bytes (to the left of|before)|underflows this variable))",
        [] { return Text::tr("Memory before the beginning of an array is used."); }},
    Symptom{"buffer-overflow", [] { return Text::tr("Memory past the end of an array is used."); }, true},
    Symptom{"use-after-",
            [] {
                return Text::tr(
                    "Memory is used after it was given back, as through a reference to a popped element.");
            }},
    Symptom{"signed integer overflow", [] { return Text::tr("A number grows too large for its type."); }},
    Symptom{"by zero|ZeroDivisionError|FPE on", [] { return Text::tr("A number is divided by zero."); }},
    Symptom{"end of a value-returning function",
            [] { return Text::tr("This function ends without returning a value."); }},
    Symptom{"shift exponent",
            [] { return Text::tr("A number is shifted by more bits than it has, or by a negative count."); }},
    Symptom{"null pointer|NullPointerException", [] { return Text::tr("A null pointer is used."); }},
    Symptom{"SEGV on", [] { return Text::tr("Memory is used that does not belong to the program."); }},
    Symptom{"EOFError|NoSuchElementException", [] { return Text::tr("More is read than there is."); }},
    Symptom{"Assertion|AssertionError", [] { return Text::tr("An assertion fails."); }},
};

/// A report, and the innermost line of the source that it names.
struct SanitizerReport {
    QString text;
    QString headline;
    int line = 0;
};

SanitizerReport reportIn(const QString& errors, const Build& build) {
    const QString file = QRegularExpression::escape(build.copyName());
    if (build.source().language == Language::Python) {
        const QString text = errors.mid(errors.lastIndexOf("Traceback (most recent call last)"));
        const QString headline = text.trimmed().section('\n', -1);
        const QRegularExpression frame(R"([\s\S]*[/\\])" + file + R"(", line (\d+))");
        return {headline, headline, frame.match(text).captured(1).toInt()};
    }
    static const QRegularExpression opening(
        R"(.*(?:runtime error: |ERROR: AddressSanitizer: |Exception in thread "[^"]*" |what\(\): +|(?=Assertion ))(.*))");
    const QRegularExpressionMatch match = opening.match(errors);
    if (!match.hasMatch())
        return {};
    const QString text = errors.mid(match.capturedStart());
    const QRegularExpression frame(R"((?:^|[\s/(]))" + file + R"(:(\d+))");
    return {text, match.captured(1), frame.match(text).captured(1).toInt()};
}

} // namespace

std::optional<CrashSite> crashSiteIn(const QString& errors, const Build& build) {
    static const QRegularExpression badIndex(
        R"([Ii]ndex (-?\d+) out of bounds for (?:length |type '[^[]*\[)(\d+))");
    const SanitizerReport report = reportIn(errors, build);
    if (report.line == 0)
        return std::nullopt;
    CrashSite site{{build.source().path, report.line, Text::visible(report.headline.left(200))}};
    if (const QRegularExpressionMatch match = badIndex.match(report.headline); match.hasMatch()) {
        site.index = match.captured(1).toLongLong();
        site.length = match.captured(2).toLongLong();
        site.isPastTheEnd = site.index >= 0;
        site.remark.text =
            Text::tr("Index %1 lies outside an array of %2.").arg(*site.index).arg(*site.length);
        return site;
    }
    for (const Symptom& symptom : symptoms) {
        if (report.text.contains(QRegularExpression(symptom.pattern))) {
            site.remark.text = symptom.sentence();
            site.isPastTheEnd = symptom.isPastTheEnd;
            break;
        }
    }
    return site;
}

} // namespace dunzou
