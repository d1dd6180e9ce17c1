#pragma once

#include "solver/stress/build_cache.h"
#include "solver/stress/compile.h"

#include <map>

namespace dunzou {

/// A source, built as a judge would. It is compiled again only when it, a header or the compiler changes.
class Build {
public:
    /// Throws CannotRun and Cancelled.
    Build(Source source, const std::stop_token& stop);

    [[nodiscard]] const Source& source() const { return source_; }
    /// The headers that it includes.
    [[nodiscard]] QStringList headers() const { return headers_.value_or(QStringList()); }
    [[nodiscard]] Program program(std::int64_t memoryLimit) const;
    enum class Instrument { Sanitizers, StepCounter };
    /// The program with that built in; see instrumenting.h. Nothing for Java and Python.
    [[nodiscard]] std::optional<Program> instrumented(Instrument instrument, const std::stop_token& stop);

    /// The name under which compilers, sanitizers and stack traces know the source.
    [[nodiscard]] const QString& copyName() const { return record_.copyName; }
    /// What old code needed in order to build; empty if nothing.
    [[nodiscard]] QString remedies() const;
    /// Those of the compiler's that are nearly always bugs.
    [[nodiscard]] std::vector<Remark> warnings() const;
    /// The lines that count, by their numbers: in C and C++ as the preprocessor leaves them.
    [[nodiscard]] QMap<int, QString> liveLines(const std::stop_token& stop) const;

private:
    Source source_;
    std::optional<QStringList> headers_; ///< Nothing if they are unknown, and then the build is not kept.
    QByteArray key_;
    CachedBuild files_;
    Compiled record_;
    Program machine_; ///< What runs Java or Python.
    std::map<Instrument, CachedBuild> instrumentedFiles_;
};

} // namespace dunzou
