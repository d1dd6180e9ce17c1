#include "solver/io/formats/local_files.h"

#include <QDir>
#include <QRegularExpression>

namespace dunzou {

bool isLocalReference(const QString& reference) {
    static const QRegularExpression elsewhere(R"(^([A-Za-z][\w+.-]+:|:|[/\\]{2}))");
    return !reference.contains(elsewhere);
}

QString folderOf(const QString& path) {
    const QFileInfo file(path);
    const QDir folder = file.exists() && !file.isFile() ? QDir::current() : file.absoluteDir();
    return folder.exists() ? folder.canonicalPath() : folder.absolutePath();
}

} // namespace dunzou
