#include "app/cli/early_answers.h"

#include "solver/problems/answers.h"

namespace dunzou::cli {

EarlyAnswers::~EarlyAnswers() {
    close();
    stop_.request_stop();
}

void EarlyAnswers::offer(const LevelPointer& map) {
    constexpr std::size_t casesWorthAThread = 16;
    // The route of a larger map could be too long to hold.
    constexpr std::size_t largestArea = 256 * 256;
    const std::scoped_lock lock(mutex_);
    isClosed_ = isClosed_ || map->size().area() > largestArea;
    if (isClosed_)
        return;
    offered_.push_back(map);
    if (offered_.size() == casesWorthAThread)
        output_ = std::async(&EarlyAnswers::answerCases, this);
    changed_.notify_one();
}

int EarlyAnswers::close() {
    const std::scoped_lock lock(mutex_);
    isClosed_ = true;
    changed_.notify_one();
    return begun_;
}

LevelPointer EarlyAnswers::nextCase() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return isClosed_ || begun_ < std::ssize(offered_); });
    return isClosed_ ? nullptr : std::move(offered_[begun_++]);
}

EarlyAnswers::Output EarlyAnswers::answerCases() {
    constexpr std::size_t mostHeldBytes = 8 << 20;
    Output output;
    TextSink out([&](std::string_view block) { output.text += block; });
    for (int number = 1; output.text.size() < mostHeldBytes; ++number) {
        const LevelPointer map = nextCase();
        if (!map)
            break;
        if (!answerCase(problem_, *map, number, out, stop_.get_token()))
            output.isComplete = false;
    }
    out.flush();
    return output;
}

} // namespace dunzou::cli
