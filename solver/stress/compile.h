#pragma once

#include "solver/stress/source.h"

#include <QDir>

/// Runs the compilers. They get a copy of the source, in UTF-8 and under a plain name, so that neither its
/// encoding nor its path can trouble them.
namespace dunzou {

inline constexpr const char* executableName = "program.exe";
/// Java reads paths in the locale's encoding.
inline constexpr const char* unicodeLocale = "LC_ALL=C.UTF-8";

/// How a source was built.
struct Compiled {
    QString copyName;
    QStringList flags; ///< Those that old C or C++ needed.
    QStringList remedies;
    QString mainClass;
    QString log;

    /// Java that needed the sources beside it. Which of those it took is unknown, so it is built anew each
    /// time.
    bool usesOtherSources = false;

    [[nodiscard]] QByteArray toJson() const;
    /// Throws a Diagnostic.
    [[nodiscard]] static Compiled fromJson(const QByteArray& bytes);
};

/// The files that C or C++ includes, as its compiler finds them; nothing if the compiler cannot tell. Throws
/// CannotRun and Cancelled.
[[nodiscard]] std::optional<QStringList> headersOf(const Source& source, const std::stop_token& stop);

/// Builds it in the folder. Throws CannotRun and Cancelled.
[[nodiscard]] Compiled compile(const Source& source, const QDir& folder, const std::stop_token& stop);

/// Gives C or C++ that was built in the folder to its compiler again, with further arguments.
[[nodiscard]] ProcessResult compileAgain(const Source& source, const Compiled& compiled, const QDir& folder,
                                         const QStringList& arguments, const std::stop_token& stop);

/// Runs that compiler on other files.
[[nodiscard]] ProcessResult runNativeCompiler(const Compiled& compiled, QStringList arguments,
                                              const QDir& folder, const std::stop_token& stop);

/// Throws CannotRun if the run shows that Java's machine or Python could not start, which is no fault of the
/// source.
void requireRuntimeStarted(const QString& program, const ProcessResult& result);

/// Throws CannotRun.
void writeInto(const QDir& folder, const QString& name, const QByteArray& bytes);

} // namespace dunzou
