#pragma once

#include "ui/tools/toolbox.h"

#include <QTimer>

#include <deque>

namespace dunzou::ui {

/// Holds back what the user did not just ask for, such as a finding or a reload, until no dialog, menu,
/// gesture or long task is under way. Those all take for granted that the document stays the one they began
/// on.
class IdleQueue : public QObject {
    Q_OBJECT

public:
    explicit IdleQueue(const Toolbox& tools);

    /// Runs the action now if nothing is under way, and otherwise in its turn.
    void run(std::function<void()> action);

    [[nodiscard]] bool isBusy() const;

    /// Counts as under way in every window while it lives. For a wait that shows no dialog.
    class Hold {
    public:
        Hold() { ++holds; }
        Hold(const Hold&) = delete;
        Hold& operator=(const Hold&) = delete;
        ~Hold() { --holds; }
    };

signals:
    /// An action has to wait.
    void deferred();

private:
    void drain();

    static inline int holds = 0;
    const Toolbox& tools_;
    std::deque<std::function<void()>> waiting_;
    QTimer retry_;
};

} // namespace dunzou::ui
