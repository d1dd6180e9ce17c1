#pragma once

#include "ui/render/drawn_route.h"

#include <QAbstractListModel>

namespace dunzou::ui {

/// A route's events as sentences. A view cannot hold millions of rows, so a long route is listed a page at a
/// time.
class EventListModel : public QAbstractListModel {
    Q_OBJECT

public:
    void setRoute(RoutePointer route);

    /// Turns to the page of the last event that is over by `second`, and gives its row; -1 if there is none.
    int turnTo(std::int64_t second);
    [[nodiscard]] Event eventAt(int row) const { return route_->timeline().event(first_ + row); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    /// "4 s: fight at (0,2), 1 HP left".
    [[nodiscard]] static QString sentenceOf(const Timeline& timeline, const Event& event);

private:
    [[nodiscard]] static QString describe(const Timeline& timeline, const Event& event);

    static constexpr std::int64_t pageLength = 20'000;

    RoutePointer route_;
    std::int64_t first_ = 0;
};

} // namespace dunzou::ui
