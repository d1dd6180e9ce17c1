#include "solver/stress/compile.h"

#include "solver/io/files/file_batch.h"
#include "solver/io/formats/json.h"
#include "solver/io/formats/json_writer.h"
#include "solver/problems/map_files.h"
#include "solver/stress/old_code.h"
#include "solver/stress/toolchain.h"
#include "solver/text/text.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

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
        .cpu = Duration(120), .memory = 4096 * mebibyte, .stack = 64 * mebibyte, .output = 64 * mebibyte};
    ProcessResult result = runProcess(compiler, {}, limits, stop);
    if (result.end == End::NotStarted)
        throw CannotRun{Text::tr("%1 cannot be started: %2").arg(compiler.path, result.detail), {}};
    requireRuntimeStarted(compiler.path, result);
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

/// The compiler's default comes first.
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
            {language, "C++98", {"-std=gnu++98", "-fpermissive"}},
            {language, "C++20", {"-std=gnu++2a"}},
            {language, "C++23", {"-std=gnu++2b"}}};
}

/// As Dev-C++'s compiler does, which takes C89 and C++98 unless told otherwise.
bool asksForANewerStandard(const QString& log) {
    static const QRegularExpression request(R"(-std=gnu(\+\+11|99)|changes meaning in C\+\+11)");
    return log.contains(request);
}

/// Of two failures, the one to show is not the one that merely lacks a newer standard.
bool explainsBetter(const Compiled& later, const Compiled& earlier) {
    const bool isNewer = later.flags.contains("-std=gnu++2a") && !later.log.contains("gnu++2a");
    return (earlier.flags.isEmpty() && asksForANewerStandard(earlier.log)) ||
           (isNewer && later.log.count("error: ") < earlier.log.count("error: "));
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
        if (!refused || explainsBetter(compiled, *refused))
            refused = compiled;
    }
    refuse(source, refused->copyName, refused->log);
}

/// The first of `preferred` that has a `main`, or else the only class that has one. Throws CannotRun.
QString mainClassIn(const QDir& folder, const QStringList& preferred, const Source& source) {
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
    for (const QString& name : preferred) {
        for (const QString& each : found) {
            if (each.section('.', -1) == name)
                return each;
        }
    }
    // A nested class that merely calls `main` holds those words too.
    if (found.size() > 1)
        found.removeIf([](const QString& name) { return name.contains('$'); });
    if (found.isEmpty())
        throw CannotRun{Text::tr("%1 has no class with a main method").arg(source.path), {}};
    if (found.size() > 1)
        throw CannotRun{Text::tr("%1 has a main method in each of %2; make the right class public")
                            .arg(source.path, found.join(", ")),
                        {}};
    return found.first();
}

/// The folder that holds the source's package.
QString packageRootOf(const Source& source) {
    static const QRegularExpression package(R"(^\s*package\s+([\w.]+)\s*;)",
                                            QRegularExpression::MultilineOption);
    const QString below = '/' + package.match(source.text).captured(1).replace('.', '/');
    return source.folder().endsWith(below) ? source.folder().chopped(below.size()) : source.folder();
}

