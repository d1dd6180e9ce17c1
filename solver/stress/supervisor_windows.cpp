// The program starts suspended and joins a job object, which all that it starts is then part of.

#include "solver/stress/supervisor.h"
#include "solver/text/text.h"

#include <QProcess>

#include <qt_windows.h>
// This one needs the above.
#include <psapi.h>

namespace dunzou {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { ::CloseHandle(handle); })>;

Ticks ticksOf(FILETIME time) {
    return Ticks(std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime);
}

Duration cpuOfThread(HANDLE thread) {
    FILETIME created{}, ended{}, kernel{}, user{};
    ::GetThreadTimes(thread, &created, &ended, &kernel, &user);
    return ticksOf(kernel) + ticksOf(user);
}

Duration cpuOfJob(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    ::QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account, nullptr);
    return Ticks(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart);
}

/// The working set, as judges count it. The job's own figure takes in large arrays that are never touched.
std::int64_t peakMemoryOf(HANDLE process) {
    PROCESS_MEMORY_COUNTERS counters{};
    ::GetProcessMemoryInfo(process, &counters, sizeof counters);
    return static_cast<std::int64_t>(counters.PeakWorkingSetSize);
}

std::int64_t peakMemoryOfMembers(HANDLE job) {
    // JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for more than one.
    struct {
        DWORD assigned;
        DWORD listed;
        std::array<ULONG_PTR, 256> ids;
    } members{};
    ::QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
    std::int64_t memory = 0;
    for (DWORD i = 0; i < members.listed; ++i) {
        if (const Handle process{::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, FALSE,
                                               static_cast<DWORD>(members.ids[i]))})
            memory += peakMemoryOf(process.get());
    }
    return memory;
}

Handle copyOf(HANDLE handle) {
    HANDLE copy = nullptr;
    ::DuplicateHandle(::GetCurrentProcess(), handle, ::GetCurrentProcess(), &copy, 0, FALSE,
                      DUPLICATE_SAME_ACCESS);
    return Handle(copy);
}

/// A program that dies of an exception has its status as the exit code.
std::optional<Supervisor::Crash> crashWith(DWORD code) {
    const QString status = Text::tr("exit code %1").arg("0x" + QString::number(code, 16).toUpper());
    const auto crash = [&](const QString& words, bool touchedBadMemory = false) {
        return Supervisor::Crash{words.arg(status), touchedBadMemory};
    };
    switch (code) {
    case 0xC0000005:
    case 0xC0000374: return crash(Text::tr("%1, a bad memory access"), true);
    case 0xC00000FD: return crash(Text::tr("%1, a stack overflow"));
    case 0xC000008E:
    case 0xC0000094: return crash(Text::tr("%1, a division by zero"));
    case 0xC000001D: return crash(Text::tr("%1, an illegal instruction"));
    case 0xC0000135: return crash(Text::tr("%1, a DLL that it needs is missing"));
    case 0x40000015:
    case 0xC0000409: return crash(Text::tr("%1, an abort"), true);
    // What abort() gives with the older C library, though a program may also choose it.
    case 3: return Supervisor::Crash{Text::tr("%1, an abort").arg(Text::tr("exit code %1").arg(code)), true};
    default: return code >> 30 == 3 && code < 0xFFFF0000 ? std::optional(crash("%1")) : std::nullopt;
    }
}

class Job final : public Supervisor {
public:
    explicit Job(QProcess& process) : process_(process), job_(::CreateJobObjectW(nullptr, nullptr)) {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        ::SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
        process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
            arguments->flags |= CREATE_SUSPENDED;
            started_ = arguments->processInformation;
        });
    }

    ~Job() override { ::SetErrorMode(errorMode_); }

    void adopt() override {
        leader_ = copyOf(started_->hProcess);
        firstThread_ = copyOf(started_->hThread);
        ::AssignProcessToJobObject(job_.get(), leader_.get());
        ::ResumeThread(firstThread_.get());
    }

    void measure(Usage& usage) override {
        if (Clock::now() - sampled_ >= 2ms)
            sample(usage);
    }

    void end(Usage& usage) override {
        sample(usage);
        ::TerminateJobObject(job_.get(), 1);
        process_.kill();
        process_.waitForFinished(-1);
    }

    std::optional<Crash> crash() const override { return crashWith(static_cast<DWORD>(process_.exitCode())); }

private:
    void sample(Usage& usage) {
        // Wine keeps no account for a job, but does for a thread.
        const Duration cpu = std::max(cpuOfJob(job_.get()), cpuOfThread(firstThread_.get()));
        sampled_ = Clock::now();
        // Windows does not say who waits for a processor, so only a stretch with no progress at all is idle.
        constexpr auto stretch = 100ms;
        if (cpu > usage.cpu) {
            usage.cpu = cpu;
            progressed_ = sampled_;
        } else if (sampled_ - progressed_ >= stretch) {
            usage.idle += stretch;
            progressed_ = sampled_;
        }
        usage.memory = std::max({usage.memory, peakMemoryOf(leader_.get()), peakMemoryOfMembers(job_.get())});
    }

    QProcess& process_;
    Handle job_;
    /// A child inherits the mode, and then dies without a dialog that would wait for a click.
    UINT errorMode_ = ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    const PROCESS_INFORMATION* started_ = nullptr;
    Handle leader_;
    Handle firstThread_;
    Clock::time_point sampled_;
    Clock::time_point progressed_ = Clock::now();
};

} // namespace

std::unique_ptr<Supervisor> Supervisor::of(QProcess& process, const Limits& /*limits*/) {
    return std::make_unique<Job>(process);
}

// The job closes with this process, however that ends.
void killProgramOnInterrupt() {}

} // namespace dunzou
