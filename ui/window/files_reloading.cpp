#include "solver/io/tiled/tiled_format.h"
#include "solver/problems/map_files.h"
#include "solver/problems/problem.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/meaning_memory.h"
#include "ui/widgets/helpers.h"
#include "ui/window/files.h"

#include <QFileInfo>

namespace dunzou::ui {

void Files::reactToDisk() {
    Document& document = workspace_.document;
    const Origin& origin = workspace_.file.origin();
    // A Tiled map is followed by its link, with nothing asked and nothing lost.
    if (origin.isForeign && isTiled(origin.format) &&
        std::ranges::any_of(document.cases(), [](const LevelPointer& level) { return isLinked(*level); }))
        return;
    finishTyping();
    if (!workspace_.file.differsOnDisk()) {
        if (std::exchange(isUntouchedCopy_, false)) {
            document.history().setClean();
            emit noted({});
        }
        return;
    }
    const bool holdsOwnWork = document.isModified() && !isUntouchedCopy_;
    enum Decision { KeepMine, Reload };
    if (holdsOwnWork && QFileInfo::exists(origin.path) &&
        ask(&window_, tr("%1 has changed on disk.").arg(workspace_.file.displayName()),
            tr("Reloading would discard your unsaved changes."),
            {{tr("Keep Mine")}, {tr("Reload"), QDialogButtonBox::DestructiveRole}}) != Reload)
        return;
    if (reload())
        return;
    // What is in the editor is the only good copy, until the file is whole again.
    isUntouchedCopy_ = !holdsOwnWork;
    document.history().resetClean();
}

bool Files::reload() {
    Document& document = workspace_.document;
    const Origin origin = workspace_.file.origin();
    const QString name = workspace_.file.displayName();
    const ImportPointer before = origin.isForeign ? document.import() : nullptr;
    const Legend legend = document.map().legend;
    const auto chooseMeanings = [&, memory = MeaningMemory(origin.path)](const ForeignMap& map,
                                                                         auto& /*notes*/) {
        if (!before)
            return memory.meaningsFor(map);
        Meanings known = before->lastingMeanings();
        known.legend = legend;
        return withGuesses(map, std::move(known));
    };
    const DiskStamp stamp = DiskStamp::of(origin.path);
    Loaded loaded;
    const MapFile& file = loaded.file;
    if (!runWithProgress(
            &window_, tr("Reading %1…").arg(name),
            [&](const std::stop_token& stop, const Progress& progress) {
                loaded = load([&](const ReadOptions& options) { return readMapFile(origin.path, options); },
                              {.stop = stop,
                               .progress = progress,

                               .chooseMeanings = chooseMeanings},
                              origin.format == symbolsFormat() ? origin.format : origin.format->problem());
            }))
        return false;
    if (loaded.error)
        emit noted(tr("The file changed on disk and was not reloaded. %1").arg(loaded.error->located(name)));
    if (loaded.error || !confirmDoubt(&window_, name, file))
        return false;
    adopt(loaded, {origin.path, {}, file.format, file.layout, file.textSkipped, stamp},
          document.currentIndex());
    emit noted(tr("%1 changed on disk and was reloaded.").arg(name) + ' ' + describeNotes(file.notes));
    return true;
}

} // namespace dunzou::ui
