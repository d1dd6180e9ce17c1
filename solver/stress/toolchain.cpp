#include "solver/stress/toolchain.h"

#include "solver/text/text.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace dunzou {
namespace {

/// A part may have wildcards. The likely newer compilers come first.
constexpr std::array usualFolders{
    "msys64/ucrt64/bin",
    "msys64/mingw64/bin",
    "msys64/clang64/bin",
    "mingw64/bin",
    "RedPanda-Cpp/MinGW*/bin",
    "CodeBlocks/MinGW/bin",
    "Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
    "TDM-GCC-*/bin",
    "Dev-Cpp/MinGW*/bin",
    "Dev-Cpp/bin",
    "MinGW/bin",
    "Java/jdk*/bin",
    "Eclipse Adoptium/jdk*/bin",
    "Microsoft/jdk*/bin",
    "Python/Launcher",
    "Python/Python3*",
    "Python3*",
};

QStringList foldersMatching(const QString& root, const QString& pattern) {
    QStringList found{root};
    for (const QString& part : pattern.split('/')) {
        for (const QString& folder : std::exchange(found, {})) {
            for (const QFileInfo& entry :
                 QDir(folder).entryInfoList({part}, QDir::Dirs, QDir::Name | QDir::Reversed))
                found << entry.absoluteFilePath();
        }
    }
    return found;
}

QStringList windowsRoots() {
    QStringList roots{qEnvironmentVariable("LOCALAPPDATA") + "/Programs"};
    for (const QString& drive : {qEnvironmentVariable("SystemDrive", "C:"), QString("D:"), QString("E:")})
        roots << drive + "/Program Files" << drive + "/Program Files (x86)" << drive + '/';
    return roots;
}

QString findOnWindows(const QStringList& names) {
    // The Store keeps a stand-in for Python on the PATH, which only offers to install it.
    QStringList folders = qEnvironmentVariable("PATH").split(';', Qt::SkipEmptyParts);
    const QStringList ofTheStore = folders.filter("WindowsApps");
    folders.removeIf([&](const QString& folder) { return ofTheStore.contains(folder); });
    if (qEnvironmentVariableIsSet("JAVA_HOME"))
        folders << qEnvironmentVariable("JAVA_HOME") + "/bin";
    const auto findIn = [&](const QStringList& places) {
        for (const QString& name : places.isEmpty() ? QStringList() : names) {
            if (QString path = QStandardPaths::findExecutable(name, places); !path.isEmpty())
                return path;
        }
        return QString();
    };
    const QString onPath = findIn(folders);
    return onPath.isEmpty() ? findIn(installedToolFolders(windowsRoots()) + ofTheStore) : onPath;
}

QString findFirst(const QStringList& names) {
    if (isWindows)
        return findOnWindows(names);
    for (const QString& name : names) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    return {};
}

struct Tool {
    QStringList names; ///< The first is the one that a refusal gives.
    const char* debianPackage;
    const char* windowsProducts;
    const char* variable = nullptr;
};

Program find(const Tool& tool) {
    const QStringList chosen = tool.variable == nullptr
                                   ? QStringList()
                                   : QProcess::splitCommand(qEnvironmentVariable(tool.variable));
    QStringList names = chosen.isEmpty() ? tool.names : chosen.first(1);
    if (QDir::fromNativeSeparators(names.first()).contains('/'))
        names.first() = QFileInfo(names.first()).absoluteFilePath();
    Program program{findFirst(names), chosen.mid(1)};
    if (const QString name = chosen.value(0, names.first()); program.path.isEmpty()) {
        throw CannotRun{isWindows
                            ? Text::tr("%1 was not found. Install %2, or add its folder to the PATH.")
                                  .arg(name, tool.windowsProducts)
                            : Text::tr("%1 is not installed. On Debian and Ubuntu, install the package %2.")
                                  .arg(name, tool.debianPackage),
                        {}};
    }
    // The parts of a compiler find their DLLs there.
    if constexpr (isWindows)
        program.variables << "PATH=" + QDir::toNativeSeparators(QFileInfo(program.path).path()) + ';' +
                                 qEnvironmentVariable("PATH");
    return program;
}

} // namespace

QStringList installedToolFolders(const QStringList& roots) {
    QStringList folders;
    for (const char* pattern : usualFolders) {
        for (const QString& root : roots)
            folders += foldersMatching(root, pattern);
    }
    return folders;
}

Program compilerFor(Language language) {
    constexpr const char* mingw = "Dev-C++ / Code::Blocks / MSYS2";
    switch (language) {
    case Language::C: return find({{"gcc", "cc", "clang"}, "gcc", mingw, "CC"});
    case Language::Cpp: return find({{"g++", "c++", "clang++"}, "g++", mingw, "CXX"});
    case Language::Java: return find({{"javac"}, "default-jdk", "JDK"});
    case Language::Python: break;
    }
    return find({isWindows ? QStringList{"py", "python", "python3"} : QStringList{"python3", "python"},
                 "python3", "Python"});
}

Program javaMachine() {
    const QString beside =
        QFileInfo(compilerFor(Language::Java).path).canonicalFilePath().section('/', 0, -2);
    const QString path = QStandardPaths::findExecutable("java", {beside});
    return path.isEmpty() ? find({{"java"}, "default-jdk", "JDK"}) : Program{path};
}

} // namespace dunzou
