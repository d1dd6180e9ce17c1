#include "solver/stress/source.h"

#include "solver/io/formats/decoding.h"
#include "solver/problems/map_files.h"

#include <QFileInfo>

namespace dunzou {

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
        // In GBK and Big5 a character may end in the byte of a backslash, which would join the next line to a
        // comment.
        text.replace("\uFFFD\\\n", "\uFFFD\n");
    } catch (const Diagnostic& error) {
        throw CannotRun{error.located(file), {}};
    }
}

QString Source::folder() const {
    return QFileInfo(path).absolutePath();
}

QString Remark::located() const {
    return QString("%1:%2: %3").arg(file, QString::number(line), text);
}

} // namespace dunzou
