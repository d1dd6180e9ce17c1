#include "ui/widgets/banner.h"

#include "ui/render/theme.h"
#include "ui/widgets/helpers.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QPainter>

namespace dunzou::ui {

Banner::Banner(const QString& objectName) : label_(plainLabel(objectName)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 2, 2, 2);
    layout->addWidget(label_, 1);
    QAction* dismiss = makeAction(this, "close", tr("Dismiss"), {}, [this] {
        say({});
        emit dismissed();
    });
    layout->addWidget(buttonFor(dismiss), 0, Qt::AlignTop);
    hide();
}

void Banner::say(const QString& message) {
    label_->setText(message);
    setVisible(!message.isEmpty());
    QAccessibleEvent alert(label_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), withAlpha(palette().color(QPalette::Highlight), 50));
}

} // namespace dunzou::ui
