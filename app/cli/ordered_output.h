#pragma once

#include "app/cli/batch_printer.h"
#include "solver/io/formats/map_file.h"
#include "solver/text/text_sink.h"

#include <deque>
#include <thread>

namespace dunzou::cli {

/// Writes a text for each case, on all cores, and prints the texts in the cases' order. The work begins while
/// cases are still being added. Nothing is printed before `finish`, since an error further on in a file must
/// leave the output empty.
class OrderedOutput {
public:
    using Write =
        std::function<void(const Level& map, int index, TextSink& out, const std::stop_token& stop)>;

    explicit OrderedOutput(Write write) : write_(std::move(write)) {}
    OrderedOutput(const OrderedOutput&) = delete;
    OrderedOutput& operator=(const OrderedOutput&) = delete;
    /// Cancels whatever was not finished.
    ~OrderedOutput();

    /// Starts a thread, if a core is left. `add` does so as the work grows, but a new thread may take
    /// milliseconds to get a core, which is as long as a judge's file takes to read.
    void addHelper();
    void add(const LevelPointer& map);
    /// If a call of `write` throws, nothing more is printed, and the exception is thrown again once all
    /// threads have ended.
    void finish();

private:
    /// Enough work to be worth handing out.
    struct Batch {
        std::size_t number = 0;
        int firstIndex = 0;
        Cases cases;
        std::size_t cells = 0;
    };

    /// Nothing once there are to be no more.
    [[nodiscard]] std::optional<Batch> nextBatch();
    void writeBatches();

    Write write_;
    BatchPrinter printer_;
    Batch growing_;
    std::stop_source stop_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Batch> waiting_;
    bool hasAllCases_ = false;
    std::size_t cores_ = std::thread::hardware_concurrency();
    std::vector<std::jthread> helpers_; ///< Its destructor waits for them, so it comes last.
};

void printInOrder(const Cases& cases, OrderedOutput::Write write);

} // namespace dunzou::cli
