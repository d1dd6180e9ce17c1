#include "solver/stress/contestant.h"

#include "solver/text/text.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace dunzou {
namespace {

using End = ProcessResult::End;

bool runsByItself(const QString& program) {
    QFile file(QStandardPaths::findExecutable(program));
    const QByteArray opening = file.exists() && file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray();
    return !isWindows && (opening.startsWith("#!") || opening == "\177ELF");
}

/// A bare name is looked up on the PATH first, as a shell would.
QString programNamed(const QString& name) {
    const bool isOnPath =
        !QDir::fromNativeSeparators(name).contains('/') && !QStandardPaths::findExecutable(name).isEmpty();
    return !isOnPath && QFileInfo(name).isFile() ? QFileInfo(name).absoluteFilePath() : name;
}

} // namespace

Contestant::Contestant(QStringList words, const std::stop_token& stop) : words_(std::move(words)) {
    if (const auto language = languageOf(name()); language && !runsByItself(programNamed(name())))
        build_.emplace(Source(name(), *language), stop);
}

ProcessResult Contestant::run(std::string_view input, Limits limits, const std::stop_token& stop) const {
    ProcessResult result;
    if (!build_) {
        result = runProcess({programNamed(name()), words_.mid(1)}, input, limits, stop);
    } else {
        const Program program = build_->program(limits.memory);
        // Java's limit is on its heap, and the machine itself comes on top.
        if (build_->source().language == Language::Java)
            limits.memory += 128 * mebibyte;
        result = runInEmptyFolder(program, input, limits, stop);
    }
    if (result.end == End::NotStarted)
        throw CannotRun{Text::tr("%1 cannot be started: %2").arg(name(), result.detail), {}};
    requireRuntimeStarted(name(), result);
    if (result.end == End::Crashed && result.errors.contains("java.lang.OutOfMemoryError"))
        result.end = End::OutOfMemory;
    return result;
}

QString Contestant::runSanitized(std::string_view input, Limits limits, const std::stop_token& stop) {
    const std::optional<Program> program =
        build_ ? build_->instrumented(Build::Instrument::Sanitizers, stop) : std::nullopt;
    if (!program)
        return {};
    // The stack must run out before the memory does, for endless recursion to be told as such.
    limits.stack = std::min(limits.stack, 256 * mebibyte);
    limits.memory += 1024 * mebibyte;
    return runInEmptyFolder(*program, input, limits, stop).errors;
}

std::optional<std::int64_t> Contestant::countSteps(std::string_view input, const Limits& limits,
                                                   const std::stop_token& stop) {
    static const QRegularExpression count(R"(@steps (\d+)\s*\z)");
    const std::optional<Program> program =
        build_ ? build_->instrumented(Build::Instrument::StepCounter, stop) : std::nullopt;
    const QRegularExpressionMatch match =
        count.match(program ? runInEmptyFolder(*program, input, limits, stop).errors : QString());
    return match.hasMatch() ? std::optional(match.captured(1).toLongLong()) : std::nullopt;
}

ProcessResult Contestant::runInEmptyFolder(Program program, std::string_view input, const Limits& limits,
                                           const std::stop_token& stop) const {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return {.end = End::NotStarted, .detail = folder.errorString()};
    program.folder = folder.path();
    program.arguments += words_.mid(1);
    return runProcess(program, input, limits, stop);
}

QStringList Contestant::files() const {
    QStringList files = words_ + (build_ ? build_->headers() : QStringList());
    return files << QStandardPaths::findExecutable(name());
}

int Contestant::slowness() const {
    const QString program = QFileInfo(name()).fileName();
    if (languageOf(program) == Language::Python ||
        program.contains(QRegularExpression("^py(thon|py|\\.exe|$)")))
        return 3;
    return languageOf(program) == Language::Java || program.section('.', 0, 0) == "java" ? 2 : 1;
}

} // namespace dunzou
