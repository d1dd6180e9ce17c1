// The editor when its workers run out of memory, which this program arranges by replacing operator new.

#include "tests/support/editor_driver.h"
#include "ui/panels/what_if_panel.h"

#include <QtWidgets>

#include <atomic>
#include <cstdlib>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

std::atomic<bool> isMemoryShort = false;
thread_local bool isGuiThread = false;

/// While it lives, no other thread gets a large block.
struct Shortage {
    Shortage() { isGuiThread = isMemoryShort = true; }
    ~Shortage() { isMemoryShort = false; }
};

Level largeMap() {
    Level map = Level::blank({400, 400});
    map.start = {0, 0};
    map.goal = {399, 399};
    // Without a monster the search would need only a few bits a cell.
    map.cells[{1, 1}] = '9';
    return map;
}

} // namespace

// The sanitizers bring their own of every form, so each form that can free this memory is replaced too.
[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return isMemoryShort && !isGuiThread && bytes > 100'000 ? nullptr : std::malloc(bytes);
}
void* operator new(std::size_t bytes) {
    if (void* block = operator new(bytes, std::nothrow))
        return block;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept {
    std::free(block);
}
void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    operator delete(block);
}

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void aRecoveryCopyThatCannotBeMadeIsSaid() {
        Driver app(largeMap());
        const Shortage shortage;
        app.trigger("flip-x");
        QVERIFY(waitFor(app.window.files().recovery(), &Recovery::failed));
        QCOMPARE(app.label("note"), "No recovery copy can be kept: there is not enough memory");
    }

    void nothingWaitsForASolveThatFailed() {
        Driver app;
        const Shortage shortage;
        app.window.files().openUntitled(casesOf({largeMap(), largeMap(), Level::fromRows({"$!"})}),
                                        dunzouFormat());
        QVERIFY(waitFor(app.workspace.solver, &LiveSolver::failed));
        QCOMPARE(app.label("headline"), "Solving failed");
        QVERIFY(app.label("remark").contains("not enough memory"));
        for (int row = 0; row < 3; ++row)
            QTRY_COMPARE(app.listed(row), row < 2 ? "Failed" : "0 damage · 1 s");
        app.responder.expectAndPress("OK");
        app.trigger("export");
        QVERIFY(app.responder.lastText().contains("not enough memory"));
    }

    void eachPanelSaysThatItsSearchFailed() {
        Driver app(largeMap());
        const Shortage shortage;
        app.workspace.overlays.setHeatKind(HeatKind::Arrival);
        QVERIFY(waitFor(app.workspace.overlays, &Overlays::heatFailed));
        QVERIFY(app.label("note").contains("not enough memory") && !app.workspace.overlays.isAwaiting());

        app.window.showPanel("what-if");
        QVERIFY(waitFor(app.find<WhatIfPanel>(), &WhatIfPanel::finished));
        QVERIFY(app.label("whatIfSummary").contains("not enough memory"));

        app.responder.expect([](QDialog& dialog) {
            for (const char* side : {"rows", "columns"})
                dialog.findChild<QSpinBox*>(side)->setValue(400);
            QTRY_COMPARE(dialog.findChild<QLabel*>("caption")->text(), "there is not enough memory");
            dialog.reject();
        });
        app.trigger("generate");
    }
};

QTEST_MAIN(MemoryTest)
#include "memory_test.moc"
