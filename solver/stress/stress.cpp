#include "solver/stress/stress.h"

#include "solver/judge/test_plan.h"
#include "solver/stress/other_problems.h"
#include "solver/stress/reduction.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using Clock = std::chrono::steady_clock;

std::optional<CrashSite> findSite(Contestant& contestant, const Referee& referee, const Trial& failure) {
    if (contestant.build() == nullptr)
        return std::nullopt;
    if (auto site = crashSiteIn(failure.errors, *contestant.build()); site && contestant.slowness() > 1)
        return site;
    // The checks make it slower, but a hang is not worth waiting for again.
    const Limits limits{.cpu = failure.metALimit() ? Duration(1) : Duration(2) + 20 * failure.usage.cpu,
                        .idle = Duration(2),
                        .memory = referee.memoryLimit,
                        .output = 8 * mebibyte + 2 * std::ssize(failure.actual)};
    return crashSiteIn(
        contestant.runSanitized(writeMaps(failure.cases, referee.problem), limits, referee.stop),
        *contestant.build());
}

/// What is said of a program whether it failed or not.
void addRemarks(Report& report, const Contestant& contestant, const Referee& referee) {
    if (!report.failure || report.failure->metALimit() || report.cost.slowestSize.area() > 1000)
        report.notes << report.cost.describe();
    if (!report.failure || !report.failure->metALimit())
        report.notes << report.cost.warnings(*referee.problem, contestant.slowness());
    if (const Build* build = contestant.build()) {
        report.compilerWarnings = build->warnings();
        report.notes << build->remedies();
    }
    if (referee.reference != nullptr && report.failure &&
        report.failure->outcome == Trial::Outcome::WrongAnswer) {
        const Trial& failure = *report.failure;
        const bool isRightByRules = !Referee{.problem = referee.problem, .stop = referee.stop}
                                         .judge(failure.cases, failure.actual)
                                         .failed();
        report.notes.prepend(
            Text::tr("The expected output is that of the reference, %1, which may itself be the wrong one.")
                .arg(referee.reference->name()) +
            (isRightByRules ? ' ' + Text::tr("By the problem's own rules, your output is right.")
                            : QString()));
    }
    if (referee.reference != nullptr && referee.problem->output.statesRoute())
        report.notes << Text::tr(
            "Routes were not compared with the reference's, since equally good ones may differ.");
    report.notes.removeAll(QString());
}

class StressTest {
public:
    StressTest(Contestant& contestant, const Referee& referee, const StressOptions& options)
        : contestant_(contestant), referee_(referee), options_(options), problem_(*referee.problem),
          random_(options.seed), diagnosis_(problem_, referee.stop) {}

    Report run() && {
        // Looking for the mistakes' witnesses is no part of the program's budget.
        std::ignore = targetsOf(problem_);
        began_ = Clock::now();
        for (int round = 0; round != options_.rounds && mayGoOn(); ++round) {
            if (passesPlan())
                report_.triedEveryKind = true;
        }
        if (report_.failure)
            investigate();
        else
            reportPass();
        addRemarks(report_, contestant_, referee_);
        return std::move(report_);
    }

private:
    /// The share of the budget that is gone.
    [[nodiscard]] double spent() const {
        return (Clock::now() - began_) / options_.budget.value_or(Duration(5));
    }

    [[nodiscard]] bool mayGoOn() const {
        return !report_.failure &&
               (report_.casesPassed == 0 || spent() < 1 || (!options_.budget && !report_.triedEveryKind));
    }

    Trial attempt(const Cases& cases, const Limits& limits) {
        Trial trial = referee_.run(contestant_, cases, limits);
        diagnosis_.observe(trial);
        if (trial.failed())
            return trial;
        for (const std::int64_t answer : statedAnswers(problem_, trial.actual))
            largestRightAnswer_ = std::max({largestRightAnswer_, answer, std::int64_t{0}});
        if (!usual_ || trial.usage.cpu < usual_->cpu)
            usual_ = trial.usage;
        return trial;
    }

    /// False if a run fails, or if the budget is spent first.
    bool passesPlan() {
        for (TestPlan plan(problem_, TestPlan::Purpose::Stress, random_, referee_.stop); !plan.isDone();) {
            const double planned = options_.budget || report_.triedEveryKind ? 1 : plan.shareDone();
            if (!mayGoOn())
                return false;
            const Batch batch = plan.next();
            for (const Cases& file : filesOf(batch.cases, problem_)) {
                if (options_.progress)
                    options_.progress(std::llround(100 * std::min(spent(), planned)), 100);
                if (!mayGoOn() || !passes(file))
                    return false;
            }
            if (batch.extreme && !batch.cases.empty())
                report_.coverage.add(*batch.extreme);
        }
        if (report_.casesPassed == 0)
            throw Diagnostic{{}, Text::tr("no map keeps the problem's promises")};
        return true;
    }

