#pragma once

#include "ui/window/inspector.h"
#include "ui/window/menus.h"
#include "ui/window/presentation.h"

#include <QSplitter>

namespace dunzou::ui {

/// Lays out the map, the panels and the menus around one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    [[nodiscard]] Files& files() { return files_; }
    /// No window has been closed yet.
    [[nodiscard]] static bool isFirstLaunch();
    /// Fills a small screen, unless the user has given the window a size before.
    void showAtLaunch();

    [[nodiscard]] MapView& view() { return *view_; }

    /// Brings a panel to the front, by its name in the inspector.
    void showPanel(const QString& name);

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] Shell shell() { return {this, &workspace_, view_, &files_}; }
    [[nodiscard]] QWidget* buildSideBar();
    [[nodiscard]] QWidget* buildCentre();
    void buildMenus();
    void addLayoutActions(QMenu* menu);
    void addPlayActions(QMenu* menu);
    void addJudgeActions(QMenu* menu);
    void restoreLayout();
    void saveLayout() const;
    void resetLayout();
    void showTitle();

    Workspace& workspace_;
    Files files_;
    MapView* view_;
    Inspector* inspector_;
    QSplitter* columns_ = new QSplitter;
    Presentation* presentation_ = nullptr;
};

} // namespace dunzou::ui
