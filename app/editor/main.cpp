#include "ui/window/appearance.h"
#include "ui/window/editor.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace dunzou::ui;
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.process(application);
    QApplication::setOrganizationName("dunzou");
    QApplication::setApplicationName("dunzou");
    setAppearance(savedAppearance());
    QObject editors;
    launchEditors(parser.positionalArguments(), editors);
    return QApplication::exec();
}
