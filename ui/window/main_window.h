#pragma once

#include "ui/window/menus.h"

namespace dunzou::ui {

/// Lays out the map, the panels and the menus around one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    [[nodiscard]] Files& files() { return files_; }
    [[nodiscard]] MapView& view() { return *view_; }

    /// Brings a panel to the front, by its dock's object name.
    void showPanel(const QString& name);

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] Shell shell() { return {this, &workspace_, view_, &files_}; }
    void buildCentre();
    void buildPanels();
    void buildMenus();
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* panel);
    [[nodiscard]] QDockWidget* dock(const QString& name) const;
    void resetLayout();
    void showTitle();

    Workspace& workspace_;
    Files files_;
    MapView* view_;
    QList<QDockWidget*> docks_;
};

} // namespace dunzou::ui
