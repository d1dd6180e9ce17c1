#include "ui/tools/idle_queue.h"

#include <QApplication>

namespace dunzou::ui {

using namespace std::chrono_literals;

IdleQueue::IdleQueue(const Toolbox& tools) : tools_(tools) {
    // Qt has no signal for the last dialog or menu closing.
    retry_.setSingleShot(true);
    retry_.setInterval(50ms);
    connect(&retry_, &QTimer::timeout, this, &IdleQueue::drain);
}

void IdleQueue::run(std::function<void()> action) {
    waiting_.push_back(std::move(action));
    drain();
    if (!waiting_.empty())
        emit deferred();
}

bool IdleQueue::isBusy() const {
    return holds > 0 || tools_.holdsDraft() || QApplication::activeModalWidget() != nullptr ||
           QApplication::activePopupWidget() != nullptr;
}

void IdleQueue::drain() {
    while (!waiting_.empty() && !isBusy()) {
        const std::function<void()> action = std::move(waiting_.front());
        waiting_.pop_front();
        action();
    }
    if (!waiting_.empty())
        retry_.start();
}

} // namespace dunzou::ui
