#include "ui/solving/diagnosis.h"

#include "solver/text/verdict_text.h"

namespace dunzou::ui {

Diagnosis::Diagnosis(const LiveSolver& solver, Overlays& overlays) : solver_(solver), overlays_(overlays) {
    connect(&solver, &LiveSolver::solved, this, &Diagnosis::request);
    connect(&solver, &LiveSolver::outdated, this, [this] {
        if (isDue_)
            worker_.cancel();
        blockages_.clear();
    });
}

QString Diagnosis::explanation() const {
    const Analysis* analysis = solver_.current();
    return analysis == nullptr || isDue_ ? QString()
                                         : dunzou::explanation(*analysis->map, analysis->answer, blockages_);
}

void Diagnosis::request() {
    isDue_ = solver_.current()->answer.status == Status::Unreachable;
    if (isDue_) {
        worker_.start([this, map = solver_.current()->map](const Job& job) {
            job.post([this, found = findBlockages(*map, {job.stop()})] { take(found); });
        });
    }
}

void Diagnosis::take(std::vector<Blockage> blockages) {
    isDue_ = false;
    blockages_ = std::move(blockages);
    std::vector<Mark> marks;
    for (const Blockage& blockage : blockages_) {
        if (blockage.at)
            marks.push_back({*blockage.at, Mark::Style::Fault, "×"});
        if (blockage.target)
            marks.push_back({*blockage.target, Mark::Style::Hint});
    }
    overlays_.setMarks(Overlays::MarkOwner::Diagnosis, std::move(marks));
    emit arrived();
}

} // namespace dunzou::ui
