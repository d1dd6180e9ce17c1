#pragma once

#include "solver/stress/process.h"

#include <memory>
#include <optional>

class QProcess;

namespace dunzou {

/// What each system does in its own way: it holds a process and all that it starts together, measures them,
/// and ends them. No other child may end while it lives.
class Supervisor {
public:
    struct Crash {
        QString detail;
        bool touchedBadMemory = false;
    };

    /// Prepares a process that has yet to start, and must outlive it.
    [[nodiscard]] static std::unique_ptr<Supervisor> of(QProcess& process, const Limits& limits);

    Supervisor() = default;
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;
    virtual ~Supervisor() = default;

    /// For when the process has started.
    virtual void adopt() = 0;
    /// Brings the usage up to date, all but the wall time. Cheap to call often.
    virtual void measure(Usage& usage) = 0;
    /// Kills whatever is left, waits for the process, and measures for the last time.
    virtual void end(Usage& usage) = 0;
    /// How the system ended the process, if it did.
    [[nodiscard]] virtual std::optional<Crash> crash() const = 0;
};

} // namespace dunzou
