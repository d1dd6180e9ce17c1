#pragma once

#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "ui/panels/case_list_model.h"
#include "ui/window/editor.h"

#include <QDialog>
#include <QSignalSpy>
#include <QTableView>
#include <QTemporaryDir>

#include <deque>

namespace dunzou::test {

inline constexpr int patience = 120'000;

/// Runs the event loop until the signal comes.
template <class Sender, class Signal>
[[nodiscard]] bool waitFor(const Sender& sender, Signal signal) {
    return QSignalSpy(&sender, signal).wait(patience);
}

[[nodiscard]] inline QString cellText(const QTableView& list, int row, int column = 0) {
    return list.model()->index(row, column).data().toString();
}

/// Answers modal dialogs as they appear, in the order given. One that nobody expected fails the test.
class Responder : public QObject {
public:
    Responder();
    ~Responder() override;

    void expect(std::function<void(QDialog&)> respond) { queue_.push_back(std::move(respond)); }
    /// Presses the button with this text.
    void expectAndPress(const QString& button);
    void expectFileDialog(const QString& path);

    /// The labels of the last dialog.
    [[nodiscard]] const QString& lastText() const { return lastText_; }
    static void press(QDialog& dialog, const QString& button);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::deque<std::function<void(QDialog&)>> queue_;
    QString lastText_;
};

/// Two programs that give the same folder share their recovery files.
void keepDataIn(const QString& folder);

/// Settings and recovery files in a folder of their own, for as long as this lives.
class Home {
public:
    Home();
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
};

/// The real window, driven by events that enter where the window system's would.
class Driver {
public:
    explicit Driver(const Level& map = Level::blank({5, 8}), Format format = dunzouFormat());

    [[nodiscard]] const Level& map() const { return *workspace.document.shown(); }
    [[nodiscard]] QString rows() const { return rowsOf(map()); }
    [[nodiscard]] int undoSteps() const { return workspace.document.history().index(); }
    /// Waits for the result of the map shown now.
    const ui::Analysis& solved() const;

    template <class Widget>
    [[nodiscard]] Widget& find(const QString& name = {}) const {
        auto* found = window.findChild<Widget*>(name);
        if (found == nullptr)
            qFatal("no such part: %s", qPrintable(name));
        return *found;
    }
    [[nodiscard]] QString label(const QString& name) const;
    /// A role of a row in the list of cases, by default its answer.
    [[nodiscard]] QString listed(int row, int role = ui::CaseListModel::AnswerRole) const;
    void trigger(const QString& action) const;

    void hover(Position at);
    void press(Position at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void release(Position at, Qt::MouseButton button = Qt::LeftButton);
    void click(Position at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(Position from, Position to, Qt::MouseButton button = Qt::LeftButton);
    void hoverOn(const QWidget& widget, QPoint point);
    void clickOn(const QWidget& widget, std::optional<QPoint> point = {});

    void clickRow(QTableView& list, int row, Qt::KeyboardModifiers modifiers = {});
    /// Keys as QKeySequence spells them, parted by spaces: "Ctrl+Z Down Down".
    void keys(const QString& sequence);
    void keysHoldingShift(const QString& sequence);

    /// Writes the file and opens it.
    QString open(const QString& name, const QByteArray& bytes);

    Home home;
    Responder responder;
    ui::Editor editor;
    ui::Workspace& workspace = editor.workspace;
    ui::MainWindow& window = editor.window;

private:
    [[nodiscard]] QPoint pointOf(Position at) const;
    void activate();
};

} // namespace dunzou::test
