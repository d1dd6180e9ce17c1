#include "solver/text/verdict_text.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/uses.h"
#include "ui/export/figure_files.h"
#include "ui/panels/difficulty_panel.h"
#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSpinBox>

namespace dunzou::ui {
namespace {

enum class Content { Figure, Frames, Events };

struct ExportKind {
    QString title;
    Content content;
    QString suffix;
};

struct ExportRequest {
    ExportKind kind;
    QString caption;
    double scale;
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
    return defaultCaption(*analysis->map, workspace.document.currentIndex() + 1,
                          inWords(route ? Answer{Status::Solved, route->replay().score()} : analysis->answer,
                                  analysis->map->legend));
}

bool runExport(const Shell& shell, const LongTask& task) {
    std::optional<QString> refusal;
    const bool done = runWithProgress(shell.window, Text::tr("Exporting…"),
                                      [&](const std::stop_token& stop, const Progress& progress) {
                                          try {
                                              task(stop, progress);
                                          } catch (const ExportError& error) {
                                              refusal = error.reason;
                                          }
                                      });
    if (done && refusal)
        warn(shell.window, *refusal, {});
    return done && !refusal;
}

std::optional<ExportRequest> askWhatToExport(QWidget* parent, const Figure& figure, bool hasTimeline) {
    QList<ExportKind> kinds{{Text::tr("Figure as PNG"), Content::Figure, "png"},
                            {Text::tr("Figure as SVG"), Content::Figure, "svg"},
                            {Text::tr("Figure as PDF"), Content::Figure, "pdf"}};
    if (hasTimeline) {
        kinds += {{Text::tr("Timeline as numbered PNG frames"), Content::Frames, "png"},
                  {Text::tr("Timeline as PDF, a page a second"), Content::Frames, "pdf"},
                  {Text::tr("Timeline as CSV"), Content::Events, "csv"}};
    }
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Export"));
    dialog.setMinimumWidth(440);
    auto* kind = new QComboBox;
    for (const ExportKind& each : kinds)
        kind->addItem(each.title);
    auto* caption = new QLineEdit(figure.caption());
    auto* scale = new QDoubleSpinBox;
    scale->setRange(0.25, 16);
    scale->setSingleStep(0.5);
    scale->setSuffix("×");
    scale->setValue(2);
    QLabel* pixels = plainLabel();
    auto* form = new QFormLayout(&dialog);
    form->addRow(Text::tr("&What:"), kind);
    form->addRow(Text::tr("&Caption:"), caption);
    form->addRow(Text::tr("&Scale:"), scale);
    form->addRow(QString(), pixels);
    addButtons(&dialog, form, Text::tr("Export…"));

    const auto refresh = [&] {
        const ExportKind& chosen = kinds[kind->currentIndex()];
        const QSize size = Figure(figure.picture(), caption->text()).size() * scale->value();
        caption->setEnabled(chosen.content != Content::Events);
        scale->setEnabled(chosen.suffix == "png");
        pixels->setText(
            scale->isEnabled() ? Text::tr("About %1×%2 pixels").arg(size.width()).arg(size.height()) : " ");
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog, refresh);
    QObject::connect(scale, &QDoubleSpinBox::valueChanged, &dialog, refresh);
    refresh();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return ExportRequest{kinds[kind->currentIndex()], caption->text(), scale->value()};
}

void exportToFile(const Shell& shell) {
    const auto caption = currentCaption(shell);
    const Picture picture = shell.workspace->overlays.picture();
    const Playable played{shell.workspace->overlays.playedRoute(), shell.workspace->playback.duration()};
    const auto request =
        caption ? askWhatToExport(shell.window, {picture, *caption}, played.seconds > 0) : std::nullopt;
    if (!request)
        return;
    const ExportKind& kind = request->kind;
    const QString path = askWhereToExport(shell.window, shell.workspace->file, kind.title, kind.suffix);
    if (path.isEmpty())
        return;
    const Figure figure(picture, request->caption);
    runExport(shell, [&](const std::stop_token& stop, const Progress& progress) {
        if (kind.content == Content::Figure)
            writeFigure(figure, path, request->scale, stop);
        else if (kind.content == Content::Frames)
            writeFrames(figure, played, path, request->scale, stop, progress);
        else
            writeEventsCsv(played, path, stop);
    });
}

void copyFigure(const Shell& shell) {
    const auto caption = currentCaption(shell);
    if (!caption)
        return;
    const Figure figure(shell.workspace->overlays.picture(), *caption);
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
