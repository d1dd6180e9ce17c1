#include "tests/support/editor_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressDialog>
#include <QSettings>

namespace dunzou::test {

Responder::Responder() {
    qApp->installEventFilter(this);
}

Responder::~Responder() {
    if (!queue_.empty())
        QTest::qFail("an expected dialog never came", __FILE__, __LINE__);
}

void Responder::press(QDialog& dialog, const QString& button) {
    for (QAbstractButton* candidate : dialog.findChildren<QAbstractButton*>()) {
        if (candidate->isVisible() && candidate->text().remove('&').startsWith(button)) {
            candidate->click();
            return;
        }
    }
    dialog.reject();
    QFAIL(qPrintable("no button " + button));
}

void Responder::expectAndPress(const QString& button) {
    expect([button](QDialog& dialog) { press(dialog, button); });
}

void Responder::expectFileDialog(const QString& path) {
    expect([path](QDialog& dialog) {
        // A file that is selected in the list would outweigh the name.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

bool Responder::eventFilter(QObject* watched, QEvent* event) {
    auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
    if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr)
        return false;
    QTimer::singleShot(0, dialog, [this, dialog] {
        lastText_.clear();
        for (const QLabel* label : dialog->findChildren<QLabel*>())
            lastText_ += label->text() + '\n';
        if (queue_.empty()) {
            dialog->reject();
            QFAIL(qPrintable("an unexpected dialog: " + lastText_));
        }
        const auto respond = std::move(queue_.front());
        queue_.pop_front();
        respond(*dialog);
    });
    return false;
}

void keepDataIn(const QString& folder) {
    qputenv("XDG_DATA_HOME", folder.toLocal8Bit());
#ifdef Q_OS_WIN
    // There only the application's name decides on the folder.
    QCoreApplication::setApplicationName(QFileInfo(folder).dir().dirName());
#endif
}

Home::Home() {
    QCoreApplication::setOrganizationName("dunzou-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    keepDataIn(path("data"));
}

Driver::Driver(const Level& map, Format format) {
    window.resize(1280, 720);
    window.show();
    window.files().openUntitled(casesOf({map}), format);
    activate();
    solved();
}

void Driver::activate() {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

const ui::Analysis& Driver::solved() const {
    if (workspace.solver.current() == nullptr && !waitFor(workspace.solver, &ui::LiveSolver::solved))
        qFatal("no result came");
    return *workspace.solver.current();
}

QString Driver::label(const QString& name) const {
    QCoreApplication::processEvents();
    return find<QLabel>(name).text();
}

QString Driver::listed(int row, int role) const {
    return find<QTableView>("caseList").model()->index(row, 0).data(role).toString();
}

void Driver::trigger(const QString& action) const {
    find<QAction>(action).trigger();
}

QPoint Driver::pointOf(Position at) const {
    QCoreApplication::processEvents();
    return window.view().viewport()->mapTo(&window, window.view().centreOf(at));
}

void Driver::hover(Position at) {
    QTest::mouseMove(window.windowHandle(), pointOf(at));
}

void Driver::press(Position at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    hover(at);
    QTest::mousePress(window.windowHandle(), button, modifiers, pointOf(at));
}

void Driver::release(Position at, Qt::MouseButton button) {
    hover(at);
    QTest::mouseRelease(window.windowHandle(), button, {}, pointOf(at));
}

void Driver::click(Position at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    press(at, button, modifiers);
    release(at, button);
}

void Driver::drag(Position from, Position to, Qt::MouseButton button) {
    press(from, button);
    release(to, button);
}

void Driver::hoverOn(const QWidget& widget, QPoint point) {
    QTest::mouseMove(window.windowHandle(), widget.mapTo(&window, point));
}

void Driver::clickOn(const QWidget& widget, std::optional<QPoint> point) {
    QCoreApplication::processEvents();
    hoverOn(widget, point.value_or(widget.rect().center()));
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(&window, point.value_or(widget.rect().center())));
}

void Driver::clickRow(QTableView& list, int row, Qt::KeyboardModifiers modifiers) {
    const QModelIndex index = list.model()->index(row, 0);
    activate();
    list.scrollTo(index);
    QCoreApplication::processEvents();
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers,
                      list.viewport()->mapTo(&window, list.visualRect(index).center()));
}

void Driver::keys(const QString& sequence) {
    for (const QString& word : sequence.split(' ')) {
        activate();
        const QKeyCombination key = QKeySequence(word)[0];
        QTest::keyClick(window.windowHandle(), key.key(), key.keyboardModifiers());
    }
}

void Driver::keysHoldingShift(const QString& sequence) {
    activate();
    QTest::keyPress(window.windowHandle(), Qt::Key_Shift);
    for (const QString& word : sequence.split(' ')) {
        for (const bool down : {true, false})
            QTest::simulateEvent(window.windowHandle(), down, QKeySequence(word)[0].key(), Qt::ShiftModifier,
                                 {}, false);
    }
    QTest::keyRelease(window.windowHandle(), Qt::Key_Shift);
}

QString Driver::open(const QString& name, const QByteArray& bytes) {
    QString path = writeFile(home.path(name), bytes);
    window.files().open(path);
    return path;
}

} // namespace dunzou::test
