// Takes the manual's pictures from the real window: `screenshots FOLDER`.

#include "solver/text/language.h"
#include "tests/support/editor_driver.h"
#include "ui/document/examples.h"
#include "ui/panels/tester_panel.h"
#include "ui/window/appearance.h"

#include <QSpinBox>
#include <QtWidgets>

using namespace dunzou;
using namespace dunzou::test;
using namespace dunzou::ui;

namespace {

void openExample(Driver& app, int index) {
    app.trigger("examples");
    app.workspace.document.setCurrentIndex(index);
    std::ignore = waitFor(app.workspace.tradeOff, &TradeOff::arrived);
}

void take(const QString& name, Appearance appearance, const std::function<void(Driver&)>& arrange) {
    const Home home;
    setAppearance(appearance);
    Driver app;
    app.window.resize(1280, 720);
    app.trigger("reset-layout");
    arrange(app);
    app.solved();
    for (int row = 0; row < app.workspace.document.caseCount(); ++row)
        std::ignore = QTest::qWaitFor([&] { return app.listed(row) != "…"; }, patience);
    QCoreApplication::processEvents();
    auto* beside = app.editor.findChild<Editor*>();
    if (!(beside != nullptr ? beside->window : app.window)
             .grab()
             .save(QApplication::arguments().value(1) + '/' + name + ".png"))
        qFatal("%s cannot be saved", qPrintable(name));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    take("editor", Appearance::Light, [](Driver& app) {
        openExample(app, 0);
        app.workspace.playback.seek(24);
    });
    take("dungeon", Appearance::Light, [](Driver& app) {
        openExample(app, 15);
        app.workspace.playback.seek(25);
    });
    take("campaign", Appearance::Light, [](Driver& app) {
        const Cases examples = exampleCases();
        app.window.files().openUntitled({examples[3], examples[1], examples[0], examples[15], examples[4]},
                                        dunzouFormat(), "Campaign");
        app.workspace.document.setCurrentIndex(2);
        app.trigger("edit-all");
        app.trigger("show-difficulty");
        app.solved();
        app.trigger("pin-route");
        app.find<QSpinBox>("range-D").setValue(5);
    });
    take("find-my-bug", Appearance::Light, [](Driver& app) {
        QDir::setCurrent(dataFile("../../docs"));
        app.find<QLineEdit>("programPath").setText("example.cpp");
        app.trigger("test-program");
        app.find<QComboBox>("judge").setCurrentText(hdu1026()->title());
        app.find<QPushButton>("findBug").click();
        std::ignore = waitFor(app.find<TesterPanel>(), &TesterPanel::finished);
        Editor& beside = *app.editor.findChild<Editor*>();
        beside.window.resize(1280, 720);
        std::ignore = waitFor(beside.workspace.tradeOff, &TradeOff::arrived);
    });
    installLanguage("zh_CN");
    take("rules-dark-chinese", Appearance::Dark, [](Driver& app) {
        openExample(app, 5);
        app.window.showPanel("rules");
        app.workspace.overlays.setHeatKind(HeatKind::Detour);
        std::ignore = waitFor(app.workspace.overlays, &Overlays::heatArrived);
    });
}
