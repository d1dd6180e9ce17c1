#include "tests/support/editor_driver.h"

#include <condition_variable>
#include <future>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

void waitUntilStopped(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
}

Level named(const std::string& name, std::string_view row) {
    Level map = Level::fromRows({row});
    map.name = name;
    return map;
}

/// Solves a map named "slow" only once it has been overtaken, and then reports it all the same.
struct SlowSolver {
    std::promise<void> started; ///< Not a std::latch, which can miss its wake-up with MinGW's GCC 12.
    Document document;
    LiveSolver solver{document, [this](const LevelPointer& map, const std::stop_token& stop) {
                          if (map->name == "slow") {
                              started.set_value();
                              waitUntilStopped(stop);
                          }
                          return analyse(map, {});
                      }};
};

} // namespace

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowSolveIsOvertakenAndNeverShown() {
        SlowSolver slow;
        Playback playback;
        const Overlays overlays(slow.document, slow.solver, playback);
        slow.document.reset(casesOf({named("first", "$.!")}));
        QVERIFY(waitFor(slow.solver, &LiveSolver::solved));

        const QSignalSpy results(&slow.solver, &LiveSolver::solved);
        slow.document.edit("edit", named("slow", "$C!"));
        slow.started.get_future().wait();
        QVERIFY(slow.solver.current() == nullptr);
        QVERIFY(!overlays.picture().routeIsStale);
        QVERIFY(waitFor(slow.solver, &LiveSolver::becameLate));
        QVERIFY(overlays.picture().routeIsStale);

        slow.document.edit("edit", named("newest", "$5!"));
        QVERIFY(waitFor(slow.solver, &LiveSolver::solved));
        QCOMPARE(results.size(), 1);
        QCOMPARE(slow.solver.current()->answer.score, (Score{0, 7}));
        QVERIFY(!overlays.picture().routeIsStale);
    }

    void closingInMidSolveStopsIt() {
        auto slow = std::make_unique<SlowSolver>();
        const QSignalSpy results(&slow->solver, &LiveSolver::solved);
        slow->document.reset(casesOf({named("slow", "$.!")}));
        slow->started.get_future().wait();
        slow.reset();
        QCoreApplication::processEvents();
        QCOMPARE(results.size(), 0);
    }

    void everyResultInAStormOfEditsIsOfTheMapShown() {
        Document document;
        const LiveSolver solver(document);
        connect(&solver, &LiveSolver::solved, this,
                [&] { QVERIFY(solver.current() && solver.current()->map == document.shown()); });
        for (int length = 1; length <= 400; ++length) {
            document.edit("edit", named("", '$' + std::string(length, '.') + '!'));
            if (length % 3 == 0)
                QCoreApplication::processEvents();
        }
        document.history().undo();
        QVERIFY(waitFor(solver, &LiveSolver::solved));
        QCOMPARE(solver.current()->answer.score.seconds, 400);
    }

    void aTaskThatThrowsIsReported() {
        QStringList reasons;
        QEventLoop loop;
        Worker worker([&](const QString& reason) {
            reasons << reason;
            loop.quit();
        });
        for (const Worker::Task& task :
             {Worker::Task([](const Job&) { throw std::runtime_error("out of luck"); }),
              Worker::Task([](const Job&) { throw Diagnostic{{}, "refused"}; }),
              Worker::Task([](const Job&) { throw Position(); })}) {
            worker.start(task);
            loop.exec();
        }
        QCOMPARE(reasons, QStringList({"out of luck", "refused", "an unknown error"}));
    }
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "worker_test.moc"
