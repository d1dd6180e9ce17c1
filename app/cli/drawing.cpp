#include "app/cli/drawing.h"

#include "solver/io/document/document.h"
#include "solver/io/formats/format.h"
#include "solver/text/console.h"
#include "solver/text/text.h"

#include <QProcess>

namespace dunzou::cli {

namespace {

QByteArrayList draw(const QString& subject, const std::string& document) {
    QProcess program;
    program.start(QCoreApplication::applicationDirPath() + "/dunzou-draw", {subject});
    program.write(QByteArray::fromStdString(document));
    program.closeWriteChannel();
    const bool hasEnded = program.waitForFinished(-1);
    if (!hasEnded || program.exitStatus() != QProcess::NormalExit || program.exitCode() != 0) {
        const QString log = QString::fromLocal8Bit(program.readAllStandardError()).section('\n', 0, 0);
        const QString note = Text::tr("the picture is left out, since dunzou-draw failed: %1")
                                 .arg(log.isEmpty() ? program.errorString() : log);
        printError("dunzou-cli: " + Text::tr("note: %1").arg(note));
        return {};
    }
    QByteArrayList pictures;
    while (program.canReadLine())
        pictures << QByteArray::fromBase64(program.readLine());
    return pictures;
}

} // namespace

TilePictures drawTiles(const Level& map) {
    const QByteArrayList pictures = draw("tiles", writeLevelSettings(map));
    return {pictures.value(0), pictures.mid(1)};
}

QByteArray drawSample(const LevelPointer& map) {
    return draw("sample", writeMaps({map}, dunzouFormat())).value(0);
}

} // namespace dunzou::cli
