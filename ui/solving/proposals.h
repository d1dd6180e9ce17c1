#pragma once

#include "solver/analysis/tuning/tune.h"
#include "ui/solving/overlays.h"

#include <QRect>

namespace dunzou::ui {

/// Tunes the map shown to targets, off the GUI thread, and shows one proposal at a time as ghosts. Any edit
/// ends that.
class Proposals : public QObject {
    Q_OBJECT

public:
    Proposals(Document& document, Overlays& overlays);

    /// Within the area, unless that is empty.
    void start(const Targets& targets, QRect area);
    void clear();

    [[nodiscard]] bool isSearching() const { return isSearching_; }
    [[nodiscard]] const Targets& targets() const { return targets_; }
    [[nodiscard]] int seed() const { return seed_; }
    void setSeed(int seed) { seed_ = seed; }

    [[nodiscard]] const std::vector<Proposal>& list() const { return list_; }

    /// Why the last search gave none; empty otherwise.
    [[nodiscard]] const QString& failure() const { return failure_; }

    /// Each requires an index into the list.
    void show(int index);
    void accept(int index);

signals:
    void started();
    void progressed(int percent);
    void changed();

private:
    void fail(const QString& reason);

    Document& document_;
    Overlays& overlays_;
    Targets targets_;
    int seed_ = 1;
    bool isSearching_ = false;
    std::vector<Proposal> list_;
    std::vector<Overlays::Demonstration> demonstrations_;
    QString failure_;
    Worker worker_{[this](const QString& reason) { fail(tr("Tuning failed: %1").arg(reason)); }};
};

} // namespace dunzou::ui
