#include "solver/stress/process.h"

#include "solver/model/cancellation.h"
#include "solver/text/text.h"

#include <QProcess>
#include <QTemporaryFile>

#include <atomic>
#include <csignal>
#include <mutex>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

namespace dunzou {
namespace {

using End = ProcessResult::End;

std::atomic<qint64> runningGroup = 0;

void killGroup([[maybe_unused]] qint64 group) {
#ifdef Q_OS_UNIX
    if (group > 0)
        ::kill(-static_cast<pid_t>(group), SIGKILL);
#endif
}

#ifdef Q_OS_UNIX
/// Runs in the child, before it becomes the program.
void setUpChild(rlim_t stackBytes) {
    ::setsid();
    const rlimit noCoreFiles{0, 0};
    ::setrlimit(RLIMIT_CORE, &noCoreFiles);
    rlimit stack{};
    ::getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min(stackBytes, stack.rlim_max);
    ::setrlimit(RLIMIT_STACK, &stack);
#ifdef Q_OS_LINUX
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    // With fixed addresses, a wild pointer does the same on every run, and older sanitizers can start.
    ::personality(ADDR_NO_RANDOMIZE);
#endif
}
#endif

/// A process that takes its whole group with it.
class GroupLeader : public QProcess {
public:
    GroupLeader(const Program& program, const QString& inputPath, [[maybe_unused]] const Limits& limits) {
#ifdef Q_OS_UNIX
        setChildProcessModifier([stack = static_cast<rlim_t>(limits.stack)] { setUpChild(stack); });
#endif
        if (!program.variables.isEmpty()) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            for (const QString& variable : program.variables)
                environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
            setProcessEnvironment(environment);
        }
        setWorkingDirectory(program.folder);
        setStandardInputFile(inputPath);
        start(program.path, program.arguments);
        if (waitForStarted(-1))
            runningGroup = group_ = processId();
    }

    ~GroupLeader() override { end(); }

    void end() {
        killGroup(std::exchange(group_, 0));
        runningGroup = 0;
        kill();
        waitForFinished(-1);
    }

    [[nodiscard]] qint64 group() const { return group_; }

private:
    qint64 group_ = 0;
};

/// Debug lines come first and the cause of a crash last, so it is the middle that goes.
class ErrorText {
public:
    explicit ErrorText(qsizetype headBytes) : headBytes_(headBytes) {}

    void add(const QByteArray& bytes) {
        constexpr qsizetype tailBytes = 16'000;
        const qsizetype room = headBytes_ - head_.size();
        head_ += bytes.left(room);
        tail_ += bytes.mid(room);
        isCut_ = isCut_ || tail_.size() > tailBytes;
        tail_ = tail_.right(tailBytes);
    }

    [[nodiscard]] QString text() const {
        return QString::fromUtf8(head_ + (isCut_ ? gapInErrors.toUtf8() : "") + tail_);
    }

private:
    qsizetype headBytes_;
    QByteArray head_;
    QByteArray tail_;
    bool isCut_ = false;
};

QString describeSignal(int number) {
    QString killed = Text::tr("killed by signal %1").arg(number);
    switch (number) {
    case SIGSEGV: return Text::tr("%1, a bad memory access").arg(killed);
    case SIGFPE: return Text::tr("%1, a division by zero").arg(killed);
    case SIGABRT: return Text::tr("%1, an abort").arg(killed);
    default: return killed;
    }
}

End limitPassed(const ProcessResult& result, const Limits& limits) {
    if (result.output.size() > limits.output)
        return End::Flooded;
    if (result.usage.memory > limits.memory)
        return End::OutOfMemory;
    if (result.usage.cpu > limits.cpu)
        return End::TimedOut;
    return result.usage.idle > limits.idle ? End::Idled : End::Finished;
}

std::unique_lock<std::timed_mutex> waitForTurn(const std::stop_token& stop) {
    static std::timed_mutex turn;
    std::unique_lock lock(turn, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(10)))
        throwIfCancelled(stop);
    return lock;
}

} // namespace

ProcessResult runProcess(const Program& program, std::string_view input, const Limits& limits,
                         const std::stop_token& stop) {
    QTemporaryFile inputFile;
    if (!inputFile.open() ||
        inputFile.write(QByteArray::fromRawData(std::data(input), std::ssize(input))) != std::ssize(input) ||
        !inputFile.flush())
        return {.end = End::NotStarted, .detail = inputFile.errorString()};

    const auto turn = waitForTurn(stop);
    Meter meter;
    GroupLeader process(program, inputFile.fileName(), limits);
    if (process.group() == 0)
        return {.end = End::NotStarted, .detail = process.errorString()};

    ProcessResult result;
    ErrorText errors(limits.errors);
    while (process.state() != QProcess::NotRunning && result.end == End::Finished) {
        throwIfCancelled(stop);
        meter.sample(process.group());
        // With its output closed, there is nothing to wait for but its end.
        if (!process.waitForReadyRead(1))
            process.waitForFinished(1);
        result.output += process.readAllStandardOutput();
        errors.add(process.readAllStandardError());
        result.usage = meter.usage();
        result.end = limitPassed(result, limits);
    }
    process.end();
    meter.finish();
    result.usage = meter.usage();
    result.errors = errors.text();
    if (result.end == End::Finished)
        result.end = limitPassed(result, limits);

    const bool wasKilled = process.exitStatus() != QProcess::NormalExit;
    if (const int code = process.exitCode(); result.end == End::Finished && (wasKilled || code != 0)) {
        result.end = End::Crashed;
        result.detail = wasKilled ? describeSignal(code) : Text::tr("exit code %1").arg(code);
        result.touchedBadMemory = wasKilled && (code == SIGSEGV || code == SIGABRT);
    }
    return result;
}

void killProgramOnInterrupt() {
#ifdef Q_OS_UNIX
    struct sigaction action{};
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    action.sa_handler = [](int number) {
        killGroup(runningGroup);
        std::raise(number);
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        ::sigaction(number, &action, nullptr);
#endif
}

} // namespace dunzou
