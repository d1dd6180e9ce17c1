#pragma once

#include "solver/stress/source.h"

#include <QDir>
#include <QJsonObject>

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

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Compiled fromJson(const QJsonObject& json);
};

/// Builds it in the folder. Throws CannotRun and Cancelled.
[[nodiscard]] Compiled compile(const Source& source, const QDir& folder, const std::stop_token& stop);

/// Gives C or C++ that was built in the folder to its compiler again, with further arguments.
[[nodiscard]] ProcessResult compileAgain(const Source& source, const Compiled& compiled, const QDir& folder,
                                         const QStringList& arguments, const std::stop_token& stop);

/// Runs that compiler on other files.
[[nodiscard]] ProcessResult runNativeCompiler(const Compiled& compiled, QStringList arguments,
                                              const QDir& folder, const std::stop_token& stop);

/// Throws CannotRun.
void writeInto(const QDir& folder, const QString& name, const QByteArray& bytes);

} // namespace dunzou
