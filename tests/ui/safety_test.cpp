// Ways in which work or a file could be lost.

#include "tests/support/editor_driver.h"
#include "ui/dialogs/prompts.h"
#include "ui/export/figure_files.h"

#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

const QByteArray twoMaps =
    R"({"format": "dunzou", "version": 1, "maps": [{"rows": ["..A"], "start": [0, 0], "goal": [0, 1], "rules": {"max_damage": 5}}, {"rows": ["..."]}]})";

void typeInto(Driver& app, const QString& field, const QString& keys) {
    app.window.showPanel("rules");
    app.find<QWidget>(field).setFocus();
    app.keys("Ctrl+A " + keys);
}

Level firstMapIn(const QString& path) {
    return *readMapFile(path).file.cases.at(0);
}

/// Fails the test if a control of the dialog lies on another, or reaches outside it.
void checkLayout(QDialog& dialog) {
    QCoreApplication::processEvents();
    QList<QWidget*> parts = dialog.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    parts.removeIf([](const QWidget* part) { return !part->isVisible() || part->isWindow(); });
    const QByteArray title = dialog.windowTitle().toUtf8();
    QRegion taken;
    for (const QWidget* part : parts) {
        QVERIFY2(!taken.intersects(part->geometry()) && dialog.rect().contains(part->geometry()), title);
        taken += part->geometry();
    }
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsTypedCountsBeforeASave() {
        Driver app;
        const QString path = app.open("a.dunzou", twoMaps);
        typeInto(app, "extra", "7 Ctrl+S");
        QCOMPARE(firstMapIn(path).rules.extraSeconds, 7);
        typeInto(app, "cap", "4 2 Ctrl+S");
        QCOMPARE(firstMapIn(path).rules.maxDamage, 42);
        app.keys("F2 1 2 Ctrl+S");
        QCOMPARE(firstMapIn(path).name, "12");
        QVERIFY(!app.window.isWindowModified());
    }

    void whatIsTypedCountsBeforeAnExportAChangeOfCaseOrClosing() {
        Driver app;
        const QString path = app.open("a.dunzou", twoMaps);
        app.responder.expect([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QLineEdit*>()->text(), "Case 1 — 1 damage · 5 s");
            dialog.reject();
        });
        typeInto(app, "extra", "4");
        app.trigger("export");
        typeInto(app, "extra", "3 Ctrl+PgDown");
        QCOMPARE(app.workspace.document.cases()[0]->rules.extraSeconds, 3);
        QCOMPARE(app.map().rules, Rules());

        app.keys("Ctrl+S Ctrl+PgUp");
        typeInto(app, "extra", "2");
        app.responder.expectAndPress("Save");
        QVERIFY(app.window.close());
        QCOMPARE(firstMapIn(path).rules.extraSeconds, 2);
    }

    void aFindingWaitsForTheDialog() {
        Driver app(Level::fromRows({"$.1!"}), hdu3442());
        app.find<QLineEdit>("programPath").setText(STUNT);
        app.window.showPanel("tester");
        app.responder.expect([&](QDialog& dialog) {
            QVERIFY(waitFor(app.workspace.idle, &IdleQueue::deferred));
            QVERIFY(app.editor.findChild<Editor*>() == nullptr);
            dialog.reject();
        });
        app.find<QPushButton>("findBug").click();
        app.trigger("resize");
        QTRY_VERIFY(app.editor.findChild<Editor*>() != nullptr);
        QCOMPARE(app.rows(), "..1.");
    }

    void aReloadWaitsForTheStroke() {
        Driver app;
        const QString path = app.open("a.in", "2 3\n...\n...\n");
        app.press({0, 1});
        writeFile(path, "2 2\n.7\n..\n");
        QVERIFY(waitFor(app.workspace.idle, &IdleQueue::deferred));
        app.responder.expectAndPress("Keep Mine");
        app.release({1, 1});
        QTRY_VERIFY(app.responder.lastText().contains("changed on disk"));
        QCOMPARE(app.rows(), ".X./.X.");
    }

    void aCutOffRecoveryCopyDoesNotTakeTheFilesPlace() {
        Driver app;
        const QString path = writeFile(app.home.path("a.dunzou"), twoMaps);
        const RecoverySlot slot = RecoverySlot::create();
        QVERIFY(!slot.write(readMapFile(path).file.cases, {.path = path, .stamp = DiskStamp::of(path)}));
        writeFile(slot.documentPath(), readBytes(slot.documentPath()).chopped(40));
        app.responder.expectAndPress("Recover");
        app.responder.expectAndPress("Open What Is Whole (1 case)");
        QVERIFY(app.window.files().offerRecovery(slot));
        app.responder.expectFileDialog(app.home.path("part.dunzou"));
        app.keys("Ctrl+S");
        QCOMPARE(readBytes(path), twoMaps);
    }

    void undoInMidStrokeCancelsOnlyTheStroke() {
        Driver app(Level::blank({1, 4}));
        app.press({0, 3});
        app.keys("Ctrl+Z");
        app.release({0, 3});
        QCOMPARE(app.rows(), "....");
        app.click({0, 0});
        app.press({0, 2});
        app.keys("Ctrl+Z");
        app.release({0, 3});
        QCOMPARE(app.rows(), "#...");
        QGuiApplication::clipboard()->setText("1.");
        app.keys("Ctrl+V Ctrl+Z");
        QCOMPARE(app.rows(), "#...");
        QCOMPARE(app.undoSteps(), 1);
    }

    void aCancelledExportLeavesTheDiskAlone() {
        const Home home;
        const Figure figure({.map = std::make_shared<const Level>(Level::blank({2, 2}))}, {});
        std::stop_source source;
        const Progress cancelHalfway = [&](std::int64_t done, std::int64_t) {
            if (done == 2)
                source.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeFrames(figure, {nullptr, 4}, home.path("walk.png"), 1,
                                                        source.get_token(), cancelHalfway));
        QVERIFY(QDir(home.path("")).entryList({"walk*"}).isEmpty());
        for (const char* name : {"a.png", canWriteSvg() ? "a.svg" : "b.png", "a.pdf"}) {
            const QString path = writeFile(home.path(name), "old");
            QVERIFY_THROWS_EXCEPTION(Cancelled, writeFigure(figure, path, 1, source.get_token()));
            QCOMPARE(readBytes(path), "old");
        }
    }

    void undoIsBoundedByBytes() {
        Document document;
        document.reset(casesOf({Level::blank({1000, 1})}));
        document.history().setBound(1'000'000);
        std::vector<std::weak_ptr<const Level>> versions;
        for (int columns = 2; columns <= 100; ++columns) {
            document.edit("resize", Level::blank({1000, columns}));
            versions.emplace_back(document.shown());
            if (columns == 98)
                document.history().setClean();
        }
        QVERIFY(std::ranges::count(versions, false, &std::weak_ptr<const Level>::expired) <= 6);
        const int steps = document.history().count();
        document.history().setIndex(0);
        QCOMPARE(document.map().size().columns, 100 - steps);
        QVERIFY(steps >= 4 && document.isModified());
        document.history().setIndex(steps - 2);
        QVERIFY(document.map().size().columns == 98 && !document.isModified());
    }

    void aFileThatIsRemovedAndPutBackIsFollowed() {
        Driver app;
        const QString path = app.open("a.in", "2 2\n..\n..\n");
        const auto removeThen = [&](const std::function<void()>& putBack) {
            QVERIFY(QFile::rename(path, path + ".away"));
            QVERIFY(waitFor(app.workspace.file, &FileState::changedOnDisk));
            QVERIFY(app.window.isWindowModified());
            putBack();
            QVERIFY(waitFor(app.workspace.file, &FileState::changedOnDisk));
            QVERIFY(!app.window.isWindowModified());
        };
        removeThen([&] { QFile::rename(path + ".away", path); });
        removeThen([&] { writeFile(path, "2 3\n.1.\n...\n"); });
        QCOMPARE(app.rows(), ".1./...");
    }

    void whatMayBeADamagedHeaderIsAskedAbout() {
        Driver app(Level::fromRows({"$!"}));
        app.responder.expectAndPress("Cancel");
        app.open("joined.in", "22\n..\n.3\n");
        QVERIFY(app.responder.lastText().contains("damaged header"));
        QCOMPARE(app.rows(), "..");
        app.responder.expectAndPress("Open as a Grid");
        app.open("joined.in", "22\n..\n.3\n");
        QCOMPARE(app.rows(), "22/../.3");
    }

    void aNameCannotBreakAnSvg() {
        if (!canWriteSvg())
            QSKIP("this build has no Qt Svg");
        const Home home;
        const Figure figure({.map = std::make_shared<const Level>(Level::blank({2, 2}))},
                            "a\x01\x1B\uFFFF]]>");
        writeFigure(figure, home.path("a.svg"), 1);
        QXmlStreamReader xml(readBytes(home.path("a.svg")));
        while (!xml.atEnd())
            xml.readNext();
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
    }

    void noDialogHasControlsOnTopOfEachOther() {
        Driver app(Level::fromRows({"$!"}));
        const auto look = [](QDialog& dialog) {
            checkLayout(dialog);
            dialog.reject();
        };
        for (const char* action : {"new", "resize", "generate", "export", "shortcuts", "about"}) {
            app.responder.expect(look);
            app.trigger(action);
        }
        for (const char* broken : {"2 2\n.?\n..\n", "2 2\n..\n..\n2 2\n.?\n", "22\n..\n.3\n"}) {
            app.responder.expect(look);
            app.open("broken.in", broken);
        }
    }

    void everyPastedFileOpensOrIsRefused() {
        Driver app;
        for (const QFileInfo& file : QDir(dataFile("pasted")).entryInfoList(QDir::Files)) {
            const bool isRefused = file.fileName().startsWith("refused");
            if (isRefused)
                app.responder.expectAndPress("Cancel");
            QCOMPARE(app.window.files().open(file.filePath()), !isRefused);
            QCOMPARE(app.solved().answer.status, Status::Solved);
        }
    }
};

QTEST_MAIN(SafetyTest)
#include "safety_test.moc"
