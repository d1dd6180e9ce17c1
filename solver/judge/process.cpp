#include "solver/judge/process.h"

#include "solver/model/cancellation.h"
#include "solver/text/text.h"

#include <QProcess>

#include <atomic>
#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace dunzou {
namespace {

std::atomic<qint64> runningGroup = 0;

void killGroup([[maybe_unused]] qint64 group) {
#ifdef Q_OS_UNIX
    if (group > 0)
        ::kill(-static_cast<pid_t>(group), SIGKILL);
#endif
}

/// A process that takes its whole group with it.
class GroupLeader : public QProcess {
public:
    explicit GroupLeader(const Program& program) {
#ifdef Q_OS_UNIX
        setChildProcessModifier([] {
            ::setsid();
            const rlimit noCoreFiles{0, 0};
            ::setrlimit(RLIMIT_CORE, &noCoreFiles);
#ifdef Q_OS_LINUX
            ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        });
#endif
        start(program.path, program.arguments);
        if (waitForStarted(-1))
            runningGroup = group_ = processId();
    }

    ~GroupLeader() override {
        killGroup(group_);
        runningGroup = 0;
        kill();
        waitForFinished(-1);
    }

    [[nodiscard]] bool hasStarted() const { return group_ > 0; }

private:
    qint64 group_ = 0;
};

QString describeCrash(const QProcess& process) {
    if (process.exitStatus() == QProcess::NormalExit)
        return Text::tr("exit code %1").arg(process.exitCode());
    return Text::tr("killed by signal %1").arg(process.exitCode());
}

} // namespace

ProcessResult runProcess(const Program& program, std::string_view input, Seconds timeLimit,
                         qsizetype outputLimit, const std::stop_token& stop) {
    constexpr int pollMilliseconds = 10;
    constexpr qsizetype mostErrorBytes = 16'000;
    using End = ProcessResult::End;
    GroupLeader process(program);
    if (!process.hasStarted())
        return {.end = End::NotStarted, .detail = process.errorString()};
    const auto began = std::chrono::steady_clock::now();
    process.write(input.data(), static_cast<qint64>(input.size()));
    process.closeWriteChannel();

    ProcessResult result;
    QByteArray errors;
    for (bool running = true; running && result.end == End::Finished;) {
        throwIfCancelled(stop);
        process.waitForReadyRead(pollMilliseconds);
        // With its output closed, there is nothing to wait for but its end.
        if (process.bytesAvailable() == 0)
            process.waitForFinished(1);
        running = process.state() != QProcess::NotRunning;
        result.output += process.readAllStandardOutput();
        errors += process.readAllStandardError().left(mostErrorBytes - errors.size());
        result.time = std::chrono::steady_clock::now() - began;
        if (result.output.size() > outputLimit)
            result.end = End::Flooded;
        else if (running && result.time > timeLimit)
            result.end = End::TimedOut;
    }
    result.errors = QString::fromLocal8Bit(errors);
    if (result.end == End::Finished &&
        (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)) {
        result.end = End::Crashed;
        result.detail = describeCrash(process);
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
