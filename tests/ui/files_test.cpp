#include "tests/support/editor_driver.h"
#include "ui/dialogs/prompts.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressDialog>
#include <QSpinBox>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

const QByteArray towers = "2\r\n2 3\r\n$..\r\n..!\r\n\r\n1 3\r\n$!A\r\n";
const QByteArray paintedTowers = QByteArray(towers).replace("$..", "$#.");

/// The editor that a test kills: it paints a cell of the file, and says so once the recovery copy is written.
int runVictim(const QString& dataFolder, const QString& path) {
    const Home home;
    keepDataIn(dataFolder);
    Editor editor;
    editor.window.files().open(path);
    editor.workspace.tools.press({{0, 1}});
    editor.workspace.tools.release();
    QObject::connect(&editor.window.files().recovery(), &Recovery::written, [] {
        std::puts("written");
        std::fflush(stdout);
    });
    return QApplication::exec();
}

[[maybe_unused]] void checkFailedSave(Driver& app, const QString& reason) {
    app.responder.expectAndPress("OK");
    QVERIFY(!app.window.files().save());
    QVERIFY2(app.responder.lastText().contains(reason), qPrintable(app.responder.lastText()));
    QVERIFY(app.window.isWindowModified());
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstLaunchShowsASolvedExample() {
        const Home home;
        QObject owner;
        launchEditors({}, owner);
        const auto* editor = static_cast<Editor*>(owner.children().first());
        QVERIFY(waitFor(editor->workspace.solver, &LiveSolver::solved));
        QCOMPARE(editor->workspace.solver.current()->answer.status, Status::Solved);
        QCOMPARE(editor->workspace.state.brush().cell, '#');
        QVERIFY(
            haveSameMaps(editor->workspace.document.cases(), readMapFile(":/examples.dunzou").file.cases));
    }

    void aJudgeFileIsSavedInItsOwnFormatAndReopened() {
        Driver app;
        const QString path = app.open("towers.in", towers);
        QVERIFY(app.window.windowTitle().startsWith("towers.in"));
        app.keys("Ctrl+S");
        QCOMPARE(readBytes(path), towers);
        app.click({0, 1});
        QVERIFY(app.window.isWindowModified());
        app.keys("Ctrl+S");
        QVERIFY(!app.window.isWindowModified());
        QCOMPARE(readBytes(path), paintedTowers);

        app.trigger("examples");
        app.responder.expectFileDialog(path);
        app.keys("Ctrl+O");
        QCOMPARE(app.rows(), ".#./...");
        QCOMPARE(Files::recentPaths(), {path});
    }

    void aNewMapIsSavedForItsJudge() {
        Driver app;
        app.responder.expect([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("rows")->setValue(2);
            dialog.findChild<QSpinBox*>("columns")->setValue(3);
            dialog.findChild<QLineEdit*>("search")->setText("hdu 102");
            dialog.accept();
        });
        app.keys("Ctrl+N");
        app.click({1, 0});
        app.responder.expectFileDialog(app.home.path("new"));
        app.keys("Ctrl+S");
        QCOMPARE(readBytes(app.home.path("new.in")), "2 3\n...\nX..\n");
    }

    void aMisfitIsExplainedMarkedAndOfferedAsDunzou() {
        Driver app;
        const QString path = app.open("towers.in", towers);
        app.responder.expectAndPress("Add");
        app.trigger("add-monster");
        app.click({1, 1});
        app.keys("Ctrl+PgDown");
        app.responder.expectAndPress("Cancel");
        app.keys("Ctrl+S");
        QVERIFY(app.responder.lastText().contains(
            "case 1: the format has no such monsters, but they stand at (1,1)"));
        QTRY_COMPARE(app.workspace.overlays.picture().marks.size(), 1U);

        app.keys("Ctrl+PgDown");
        const auto& list = app.find<QListWidget>("problemList");
        app.clickOn(*list.viewport(), list.visualItemRect(list.item(0)).center());
        QCOMPARE(app.workspace.document.currentIndex(), 0);
        QCOMPARE(app.workspace.state.cursor(), (Position{1, 1}));

        app.responder.expectAndPress("Save as .dunzou");
        app.responder.expectFileDialog(app.home.path("mixed"));
        app.keys("Ctrl+S");
        QCOMPARE(readBytes(path), towers);
        QVERIFY(*readMapFile(app.home.path("mixed.dunzou")).file.cases.at(0) == app.map());
    }

    void aMovingAiMapIsSavedWithoutItsEndsOnlyOnRequest() {
        Driver app;
        const QString path = app.open("city.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
        app.click({0, 2});
        app.keys("S");
        app.click({0, 0});
        app.responder.expectAndPress("Save Without These");
        app.keys("Ctrl+S");
        QVERIFY(app.responder.lastText().contains("no start or goal, but one is at (0,0)"));
        QVERIFY(readBytes(path).endsWith("map\n..@\n"));
    }

    void badInputLeavesTheDocumentAloneAndOffersWholeCases() {
        Driver app(Level::fromRows({"$1!"}));
        const QByteArray broken = "2 2\n.5\n..\n2 2\n.?\n..\n";
        app.responder.expect([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QPlainTextEdit*>()->toPlainText(), ".? ");
            dialog.reject();
        });
        // Qt would take this name for markup.
        app.open("&lt;.in", broken);
        QVERIFY(app.responder.lastText().startsWith("&lt;.in, line 5, column 2:\n'?' is not a cell"));
        QCOMPARE(app.rows(), ".1.");

        app.responder.expectAndPress("Open What Is Whole (1 case)");
        app.open("broken.in", broken);
        QCOMPARE(app.rows(), ".5/..");
        QVERIFY(app.workspace.file.origin().path.isEmpty());
    }

    void aSlowLoadShowsProgressAndCanBeCancelled() {
        Driver app;
        const auto endless = [](const std::stop_token& stop, const Progress& progress) {
            progress(1, 2);
            while (true)
                throwIfCancelled(stop);
        };
        QTimer watcher;
        connect(&watcher, &QTimer::timeout, this, [] {
            if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
                dialog && dialog->value() == 50)
                Responder::press(*dialog, "Cancel");
        });
        watcher.start();
        QVERIFY(!runWithProgress(&app.window, "Reading", endless));
    }

    void unsavedWorkIsNotLostUnasked() {
        Driver app;
        const QString path = app.open("towers.in", towers);
        app.click({0, 1});
        app.responder.expectAndPress("Cancel");
        app.trigger("examples");
        app.responder.expectAndPress("Cancel");
        QVERIFY(!app.window.close());
        app.responder.expectAndPress("Save");
        QVERIFY(app.window.close());
        QCOMPARE(readBytes(path), paintedTowers);
    }

    void judgeTextIsPastedDroppedAndCopied() {
        Driver app;
        QGuiApplication::clipboard()->setText("Sample Input\n2 2\n.1\n2.\n");
        app.keys("Ctrl+V");
        QCOMPARE(app.solved().answer.score.seconds, 3);
        QVERIFY(app.label("note").contains("was skipped (line 1)"));

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(writeFile(app.home.path("a.in"), "2 2\n..\n.9\n"))});
        QDragEnterEvent enter(QPoint(600, 300), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window, &enter);
        QApplication::sendEvent(&app.window, &drop);
        QVERIFY(waitFor(app.workspace.file, &FileState::originChanged));

        app.responder.expectAndPress("Add to This File");
        app.keys("Ctrl+V Ctrl+Shift+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "2 2\n..\n.9\n2 2\n.1\n2.\n");
    }

    void skippedTextIsNotOverwrittenUnasked() {
        Driver app;
        const QByteArray text = "Sample Input\n2 2\n..\n..\n";
        const QString path = app.open("blog.txt", text);
        app.responder.expectAndPress("Cancel");
        app.keys("Ctrl+S");
        QCOMPARE(readBytes(path), text);
        app.responder.expectAndPress("Overwrite");
        app.keys("Ctrl+S Ctrl+S");
        QCOMPARE(readBytes(path), "2 2\n..\n..\n");
    }

    void aChangeOnDiskReloadsACleanDocumentAndAsksOfAModifiedOne() {
        Driver app;
        const QString path = app.open("a.in", "2 2\n..\n..\n");
        writeFile(path, "2 3\n.1.\n...\n");
        QVERIFY(waitFor(app.workspace.document, &Document::casesChanged));
        QCOMPARE(app.rows(), ".1./...");

        app.click({1, 0});
        app.responder.expectAndPress("Keep Mine");
        writeFile(path, "2 2\n.7\n..\n");
        QVERIFY(waitFor(app.workspace.file, &FileState::changedOnDisk));
        QCOMPARE(app.rows(), ".1./X..");
        app.responder.expectAndPress("Cancel");
        app.keys("Ctrl+S");
        QVERIFY(app.responder.lastText().contains("changed on disk"));
        QCOMPARE(readBytes(path), "2 2\n.7\n..\n");
    }

    void aFailedSaveKeepsTheOldFileAndTheChanges() {
#ifdef Q_OS_UNIX
        Driver app;
        const QString folder = app.home.path("maps");
        QVERIFY(QDir().mkdir(folder));
        const QString path = app.open("maps/towers.in", towers);
        app.click({0, 1});
        app.window.files().recovery().discard();
        {
            // As on a full disk, the write fails part of the way.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tiny{10, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tiny);
            checkFailedSave(app, "could not be saved");
            setrlimit(RLIMIT_FSIZE, &usual);
        }
        {
            // Root may write anywhere, so the save is tried as nobody.
            const uid_t user = geteuid();
            const auto readOnly = QFile::ReadOwner | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;
            QFile::setPermissions(app.home.path(""), readOnly | QFile::WriteOwner);
            QFile::setPermissions(folder, readOnly);
            QCOMPARE(seteuid(user == 0 ? 65534 : user), 0);
            checkFailedSave(app, "could not be saved");
            QCOMPARE(seteuid(user), 0);
            QFile::setPermissions(folder, readOnly | QFile::WriteOwner);
        }
        QCOMPARE(readBytes(path), towers);
        QCOMPARE(QDir(folder).entryList(QDir::Files | QDir::Hidden), {"towers.in"});
        QVERIFY(QDir(folder).removeRecursively());
        checkFailedSave(app, "does not exist");
#else
        QSKIP("needs POSIX limits and users");
#endif
    }

    void workSurvivesAKilledEditor() {
        const Home home;
        const QString path = writeFile(home.path("towers.in"), towers);
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--victim", home.path("data"), path});
        QVERIFY(victim.waitForReadyRead(patience));
        QVERIFY2(RecoverySlot::claimAbandoned().empty(), "a running editor's file was taken");
        victim.kill();
        QVERIFY(victim.waitForFinished(patience));
        QCOMPARE(readBytes(path), towers);

        Responder responder;
        responder.expectAndPress("Recover");
        QObject owner;
        launchEditors({}, owner);
        auto* editor = static_cast<Editor*>(owner.children().first());
        QCOMPARE(rowsOf(editor->workspace.document.map()), ".#./...");
        QVERIFY(editor->window.isWindowModified());
        QVERIFY(editor->window.files().save() && editor->window.close());
        QVERIFY(haveSameMaps(readMapFile(path).file.cases, readMaps(viewOf(paintedTowers)).file.cases));
        delete editor;
        QVERIFY(RecoverySlot::claimAbandoned().empty());
    }

    void theLayoutIsRememberedAndCanBeReset() {
        Driver app;
        app.keys("F9");
        QVERIFY(app.window.close());
        Editor next;
        next.window.show();
        QVERIFY(!next.window.findChild<QWidget*>("side-bar")->isVisible());
        next.window.findChild<QAction*>("reset-layout")->trigger();
        QVERIFY(next.window.findChild<QWidget*>("side-bar")->isVisible());
    }

    void theFormatChosenAboveTheMapIsWhatGetsSaved() {
        Driver app(Level::fromRows({"$.#", "..!"}));
        const auto chooseAbove = [&](Format format) {
            auto& chooser = app.find<QComboBox>("format");
            chooser.setCurrentText(format->title());
            emit chooser.activated(chooser.currentIndex());
        };
        chooseAbove(hdu3442());
        app.responder.expectFileDialog(app.home.path("judge.in"));
        app.trigger("save-as");
        QCOMPARE(readBytes(app.home.path("judge.in")), "1\n2 3\n$.#\n..!\n");

        // Ctrl+S never gives the file that is open another format.
        chooseAbove(hdu1026());
        app.responder.expectFileDialog(app.home.path("other"));
        app.trigger("save");
        QCOMPARE(readBytes(app.home.path("other.in")), "2 3\n..X\n...\n");
        QCOMPARE(readBytes(app.home.path("judge.in")), "1\n2 3\n$.#\n..!\n");
    }

    void aDocumentIsNotNamedLikeAJudgesInputUnasked() {
        Driver app(Level::fromRows({"$.#", "..!"}));
        app.responder.expectFileDialog(app.home.path("judge.in"));
        app.responder.expectAndPress("HDU 1026");
        app.trigger("save-as");
        QCOMPARE(readBytes(app.home.path("judge.in")), "2 3\n..X\n...\n");
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--victim")
        return runVictim(arguments[2], arguments[3]);
    FilesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "files_test.moc"
