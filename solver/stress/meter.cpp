#include "solver/stress/meter.h"

#include <QDir>
#include <QFile>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace dunzou {
namespace {

using namespace std::chrono_literals;

struct Snapshot {
    std::int64_t session = 0;
    bool wantsToRun = false;
    Seconds cpu{}; ///< With that of the children that it has waited for.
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
        snapshot.cpu += Seconds(fields[field].toDouble() / static_cast<double>(::sysconf(_SC_CLK_TCK)));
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

/// Where the system keeps no such account, the clock stands in for it.
Seconds cpuOfEndedChildren() {
#ifdef Q_OS_UNIX
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
#else
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

} // namespace

Meter::Meter() : cpuBefore_(cpuOfEndedChildren()) {}

void Meter::sample(std::int64_t leader) {
    const Clock::time_point now = Clock::now();
    if (now - sampled_ < 1ms)
        return;
    // A long gap means that it was this process that slept.
    const Seconds gap = std::min<Seconds>(now - std::max(std::exchange(sampled_, now), began_), 100ms);
    if (now - searched_ > 40ms) {
        followers_ = followersOf(leader);
        searched_ = Clock::now();
    }
    Snapshot all = snapshotOf(leader);
    std::int64_t memory = peakMemoryOf(leader);
    for (const std::int64_t process : followers_) {
        const Snapshot each = snapshotOf(process);
        all.cpu += each.cpu;
        all.wantsToRun = all.wantsToRun || each.wantsToRun;
        memory += peakMemoryOf(process);
    }
    if (!all.wantsToRun)
        usage_.idle += gap;
    // The leader's first thread may sleep while others work, as in Java.
    if (all.cpu > usage_.cpu)
        usage_.idle = std::max(usage_.idle - (all.cpu - usage_.cpu), Seconds(0));
    usage_.cpu = std::max(usage_.cpu, all.cpu);
    usage_.memory = std::max(usage_.memory, memory);
}

void Meter::finish() {
    usage_.cpu = std::max(usage_.cpu, cpuOfEndedChildren() - cpuBefore_);
    usage_.wall = Clock::now() - began_;
}

} // namespace dunzou
