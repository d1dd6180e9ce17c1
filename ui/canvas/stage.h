#pragma once

#include "ui/canvas/map_view.h"

#include <QLabel>

namespace dunzou::ui {

/// The map. While searches are watched, it has a column for each, with its name and its step in words, and
/// their layers below.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(Workspace& workspace, MapView& view);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Column {
        QWidget* box;
        QLabel* heading;
        QLabel* sentence;
    };

    [[nodiscard]] static Column makeColumn(const QString& name);
    void refresh();
    void tell(const Column& column, Method method, const SearchPointer& search) const;

    Workspace& workspace_;
    MapView& view_;
    Column first_ = makeColumn("first");
    Column second_ = makeColumn("second");
    MapView* secondView_ = nullptr; ///< Made when it is first wanted.
};

} // namespace dunzou::ui
