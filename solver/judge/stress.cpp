#include "solver/judge/stress.h"

#include "solver/judge/aiming.h"
#include "solver/judge/diagnosis.h"
#include "solver/judge/generate.h"
#include "solver/judge/shrink.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int casesPerBatch = 60;

class StressTest {
public:
    StressTest(const Program& program, const StressOptions& options)
        : program_(program), options_(options), problem_(*options.problem), random_(options.seed),
          diagnosis_(problem_) {}

    StressReport run() && {
        for (int round = 0; round != options_.rounds && smallCases() && aimedCases() && largestCases();
             ++round)
            report_.reachedLargest = true;
        if (report_.failure)
            investigate();
        return std::move(report_);
    }

private:
    Trial attempt(const Cases& cases, Seconds timeLimit) {
        Trial trial = runTrial(program_, cases, problem_, timeLimit, options_.stop);
        diagnosis_.observe(trial);
        return trial;
    }

    /// In as few runs as the problem's files allow. False when the search is over, by a failure or by the
    /// budget.
    bool passes(const Cases& cases) {
        return std::ranges::all_of(filesOf(cases), [this](const Cases& file) { return passesRun(file); });
    }

    /// A file that the judge wants fuller has its last case repeated.
    [[nodiscard]] std::vector<Cases> filesOf(const Cases& cases) const {
        std::vector<Cases> files;
        for (auto first = cases.begin(); first != cases.end();) {
            const int count = casesPerFile(problem_, static_cast<int>(cases.end() - first));
            const auto end = first + std::min<std::ptrdiff_t>(count, cases.end() - first);
            files.emplace_back(std::exchange(first, end), end).resize(count, end[-1]);
        }
        return files;
    }

    /// Fewer where each case takes a run of its own.
    [[nodiscard]] int batchSize() const {
        return std::max(casesPerFile(problem_, casesPerBatch), casesPerBatch / 4);
    }

    bool passesRun(const Cases& cases) {
        const Seconds elapsed = Clock::now() - began_;
        if (elapsed > options_.budget && report_.casesPassed > 0)
            return false;
        if (options_.progress)
            options_.progress(std::llround(100 * std::min(elapsed / options_.budget, 1.0)), 100);
        Trial trial = attempt(cases, options_.timeLimit);
        if (trial.failed()) {
            report_.failure = std::move(trial);
            return false;
        }
        report_.casesPassed += std::ssize(cases);
        quickestRun_ = std::min(quickestRun_.value_or(trial.time), trial.time);
        return true;
    }

    /// Sizes go up and down within a batch, which shows up state left over from the case before.
    bool smallCases() {
        for (const int longest : {3, 4, 4, 5, 6, 8, 12}) {
            Cases batch;
            for (int i = 0; i < batchSize(); ++i) {
                const Style style =
                    longest > 6 ? random_.pick(std::array{Style::Scatter, Style::Maze}) : Style::Scatter;
                batch.push_back(
                    generate({.problem = &problem_, .style = style, .longestSide = longest}, random_)
                        .front());
            }
            if (!passes(batch))
                return false;
        }
        return true;
    }

    /// Small maps only; those that overflow a buffer come with the largest.
    Cases aimedBatch() {
        std::vector<Target> targets = targetsOf(problem_);
        std::erase_if(targets, [](const Target& target) { return target.mistake->overflows; });
        Cases batch;
        for (int i = 0; i < batchSize() && !targets.empty(); ++i)
            batch.push_back(
                std::make_shared<const Level>(aimedCase(targets[i % targets.size()], problem_, random_)));
        return batch;
    }

    bool aimedCases() { return passes(aimedBatch()) && passes(aimedBatch()); }

