#include "solver/stress/source.h"

#include "solver/files/file_io.h"
#include "solver/formats/decoding.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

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

QString Remark::located() const {
    return QString("%1:%2: %3").arg(file, QString::number(line), text);
}

} // namespace dunzou
