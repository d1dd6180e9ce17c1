#include "ui/document/meaning_keeper.h"

#include "solver/io/foreign/level_source.h"
#include "ui/document/meaning_memory.h"

namespace dunzou::ui {

MeaningKeeper::MeaningKeeper(Document& document, const FileState& file) : document_(document), file_(file) {
    connect(&document, &Document::frameChanged, this, [this] {
        import_ = document_.import();
        legend_ = document_.map().legend;
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, &MeaningKeeper::noticeStep);
}

void MeaningKeeper::noticeStep() {
    History& history = document_.history();
    const Legend& legend = document_.map().legend;
    // An empty history is that of a document on its way out.
    if (history.count() == 0 || !import_ || !document_.import())
        return;
    const bool hasOtherMeanings = std::exchange(import_, document_.import()) != document_.import();
    if (std::exchange(legend_, legend) != legend || hasOtherMeanings)
        MeaningMemory(file_.origin().isForeign ? file_.origin().path : document_.map().source->path)
            .remember(*import_, legend);
    if (hasOtherMeanings && file_.origin().isForeign && document_.caseCount() == 1 &&
        history.cleanIndex() >= 0 && std::abs(history.cleanIndex() - history.index()) == 1)
        history.setClean();
}

} // namespace dunzou::ui
