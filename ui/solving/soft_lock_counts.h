#pragma once

#include "ui/solving/checks.h"

namespace dunzou::ui {

/// How many soft-locks each level has. Only those that are asked about are checked, off the GUI thread.
class SoftLockCounts : public QObject {
    Q_OBJECT

public:
    /// The count of a level whose check met the memory bound, or failed.
    static constexpr std::int64_t incomplete = -1;

    [[nodiscard]] static std::int64_t countIn(const SoftLocks& locks) {
        return locks.areAll ? std::ssize(locks.found) : incomplete;
    }

    SoftLockCounts(const Document& document, const Checks& checks);

    /// Nothing until it is known.
    [[nodiscard]] std::optional<std::int64_t> of(const LevelPointer& level);

signals:
    void changed();

private:
    void checkNext();
    void finish(std::int64_t count);

    const Document& document_;
    std::map<std::weak_ptr<const Level>, std::int64_t, std::owner_less<>> counts_;
    std::vector<std::weak_ptr<const Level>> wanted_; ///< The first is being checked.
    Worker worker_{[this](const QString&) { finish(incomplete); }};
};

/// "2 soft-locks" or "Checks incomplete"; nothing for 0.
[[nodiscard]] QString softLockWarning(std::int64_t count);

} // namespace dunzou::ui
