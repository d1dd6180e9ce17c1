#include "ui/document/history.h"

namespace dunzou::ui {

class History::Command : public QUndoCommand {
public:
    Command(const QString& name, std::shared_ptr<Step> wrapped, std::size_t bytesBefore, bool isDone)
        : QUndoCommand(name), step(std::move(wrapped)), bytesSoFar(bytesBefore + step->bytes()),
          isDone_(isDone) {}

    void undo() override {
        isDone_ = false;
        step->undo();
    }
    void redo() override {
        if (!std::exchange(isDone_, true))
            step->redo();
    }

    const std::shared_ptr<Step> step;
    const std::size_t bytesSoFar; ///< Of this step and all before it.

private:
    bool isDone_;
};

std::size_t History::bytesOfFirst(int steps) const {
    return steps == 0 ? 0 : static_cast<const Command*>(command(steps - 1))->bytesSoFar;
}

void History::add(const QString& name, std::shared_ptr<Step> step) {
    if (bytesOfFirst(index()) + step->bytes() > bound_)
        makeRoomFor(step->bytes());
    push(new Command(name, std::move(step), bytesOfFirst(index()), false));
}

void History::makeRoomFor(std::size_t bytes) {
    // A little more than is needed, so that not every later step pays for this.
    const std::size_t goal = bound_ - bound_ / 16;
    int oldest = 0;
    while (oldest < index() && bytesOfFirst(index()) - bytesOfFirst(oldest) + bytes > goal)
        ++oldest;

    // QUndoStack cannot drop its oldest commands, so it is filled again with the others, done already.
    std::vector<Command*> kept;
    for (int i = oldest; i < index(); ++i)
        kept.push_back(new Command(text(i), static_cast<const Command*>(command(i))->step,
                                   bytesOfFirst(i) - bytesOfFirst(oldest), true));
    const int clean = cleanIndex() - oldest;
    const QSignalBlocker quiet(this);
    clear();
    clean == 0 ? setClean() : resetClean();
    for (Command* each : kept) {
        push(each);
        if (index() == clean)
            setClean();
    }
}

} // namespace dunzou::ui
