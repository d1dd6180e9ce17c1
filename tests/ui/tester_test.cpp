#include "tests/support/contestants.h"
#include "tests/support/editor_driver.h"
#include "ui/dialogs/generate_dialog.h"
#include "ui/panels/tester_panel.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

/// A script that runs the test program with a quirk.
QString writeStudent(const Driver& app, const QByteArray& arguments) {
    if (isWindows)
        return writeFile(app.home.path("student.bat"),
                         "@\"" + QDir::toNativeSeparators(STUDENT).toUtf8() + "\" " + arguments);
    const QString script =
        writeFile(app.home.path("student"), "#!/bin/sh\nexec '" STUDENT "' " + arguments + '\n');
    QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return script;
}

void chooseStudent(Driver& app, const QByteArray& arguments) {
    app.find<QLineEdit>("programPath").setText(writeStudent(app, arguments));
    app.keys("Ctrl+T");
}

TesterPanel& testerOf(const Editor& editor) {
    return *editor.window.findChild<TesterPanel*>();
}

QString verdictOf(const Editor& editor) {
    return editor.window.findChild<QLabel*>("verdict")->text();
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
    void aFailureOpensBesideTheWorkWithBothRoutes() {
        Driver app(Level::blank({2, 3}), hdu1026());
        app.click({0, 1});
        chooseStudent(app, "hdu1026 bfs-ignores-fights");
        pressAndWait(app, "findBug");
        QCOMPARE(app.rows(), ".#./...");
        QVERIFY2(app.label("verdict").contains("too slow"), qPrintable(app.label("verdict")));
        QVERIFY(app.label("explanation").contains("bfs-ignores-fights"));

        Editor& beside = *app.editor.findChild<Editor*>();
        QVERIFY(beside.window.isVisible() && beside.window.windowTitle().startsWith("Failing input"));
        for (const char* name : {"expected", "actual"}) {
            const QPlainTextEdit& pane = *beside.window.findChild<QPlainTextEdit*>(name);
            QVERIFY(pane.isVisible());
            QCOMPARE(pane.extraSelections().last().cursor.selectionStart(), std::strlen("It takes "));
        }
        const Picture& picture = beside.workspace.overlays.picture();
        QTRY_VERIFY_WITH_TIMEOUT(picture.route != nullptr, patience);
        QVERIFY(picture.rival->timeline().duration() > picture.route->timeline().duration());
        QVERIFY(picture.rival->cells().contains(picture.marks.at(0).at));

        writeStudent(app, "hdu1026");
        beside.window.findChild<QAction*>("rerun")->trigger();
        QVERIFY(waitFor(testerOf(beside), &TesterPanel::finished));
        QCOMPARE(verdictOf(beside), "Accepted: 1 case");
        QVERIFY(!picture.rival);
    }

    void aNamedMistakeIsDrawnAndPlayedThoughOnlyANumberIsPrinted() {
        Driver app(Level::blank({2, 3}), hdu3442());
        chooseStudent(app, "hdu3442 towers-walkable");
        pressAndWait(app, "findBug");
        Editor& beside = *app.editor.findChild<Editor*>();
        Workspace& workspace = beside.workspace;
        QCOMPARE(beside.window.findChild<QPlainTextEdit*>("input")->toPlainText().toStdString() + '\n',
                 writeMaps(workspace.document.cases(), hdu3442()));
        const Picture& picture = workspace.overlays.picture();
        QVERIFY(picture.rival && picture.rival->cells().contains(picture.marks.back().at));

        beside.window.findChild<QPushButton*>("playBoth")->click();
        QVERIFY(waitFor(workspace.searchShow, &SearchShow::arrived));
        QCOMPARE(workspace.searchShow.searches().second->method, Method::Mistaken);
        auto* second = beside.window.findChild<QComboBox*>("secondSearch");
        QVERIFY(second->isVisible() && second->currentText() == "The mistaken search");

        beside.window.files().addCases(casesOf({Level::fromRows({"$!"})}));
        QCOMPARE(second->findText("The mistaken search"), -1);
        QVERIFY(!workspace.searchShow.second());
    }

    void aProgramForAnotherProblemIsOfferedThatProblem() {
        Driver app(Level::blank({2, 3}), hdu3442());
        chooseStudent(app, "hdu1026 bfs-ignores-fights");
        pressAndWait(app, "findBug");
        QVERIFY(app.editor.findChild<Editor*>() == nullptr);
        QCOMPARE(app.find<QPushButton>("switchProblem").text(), "Test It for HDU 1026");
        pressAndWait(app, "switchProblem");
        QVERIFY(app.label("explanation").contains("bfs-ignores-fights"));
    }

    void aFailingInputIsReplacedOnlyWhileItIsUntouched() {
        Driver app(Level::blank({2, 2}), hdu3442());
        chooseStudent(app, "hdu3442 flame-blocks");
        pressAndWait(app, "findBug");
        pressAndWait(app, "findBug");
        QCOMPARE(app.editor.findChildren<Editor*>().size(), 1);
        app.editor.findChild<Editor*>()->window.files().addCases(casesOf({Level::fromRows({"$!"})}));
        pressAndWait(app, "findBug");
        QCOMPARE(app.editor.findChildren<Editor*>().size(), 2);
    }

    void savingRunsTheFailingCaseAgainOnceAskedFor() {
        Driver app(Level::fromRows({"$!"}), hdu3442());
        chooseStudent(app, "hdu3442 flame-blocks");
        QVERIFY(!app.find<QCheckBox>("runsOnSave").isChecked());
        pressAndWait(app, "findBug");
        app.find<QCheckBox>("runsOnSave").click();
        // The document passes with this mistake too, so it is the failing case that runs.
        writeStudent(app, "hdu3442 flame-blocks ");
        QVERIFY(waitFor(app.find<TesterPanel>(), &TesterPanel::finished));
        QVERIFY(app.label("verdict").startsWith("Wrong answer"));

        pressAndWait(app, "findBug");
        const Editor& beside = *app.editor.findChild<Editor*>();
        QVERIFY(!app.find<QCheckBox>("runsOnSave").isChecked());
        writeStudent(app, "hdu3442");
        QVERIFY(waitFor(testerOf(beside), &TesterPanel::finished));
        QCOMPARE(verdictOf(beside), "Accepted: 1 case");

        beside.window.findChild<QLineEdit*>("programPath")->setText("another");
        QVERIFY(!beside.window.findChild<QCheckBox*>("runsOnSave")->isChecked());
    }

    void limitsAndAReferenceCanBeChosen() {
        REQUIRE_COMPILER_FOR("a.py");
        Driver app(Level::fromRows({"$!A"}), hdu3442());
        chooseStudent(app, "hdu3442");
        app.responder.expect([&](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("memoryLimit")->setValue(64);
            dialog.findChild<QLineEdit*>("reference")
                ->setText(writeFile(app.home.path("mine.py"), "print('Case 1: 7')"));
            dialog.accept();
        });
        app.trigger("testTerms");
        QCOMPARE(app.label("terms"), "64 MiB · against mine.py");
        pressAndWait(app, "rerun");
        QVERIFY2(app.label("verdict").contains("the reference gives \"Case 1: 7\""),
                 qPrintable(app.label("verdict")));
    }

    void pastedOutputIsJudged() {
        Driver app(Level::fromRows({"$!A"}), hdu3442());
        app.window.showPanel("tester");
        QGuiApplication::clipboard()->setText("Case 1: 0\n");
        pressAndWait(app, "pasteOutput");
        QCOMPARE(app.label("verdict"), "Wrong answer: case 1, line 1: expected 1, found 0");
    }

    void compilerErrorsAreShown() {
        REQUIRE_COMPILER_FOR("a.cpp");
        Driver app;
        app.responder.expectFileDialog(writeFile(app.home.path("a.cpp"), "int main() { oops; }"));
        app.keys("Ctrl+T");
        pressAndWait(app, "findBug");
        QCOMPARE(app.label("verdict"), "a.cpp does not compile");
        QVERIFY(app.find<QPlainTextEdit>("messages").toPlainText().contains("oops"));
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
            dialog.findChild<QComboBox*>("judge")->setCurrentText(hdu3442()->title());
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

    void aVerdictGoesWhenAnotherFileIsOpened() {
        Driver app(Level::fromRows({"$C!"}), hdu3442());
        chooseStudent(app, "hdu3442");
        pressAndWait(app, "rerun");
        QVERIFY(app.label("verdict").startsWith("Accepted"));
        app.open("other.in", "2 2\n..\n..\n");
        QCOMPARE(app.label("verdict"), "");
    }
};

QTEST_MAIN(TesterTest)
#include "tester_test.moc"
