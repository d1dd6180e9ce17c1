// Draws for the command line, which starts quicker for not loading Qt Gui. It reads a document from standard
// input, and prints each PNG as a line of base64.

#include "solver/io/document/document.h"
#include "solver/io/files/read_bytes.h"
#include "solver/text/console.h"
#include "ui/render/stills.h"

#include <QGuiApplication>

using namespace dunzou;

namespace {

QByteArrayList picturesOf(std::string_view subject, const LevelPointer& map) {
    if (subject == "sample")
        return {ui::drawSample(map)};
    const TilePictures pictures = ui::drawTiles(map->legend);
    return QByteArrayList{pictures.sheet} + pictures.tiles;
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view subject = argc == 2 ? argv[1] : "";
    if (subject != "sample" && subject != "tiles") {
        printError("dunzou-draw is a part of dunzou-cli. To draw a map, use dunzou --export.");
        return 2;
    }
    ui::drawWithoutDisplay();
    const QGuiApplication application(argc, argv);
    try {
        ScratchReading scratch;
        readDocument(viewOf(readBytes("-")), 0, scratch.reading);
        for (const LevelPointer& map : scratch.file.cases) {
            for (const QByteArray& png : picturesOf(subject, map))
                print(viewOf(png.toBase64() + '\n'));
        }
    } catch (const Diagnostic& error) {
        printError(error.located("<stdin>"));
        return 2;
    }
    return flushOutput() ? 2 : 0;
}
