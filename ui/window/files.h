#pragma once

#include "solver/io/files/destination.h"
#include "ui/document/recovery.h"
#include "ui/window/link_follower.h"
#include "ui/window/loading.h"
#include "ui/workspace.h"

#include <QWidget>

namespace dunzou::ui {

/// Opening, reloading and saving, with every question that keeps work from being lost. Each of the three has
/// its own source file.
class Files : public QObject {
    Q_OBJECT

public:
    Files(QWidget& window, Workspace& workspace);

    void create();
    void chooseAndOpen(Format format = nullptr);
    void chooseAndOpenTiledMap();
    /// With no format, it is detected, and the user is asked if several fit.
    bool open(const QString& path, Format format = nullptr);
    void openExamples();
    /// Judge text, as from the clipboard: it becomes the document, or further cases of it.
    void openText(const QString& text, Format format = nullptr);
    /// Makes these cases the document, with no file behind them, if the present one may go.
    bool openUntitled(const Cases& cases, Format format, const QString& title = {});
    void addCases(const Cases& cases);

    /// Asks for files, and adds their levels to the document. A Tiled map's level stays linked to it.
    void chooseAndAdd();
    /// Asks whether to take up a dead editor's work, and does. False if it is left or discarded.
    bool offerRecovery(RecoverySlot slot);

    /// Saves in the format that is chosen above the map. If the file has another, it asks for a name.
    bool save();
    bool saveAs(Format suggested);
    /// Asks about unsaved work. True if the document may go.
    bool mayDiscard();
    /// False if writing there would cost a Tiled map its art or properties. Says so, or asks and
    /// notes the answer in the destination.
    [[nodiscard]] bool mayReplace(Destination& destination);

    [[nodiscard]] Recovery& recovery() { return recovery_; }
    [[nodiscard]] const LinkFollower& links() const { return links_; }
    [[nodiscard]] static QStringList recentPaths();

signals:
    /// Something that the user should know and need not answer; empty to take it back.
    void noted(const QString& message);
    /// By its page's name in the inspector.
    void panelMatters(const QString& name);
    void windowWanted();

private:
    /// `path` is empty for text that has no file.
    [[nodiscard]] std::optional<Loaded> read(const QString& path, const Reader& reader, Format format,
                                             Format likely);
    [[nodiscard]] std::optional<Loaded> readFile(const QString& path, Format format = nullptr);
    void adopt(const Loaded& loaded, Origin origin, int current = 0);
    void reactToDisk();
    bool reload();
    /// The format that a name from the Save As dialog stands for; null for Cancel.
    [[nodiscard]] Format formatForName(const QString& path, Format chosen);
    bool saveTo(const QString& path, Format format);
    enum class Saving { GoOn, Elsewhere, Cancelled };
    [[nodiscard]] Saving askAboutMisfits(const Misfits& misfits, Format format);
    [[nodiscard]] Saving askAboutOverwriting();

    QWidget& window_;
    Workspace& workspace_;
    Recovery recovery_;
    LinkFollower links_;
    bool isUntouchedCopy_ = false; ///< The document counts as modified only because its file went bad.
};

} // namespace dunzou::ui
