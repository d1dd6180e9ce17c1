#include "ui/solving/live_solver.h"

namespace dunzou::ui {

using namespace std::chrono_literals;

LiveSolver::LiveSolver(const Document& document, Analyser analyser)
    : document_(document), analyser_(std::move(analyser)) {
    grace_.setSingleShot(true);
    grace_.setInterval(35ms);
    connect(&grace_, &QTimer::timeout, this, &LiveSolver::becameLate);
    connect(&document, &Document::frameChanged, this, [this] { latest_.reset(); });
    connect(&document, &Document::shownChanged, this, &LiveSolver::start);
    start();
}

void LiveSolver::fail(const QString& reason) {
    failure_ = reason;
    grace_.stop();
    emit becameLate();
    emit failed(reason);
}

void LiveSolver::start() {
    failure_.reset();
    if (revision_ + 1 == document_.revision())
        grace_.start();
    worker_.start([this, map = document_.shown(), revision = document_.revision()](const Job& job) {
        job.post([this, revision, analysis = analyser_(map, job.stop())] {
            latest_ = analysis;
            revision_ = revision;
            grace_.stop();
            emit solved();
        });
    });
    emit outdated();
}

} // namespace dunzou::ui
