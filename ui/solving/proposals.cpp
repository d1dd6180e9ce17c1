#include "ui/solving/proposals.h"

#include "solver/text/tuning_text.h"

namespace dunzou::ui {

Proposals::Proposals(Document& document, Overlays& overlays) : document_(document), overlays_(overlays) {
    connect(&document, &Document::shownChanged, this, &Proposals::clear);
}

void Proposals::clear() {
    if (!isSearching_ && list_.empty() && failure_.isEmpty())
        return;
    worker_.cancel();
    isSearching_ = false;
    if (!list_.empty())
        overlays_.demonstrate({});
    list_.clear();
    demonstrations_.clear();
    failure_.clear();
    emit changed();
}

void Proposals::fail(const QString& reason) {
    isSearching_ = false;
    failure_ = reason;
    emit changed();
}

void Proposals::start(const Targets& targets, QRect area) {
    clear();
    targets_ = targets;
    isSearching_ = true;
    TuneRequest request{.targets = targets, .seed = static_cast<std::uint64_t>(seed_)};
    if (!area.isEmpty())
        request.area = {positionOf(area.topLeft()), positionOf(area.bottomRight())};
    worker_.start([this, request, map = document_.shown()](const Job& job) {
        const Tuning tuning = tune(*map, request, {job.stop()},
                                   job.progress([this](int percent) { emit progressed(percent); }));
        if (tuning.proposals.empty())
            return job.post(
                [this, reason = describeFailure(tuning, request.targets, *map)] { fail(reason); });
        std::vector<Overlays::Demonstration> shown;
        for (const Proposal& proposal : tuning.proposals) {
            const TerrainPointer terrain =
                Terrain::shared(std::make_shared<const Level>(proposal.level), job.stop());
            shown.push_back({terrain, std::make_shared<const DrawnRoute>(terrain, proposal.route, job.stop()),
                             std::make_shared<const ThreatField>(*terrain, job.stop()), proposal.changes});
        }
        job.post([this, found = tuning.proposals, shown] {
            isSearching_ = false;
            list_ = found;
            demonstrations_ = shown;
            emit changed();
        });
    });
    emit started();
    emit changed();
}

void Proposals::show(int index) {
    overlays_.demonstrate(demonstrations_[index]);
}

void Proposals::accept(int index) {
    document_.edit(tr("Tune"), list_[index].level);
    clear();
}

} // namespace dunzou::ui
