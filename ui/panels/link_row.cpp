#include "ui/panels/link_row.h"

#include "solver/io/foreign/level_source.h"

#include <QDir>
#include <QFileDialog>
#include <QGridLayout>
#include <QPushButton>

namespace dunzou::ui {

LinkRow::LinkRow(Document& document) : document_(document) {
    QAction* locate = makeAction(this, "locate-map", tr("Locate the Map…"), {}, [this] { this->locate(); });
    QAction* unlink = makeAction(this, "unlink-map", tr("Unlink the Map"), {},
                                 [this] { setSource(tr("Unlink the Map"), nullptr); });
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(status_, 0, 0, 1, 2);
    layout->addWidget(pushButtonFor(locate), 1, 0);
    layout->addWidget(pushButtonFor(unlink), 1, 1);
    connect(&document, &Document::interrupted, this, &LinkRow::refresh);
    refresh();
}

void LinkRow::refresh() {
    const std::shared_ptr<const LevelSource>& source = document_.map().source;
    setVisible(isLinked(document_.map()));
    for (QAction* action : actions())
        action->setVisible(!isHidden());
    if (isHidden())
        return;
    status_->setText(source->fault.isEmpty()
                         ? tr("This level follows %1.").arg(source->fileName())
                         : tr("This level is as it was last seen, since %1 cannot be read: %2.")
                               .arg(source->fileName(), source->fault));
    status_->setToolTip(plainToolTip(QDir::toNativeSeparators(source->path)));
}

void LinkRow::locate() {
    LevelSource moved = *document_.map().source;
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Locate the Map"), moved.files.empty() ? QString() : QFileInfo(moved.path).path(),
        tr("Tiled maps") + " (*.tmx *.tmj *.json)");
    if (path.isEmpty())
        return;
    moved.path = QDir(folderOf(path)).filePath(QFileInfo(path).fileName());
    moved.files = {{moved.path, DiskStamp::neverRead()}};
    moved.fault.clear();
    setSource(tr("Locate the Map"), std::make_shared<const LevelSource>(std::move(moved)));
}

void LinkRow::setSource(const QString& name, std::shared_ptr<const LevelSource> source) {
    Level level = document_.map();
    level.source = std::move(source);
    document_.edit(name, std::move(level));
}

} // namespace dunzou::ui
