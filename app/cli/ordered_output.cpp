#include "app/cli/ordered_output.h"

#include "app/cli/command.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>

namespace dunzou::cli {
namespace {

/// Prints numbered batches in order. A batch that is early is held, or made to wait when much is held
/// already.
class BatchPrinter {
public:
    void write(std::size_t batch, std::string_view text) {
        constexpr std::size_t mostHeldBytes = 16 << 20;
        std::unique_lock lock(mutex_);
        turnChanged_.wait(lock, [&] { return batch == turn_ || heldBytes_ < mostHeldBytes || failure_; });
        if (failure_)
            throw Cancelled();
        if (batch == turn_) {
            print(text);
        } else {
            held_[batch].text += text;
            heldBytes_ += text.size();
        }
    }

    void finish(std::size_t batch) {
        const std::scoped_lock lock(mutex_);
        if (failure_)
            throw Cancelled();
        held_[batch].finished = true;
        while (held_[turn_].finished) {
            held_.erase(turn_++);
            const std::string text = std::exchange(held_[turn_].text, {});
            print(text);
            heldBytes_ -= text.size();
        }
        turnChanged_.notify_all();
    }

    /// Keeps the first failure. Every thread that then hands in text gets Cancelled.
    void fail(const std::exception_ptr& failure) {
        const std::scoped_lock lock(mutex_);
        if (!failure_)
            failure_ = failure;
        turnChanged_.notify_all();
    }

    /// Requires that no other thread is left.
    void rethrowFailure() const {
        if (failure_)
            std::rethrow_exception(failure_);
    }

private:
    struct Held {
        std::string text;
        bool finished = false;
    };

    std::mutex mutex_;
    std::condition_variable turnChanged_;
    std::size_t turn_ = 0;
    std::map<std::size_t, Held> held_;
    std::size_t heldBytes_ = 0;
    std::exception_ptr failure_;
};

/// Where each batch begins, and then where the last ends. A batch is enough work to be worth handing out.
std::vector<int> batchBounds(const Cases& cases) {
    constexpr std::size_t cellsPerBatch = 100'000;
    constexpr std::size_t overheadPerCase = 200;
    std::vector<int> bounds{0};
    std::size_t cells = 0;
    for (int end = 1; end <= std::ssize(cases); ++end) {
        cells += cases[end - 1]->size().area() + overheadPerCase;
        if (cells >= cellsPerBatch || end == std::ssize(cases)) {
            bounds.push_back(end);
            cells = 0;
        }
    }
    return bounds;
}

} // namespace

void printInOrder(const Cases& cases, const std::function<void(int, TextSink&)>& write) {
    const std::vector<int> bounds = batchBounds(cases);
    const std::size_t batchCount = bounds.size() - 1;
    BatchPrinter printer;
    std::atomic<std::size_t> nextBatch = 0;
    const auto work = [&] {
        try {
            std::size_t batch = 0;
            TextSink out([&](std::string_view text) { printer.write(batch, text); }, 1 << 16);
            while ((batch = nextBatch++) < batchCount) {
                for (int index = bounds[batch]; index < bounds[batch + 1]; ++index)
                    write(index, out);
                out.flush();
                printer.finish(batch);
            }
        } catch (...) {
            printer.fail(std::current_exception());
        }
    };

    const std::size_t threadCount = std::min<std::size_t>(std::thread::hardware_concurrency(), batchCount);
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < threadCount) {
        try {
            helpers.emplace_back(work);
        } catch (const std::system_error&) {
            break; // There is no room for another thread's stack, so fewer do the work.
        }
    }
    work();
    helpers.clear();
    printer.rethrowFailure();
}

} // namespace dunzou::cli
