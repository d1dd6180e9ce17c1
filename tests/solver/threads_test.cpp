// What the library promises of threads. `./run sanitize` also runs this under the thread sanitizer.

#include "solver/dunzou.h"
#include "tests/support/random_maps.h"

#include <QTest>

#include <atomic>
#include <thread>

using namespace dunzou;

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void manyThreadsShareOneRouter() {
        constexpr int threadCount = 8;
        test::RandomMaps random(1);
        for (int round = 0; round < 60; ++round) {
            Level level = round % 2 == 0 ? random.map({12, 12}, random.rules()) : random.level({8, 8});
            const Router router(level);
            std::vector<std::pair<Position, Position>> ends(10);
            std::vector<Solution> expected;
            for (auto& [start, goal] : ends) {
                level.start = start = random.position(level.size());
                level.goal = goal = random.position(level.size());
                expected.push_back(solve(level));
            }
            std::vector<std::vector<Solution>> found(threadCount);
            // A std::latch can miss its wake-up with MinGW's GCC 12.
            std::atomic<int> ready = 0;
            std::vector<std::jthread> threads;
            threads.reserve(threadCount);
            for (std::vector<Solution>& solutions : found) {
                threads.emplace_back([&] {
                    ++ready;
                    while (ready < threadCount)
                        std::this_thread::yield();
                    for (const auto& [start, goal] : ends)
                        solutions.push_back(router.solve(start, goal));
                });
            }
            threads.clear();
            QCOMPARE(std::ranges::count(found, expected), threadCount);
        }
    }
};

QTEST_APPLESS_MAIN(ThreadsTest)
#include "threads_test.moc"
