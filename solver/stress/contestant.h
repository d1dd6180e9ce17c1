#pragma once

#include "solver/stress/build.h"

namespace dunzou {

/// A program to be judged: a source, which is built, or a command, which runs as it is.
class Contestant {
public:
    /// The first word names a file or a program, and the rest are its arguments. A source that has its run
    /// bit and a `#!` line is a command. Throws CannotRun and Cancelled.
    explicit Contestant(QStringList words, const std::stop_token& stop = {});

    /// A source runs in an empty folder, as on a judge. Throws CannotRun and Cancelled.
    [[nodiscard]] ProcessResult run(std::string_view input, Limits limits, const std::stop_token& stop) const;
    /// What the sanitizers say of that input; empty if they say nothing or there are none.
    [[nodiscard]] QString runSanitized(std::string_view input, Limits limits, const std::stop_token& stop);

    /// How many basic blocks it runs on that input; nothing unless it is a source in C or C++ that ends well.
    [[nodiscard]] std::optional<std::int64_t> countSteps(std::string_view input, const Limits& limits,
                                                         const std::stop_token& stop);

    [[nodiscard]] const QString& name() const { return words_.first(); }
    /// Its program or source, whatever files its arguments name, and its headers.
    [[nodiscard]] QStringList files() const;
    /// Null for a command.
    [[nodiscard]] const Build* build() const { return build_ ? &*build_ : nullptr; }
    /// How many times the time of C a judge would allow for its language.
    [[nodiscard]] int slowness() const;

private:
    [[nodiscard]] ProcessResult runInEmptyFolder(Program program, std::string_view input,
                                                 const Limits& limits, const std::stop_token& stop) const;

    QStringList words_;
    std::optional<Build> build_;
};

} // namespace dunzou
