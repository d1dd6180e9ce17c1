// The program leads a session of its own. On Linux, /proc tells what it uses while it runs.

#include "solver/stress/supervisor.h"
#include "solver/text/text.h"

#include <QDir>
#include <QProcess>

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#ifdef Q_OS_LINUX
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

namespace dunzou {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

std::atomic<qint64> runningGroup = 0;

void killGroup(qint64 group) {
    if (group > 0)
        ::kill(-static_cast<pid_t>(group), SIGKILL);
}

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

QString describeSignal(int number) {
    QString killed = Text::tr("killed by signal %1").arg(number);
    switch (number) {
    case SIGSEGV: return Text::tr("%1, a bad memory access").arg(killed);
    case SIGFPE: return Text::tr("%1, a division by zero").arg(killed);
    case SIGABRT: return Text::tr("%1, an abort").arg(killed);
    default: return killed;
    }
}

struct Snapshot {
    std::int64_t session = 0;
    bool wantsToRun = false;
    Duration cpu{}; ///< With that of the children that it has waited for.
};

QByteArray processFile(std::int64_t process, const char* name) {
    QFile file(QString("/proc/%1/%2").arg(process).arg(name));
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(4096) : QByteArray();
}

/// All zero if the process is gone, or the system is not Linux.
Snapshot snapshotOf([[maybe_unused]] std::int64_t process) {
    Snapshot snapshot;
#ifdef Q_OS_LINUX
    // The fields of proc(5), counted from the one after the name, which may hold anything.
    enum Field { State = 0, Session = 3, FirstTime = 11, LastTime = 14 };
    const QByteArray line = processFile(process, "stat");
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    if (fields.size() <= LastTime)
        return snapshot;
    snapshot.session = fields[Session].toLongLong();
    snapshot.wantsToRun = fields[State] == "R" || fields[State] == "D";
    for (int field = FirstTime; field <= LastTime; ++field)
        snapshot.cpu += Duration(fields[field].toDouble() / static_cast<double>(::sysconf(_SC_CLK_TCK)));
#endif
    return snapshot;
}

/// The figure that `wait` gives is of no use, since it starts from the size of the parent.
std::int64_t peakMemoryOf(std::int64_t process) {
    const QByteArray status = processFile(process, "status");
    const qsizetype label = status.indexOf("VmHWM:");
    return label < 0 ? 0 : 1024 * std::strtoll(status.constData() + label + 6, nullptr, 10);
}

std::vector<std::int64_t> followersOf(std::int64_t leader) {
    std::vector<std::int64_t> followers;
    for (const QString& name : QDir("/proc").entryList(QDir::NoFilter, QDir::Unsorted)) {
        if (const std::int64_t process = name.toLongLong();
            process > 0 && process != leader && snapshotOf(process).session == leader)
            followers.push_back(process);
    }
    return followers;
}

Duration cpuOfEndedChildren() {
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

class Session final : public Supervisor {
public:
    Session(QProcess& process, const Limits& limits) : process_(process) {
        process.setChildProcessModifier([stack = static_cast<rlim_t>(limits.stack)] { setUpChild(stack); });
    }

    void adopt() override { runningGroup = leader_ = process_.processId(); }

    void measure(Usage& usage) override {
        const Clock::time_point now = Clock::now();
        if (now - sampled_ < 1ms)
            return;
        // A long gap means that it was this process that slept.
        const Duration gap = std::min<Duration>(now - std::max(std::exchange(sampled_, now), began_), 100ms);
        if (now - searched_ > 40ms) {
            followers_ = followersOf(leader_);
            searched_ = Clock::now();
        }
        Snapshot all = snapshotOf(leader_);
        std::int64_t memory = peakMemoryOf(leader_);
        for (const std::int64_t process : followers_) {
            const Snapshot each = snapshotOf(process);
            all.cpu += each.cpu;
            all.wantsToRun = all.wantsToRun || each.wantsToRun;
            memory += peakMemoryOf(process);
        }
        if (!all.wantsToRun)
            usage.idle += gap;
        // The leader's first thread may sleep while others work, as in Java.
        if (all.cpu > usage.cpu)
            usage.idle = std::max(usage.idle - (all.cpu - usage.cpu), Duration(0));
        usage.cpu = std::max(usage.cpu, all.cpu);
        usage.memory = std::max(usage.memory, memory);
    }

    void end(Usage& usage) override {
        killGroup(leader_);
        runningGroup = 0;
        process_.kill();
        process_.waitForFinished(-1);
        usage.cpu = std::max(usage.cpu, cpuOfEndedChildren() - cpuBefore_);
    }

    std::optional<Crash> crash() const override {
        if (process_.exitStatus() == QProcess::NormalExit)
            return std::nullopt;
        const int number = process_.exitCode();
        return Crash{describeSignal(number), number == SIGSEGV || number == SIGABRT};
    }

private:
    QProcess& process_;
    qint64 leader_ = 0;
    Duration cpuBefore_ = cpuOfEndedChildren();
    Clock::time_point began_ = Clock::now();
    Clock::time_point sampled_;
    Clock::time_point searched_ = began_;
    std::vector<std::int64_t> followers_;
};

} // namespace

std::unique_ptr<Supervisor> Supervisor::of(QProcess& process, const Limits& limits) {
    return std::make_unique<Session>(process, limits);
}

void killProgramOnInterrupt() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(number, [](int caught) {
            killGroup(runningGroup);
            std::signal(caught, SIG_DFL);
            std::raise(caught);
        });
    }
}

} // namespace dunzou
