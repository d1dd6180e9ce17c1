#include "solver/stress/compile.h"

#include "solver/files/file_io.h"
#include "solver/stress/old_code.h"
#include "solver/stress/toolchain.h"
#include "solver/text/text.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QRegularExpression>

namespace dunzou {
namespace {

using End = ProcessResult::End;

constexpr const char* preludeName = "old-code.h";

ProcessResult runCompiler(Language language, const QStringList& arguments, const QDir& folder,
                          const std::stop_token& stop) {
    Program compiler = compilerFor(language);
    compiler.arguments += arguments;
    compiler.folder = folder.path();
    // The log is read for its English words and plain quotes.
    compiler.variables << (language == Language::Java ? unicodeLocale : "LC_ALL=C");
    const Limits limits{
        .cpu = Seconds(120), .memory = 4096 * mebibyte, .stack = 64 * mebibyte, .output = 64 * mebibyte};
    ProcessResult result = runProcess(compiler, {}, limits, stop);
    if (result.end == End::NotStarted)
        throw CannotRun{Text::tr("%1 cannot be started: %2").arg(compiler.path, result.detail), {}};
    return result;
}

[[noreturn]] void refuse(const Source& source, const QString& copyName, QString log) {
    throw CannotRun{Text::tr("%1 does not compile").arg(QFileInfo(source.path).fileName()),
                    log.replace(copyName, source.path)};
}

struct Dialect {
    Language language;
    QString name;
    QStringList flags;
};

/// Today's first.
std::vector<Dialect> dialectsOf(Language language) {
    if (language == Language::C)
        return {{language},
                {language,
                 "C99",
                 {"-std=gnu99", "-Wno-error=implicit-int", "-Wno-error=implicit-function-declaration",
                  "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types"}},
                {Language::Cpp, "C++"}};
    return {{language},
            {language, "C++14", {"-std=gnu++14", "-fpermissive", "-Wno-narrowing"}},
            {language, "C++98", {"-std=gnu++98", "-fpermissive"}}};
}

/// As Dev-C++'s compiler does, which takes C89 and C++98 unless told otherwise.
bool asksForANewerStandard(const QString& log) {
    static const QRegularExpression request(R"(-std=gnu(\+\+11|99)|changes meaning in C\+\+11)");
    return log.contains(request);
}

Compiled compileNative(const Source& source, const QDir& folder, const std::stop_token& stop) {
    std::optional<Compiled> refused;
    for (const Dialect& dialect : dialectsOf(source.language)) {
        Compiled compiled{dialect.language == Language::C ? "source.c" : "source.cpp", dialect.flags};
        OldCode code(source.text, dialect.language);
        do {
            writeInto(folder, compiled.copyName, code.text().toUtf8());
            writeInto(folder, preludeName, code.prelude().toUtf8());
            const ProcessResult result = compileAgain(
                source, compiled, folder,
                {"-O2", "-Wall", "-Wempty-body", "-Wno-misleading-indentation", "-o", executableName, "-lm"},
                stop);
            compiled.log = result.errors;
            if (result.end == End::Finished) {
                compiled.remedies = code.remedies();
                if (!dialect.name.isEmpty())
                    compiled.remedies << "dialect:" + dialect.name;
                return compiled;
            }
        } while (code.mend(compiled.log));
        if (!refused || (refused->flags.isEmpty() && asksForANewerStandard(refused->log)))
            refused = compiled;
    }
    refuse(source, refused->copyName, refused->log);
}

/// `Main` if it has a `main`, and otherwise any class that has.
QString mainClassIn(const QDir& folder) {
    QStringList found;
    for (QDirIterator files(folder.path(), {"*.class"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        // A class file holds the name and the type of each of its methods as plain text.
        if (bytes.contains("\x04main") && bytes.contains("([Ljava/lang/String;)V"))
            found << folder.relativeFilePath(file.fileName()).section('.', 0, -2).replace('/', '.');
    }
    found.sort();
    return found.filter(QRegularExpression(R"((^|\.)Main$)")).value(0, found.value(0));
}

Compiled compileJava(const Source& source, const QDir& folder, const std::stop_token& stop) {
    static const QRegularExpression wantedName(R"(should be declared in a file named (\S+\.java))");
    for (QStringList names{"Main.java"};;) {
        writeInto(folder, names.last(), source.text.toUtf8());
        const ProcessResult result = runCompiler(Language::Java,
                                                 {"-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1",
                                                  "-encoding", "UTF-8", "-d", ".", names.last()},
                                                 folder, stop);
        if (result.end == End::Finished) {
            const QString mainClass = mainClassIn(folder);
            if (mainClass.isEmpty())
                throw CannotRun{Text::tr("%1 has no class with a main method").arg(source.path), {}};
            return {.copyName = names.last(), .mainClass = mainClass};
        }
        const QString wanted = wantedName.match(result.errors).captured(1);
        if (wanted.isEmpty() || names.contains(wanted))
            refuse(source, names.last(), result.errors);
        names << wanted;
    }
}

Compiled compilePython(const Source& source, const QDir& folder, const std::stop_token& stop) {
    static const QRegularExpression declaredEncoding(R"(\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+)");
    const Compiled compiled{"source.py"};
    writeInto(folder, compiled.copyName,
              QString(source.text).replace(declaredEncoding, R"(\1utf-8)").toUtf8());
    const ProcessResult result =
        runCompiler(Language::Python, {"-X", "utf8", "-m", "py_compile", compiled.copyName}, folder, stop);
    if (result.end != End::Finished)
        refuse(source, compiled.copyName, result.errors);
    return compiled;
}

} // namespace

QJsonObject Compiled::toJson() const {
    return {{"copy", copyName},
            {"flags", QJsonArray::fromStringList(flags)},
            {"remedies", QJsonArray::fromStringList(remedies)},
            {"class", mainClass},
            {"log", log}};
}

Compiled Compiled::fromJson(const QJsonObject& json) {
    return {json["copy"].toString(), json["flags"].toVariant().toStringList(),
            json["remedies"].toVariant().toStringList(), json["class"].toString(), json["log"].toString()};
}

Compiled compile(const Source& source, const QDir& folder, const std::stop_token& stop) {
    switch (source.language) {
    case Language::Java: return compileJava(source, folder, stop);
    case Language::Python: return compilePython(source, folder, stop);
    default: return compileNative(source, folder, stop);
    }
}

ProcessResult compileAgain(const Source& source, const Compiled& compiled, const QDir& folder,
                           const QStringList& arguments, const std::stop_token& stop) {
    const QStringList common{"-DONLINE_JUDGE", "-iquote",   source.folder(),
                             "-include",       preludeName, compiled.copyName};
    return runNativeCompiler(compiled, compiled.flags + common + arguments, folder, stop);
}

ProcessResult runNativeCompiler(const Compiled& compiled, QStringList arguments, const QDir& folder,
                                const std::stop_token& stop) {
    // There the stack's size is set in the program, and the compiler's DLLs would not be found.
    if (isWindows && !arguments.contains("-c") && !arguments.contains("-E"))
        arguments << "-static" << QString("-Wl,--stack,%1").arg(256 * mebibyte);
    return runCompiler(*languageOf(compiled.copyName), arguments, folder, stop);
}

void writeInto(const QDir& folder, const QString& name, const QByteArray& bytes) {
    if (const auto error = writeAtomically(folder.filePath(name), viewOf(bytes)))
        throw CannotRun{Text::cannotBeWritten(folder.filePath(name), *error), {}};
}

} // namespace dunzou