Compiled compileJava(const Source& source, const QDir& folder, const std::stop_token& stop) {
    static const QRegularExpression wantedName(R"(should be declared in a file named (\S+\.java))");
    QStringList names{"Main.java"};
    const auto javac = [&](const QStringList& more) {
        writeInto(folder, names.last(), source.text.toUtf8());
        const QStringList common{"-J-Duser.language=en",
                                 "-J-XX:TieredStopAtLevel=1",
                                 "-encoding",
                                 "UTF-8",
                                 "-d",
                                 ".",
                                 names.last()};
        return runCompiler(Language::Java, common + more, folder, stop);
    };
    ProcessResult result = javac({});
    if (const QString wanted = wantedName.match(result.errors).captured(1); !wanted.isEmpty()) {
        names << wanted;
        result = javac({});
    }
    // It is tried alone first, as on a judge, since a source beside it could hide a class of the library.
    Compiled compiled{names.last()};
    if (result.end != End::Finished &&
        result.errors.contains(QRegularExpression("cannot find symbol|does not exist"))) {
        result = javac({"-sourcepath", packageRootOf(source) + QDir::listSeparator() + source.folder()});
        compiled.usesOtherSources = true;
        compiled.remedies << "siblings:";
    }
    if (result.end != End::Finished)
        refuse(source, compiled.copyName, result.errors);

    // The copy is named after the public class, if there is one.
    compiled.mainClass = mainClassIn(
        folder,
        {QFileInfo(compiled.copyName).completeBaseName(), "Main", QFileInfo(source.path).completeBaseName()},
        source);
    return compiled;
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

QByteArray Compiled::toJson() const {
    return QByteArray::fromStdString(JsonWriter::collect([this](JsonWriter& json) {
        json.object(JsonWriter::Spacing::Lines, [&] {
            json.member("copy", copyName);
            json.member("flags", flags);
            json.member("remedies", remedies);
            json.member("class", mainClass);
            json.member("log", log);
        });
    }));
}

Compiled Compiled::fromJson(const QByteArray& bytes) {
    const JsonText text(viewOf(bytes));
    const Json json = text.root();
    return {json["copy"].qstring(), json["flags"].qstrings(), json["remedies"].qstrings(),
            json["class"].qstring(), json["log"].qstring()};
}

std::optional<QStringList> headersOf(const Source& source, const std::stop_token& stop) {
    const QTemporaryDir temporary;
    if (!temporary.isValid())
        return std::nullopt;
    const QDir folder(temporary.path());
    const Compiled copy{source.language == Language::C ? "source.c" : "source.cpp"};
    writeInto(folder, copy.copyName, source.text.toUtf8());
    writeInto(folder, preludeName, {});
    // With -MG, a header that is missing is listed too, and is no error.
    const ProcessResult result = compileAgain(source, copy, folder, {"-O2", "-M", "-MG"}, stop);
    if (result.end != End::Finished)
        return std::nullopt;

    // The answer is a rule for Make, with its escapes.
    static const QRegularExpression word(R"((?:\\[ #]|\S)+)");
    static const QRegularExpression escape(R"(\\([ #])|\$(\$))");
    QStringList headers;
    for (const QRegularExpressionMatch& match : word.globalMatch(QFile::decodeName(result.output))) {
        const QFileInfo file(folder, match.captured().replace(escape, R"(\1\2)"));
        if (file.isFile() && file.dir() != folder)
            headers << file.absoluteFilePath();
    }
    return headers;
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

void requireRuntimeStarted(const QString& program, const ProcessResult& result) {
    static const QRegularExpression complaint(
        R"(^(Error occurred during initialization of VM|Error: Could not create the Java Virtual Machine|)"
        R"(# There is insufficient memory for the Java Runtime Environment|\[[\d.]+s\]\[warning\]\[os,thread *\]|)"
        R"(Fatal Python error: (init|Py_Init)|\S+: error while loading shared libraries:|Error: dl failure))",
        QRegularExpression::MultilineOption);
    constexpr qsizetype headBytes = 4096;
    // Java prints these on standard output.
    const QString log = (QString::fromUtf8(result.output.left(headBytes)) + result.errors).trimmed();
    if (log.contains(complaint))
        throw CannotRun{
            Text::tr("%1 cannot be started: %2")
                .arg(program,
                     Text::tr("its runtime failed to start, as it does under a limit such as ulimit -v")),
            log};
}

void writeInto(const QDir& folder, const QString& name, const QByteArray& bytes) {
    if (const auto error = writeAtomically(folder.filePath(name), viewOf(bytes)))
        throw CannotRun{Text::cannotBeWritten(folder.filePath(name), *error), {}};
}

} // namespace dunzou
