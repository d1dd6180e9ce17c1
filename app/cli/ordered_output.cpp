#include "app/cli/ordered_output.h"

#include "solver/rules/cancellation.h"

#include <system_error>

namespace dunzou::cli {

OrderedOutput::~OrderedOutput() {
    printer_.fail(std::make_exception_ptr(Cancelled()));
    stop_.request_stop();
}

void OrderedOutput::addHelper() {
    try {
        if (helpers_.size() + 1 < cores_)
            helpers_.emplace_back([this] { writeBatches(); });
    } catch (const std::system_error&) {
        cores_ = 0; // There is no room for another thread's stack, so fewer do the work.
    }
}

void OrderedOutput::add(const LevelPointer& map) {
    constexpr std::size_t cellsPerBatch = 40'000;
    constexpr std::size_t overheadPerCase = 400;
    if (growing_.cells >= cellsPerBatch) {
        Batch next{growing_.number + 1, growing_.firstIndex + static_cast<int>(growing_.cases.size())};
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::exchange(growing_, std::move(next)));
        changed_.notify_one();
        if (growing_.number > helpers_.size())
            addHelper();
    }
    growing_.cases.push_back(map);
    growing_.cells += map->size().area() + overheadPerCase;
}

void OrderedOutput::finish() {
    {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(growing_));
        hasAllCases_ = true;
        changed_.notify_all();
    }
    try {
        printer_.open();
    } catch (...) {
        printer_.fail(std::current_exception());
    }
    writeBatches();
    helpers_.clear();
    printer_.rethrowFailure();
}

std::optional<OrderedOutput::Batch> OrderedOutput::nextBatch() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop_.get_token(), [this] { return hasAllCases_ || !waiting_.empty(); });
    if (waiting_.empty())
        return std::nullopt;
    Batch batch = std::move(waiting_.front());
    waiting_.pop_front();
    return batch;
}

void OrderedOutput::writeBatches() {
    try {
        const std::stop_token stop = stop_.get_token();
        std::optional<Batch> batch;
        TextSink out([&](std::string_view text) { printer_.write(batch->number, text); }, 1 << 16);
        while ((batch = nextBatch())) {
            for (int index = batch->firstIndex; const LevelPointer& map : batch->cases)
                write_(*map, index++, out, stop);
            out.flush();
            printer_.finish(batch->number);
        }
    } catch (...) {
        printer_.fail(std::current_exception());
    }
}

void printInOrder(const Cases& cases, OrderedOutput::Write write) {
    OrderedOutput output(std::move(write));
    for (const LevelPointer& map : cases)
        output.add(map);
    output.finish();
}

} // namespace dunzou::cli
