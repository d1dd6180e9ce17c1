#include "solver/stress/process.h"

#include "solver/io/files/file_batch.h"
#include "solver/rules/cancellation.h"
#include "solver/stress/supervisor.h"
#include "solver/text/text.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryFile>

#include <mutex>

namespace dunzou {
namespace {

using End = ProcessResult::End;

bool start(QProcess& process, const Program& program, const QString& inputPath) {
    if (!program.variables.isEmpty()) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& variable : program.variables)
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        process.setProcessEnvironment(environment);
    }
    process.setWorkingDirectory(program.folder);
    process.setStandardInputFile(inputPath);
    process.start(program.path, program.arguments);
    return process.waitForStarted(-1);
}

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
    // Only the base class lets a temporary file be opened unbuffered.
    if (!static_cast<QFile&>(inputFile).open(QIODevice::ReadWrite | QIODevice::Unbuffered) ||
        !writeAll(inputFile, input))
        return {.end = End::NotStarted, .detail = inputFile.errorString()};

    const auto turn = waitForTurn(stop);
    const auto began = std::chrono::steady_clock::now();
    QProcess process;
    const std::unique_ptr<Supervisor> supervisor = Supervisor::of(process, limits);
    if (!start(process, program, inputFile.fileName()))
        return {.end = End::NotStarted, .detail = process.errorString()};
    supervisor->adopt();

    ProcessResult result;
    ErrorText errors(limits.errors);
    {
        const auto endAll = qScopeGuard([&] { supervisor->end(result.usage); });
        while (process.state() != QProcess::NotRunning && result.end == End::Finished) {
            throwIfCancelled(stop);
            supervisor->measure(result.usage);
            // With its output closed, there is nothing to wait for but its end.
            if (!process.waitForReadyRead(1))
                process.waitForFinished(1);
            result.output += process.readAllStandardOutput();
            errors.add(process.readAllStandardError());
            result.end = limitPassed(result, limits);
        }
    }
    result.usage.wall = std::chrono::steady_clock::now() - began;
    result.errors = errors.text();
    if (result.end == End::Finished)
        result.end = limitPassed(result, limits);
    if constexpr (isWindows) {
        result.output.replace("\r\n", "\n");
        result.errors.replace("\r\n", "\n");
    }

    if (const auto crash = supervisor->crash();
        result.end == End::Finished && (crash || process.exitCode() != 0)) {
        result.end = End::Crashed;
        result.detail = crash ? crash->detail : Text::tr("exit code %1").arg(process.exitCode());
        result.touchedBadMemory = crash && crash->touchedBadMemory;
    }
    return result;
}

} // namespace dunzou
