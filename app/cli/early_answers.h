#pragma once

#include "solver/problems/problem.h"

#include <condition_variable>
#include <future>

namespace dunzou::cli {

/// Answers a problem's first cases on another thread while the rest of the file is being read. The text is
/// held back, since an error further on must leave the output empty.
class EarlyAnswers {
public:
    struct Output {
        std::string text;
        bool isComplete = true;
    };

    explicit EarlyAnswers(const Problem& problem) : problem_(problem) {}
    EarlyAnswers(const EarlyAnswers&) = delete;
    EarlyAnswers& operator=(const EarlyAnswers&) = delete;
    ~EarlyAnswers();

    /// Is to be given every case, in order.
    void offer(const LevelPointer& map);
    /// Begins no further case, and gives the number of those that were begun.
    int close();
    /// Waits for the answers to those cases, of which there must be one. Throws whatever answering threw.
    [[nodiscard]] Output take() { return output_.get(); }

private:
    /// Null once there are to be no more.
    [[nodiscard]] LevelPointer nextCase();
    [[nodiscard]] Output answerCases();

    const Problem& problem_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Cases offered_;
    int begun_ = 0;
    bool isClosed_ = false;
    std::stop_source stop_;
    std::future<Output> output_; ///< Its destructor waits for the thread, so it comes last.
};

} // namespace dunzou::cli
