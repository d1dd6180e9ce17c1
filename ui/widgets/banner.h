#pragma once

#include <QFrame>
#include <QLabel>

namespace dunzou::ui {

/// A message above the map that needs no answer. It is hidden while it has none.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const QString& objectName);

    void say(const QString& message);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* label_;
};

} // namespace dunzou::ui
