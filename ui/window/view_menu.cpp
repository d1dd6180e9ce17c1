#include "ui/widgets/helpers.h"
#include "ui/window/appearance.h"
#include "ui/window/menus.h"

#include <QActionGroup>
#include <QSettings>

namespace dunzou::ui {
namespace {

/// A submenu of which one entry is checked.
void addChoices(QMenu* menu, const QString& title, const QString& name, const QStringList& texts,
                qsizetype current, const std::function<void(int)>& choose) {
    QMenu* submenu = menu->addMenu(title);
    auto* group = new QActionGroup(submenu);
    for (int i = 0; i < texts.size(); ++i) {
        QAction* action = makeAction(submenu, name + QString::number(i), texts[i], {}, [=] { choose(i); });
        action->setCheckable(true);
        action->setChecked(i == current);
        group->addAction(action);
    }
}

/// A switch, and a submenu of the kinds that apply to the map.
void addHeatActions(QMenu* menu, Overlays* overlays) {
    const auto lastKind = std::make_shared<HeatKind>(HeatKind::Threat);
    const auto choose = [=](std::optional<HeatKind> kind) {
        QSettings().setValue("show/heatmap", kind.has_value());
        overlays->setHeatKind(kind);
    };
    QAction* toggle = makeAction(menu, "heatmap", Text::tr("&Heatmap"), {QString("Ctrl+2")}, [=] {
        if (overlays->heatKind())
            choose(std::nullopt);
        else
            choose(appliesTo(*lastKind, *overlays->picture().map) ? *lastKind : HeatKind::Arrival);
    });
    toggle->setCheckable(true);
    QMenu* kinds = menu->addMenu(Text::tr("Heatmap &Shows"));
    kinds->setObjectName("heatKinds");
    for (const HeatKind kind : heatKinds)
        makeAction(kinds, "heat" + QString::number(static_cast<int>(kind)), nameOf(kind), {}, [=] {
            choose(kind);
        })->setCheckable(true);

    QObject::connect(overlays, &Overlays::changed, menu, [=] {
        const auto shown = overlays->heatKind();
        *lastKind = shown.value_or(*lastKind);
        toggle->setChecked(shown.has_value());
        for (const HeatKind kind : heatKinds) {
            QAction* action = kinds->actions().at(static_cast<int>(kind));
            action->setVisible(appliesTo(kind, *overlays->picture().map));
            action->setChecked(kind == shown);
        }
    });
    if (!QSettings().value("show/heatmap", true).toBool())
        overlays->setHeatKind(std::nullopt);
}

} // namespace

void fillViewMenu(QMenu* menu, const Shell& shell) {
    constexpr double zoomStep = 1.5;
    MapView* view = shell.view;
    makeAction(menu, "zoom-in", Text::tr("Zoom &In"), {QKeySequence::ZoomIn, QString("Ctrl+=")},
               [=] { view->zoomBy(zoomStep); });
    makeAction(menu, "zoom-out", Text::tr("Zoom &Out"), {QKeySequence::ZoomOut},
               [=] { view->zoomBy(1 / zoomStep); });
    makeAction(menu, "fit", Text::tr("&Fit to Window"), {QString("Ctrl+0"), QString("Ctrl+/")},
               [=] { view->fit(); });
    makeAction(menu, "focus-map", Text::tr("Go to the &Map"), {Qt::Key_F6}, [=] { view->setFocus(); });
    menu->addSeparator();

    const auto addToggle = [&](Overlays::Toggle toggle, const QString& name, const QString& text,
                               const QString& key, bool atFirst = true) {
        QAction* action = makeAction(menu, name, text, {key}, [] {});
        action->setCheckable(true);
        action->setChecked(atFirst);
        QObject::connect(action, &QAction::toggled, menu, [=](bool shown) {
            shell.workspace->overlays.setShown(toggle, shown);
            QSettings().setValue("show/" + name, shown);
        });
        action->setChecked(QSettings().value("show/" + name, atFirst).toBool());
        return action;
    };
    addToggle(Overlays::Toggle::Route, "route", Text::tr("&Route"), "Ctrl+1");
    addHeatActions(menu, &shell.workspace->overlays);
    addToggle(Overlays::Toggle::Hero, "hero", Text::tr("Hero at the &Playhead"), "Ctrl+3");
    addToggle(Overlays::Toggle::GridLines, "grid", Text::tr("&Grid Lines"), "Ctrl+G");
    QAction* art = addToggle(Overlays::Toggle::Art, "art", Text::tr("Level's &Art"), "Ctrl+4");
    QAction* dim =
        addToggle(Overlays::Toggle::DimmedArt, "dim-art", Text::tr("Dim the Art"), "Ctrl+5", false);
    QObject::connect(&shell.workspace->overlays, &Overlays::changed, menu, [=] {
        art->setVisible(shell.workspace->overlays.art() != nullptr);
        dim->setVisible(art->isVisible());
        dim->setEnabled(art->isVisible() && art->isChecked());
    });
    menu->addSeparator();

    addChoices(menu, Text::tr("&Theme"), "appearance",
               {Text::tr("Follow the System"), Text::tr("Light"), Text::tr("Dark")},
               static_cast<int>(savedAppearance()),
               [](int index) { setAppearance(static_cast<Appearance>(index)); });
    const QStringList languages{"", "en", "zh_CN", "zh_TW"};
    addChoices(menu, Text::tr("&Language"), "language",
               {Text::tr("Follow the System"), "English", "简体中文", "繁體中文"},
               languages.indexOf(QSettings().value(languageSetting).toString()), [=](int index) {
                   QSettings().setValue(languageSetting, languages[index]);
                   emit shell.files->noted(Text::tr("The language changes the next time Dunzou starts."));
               });
}

} // namespace dunzou::ui
