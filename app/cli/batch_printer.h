#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <string>

namespace dunzou::cli {

/// Prints numbered batches of text in order, once it has been opened. A batch that is early is held, or made
/// to wait when much is held already. Any thread may use it.
class BatchPrinter {
public:
    void write(std::size_t batch, std::string_view text);
    void finish(std::size_t batch);
    void open();

    /// Keeps the first failure. Every thread that then hands in text gets Cancelled.
    void fail(const std::exception_ptr& failure);
    /// Requires that no other thread is left.
    void rethrowFailure() const;

private:
    struct Held {
        std::string text;
        bool isFinished = false;
    };

    /// Requires the lock.
    void printWhatIsDue();

    std::mutex mutex_;
    std::condition_variable turnChanged_;
    bool isOpen_ = false;
    std::size_t turn_ = 0;
    std::map<std::size_t, Held> held_;
    std::size_t heldBytes_ = 0;
    std::exception_ptr failure_;
};

} // namespace dunzou::cli
