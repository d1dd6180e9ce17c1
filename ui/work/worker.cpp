#include "ui/work/worker.h"

#include "solver/io/files/file_batch.h"
#include "solver/rules/cancellation.h"
#include "solver/search/general_search.h"
#include "solver/text/diagnostic.h"
#include "solver/text/text.h"

namespace dunzou::ui {
namespace {

QString describe(const std::exception_ptr& thrown) {
    try {
        std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        return Worker::tr("there is not enough memory");
    } catch (const Diagnostic& refusal) {
        return refusal.message;
    } catch (const WriteError& error) {
        return error.message();
    } catch (const MemoryBoundReached&) {
        return Text::incomplete();
    } catch (const std::exception& error) {
        return QString::fromLocal8Bit(error.what());
    } catch (...) {
        return Worker::tr("an unknown error");
    }
}

} // namespace

void Job::post(std::function<void()> deliver) const {
    const std::scoped_lock lock(worker_.mutex_);
    worker_.mail_.push_back({stop_, std::move(deliver)});
    emit worker_.mailPosted();
}

Progress Job::progress(std::function<void(int)> show) const {
    return [this, show = std::move(show), shown = -1](std::int64_t done, std::int64_t total) mutable {
        const auto percent = static_cast<int>(100 * done / std::max<std::int64_t>(total, 1));
        if (std::exchange(shown, percent) != percent)
            post([show, percent] { show(percent); });
    };
}

Worker::Worker(OnFailure onFailure) : onFailure_(std::move(onFailure)), thread_(&Worker::run, this) {
    // Connected once, on this thread. invokeMethod would hand over a new functor each time through Qt's own
    // queue, whose locking ThreadSanitizer cannot see.
    connect(this, &Worker::mailPosted, this, &Worker::deliverMail, Qt::QueuedConnection);
}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        quitting_ = true;
    }
    cancel();
    thread_.join();
}

void Worker::start(Task task) {
    const std::scoped_lock lock(mutex_);
    std::exchange(newest_, {}).request_stop();
    waiting_ = std::move(task);
    changed_.notify_all();
}

void Worker::cancelAndWait() {
    cancel();
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !running_; });
}

void Worker::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return waiting_ || quitting_; });
        if (quitting_)
            return;
        Task task = std::exchange(waiting_, nullptr);
        const Job job(*this, newest_.get_token());
        running_ = true;
        lock.unlock();
        try {
            task(job);
        } catch (...) {
            // Cancelled lands here too, and is never heard of: a cancelled job's mail is dropped.
            job.post([this, error = std::current_exception()] { onFailure_(describe(error)); });
        }
        task = nullptr;
        lock.lock();
        running_ = false;
        changed_.notify_all();
    }
}

void Worker::deliverMail() {
    std::unique_lock lock(mutex_);
    const std::vector<Letter> mail = std::exchange(mail_, {});
    lock.unlock();
    for (const Letter& letter : mail) {
        if (!letter.sender.stop_requested())
            letter.deliver();
    }
}

} // namespace dunzou::ui
