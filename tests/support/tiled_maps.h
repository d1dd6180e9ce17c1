#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace dunzou::test {

inline QByteArray tmx(const QByteArray& inside, const QByteArray& attributes = "width='3' height='2'") {
    return "<map tilewidth='8' tileheight='8' " + attributes + '>' + inside + "</map>";
}

inline QByteArray layer(const QByteArray& attributes, const QByteArray& data) {
    return "<layer name='L'><data " + attributes + '>' + data + "</data></layer>";
}

inline bool runTiledTool(const QString& program, const QStringList& arguments) {
    const QTemporaryDir home;
    QProcess tiled;
    QProcessEnvironment environment;
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("HOME", home.path());
    tiled.setProcessEnvironment(environment);
    tiled.start(program, arguments);
    return tiled.waitForFinished(-1) && tiled.exitCode() == 0;
}

/// Has the real Tiled open a map and save it again.
inline bool resaveInTiled(const QString& from, const QString& to, const QStringList& flags = {}) {
    return runTiledTool("tiled",
                        flags + QStringList{"--export-map", to.endsWith("tmx") ? "tmx" : "json", from, to});
}

} // namespace dunzou::test
