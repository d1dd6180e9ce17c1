#pragma once

#include "solver/io/foreign/level_source.h"
#include "ui/workspace.h"

namespace dunzou::ui {

/// Keeps the levels that are linked to Tiled maps up to date. A save in Tiled is one more undo step.
///
/// It follows only while nothing is undone, so that the history can be walked through as it was.
class LinkFollower : public QObject {
    Q_OBJECT

public:
    explicit LinkFollower(Workspace& workspace);

signals:
    /// After each round of reading, with what the user should know.
    void followed(const QString& note);

private:
    /// One level, and what became of it.
    struct Update {
        int index;
        LevelPointer before;
        LevelPointer after; ///< Null if its map could not be read.
        QString fault;
    };

    void watchFiles();
    void noticeMisfit(const std::map<int, LevelPointer>& before);
    [[nodiscard]] DiskStamps latestStampsOf(const LevelSource& source) const;
    void readStaleMaps();
    void apply(const std::vector<Update>& updates);

    Workspace& workspace_;
    FileWatch watch_;
    QTimer checking_;

    /// How its files stood when a source could not be read. It is tried again once they change.
    std::map<std::weak_ptr<const LevelSource>, DiskStamps, std::owner_less<>> failures_;
    Worker worker_{[this](const QString& reason) {
        emit followed(tr("A Tiled map could not be followed: %1").arg(reason));
    }};
};

} // namespace dunzou::ui
