#pragma once

#include "solver/stress/process.h"

#include <optional>

namespace dunzou {

/// A program cannot be built or started, so there is nothing to judge.
struct CannotRun {
    QString reason;
    QString log;
};

enum class Language { C, Cpp, Java, Python };

/// By the file's suffix.
[[nodiscard]] std::optional<Language> languageOf(const QString& path);

/// One version of a source file.
struct Source {
    /// Throws CannotRun.
    Source(const QString& file, Language sourceLanguage);

    QString path; ///< As the user gave it.
    Language language;
    QString text;

    [[nodiscard]] QString folder() const;
};

/// Something to say about a line of a source.
struct Remark {
    QString file;
    int line = 0;
    QString text;

    /// "a.cpp:7: text".
    [[nodiscard]] QString located() const;
};

} // namespace dunzou
