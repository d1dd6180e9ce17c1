#pragma once

#include "ui/document/document.h"
#include "ui/widgets/helpers.h"

#include <QLabel>

namespace dunzou::ui {

/// Says which Tiled map the level follows, and offers to find it elsewhere or to end the link.
class LinkRow : public QWidget {
    Q_OBJECT

public:
    explicit LinkRow(Document& document);

private:
    void refresh();
    void locate();
    void setSource(const QString& name, std::shared_ptr<const LevelSource> source);

    Document& document_;
    QLabel* status_ = plainLabel("linkStatus");
};

} // namespace dunzou::ui
