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
    finishTyping();
    if (!workspace_.file.differsOnDisk()) {
        if (std::exchange(isUntouchedCopy_, false)) {
            document.history().setClean();
            emit noted({});
        }
        return;
    }
    const bool holdsOwnWork = document.isModified() && !isUntouchedCopy_;
    // Tiled saves often, so what was changed here is carried over and nothing is asked.
    const bool merges = isTiled(origin.format) && origin.isForeign() && document.importFits();
    enum Decision { KeepMine, Reload };
    if (holdsOwnWork && !merges && QFileInfo::exists(origin.path) &&
        ask(&window_, tr("%1 has changed on disk.").arg(workspace_.file.displayName()),
            tr("Reloading would discard your unsaved changes."),
            {{tr("Keep Mine")}, {tr("Reload"), QDialogButtonBox::DestructiveRole}}) != Reload)
        return;
    if (reload(holdsOwnWork && merges))
        return;
    // What is in the editor is the only good copy, until the file is whole again.
    isUntouchedCopy_ = !holdsOwnWork;
    document.history().resetClean();
}

bool Files::reload(bool keepsEdits) {
    Document& document = workspace_.document;
    const Origin origin = workspace_.file.origin();
    const QString name = workspace_.file.displayName();
    const ImportPointer before = origin.isForeign() ? document.import() : nullptr;
    const LevelPointer edited = document.cases().front();
    const auto chooseMeanings = [&, memory = MeaningMemory(origin.path)](const ForeignMap& map,
                                                                         auto& /*notes*/) {
        if (!before)
            return memory.meaningsFor(map);
        Meanings known = before->lastingMeanings();
        known.legend = edited->legend;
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
                               .isForeign = keepsEdits,
                               .chooseMeanings = chooseMeanings},
                              origin.format == symbolsFormat() ? origin.format : origin.format->problem());
                if (keepsEdits && !loaded.error)
                    loaded.file.cases = {
                        std::make_shared<const Level>(withEditsKept(*before, *edited, *file.layout.import))};
            }))
        return false;
    if (loaded.error)
        emit noted(tr("The file changed on disk and was not reloaded. %1").arg(loaded.error->located(name)));
    if (loaded.error || !confirmDoubt(&window_, name, file))
        return false;
    adopt(loaded, {origin.path, {}, file.format, file.layout, file.textSkipped, stamp},
          document.currentIndex());
    if (keepsEdits)
        document.history().resetClean();
    const QString headline = keepsEdits ? tr("%1 changed on disk and was reloaded, with your changes kept.")
                                        : tr("%1 changed on disk and was reloaded.");
    emit noted(headline.arg(name) + ' ' + describeNotes(file.notes));
    return true;
}

} // namespace dunzou::ui
