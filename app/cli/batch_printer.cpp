#include "app/cli/batch_printer.h"

#include "solver/rules/cancellation.h"
#include "solver/text/console.h"

#include <utility>

namespace dunzou::cli {

void BatchPrinter::write(std::size_t batch, std::string_view text) {
    constexpr std::size_t mostHeldBytes = 16 << 20;
    std::unique_lock lock(mutex_);
    const auto isDue = [&] { return isOpen_ && batch == turn_; };
    turnChanged_.wait(lock, [&] { return isDue() || heldBytes_ < mostHeldBytes || failure_; });
    if (failure_)
        throw Cancelled();
    if (isDue()) {
        print(text);
    } else {
        held_[batch].text += text;
        heldBytes_ += text.size();
    }
}

void BatchPrinter::finish(std::size_t batch) {
    const std::scoped_lock lock(mutex_);
    held_[batch].isFinished = true;
    printWhatIsDue();
}

void BatchPrinter::open() {
    const std::scoped_lock lock(mutex_);
    isOpen_ = true;
    printWhatIsDue();
}

void BatchPrinter::printWhatIsDue() {
    if (failure_)
        throw Cancelled();
    for (; isOpen_; held_.erase(turn_++)) {
        const std::string text = std::exchange(held_[turn_].text, {});
        print(text);
        heldBytes_ -= text.size();
        if (!held_[turn_].isFinished)
            break;
    }
    turnChanged_.notify_all();
}

void BatchPrinter::fail(const std::exception_ptr& failure) {
    const std::scoped_lock lock(mutex_);
    if (!failure_)
        failure_ = failure;
    turnChanged_.notify_all();
}

void BatchPrinter::rethrowFailure() const {
    if (failure_)
        std::rethrow_exception(failure_);
}

} // namespace dunzou::cli
