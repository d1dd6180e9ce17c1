#pragma once

#include "solver/rules/progress.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace dunzou::ui {

class Worker;

/// A running task's link to its worker.
class Job {
public:
    Job(Worker& worker, std::stop_token stop) : worker_(worker), stop_(std::move(stop)) {}

    [[nodiscard]] const std::stop_token& stop() const { return stop_; }

    /// Runs `deliver` on the worker's owner's thread, unless the job is cancelled or replaced before then.
    void post(std::function<void()> deliver) const;

    /// A Progress that posts `show(percent)` whenever the percentage changes.
    [[nodiscard]] Progress progress(std::function<void(int percent)> show) const;

private:
    Worker& worker_;
    std::stop_token stop_;
};

/// A thread on which the newest task wins: starting one cancels the one that runs and drops any that waits.
/// Declare it after whatever its tasks use, so that it stops first.
class Worker : public QObject {
    Q_OBJECT

public:
    using Task = std::function<void(const Job&)>;

    using OnFailure = std::function<void(const QString& reason)>;

    /// `onFailure` runs on the owner's thread when a task throws, for instance for want of memory. It is
    /// required, because whoever waits for a result must hear that none will come.
    explicit Worker(OnFailure onFailure);
    ~Worker() override;

    /// The task may throw Cancelled.
    void start(Task task);
    void cancel() { start(nullptr); }
    /// For when the task must be over before going on; blocks until it notices.
    void cancelAndWait();

signals:
    void mailPosted();

private:
    friend class Job;
    struct Letter {
        std::stop_token sender;
        std::function<void()> deliver;
    };

    void run();
    void deliverMail();

    OnFailure onFailure_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Task waiting_;
    std::stop_source newest_;
    bool running_ = false;
    bool quitting_ = false;
    std::vector<Letter> mail_;
    std::thread thread_;
};

} // namespace dunzou::ui
