#pragma once

#include "ui/solving/live_solver.h"

#include <set>

namespace dunzou::ui {

/// Every case's answer. Only those that are asked for are solved, off the GUI thread.
class Answers : public QObject {
    Q_OBJECT

public:
    struct Entry {
        LevelPointer level;
        std::optional<Answer> answer;
        std::int64_t steps = 0; ///< The route's length.
        bool failed = false;    ///< Solving threw. It is tried again once the case changes.
        /// From before the last edit, if that changed several cases. The level is kept only until it is
        /// solved.
        std::optional<Answer> earlierAnswer;
        LevelPointer earlierLevel;

        [[nodiscard]] bool isSolved() const { return answer && answer->status == Status::Solved; }
        [[nodiscard]] bool hasMoved() const { return answer && earlierAnswer && answer != earlierAnswer; }
    };

    Answers(const Document& document, const LiveSolver& solver);

    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] const Entry& operator[](int index) const { return entries_[index]; }
    void request(int index);

    /// Solves the entry's level. For any thread.
    static void fillIn(Entry& entry, const std::stop_token& stop);

signals:
    /// Once for however many have changed.
    void changed();

private:
    void followSplice(int first, int removed, int inserted);
    void followEdit(const std::map<int, LevelPointer>& before);
    void takeLiveAnswer();
    void solveWanted();
    void markFailed(int index);
    void giveUpOnNext();

    const Document& document_;
    const LiveSolver& solver_;
    std::vector<Entry> entries_;
    std::vector<int> compared_; ///< The entries that have something earlier.
    std::set<int> wanted_;
    QTimer batching_;
    QTimer announcing_;
    Worker worker_{[this](const QString&) { giveUpOnNext(); }};
};

} // namespace dunzou::ui
