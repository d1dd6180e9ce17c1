#pragma once

#include "ui/workspace.h"

#include <QAbstractListModel>
#include <QListView>

namespace dunzou::ui {

/// A miniature for each layer of the first search, and one for all together. Choosing one shows it on the
/// map. It is hidden while a state is just a cell.
class LayerStrip : public QListView {
    Q_OBJECT

public:
    explicit LayerStrip(Workspace& workspace);

private:
    class Model;
    class Delegate;

    void refresh();

    Workspace& workspace_;
    Model* layers_;
};

} // namespace dunzou::ui
