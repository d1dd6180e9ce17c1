#include "ui/window/link_follower.h"

#include "solver/problems/linked_maps.h"
#include "solver/text/text.h"

namespace dunzou::ui {

LinkFollower::LinkFollower(Workspace& workspace) : workspace_(workspace) {
    checking_.setSingleShot(true);
    connect(&checking_, &QTimer::timeout, this, [this] {
        watchFiles();
        readStaleMaps();
    });
    connect(&watch_, &FileWatch::changed, &checking_, qOverload<>(&QTimer::start));
    connect(&workspace.document, &Document::casesChanged, &checking_, qOverload<>(&QTimer::start));
    connect(&workspace.document, &Document::casesEdited, this, &LinkFollower::noticeMisfit);
}

void LinkFollower::watchFiles() {
    std::set<QString> paths;
    for (const LevelPointer& level : workspace_.document.cases()) {
        for (const auto& [path, stamp] : level->source ? level->source->files : DiskStamps())
            paths.insert(path);
    }
    if (std::ranges::equal(paths, watch_.latest(), {}, {}, &DiskStamps::value_type::first))
        return;
    DiskStamps files;
    for (const QString& path : paths)
        files[path] = DiskStamp::of(path);
    watch_.follow(std::move(files));
    workspace_.file.setLinkedFiles({paths.begin(), paths.end()});
}

void LinkFollower::noticeMisfit(const std::map<int, LevelPointer>& before) {
    for (const auto& [index, level] : before) {
        if (const Level& now = *workspace_.document.cases()[index];
            isLinked(*level) && now.source && !fitsSource(now))
            emit followed(
                tr("At another size the level no longer follows %1, and is saved without its link. Undo brings the link back.")
                    .arg(now.source->fileName()));
    }
}

DiskStamps LinkFollower::latestStampsOf(const LevelSource& source) const {
    DiskStamps stamps = source.files;
    for (auto& [path, stamp] : stamps)
        stamp = watch_.latest().at(path);
    return stamps;
}

void LinkFollower::readStaleMaps() {
    Document& document = workspace_.document;
    std::erase_if(failures_, [](const auto& failure) { return failure.first.expired(); });
    std::vector<Update> updates;
    for (int index = 0; index < document.caseCount() && !document.history().canRedo(); ++index) {
        const LevelPointer& level = document.cases()[index];
        if (!isLinked(*level))
            continue;
        const auto failure = failures_.find(level->source);
        const DiskStamps latest = latestStampsOf(*level->source);
        // The watch may not have seen yet what the source has.
        const auto isOutdated = [](const auto& file) { return DiskStamp::of(file.first) != file.second; };
        const DiskStamps& known = failure != failures_.end() ? failure->second : level->source->files;
        if (latest != known && std::ranges::any_of(known, isOutdated))
            updates.push_back({index, level});
    }
    if (updates.empty())
        return worker_.cancel();
    worker_.start([this, updates](const Job& job) mutable {
        for (Update& update : updates) {
            try {
                update.after = std::make_shared<const Level>(withMapReread(*update.before, job.stop()));
            } catch (const Diagnostic& error) {
                update.fault =
                    error.place.line == 0
                        ? error.message
                        : Text::tr("%1 (line %2)").arg(error.message, QString::number(error.place.line));
            }
        }
        job.post([this, updates] { workspace_.idle.run([this, updates] { apply(updates); }); });
    });
}

void LinkFollower::apply(const std::vector<Update>& updates) {
    Document& document = workspace_.document;
    // Whatever changed a level meanwhile has also begun another round.
    const auto isCurrent = [&](const Update& update) {
        return update.index < document.caseCount() && document.cases()[update.index] == update.before;
    };
    if (document.history().canRedo() || !std::ranges::all_of(updates, isCurrent))
        return;

    std::map<int, LevelPointer> changed;
    QStringList names;
    QStringList faults;
    for (const auto& [index, before, after, fault] : updates) {
        if (after) {
            changed[index] = after;
            names << before->source->fileName();
        } else {
            failures_[before->source] = latestStampsOf(*before->source);
            faults << Text::tr("Note: %1.").arg(describeUnreadMap(*before->source, fault));
            // If the map is the document's own file, the editor now holds the only good copy.
            if (workspace_.file.origin().isForeign)
                document.history().resetClean();
        }
    }
    names.removeDuplicates();
    faults.removeDuplicates();
    if (!changed.empty()) {
        // The next opening would follow the map too, so there is nothing new to save.
        const bool wasSaved = !document.isModified();
        document.reinterpret(tr("Follow %1").arg(names.join(", ")), changed);
        if (wasSaved)
            document.history().setClean();
        faults.prepend(
            tr("%1 changed on disk and was reloaded, with your changes kept.").arg(names.join(", ")));
    }
    emit followed(faults.join(' '));
}

} // namespace dunzou::ui
