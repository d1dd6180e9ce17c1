#pragma once

#include "solver/stress/source.h"

namespace dunzou {

/// C or C++ that was written for the compilers of old judges, and what it takes to build it today. Every line
/// keeps its number.
class OldCode {
public:
    /// Mends at once what would compile and then misbehave, such as `%I64d`.
    OldCode(QString text, Language language);

    /// Mends what a compiler's log complains of. False if it knows no further remedy.
    bool mend(const QString& log);

    [[nodiscard]] const QString& text() const { return text_; }
    /// To be included before the text.
    [[nodiscard]] const QString& prelude() const { return prelude_; }
    /// What was needed, each in the form that `describeRemedy` takes.
    [[nodiscard]] const QStringList& remedies() const { return remedies_; }

private:
    void replace(const QString& remedy, const QString& pattern, const QString& replacement);
    void prepend(const QString& remedy, const QString& code);
    void addMissingHeaders(const QString& log);
    void renameClashes(const QString& log);

    QString text_;
    Language language_;
    QString prelude_;
    QStringList remedies_;
};

/// A remedy is kept with its build as "kind:subject", so that it can be told in any language.
[[nodiscard]] QString describeRemedy(const QString& remedy);

} // namespace dunzou
