#include "ui/solving/answers.h"

namespace dunzou::ui {

Answers::Answers(const Document& document, const LiveSolver& solver) : document_(document), solver_(solver) {
    batching_.setSingleShot(true);
    announcing_.setSingleShot(true);
    connect(&batching_, &QTimer::timeout, this, &Answers::solveWanted);
    connect(&announcing_, &QTimer::timeout, this, &Answers::changed);
    connect(&document, &Document::casesSpliced, this, &Answers::followSplice);
    connect(&document, &Document::casesEdited, this, &Answers::followEdit);
    connect(&solver, &LiveSolver::solved, this, &Answers::takeLiveAnswer);
    connect(&solver, &LiveSolver::failed, this, [this] { markFailed(document_.currentIndex()); });
    // A draft that is committed has been solved already.
    connect(&document, &Document::casesChanged, this, &Answers::takeLiveAnswer);
    followSplice(0, 0, document.caseCount());
}

void Answers::request(int index) {
    const Entry& entry = entries_[index];
    const bool isLive = entry.level == document_.shown();
    if (!entry.failed && (entry.earlierLevel || (!entry.answer && !isLive)) && wanted_.insert(index).second)
        batching_.start();
}

void Answers::fillIn(Entry& entry, const std::stop_token& stop) {
    if (entry.answer)
        return;
    const Solution solution = solve(*entry.level, {stop});
    entry.answer = Answer::of(solution);
    entry.steps = std::ssize(solution.route.path) - 1;
}

void Answers::followSplice(int first, int removed, int inserted) {
    worker_.cancel();
    wanted_.clear();
    followEdit({});
    const auto begin = entries_.begin() + first;
    std::map<LevelPointer, Entry> known;
    for (const Entry& entry : std::span(begin, removed)) {
        if (entry.answer)
            known[entry.level] = entry;
    }
    std::vector<Entry> fresh;
    for (const LevelPointer& level : std::span(document_.cases()).subspan(first, inserted))
        fresh.push_back(known.contains(level) ? known[level] : Entry{level});
    entries_.insert(entries_.erase(begin, begin + removed), fresh.begin(), fresh.end());
}

void Answers::followEdit(const std::map<int, LevelPointer>& before) {
    for (const int index : std::exchange(compared_, {})) {
        entries_[index].earlierAnswer.reset();
        entries_[index].earlierLevel.reset();
    }
    for (const auto& [index, level] : before) {
        const auto answer = std::exchange(entries_[index], {document_.cases()[index]}).answer;
        wanted_.erase(index);
        if (before.size() == 1 && index == document_.currentIndex())
            continue;
        entries_[index].earlierAnswer = answer;
        entries_[index].earlierLevel = answer ? nullptr : level;
        compared_.push_back(index);
    }
    announcing_.start();
}

void Answers::takeLiveAnswer() {
    Entry& entry = entries_[document_.currentIndex()];
    if (const Analysis* analysis = solver_.current(); analysis != nullptr && analysis->map == entry.level) {
        entry.answer = analysis->answer;
        entry.steps = analysis->route ? std::ssize(analysis->route->timeline().steps()) - 1 : 0;
        announcing_.start();
    }
}

void Answers::solveWanted() {
    std::vector<std::pair<int, Entry>> batch;
    batch.reserve(wanted_.size());
    for (const int index : wanted_)
        batch.emplace_back(index, entries_[index]);
    worker_.start([this, batch = std::move(batch)](const Job& job) {
        for (auto [index, entry] : batch) {
            fillIn(entry, job.stop());
            if (entry.earlierLevel)
                entry.earlierAnswer = Answer::of(solve(*entry.earlierLevel, {job.stop()}));
            job.post([this, index, solved = entry] {
                Entry& now = entries_[index];
                if (now.level != solved.level)
                    return;
                wanted_.erase(index);
                now.answer = solved.answer;
                now.steps = solved.steps;
                if (std::exchange(now.earlierLevel, nullptr))
                    now.earlierAnswer = solved.earlierAnswer;
                if (!announcing_.isActive())
                    announcing_.start();
            });
        }
    });
}

void Answers::markFailed(int index) {
    entries_[index].failed = true;
    announcing_.start();
}

void Answers::giveUpOnNext() {
    // Cases are solved in order, so the first that is still wanted is the one that failed.
    if (!wanted_.empty())
        markFailed(wanted_.extract(wanted_.begin()).value());
    batching_.start();
}

} // namespace dunzou::ui
