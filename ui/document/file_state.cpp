#include "ui/document/file_state.h"

#include "solver/problems/map_files.h"

#include <QFileInfo>

namespace dunzou::ui {

FileState::FileState() {
    connect(&watch_, &FileWatch::changed, this, &FileState::changedOnDisk);
}

void FileState::setOrigin(Origin origin) {
    origin_ = std::move(origin);
    watch_.follow({{origin_.path, origin_.stamp}});
    emit originChanged();
}

QStringList FileState::inputs() const {
    return filesReadFor(origin_.path, origin_.layout) + linkedFiles_;
}

QString FileState::displayName() const {
    if (!origin_.path.isEmpty())
        return QFileInfo(origin_.path).fileName();
    return origin_.title.isEmpty() ? tr("Untitled") : origin_.title;
}

} // namespace dunzou::ui
