#include "solver/stress/build.h"

#include "solver/io/files/read_bytes.h"
#include "solver/stress/instrumenting.h"
#include "solver/stress/old_code.h"
#include "solver/stress/toolchain.h"
#include "solver/text/diagnostic.h"
#include "solver/text/text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>

namespace dunzou {
namespace {

constexpr const char* recordName = "record.json";

/// Everything that the built files depend on.
QByteArray keyOf(const Source& source, const QStringList& headers) {
    constexpr int recipeVersion = 2;
    const Program compiler = compilerFor(source.language);
    const QStringList parts{QString::number(recipeVersion),
                            QString::number(static_cast<int>(source.language)),
                            compiler.path,
                            compiler.arguments.join(' '),
                            QString::number(QFileInfo(compiler.path).lastModified().toMSecsSinceEpoch()),
                            QFileInfo(source.path).fileName(),
                            source.text};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(parts.join('\n').toUtf8());
    // $CXX may name further sources or libraries.
    for (const QString& path : headers + compiler.arguments) {
        QFile file(path);
        hash.addData('\0' + path.toUtf8() + '\0');
        if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly))
            hash.addData(&file);
    }
    return hash.result();
}

bool isNative(const Source& source) {
    return source.language == Language::C || source.language == Language::Cpp;
}

/// `python3` is often a script that picks a version, which takes longer than most runs.
Program realInterpreter(const Source& source, const std::stop_token& stop) {
    const Program usual = compilerFor(Language::Python);
    const Program asking{
        usual.path, {"-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"}, source.folder()};
    const QString path =
        QString::fromUtf8(runProcess(asking, {}, {.cpu = Duration(30)}, stop).output.trimmed());
    return QFileInfo(path).isExecutable() ? Program{path} : usual;
}

} // namespace

Build::Build(Source source, const std::stop_token& stop)
    : source_(std::move(source)), headers_(isNative(source_) ? headersOf(source_, stop) : QStringList()),
      key_(keyOf(source_, headers())), files_(key_, [&](const QDir& folder) {
          const Compiled compiled = compile(source_, folder, stop);
          writeInto(folder, recordName, compiled.toJson());
          return headers_ && !compiled.usesOtherSources;
      }) {
    const QString recordPath = files_.folder().filePath(recordName);
    try {
        record_ = Compiled::fromJson(readBytes(recordPath));
    } catch (const Diagnostic& error) {
        throw CannotRun{error.located(recordPath), {}};
    }
    if (source_.language == Language::Python)
        machine_ = realInterpreter(source_, stop);
    if (source_.language == Language::Java)
        machine_ = javaMachine();
}

Program Build::program(std::int64_t memoryLimit) const {
    const QDir& folder = files_.folder();
    Program program{folder.filePath(executableName)};
    if (source_.language == Language::Python) {
        program = machine_;
        program.arguments << "-B" << folder.filePath(record_.copyName);
        program.variables << "PYTHONIOENCODING=utf-8"
                          << "PYTHONPATH=" + source_.folder() + QDir::listSeparator() +
                                 qEnvironmentVariable("PYTHONPATH");
    } else if (source_.language == Language::Java) {
        constexpr std::int64_t mostStack = 1024;
        const std::int64_t heap = std::max<std::int64_t>(memoryLimit / mebibyte, 8);
        program = machine_;
        // The smallest collector keeps the machine's own threads and garbage out of the figures.
        program.arguments << QString("-Xmx%1m").arg(heap) << QString("-Xss%1m").arg(std::min(heap, mostStack))
                          << "-Xms8m" << "-XX:+UseSerialGC" << "-XX:-UsePerfData" << "-DONLINE_JUDGE=true"
                          << "-Dfile.encoding=UTF-8" << "-cp" << folder.path() << record_.mainClass;
        program.variables << unicodeLocale;
    }
    program.variables << "ONLINE_JUDGE=1";
    return program;
}

std::optional<Program> Build::instrumented(Instrument instrument, const std::stop_token& stop) {
    if (!isNative(source_))
        return std::nullopt;
    const bool counts = instrument == Instrument::StepCounter;
    const auto make = [&](const QDir& folder) {
        (counts ? buildCounting : buildSanitized)(source_, record_, files_.folder(), folder, stop);
        return headers_.has_value();
    };
    const QDir& folder =
        instrumentedFiles_.try_emplace(instrument, key_ + (counts ? "counting" : "sanitized"), make)
            .first->second.folder();
    if (!folder.exists(executableName))
        return std::nullopt;
    return Program{.path = folder.filePath(executableName),
                   .variables = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:color=never",
                                 "UBSAN_OPTIONS=print_stacktrace=1:color=never", "ONLINE_JUDGE=1"}};
}

QString Build::remedies() const {
    QStringList told;
    for (const QString& remedy : record_.remedies)
        told << describeRemedy(remedy);
    return told.isEmpty() ? QString() : Text::tr("To build this code, %1.").arg(told.join(Text::tr("; ")));
}

std::vector<Remark> Build::warnings() const {
    constexpr std::size_t mostShown = 5;
    const QRegularExpression warning(
        '^' + QRegularExpression::escape(record_.copyName) +
            R"(:(\d+):\d+: warning: (.*\[-W(?:return-(?:type|local-addr|stack-address)|uninitialized|format|)"
            R"(array-bounds|overflow|constant-conversion|div(?:ision)?-by-zero|sequence-point|unsequenced|)"
            R"(empty-body|aggressive-loop-optimizations|memset-[-a-z]+|sizeof-(?:pointer|array)-[a-z]+|)"
            R"(stringop-overflow|bool-compare|tautological-compare)=?\d?\]|)"
            R"(.*assignment (?:used )?as (?:truth value|a condition).*)$)",
        QRegularExpression::MultilineOption);
    std::vector<Remark> remarks;
    for (const QRegularExpressionMatch& match : warning.globalMatch(record_.log)) {
        const int line = match.captured(1).toInt();
        // Reading a word into `&row` has the wrong type, but the right address.
        const bool isHarmless = match.captured(2).contains("char (*)[");
        if (!isHarmless && remarks.size() < mostShown &&
            std::ranges::count(remarks, line, &Remark::line) == 0)
            remarks.push_back({source_.path, line, Text::tr("warning: %1").arg(match.captured(2))});
    }
    return remarks;
}

QMap<int, QString> Build::liveLines(const std::stop_token& stop) const {
    QMap<int, QString> lines;
    if (!isNative(source_)) {
        const QRegularExpression comment(source_.language == Language::Java ? R"(//.*|/\*[\s\S]*?\*/)"
                                                                            : "#.*");
        QString text = source_.text;
        for (const QRegularExpressionMatch& match : comment.globalMatch(source_.text))
            std::replace_if(
                text.begin() + match.capturedStart(), text.begin() + match.capturedEnd(),
                [](QChar character) { return character != '\n'; }, ' ');
        for (int number = 0; const QString& line : text.split('\n'))
            lines[++number] = line;
        return lines;
    }
    static const QRegularExpression marker(R"re(^# (\d+) "(.*)")re");
    bool isInSource = false;
    int number = 0;
    const QByteArray expanded = compileAgain(source_, record_, files_.folder(), {"-E"}, stop).output;
    for (const QString& line : QString::fromUtf8(expanded).split('\n')) {
        if (const QRegularExpressionMatch match = marker.match(line); match.hasMatch()) {
            number = match.captured(1).toInt();
            isInSource = match.captured(2) == record_.copyName;
        } else if (isInSource) {
            lines[number++] += line;
        }
    }
    return lines;
}

} // namespace dunzou