    /// Two to a run, or one if they are huge, so that a right program in a slow language stays within the
    /// time limit. They are made only when their turn comes, since the budget may be spent before.
    bool largestCases() {
        constexpr std::size_t mostCellsInPair = 100'000;
        const Size size{static_cast<int>(problem_.ranges.at("rows").most),
                        static_cast<int>(problem_.ranges.at("columns").most)};
        std::vector<Recipe> recipes(8, {&problem_, Style::Extremes});
        for (int i = 0; i < std::ssize(recipes); ++i)
            recipes[i].firstCase = i;
        for (const Style style :
             {Style::Scatter, Style::Maze, Style::Rooms, Style::Caves, Style::NoRoute, Style::Scatter})
            recipes.push_back({&problem_, style, size});
        Cases run;
        for (const Recipe& recipe : recipes) {
            std::ranges::copy(generateIfPossible(recipe, random_, options_.stop), std::back_inserter(run));
            if ((run.size() == 2 || 2 * size.area() > mostCellsInPair) && !passes(std::exchange(run, {})))
                return false;
        }
        return passes(run);
    }

    void investigate() {
        Trial& failure = *report_.failure;
        const bool timesOut = failure.outcome == Trial::Outcome::TimeLimit;
        if (timesOut)
            shrinkTimeout(failure);
        else
            failure = shrunk(failure, options_.timeLimit);
        if (failure.cases.size() > 1 && !timesOut && casesPerFile(problem_, 1) == 1)
            report_.needsEarlierCases = !attempt({failure.cases.back()}, options_.timeLimit).failed();
        if (timesOut || failure.outcome == Trial::Outcome::EndlessOutput)
            return;
        // One failure fits several mistakes; a batch aimed at all of them tells them apart.
        for (const Cases& file : filesOf(aimedBatch()))
            attempt(file, options_.timeLimit);
        report_.likelyMistake = diagnosis_.likelyMistake(options_.stop);
    }

    /// Each hang costs a whole time limit, so the shrinking uses a short one, and the real one confirms its
    /// result.
    void shrinkTimeout(Trial& failure) {
        const Seconds shortLimit =
            std::min(options_.timeLimit, std::max(Seconds(0.15), options_.timeLimit / 12) +
                                             3 * quickestRun_.value_or(Seconds(0)));
        const Cases candidate = shrunk(failure, shortLimit).cases;
        if (candidate == failure.cases)
            return;
        if (Trial confirmed = attempt(candidate, options_.timeLimit); confirmed.failed())
            failure = std::move(confirmed);
    }

    Trial shrunk(Trial smallest, Seconds timeLimit) {
        const auto deadline = Clock::now() + options_.shrinkBudget;
        const auto stillFails = [&](const Cases& cases) {
            Trial trial = attempt(cases, timeLimit);
            const bool same = trial.outcome == smallest.outcome;
            if (same)
                smallest = std::move(trial);
            return same;
        };
        if (smallest.cases.size() > 1 && casesPerFile(problem_, 1) == 1)
            stillFails({smallest.cases[smallest.verdict.caseIndex]});
        std::ignore = shrink(smallest.cases, problem_, stillFails, [=] { return Clock::now() > deadline; });
        return smallest;
    }

    const Program& program_;
    const StressOptions& options_;
    const Problem& problem_;
    Random random_;
    Diagnosis diagnosis_;
    StressReport report_;
    Clock::time_point began_ = Clock::now();
    std::optional<Seconds> quickestRun_;
};

} // namespace

QString StressReport::summary() const {
    if (!failure) {
        const QString passed = Text::tr("No failure in %1. That does not prove the program right.")
                                   .arg(Text::cases(casesPassed));
        return reachedLargest
                   ? passed
                   : passed + ' ' + Text::tr("The budget ran out before the largest maps were through.");
    }
    QStringList lines{failure->message()};
    if (needsEarlierCases)
        lines << Text::tr(
            "The last case passes on its own, so look for state left over from the case before.");
    if (likelyMistake != nullptr)
        lines << Text::tr("Likely mistake (%1): %2").arg(likelyMistake->id, likelyMistake->description());
    return lines.join('\n');
}

StressReport stress(const Program& program, const StressOptions& options) {
    return StressTest(program, options).run();
}

} // namespace dunzou
