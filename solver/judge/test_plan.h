#pragma once

#include "solver/judge/generate.h"

#include <functional>

namespace dunzou {

/// Some cases of one kind, which may fill several files.
struct Batch {
    QString title;
    Cases cases;
    std::optional<Extreme> extreme;
};

/// Every kind of case that a problem has, with the most telling first. A pack is one such plan, and a
/// stress test goes through one after another. The cases are made only when their turn comes.
class TestPlan {
public:
    /// A pack has to keep to the few dozen files that judges allow, so it has fewer random small maps.
    enum class Purpose { Stress, Pack };

    /// Refers to the problem and to `random`.
    TestPlan(const Problem& problem, Purpose purpose, Random& random, std::stop_token stop);
    TestPlan(const TestPlan&) = delete;

    [[nodiscard]] bool isDone() const { return next_ == steps_.size(); }
    [[nodiscard]] double shareDone() const {
        return static_cast<double>(next_) / static_cast<double>(steps_.size());
    }
    /// The batch has no cases if none of its kind is legal, or if earlier batches have covered it. Requires
    /// a plan that is not done, and throws Cancelled.
    [[nodiscard]] Batch next();

private:
    void add(const QString& title, const Recipe& recipe, int times = 1);
    void addExtreme(Extreme extreme);
    void addSmallMaps(int longestSide, int count);
    void addAimedAtTies(int count);
    void addLargeMixes();
    [[nodiscard]] Cases make(const Recipe& recipe, int times = 1);

    const Problem& problem_;
    Random& random_;
    std::stop_token stop_;
    std::vector<std::function<Batch()>> steps_;
    std::size_t next_ = 0;
    std::set<Mix> covered_;
};

} // namespace dunzou
