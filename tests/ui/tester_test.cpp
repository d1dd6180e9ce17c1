#include "tests/support/editor_driver.h"
#include "ui/dialogs/generate_dialog.h"
#include "ui/panels/tester_panel.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

/// Chooses a script that runs the test program with a quirk.
void chooseStudent(Driver& app, const QByteArray& arguments) {
    const QString script =
        writeFile(app.home.path("student"), "#!/bin/sh\nexec '" STUDENT "' " + arguments + '\n');
    QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    app.find<QLineEdit>("programPath").setText(script);
    app.keys("Ctrl+T");
}

void pressAndWait(Driver& app, const QString& button) {
    QSignalSpy finished(&app.find<TesterPanel>(), &TesterPanel::finished);
    app.clickOn(app.find<QPushButton>(button));
    QVERIFY(!finished.isEmpty() || finished.wait(patience));
}

} // namespace

class TesterTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureOpensAsAMapWithBothRoutes() {
        Driver app(Level::blank({2, 2}), hdu1026());
        chooseStudent(app, "hdu1026 bfs-ignores-fights");
        pressAndWait(app, "findBug");
        QVERIFY2(app.label("verdict").contains("too slow"), qPrintable(app.label("verdict")));
        QVERIFY(app.window.windowTitle().startsWith("Failing input"));
        QVERIFY(app.find<QPlainTextEdit>("expected").toPlainText() !=
                app.find<QPlainTextEdit>("actual").toPlainText());
        app.solved();
        const Picture& picture = app.workspace.overlays.picture();
        QVERIFY(picture.rival->replay().duration() > picture.route->replay().duration());
        QVERIFY(picture.rival->cells().contains(picture.marks.at(0).at));

        chooseStudent(app, "hdu1026");
        pressAndWait(app, "rerun");
        QCOMPARE(app.label("verdict"), "Accepted: 1 case");
        QVERIFY(!picture.rival);
    }

    void pastedOutputIsJudged() {
        Driver app(Level::fromRows({"$!A"}), hdu3442());
        app.window.showPanel("tester");
        QGuiApplication::clipboard()->setText("Case 1: 0\n");
        pressAndWait(app, "pasteOutput");
        QCOMPARE(app.label("verdict"), "Wrong answer: case 1, line 1: expected 1, found 0");
    }

    void compilerErrorsAreShown() {
        Driver app;
        app.responder.expectFileDialog(writeFile(app.home.path("a.cpp"), "int main() { oops; }"));
        app.keys("Ctrl+T");
        pressAndWait(app, "findBug");
        QCOMPARE(app.label("verdict"), "a.cpp does not compile");
        QVERIFY(app.find<QPlainTextEdit>("actual").toPlainText().contains("oops"));
    }

    void aRunCanBeCancelled() {
        Driver app;
        chooseStudent(app, "hdu3442 hang");
        app.clickOn(app.find<QPushButton>("findBug"));
        app.clickOn(*app.find<TesterPanel>().findChild<QPushButton*>("cancel"));
        QCOMPARE(app.label("verdict"), "Cancelled.");
    }

    void generatePreviewsWhatItThenOpens() {
        Driver app;
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("style")->setCurrentText("No route");
            dialog.findChild<QSpinBox*>("cases")->setValue(3);
            QVERIFY(waitFor(static_cast<GenerateDialog&>(dialog), &GenerateDialog::previewed));
            QCOMPARE(dialog.findChild<QLabel*>("caption")->text(), "First case: No route");
            Responder::press(dialog, "Open");
        });
        app.trigger("generate");
        Random random(1);
        QVERIFY(haveSameMaps(app.workspace.document.cases(),
                             generate({hdu3442(), Style::NoRoute, Size{21, 35}, 3}, random)));
    }
};

QTEST_MAIN(TesterTest)
#include "tester_test.moc"