    bool passes(const Cases& file) {
        Trial trial = attempt(file, referee_.limitsFor(contestant_, file));
        report_.cost.add(trial);
        if (trial.failed()) {
            report_.failure = std::move(trial);
            return false;
        }
        ++runsPassed_;
        report_.casesPassed += std::ssize(file);
        report_.coverage.add(file, problem_);
        return true;
    }

    void reportPass() {
        report_.headline = Text::tr("No failure in %1. That does not prove the program right.")
                               .arg(Text::cases(report_.casesPassed));
        if (!report_.triedEveryKind)
            report_.notes << Text::tr("The budget ran out before every kind of case was tried.");
        report_.notes << report_.coverage.describe(problem_);
    }

    void investigate() {
        Trial& failure = *report_.failure;
        constexpr int fewRuns = 3;
        if (runsPassed_ < fewRuns && referee_.reference == nullptr)
            report_.solvedInstead = problemsSolvedInstead(contestant_, referee_, random_);
        const auto tolerantAttempt = [this](const Cases& cases, const Limits& limits) {
            try {
                return attempt(cases, limits);
            } catch (const CannotRun&) {
                return Trial{.cases =
                                 cases}; // A reference that fails here must not lose what has been found.
            }
        };
        // With no pass to go by, what its language takes to start is a guess.
        const Usage usual =
            usual_.value_or(Usage{.cpu = Duration(0.1) * (contestant_.slowness() - 1),
                                  .idle = failure.metALimit() ? Duration(0) : failure.usage.idle,
                                  .wall = failure.metALimit() ? Duration(0) : failure.usage.wall});
        Reduction reduction{referee_, contestant_, tolerantAttempt, usual, options_.shrinkBudget};
        failure = reduction.run(failure);
        report_.headline = failure.message();
        if (!report_.solvedInstead.empty())
            return;
        report_.site = findSite(contestant_, referee_, failure);

        const Limits limits = reduction.tightLimits(failure);
        const Evidence evidence{referee_,
                                contestant_,
                                failure,
                                report_.site,
                                largestRightAnswer_,
                                limits,
                                [&](const Cases& cases) { return tolerantAttempt(cases, limits); },
                                random_};
        report_.cause = findCause(evidence);
        if (const Mistake* mistake = report_.cause ? report_.cause->mistake : nullptr) {
            if (const auto ties = diagnosis_.tiesThatRepeat(*mistake, failure))
                report_.mistakenSearch.emplace(*mistake, *ties, failure.cases[failure.verdict.caseIndex],
                                               referee_.stop);
        }
        if (!report_.cause && isLarge(failure) && report_.casesPassed > 0 && !failure.metALimit())
            report_.notes << Text::tr(
                "It failed only on a large map, so check the sizes of arrays and the value that stands for infinity.");
        if (reduction.ranOutOfTime && !failure.metALimit())
            report_.notes << Text::tr("The time for shrinking ran out, so a smaller input may fail too.");
    }

    std::optional<Cause> findCause(const Evidence& evidence) {
        if (auto slip = slipInInputOrOutput(evidence))
            return slip;
        // A reference may follow other rules, by which the known mistakes are none.
        const bool isWrongByRules =
            referee_.reference == nullptr && evidence.failure.outcome == Trial::Outcome::WrongAnswer;
        const Mistake* mistake = isWrongByRules ? diagnosis_.likelyMistake(evidence.probe, random_) : nullptr;
        // That slip is the reason behind a mistake such as walking through walls.
        if (auto slip = isWrongByRules ? characterAgainstNumber(evidence) : std::nullopt) {
            slip->mistake = mistake;
            return slip;
        }
        if (mistake != nullptr)
            return Cause::of(*mistake, problem_);
        const std::optional<Cause> slip = slipInWork(evidence);
        return slip ? slip : slipInSizes(evidence);
    }

    Contestant& contestant_;
    const Referee& referee_;
    const StressOptions& options_;
    const Problem& problem_;
    Random random_;
    Diagnosis diagnosis_;
    Report report_;
    Clock::time_point began_;
    std::optional<Usage> usual_;
    int runsPassed_ = 0;
    std::int64_t largestRightAnswer_ = -1;
};

} // namespace

Report stress(Contestant& contestant, const Referee& referee, const StressOptions& options) {
    return StressTest(contestant, referee, options).run();
}

Report retest(Contestant& contestant, const Referee& referee, const Cases& cases) {
    Trial trial = referee.run(contestant, cases);
    Report report{.headline = trial.message()};
    report.cost.add(trial);
    if (trial.failed()) {
        report.site = findSite(contestant, referee, trial);
        report.failure = std::move(trial);
    }
    addRemarks(report, contestant, referee);
    return report;
}

} // namespace dunzou
