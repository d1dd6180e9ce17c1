#include "solver/io/foreign/level_source.h"
#include "solver/io/formats/format.h"
#include "solver/text/verdict_text.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/uses.h"
#include "ui/export/figure_files.h"
#include "ui/export/tiled_export.h"
#include "ui/panels/difficulty_panel.h"
#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

#include <QClipboard>
#include <QFileInfo>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSpinBox>

namespace dunzou::ui {
namespace {

enum class Content { Figure, Animation, Frames, Events, Handout, Tiled };

struct ExportKind {
    QString title;
    Content content;
    QString suffix;
};

/// What the window shows.
struct Scene {
    explicit Scene(const Workspace& workspace)
        : picture(workspace.overlays.picture()), beside(workspace.overlays.besidePicture()),
          played{workspace.overlays.playedRoute(), workspace.playback.duration()} {}

    /// A search that has not been played is shown as it ends.
    [[nodiscard]] Figure figure(const QString& caption) const {
        const Figure now(picture, caption, beside);
        return picture.search && picture.step == 0 ? now.at(nullptr, static_cast<double>(played.seconds))
                                                   : now;
    }

    Picture picture;
    Picture beside;
    Playable played;
};

struct ExportRequest {
    ExportKind kind;
    QString caption;
    double scale;
    bool withRoute;
};

/// The caption for what is shown, once that is up to date; nothing if it will not be.
std::optional<QString> currentCaption(const Shell& shell) {
    const Workspace& workspace = *shell.workspace;
    if (!waitForOverlays(shell.window, workspace.overlays))
        return std::nullopt;
    const Analysis* analysis = workspace.solver.current();
    if (analysis == nullptr) {
        warn(shell.window, Text::tr("The map could not be solved."), workspace.solver.failure().value_or(""));
        return std::nullopt;
    }
    const RoutePointer& route = workspace.overlays.playedRoute();
    const QString answer =
        inWords(route ? Answer{Status::Solved, route->timeline().score()} : analysis->answer, *analysis->map);
    return defaultCaption(*analysis->map, workspace.document.currentIndex() + 1,
                          qualified(answer, workspace.document.isProvisional()));
}

bool runExport(const Shell& shell, const LongTask& task) {
    std::optional<QString> refusal;
    const bool done = runWithProgress(shell.window, Text::tr("Exporting…"),
                                      [&](const std::stop_token& stop, const Progress& progress) {
                                          try {
                                              task(stop, progress);
                                          } catch (const ExportError& error) {
                                              refusal = error.reason;
                                          } catch (const WriteError& error) {
                                              refusal = error.message();
                                          }
                                      });
    if (done && refusal)
        warn(shell.window, *refusal, {});
    return done && !refusal;
}

std::optional<ExportRequest> askWhatToExport(QWidget* parent, const Scene& scene,
                                             const QString& figureCaption, const QString& fileTitle) {
    QList<ExportKind> kinds{{Text::tr("Figure as PNG"), Content::Figure, "png"},
                            {Text::tr("Figure as SVG"), Content::Figure, "svg"},
                            {Text::tr("Figure as PDF"), Content::Figure, "pdf"}};
    kinds.removeIf([](const ExportKind& kind) { return kind.suffix == "svg" && !canWriteSvg(); });
    if (scene.picture.search) {
        kinds += {{Text::tr("Search as animated GIF"), Content::Animation, "gif"},
                  {Text::tr("Search as PDF, a page a step"), Content::Frames, "pdf"}};
    } else if (scene.played.seconds > 0) {
        kinds += {{Text::tr("Timeline as animated GIF"), Content::Animation, "gif"},
                  {Text::tr("Timeline as numbered PNG frames"), Content::Frames, "png"},
                  {Text::tr("Timeline as PDF, a page a second"), Content::Frames, "pdf"},
                  {Text::tr("Timeline as CSV"), Content::Events, "csv"}};
    }
    kinds += ExportKind{Text::tr("Handout of all maps, on A4"), Content::Handout, "pdf"};
    for (const Format format : {tmxFormat(), tmjFormat()})
        kinds += ExportKind{format->title(), Content::Tiled, format->suffix()};
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Export"));
    dialog.setMinimumWidth(440);
    auto* kind = new QComboBox;
    for (const ExportKind& each : kinds)
        kind->addItem(each.title);
    auto* caption = new QLineEdit(figureCaption);
    auto* scale = new QDoubleSpinBox;
    scale->setRange(0.25, 16);
    scale->setSingleStep(0.5);
    scale->setSuffix("×");
    scale->setValue(2);
    QLabel* pixels = plainLabel();
    QCheckBox* route = checkField("withRoute", Text::tr("Add the &route, as an object layer"));
    route->setChecked(true);
    auto* form = new QFormLayout(&dialog);
    form->addRow(Text::tr("&What:"), kind);
    form->addRow(Text::tr("&Caption:"), caption);
    form->addRow(Text::tr("&Scale:"), scale);
    form->addRow(QString(), pixels);
    form->addRow(QString(), route);
    addButtons(&dialog, form, Text::tr("Export…"));

    const auto refresh = [&] {
        const ExportKind& chosen = kinds[kind->currentIndex()];
        const Figure figure = scene.figure(caption->text());
        const QSize size =
            figure.size() * (chosen.suffix == "gif" ? scaleInGif(figure, scale->value()) : scale->value());
        caption->setEnabled(chosen.content != Content::Events && chosen.content != Content::Tiled);
        route->setVisible(chosen.content == Content::Tiled && scene.played.route);
        pixels->setVisible(route->isHidden());
        scale->setEnabled(chosen.suffix == "png" || chosen.suffix == "gif");
        pixels->setText(
            scale->isEnabled() ? Text::tr("About %1×%2 pixels").arg(size.width()).arg(size.height()) : " ");
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
        if (!caption->isModified())
            caption->setText(kinds[index].content == Content::Handout ? fileTitle : figureCaption);
        scale->setValue(kinds[index].suffix == "gif" ? 1 : 2);
        refresh();
    });
    QObject::connect(scale, &QDoubleSpinBox::valueChanged, &dialog, refresh);
    refresh();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return ExportRequest{kinds[kind->currentIndex()], caption->text(), scale->value(), route->isChecked()};
}

void exportToFile(const Shell& shell) {
    const auto caption = currentCaption(shell);
    const Scene scene(*shell.workspace);
    const Playable& played = scene.played;
    const Cases cases = shell.workspace->document.cases();
    const QString title = qualified(QFileInfo(shell.workspace->file.displayName()).completeBaseName(),
                                    isAnyProvisional(shell.workspace->document.cases()));
    const auto request = caption ? askWhatToExport(shell.window, scene, *caption, title) : std::nullopt;
    if (!request)
        return;
    const ExportKind& kind = request->kind;
    Destination file = askWhereToExport(shell.window, shell.workspace->file, kind.title, kind.suffix);
    if (file.path.isEmpty() || !shell.files->mayReplace(file))
        return;

    const Figure figure = scene.figure(request->caption);
    bool isComplete = true;
    const bool isWritten = runExport(shell, [&](const std::stop_token& stop, const Progress& progress) {
        switch (kind.content) {
        case Content::Figure: return writeFigure(figure, file, request->scale, stop);
        case Content::Animation: return writeGif(figure, played, file, request->scale, stop, progress);
        case Content::Frames: return writeFrames(figure, played, file, request->scale, stop, progress);
        case Content::Events: return writeEventsCsv(played, file, stop);
        case Content::Handout:
            isComplete = writeHandout(cases, request->caption, file, stop, progress);
            return;
        case Content::Tiled:
            return writeTiledMap(scene.picture.map, request->withRoute ? played.route : nullptr,
                                 kind.suffix == "tmx" ? tmxFormat() : tmjFormat(), file);
        }
    });
    if (isWritten && !isComplete)
        warn(shell.window, Text::tr("The handout lacks some answers."),
             Text::tr("Incomplete: the search met its memory bound"));
}

void copyFigure(const Shell& shell) {
    const auto caption = currentCaption(shell);
    if (!caption)
        return;
    const Figure figure = Scene(*shell.workspace).figure(*caption);
    const double scale = std::max(figure.size().width(), figure.size().height()) > 2000 ? 1 : 2;
    QImage image;
    if (runExport(shell,
                  [&](const std::stop_token&, const Progress&) { image = renderImage(figure, scale); }))
        QGuiApplication::clipboard()->setImage(image);
}

} // namespace

void addExportActions(QMenu* menu, const Shell& shell) {
    makeAction(menu, "export", Text::tr("&Export…"), {QString("Ctrl+E")}, [=] { exportToFile(shell); });
    menu->addActions(shell.window->findChild<DifficultyPanel*>()->actions());
    makeAction(menu, "copy-figure", Text::tr("Copy as &Figure"), {QString("Ctrl+Shift+E")},
               [=] { copyFigure(shell); });
}

} // namespace dunzou::ui
