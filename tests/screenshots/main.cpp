// Takes the manual's pictures from the real window: `screenshots FOLDER`.

#include "solver/judge/generate.h"
#include "solver/text/language.h"
#include "solver/text/search_text.h"
#include "tests/support/editor_driver.h"
#include "ui/document/examples.h"
#include "ui/export/gif.h"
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

/// The README's opening: the route gives way to each corner of two guards' beats, and is then played.
void film(const QString& name) {
    using namespace std::chrono_literals;
    const Home home;
    setAppearance(Appearance::Light);
    Driver app(Level::fromRows({"...#.......#.......", "...#.......#.......", "$.....###..#..##...",
                                "...#..###.....##...", "...#.......#.......", "####.......###.####",
                                "##############.####", "!..................", "######.###.########",
                                "######.###.########"},
                               Legend({{'.', {}}, {'#', {.wall = true}}})));
    app.trigger("reset-layout");
    app.trigger("toggle-inspector");
    app.window.resize(980, 550);
    app.keys("A");
    GifWriter gif;
    const auto shoot = [&](std::chrono::milliseconds shownFor) {
        app.solved();
        std::ignore = QTest::qWaitFor([&] { return app.listed(0) != "…"; }, patience);
        QCoreApplication::processEvents();
        gif.add(app.window.grab().toImage(), shownFor);
    };
    shoot(900ms);
    for (const Path& corners :
         {Path{{1, 5}, {4, 5}, {4, 9}, {1, 9}, {1, 5}}, Path{{7, 4}, {7, 12}, {7, 12}}}) {
        Position pointer = corners.front();
        for (const Position corner : corners) {
            for (const Position at : cellsAlongLine(pointer, corner)) {
                app.hover(at);
                shoot(110ms);
            }
            app.click(pointer = corner);
            shoot(550ms);
        }
    }
    app.keys("R");
    app.hover({9, 0});
    for (std::int64_t second = 0; second <= app.solved().answer.score.seconds; ++second) {
        app.workspace.playback.seek(second);
        shoot(200ms);
    }
    shoot(2000ms);
    writeFile(QApplication::arguments().value(1) + '/' + name + ".gif", gif.finish());
}

void playExample(Driver& app) {
    openExample(app, 0);
    app.workspace.playback.seek(24);
}

void findBug(Driver& app) {
    QDir::setCurrent(dataFile("../../docs"));
    app.find<QLineEdit>("programPath").setText("example.cpp");
    app.trigger("test-program");
    app.find<QComboBox>("judge").setCurrentText(hdu1026()->title());
    app.find<QPushButton>("findBug").click();
    std::ignore = waitFor(app.find<TesterPanel>(), &TesterPanel::finished);
    Editor& beside = *app.editor.findChild<Editor*>();
    beside.window.resize(1280, 720);
    beside.window.findChild<QAction*>("reset-layout")->trigger();
    std::ignore = waitFor(beside.workspace.tradeOff, &TradeOff::arrived);
}

void watchTwoSearches(Driver& app) {
    app.open("princess.in", "7 8\n....X...\n6X..X.2.\n.X.3....\n....XX1.\n.X9.....\n...X.4X.\n.2......\n");
    app.trigger("watch-search");
    app.find<QComboBox>("secondSearch").setCurrentText(nameOf(Method::Dijkstra));
    std::ignore = waitFor(app.workspace.searchShow, &SearchShow::arrived);
    app.workspace.playback.seek(24);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    film("guards");
    take("editor", Appearance::Light, playExample);
    take("dungeon", Appearance::Light, [](Driver& app) {
        openExample(app, 15);
        app.workspace.playback.seek(25);
    });
    take("stealth", Appearance::Light, [](Driver& app) {
        openExample(app, 18);
        app.trigger("toggle-inspector");
        app.workspace.playback.seek(34);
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
        app.trigger("brush-piece-D");
        app.find<QSpinBox>("figure-range").setValue(5);
    });
    take("checks", Appearance::Light, [](Driver& app) {
        openExample(app, 20);
        app.trigger("show-checks");
        const Checks& checks = app.workspace.checks;
        while (!checks.result() || checks.result()->depth != Checks::Depth::Pieces)
            std::ignore = waitFor(checks, &Checks::changed);
    });
    take("tune", Appearance::Light, [](Driver& app) {
        Random random(2);
        app.window.files().openUntitled(generate({.style = Style::Caves, .size = Size{20, 26}}, random),
                                        dunzouFormat(), "Cave");
        const std::int64_t seconds = app.solved().answer.score.seconds;
        app.workspace.proposals.start({Range{6, 8}, Range{seconds + 10, seconds + 20}}, {});
        std::ignore = waitFor(app.workspace.proposals, &Proposals::changed);
    });
    take("find-my-bug", Appearance::Light, findBug);
    take("search", Appearance::Light, watchTwoSearches);
    take("meanings", Appearance::Light, [](Driver& app) {
        app.open(
            "haunted.lay",
            "%%%%%%%%%%%%%%%%%\n%P    %   G    o%\n% %%% % %%%%% %%%\n% %o    %   %   %\n% %%%%% % % %%% %\n"
            "%   G   % %  G  %\n%%% %%%%% %%%%% %\n%o        G    .%\n%%%%%%%%%%%%%%%%%\n");
    });
    installLanguage("zh_CN");
    take("zh-editor", Appearance::Light, playExample);
    take("zh-find-my-bug", Appearance::Light, findBug);
    take("zh-search", Appearance::Light, watchTwoSearches);
    take("rules-dark-chinese", Appearance::Dark, [](Driver& app) {
        openExample(app, 5);
        app.window.showPanel("rules");
        app.workspace.overlays.setHeatKind(HeatKind::Detour);
        std::ignore = waitFor(app.workspace.overlays, &Overlays::heatArrived);
    });
}
