#include "solver/stress/source.h"

#include "solver/files/file_io.h"
#include "solver/formats/decoding.h"
#include "solver/text/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace dunzou {
namespace {

void addWithHeaders(const QString& text, const QDir& folder, QCryptographicHash& hash, QSet<QString>& seen) {
    static const QRegularExpression include(R"re(#\s*include\s*"([^"]+)")re");
    hash.addData(text.toUtf8());
    for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
        const QFileInfo header(folder, match.captured(1));
        if (QFile file(header.filePath());
            header.isFile() && !seen.contains(header.canonicalFilePath()) && file.open(QIODevice::ReadOnly)) {
            seen.insert(header.canonicalFilePath());
            addWithHeaders(QString::fromLatin1(file.readAll()), header.dir(), hash, seen);
        }
    }
}

/// The first name is the one that a refusal gives.
Program findTool(const QStringList& names, const QString& package, const char* variable = nullptr) {
    const QStringList chosen =
        variable == nullptr ? QStringList() : QProcess::splitCommand(qEnvironmentVariable(variable));
    for (const QString& name : chosen.isEmpty() ? names : chosen.first(1)) {
        const QString place = name.contains('/') ? QFileInfo(name).absoluteFilePath() : name;
        if (const QString path = QStandardPaths::findExecutable(place); !path.isEmpty())
            return {path, chosen.mid(1)};
    }
    throw CannotRun{Text::tr("%1 is not installed. On Debian and Ubuntu, install the package %2.")
                        .arg(chosen.value(0, names.first()), package),
                    {}};
}

} // namespace

std::optional<Language> languageOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (QStringList{"cpp", "cc", "cxx", "c++"}.contains(suffix))
        return Language::Cpp;
    if (suffix == "c")
        return Language::C;
    if (suffix == "java")
        return Language::Java;
    return suffix == "py" ? std::optional(Language::Python) : std::nullopt;
}

Source::Source(const QString& file, Language sourceLanguage) : path(file), language(sourceLanguage) {
    try {
        text = QString::fromStdString(asUtf8(viewOf(readBytes(file)))).replace("\r\n", "\n");
    } catch (const Diagnostic& error) {
        throw CannotRun{error.located(file), {}};
    }
}

QString Source::folder() const {
    return QFileInfo(path).absolutePath();
}

QByteArray Source::fingerprint() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    QSet<QString> seen;
    addWithHeaders(text, folder(), hash, seen);
    return hash.result();
}

Program compilerFor(Language language) {
    switch (language) {
    case Language::C: return findTool({"gcc", "cc", "clang"}, "gcc", "CC");
    case Language::Cpp: return findTool({"g++", "c++", "clang++"}, "g++", "CXX");
    case Language::Java: return findTool({"javac"}, "default-jdk");
    case Language::Python: break;
    }
    return findTool({"python3", "python"}, "python3");
}

Program javaMachine() {
    const QString beside =
        QFileInfo(compilerFor(Language::Java).path).canonicalFilePath().section('/', 0, -2);
    const QString path = QStandardPaths::findExecutable("java", {beside});
    return path.isEmpty() ? findTool({"java"}, "default-jdk") : Program{path};
}

QString Remark::located() const {
    return QString("%1:%2: %3").arg(file, QString::number(line), text);
}

} // namespace dunzou
