#pragma once

#include "ui/canvas/map_view.h"
#include "ui/widgets/page_tabs.h"
#include "ui/workspace.h"

namespace dunzou::ui {

/// The one place for panels, with a tab for each that the document has a use for. Below them is an overview,
/// while part of the map is out of view.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Workspace& workspace, MapView& view);

    /// Brings a page to the front by its object name, even one whose tab was hidden.
    void showPage(const QString& name);

private:
    void addStartPage(MapView& view);
    void addMeaningsPage();
    void addDesignPages();
    void addSearchPage();
    int addPage(const QString& name, const QString& title, QWidget* page);
    void showProblemsTab();

    Workspace& workspace_;
    PageTabs* tabs_ = new PageTabs;
    int problemsTab_ = 0;
    int testerTab_ = 0;
};

} // namespace dunzou::ui
