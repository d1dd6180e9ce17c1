#pragma once

#include "ui/workspace.h"

#include <QToolButton>

namespace dunzou::ui {

/// Marks a piece or a rule that the level has overridden.
inline const QString ownMark = QStringLiteral(" •");

/// Says whether pieces and rules are being edited for all levels or for this one, and opens the menu that
/// changes it. A judge's file, and a document of one level, have no use for it.
class SharingButton : public QToolButton {
    Q_OBJECT

public:
    explicit SharingButton(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    QAction* all_;
    QAction* one_;
    QAction* share_;
    QAction* drop_;
};

} // namespace dunzou::ui
