#include "ui/window/presentation.h"

#include "ui/canvas/map_view.h"
#include "ui/panels/answer_bar.h"
#include "ui/widgets/helpers.h"

#include <QMenuBar>
#include <QStatusBar>
#include <QStyle>

namespace dunzou::ui {

Presentation::Presentation(QMainWindow& window, QWidget& centre, Document& document)
    : QObject(&window), window_(window), centre_(centre),
      toggle_(makeAction(&window, "present", tr("Pre&sentation"), {Qt::Key_F5, Qt::Key_F11}, [] {})) {
    toggle_->setCheckable(true);
    connect(toggle_, &QAction::toggled, this, [this](bool isOn) { isOn ? enter() : leave(); });
    // These are in no widget, and so work only while `enter` has lent them to the window.
    const auto onKey = [this](Qt::Key key, const std::function<void()>& react) {
        auto* action = new QAction(this);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, react);
    };
    onKey(Qt::Key_Escape, [this] { end(); });
    // What a presenter's remote sends.
    onKey(Qt::Key_PageDown, [&document] { document.setCurrentIndex(document.currentIndex() + 1); });
    onKey(Qt::Key_PageUp, [&document] { document.setCurrentIndex(document.currentIndex() - 1); });
}

void Presentation::enter() {
    hidden_ = {window_.menuBar(), window_.statusBar(),
               centre_.findChild<AnswerBar*>()->findChild<QComboBox*>()};
    for (const char* name : {"toolbar", "side-bar", "inspector"})
        hidden_ << window_.findChild<QWidget*>(name);
    hidden_.removeIf([](const QWidget* part) { return part->isHidden(); });
    for (QWidget* part : hidden_)
        part->hide();
    // A shortcut works only while some widget that has its action is shown.
    lent_ = window_.findChildren<QAction*>();
    lent_.removeIf([this](QAction* action) {
        return action->shortcut().isEmpty() || action->shortcutContext() != Qt::WindowShortcut ||
               window_.actions().contains(action);
    });
    window_.addActions(lent_);
    setScale(1.7);
    stateBefore_ = window_.windowState();
    window_.showFullScreen();
    centre_.findChild<MapView*>()->fit();
}

void Presentation::leave() {
    for (QAction* action : window_.actions()) {
        if (lent_.contains(action))
            window_.removeAction(action);
    }
    for (QWidget* part : hidden_)
        part->show();
    setScale(1);
    window_.setWindowState(stateBefore_);
}

void Presentation::setScale(double scale) {
    QFont font = window_.font();
    font.setPointSizeF(font.pointSizeF() * scale);
    centre_.setFont(font);
    const int side = qRound(window_.style()->pixelMetric(QStyle::PM_ButtonIconSize) * scale);
    for (QToolButton* button : centre_.findChildren<QToolButton*>())
        button->setIconSize({side, side});
}

} // namespace dunzou::ui
