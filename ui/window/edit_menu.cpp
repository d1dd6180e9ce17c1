#include "solver/formats/bare_grid.h"
#include "solver/formats/detection.h"
#include "solver/formats/file_io.h"
#include "solver/formats/format.h"
#include "solver/formats/line_shapes.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace dunzou::ui {
namespace {

/// Beside the plain rows goes a document, which also keeps tower kinds and a goal on a monster.
const QString stampMimeType = "application/x-dunzou";

/// The selection, or else the cursor's cell.
QRect areaInHand(const ToolState& state) {
    return state.selection().isEmpty() && state.cursor() ? brushArea(*state.cursor(), 1) : state.selection();
}

void copy(const Workspace& workspace, QRect area) {
    const auto piece = std::make_shared<const Map>(copyArea(workspace.document.map(), area));
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(writeStamp(*piece)));
    data->setData(stampMimeType, QByteArray::fromStdString(writeMaps({piece}, Format::Dunzou)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void erase(Workspace& workspace, const QString& name) {
    Map map = workspace.document.map();
    clearArea(map, areaInHand(workspace.state));
    workspace.document.edit(name, std::move(map));
}

bool fitsIn(Size piece, Size map) {
    return piece.rows <= map.rows && piece.columns <= map.columns;
}

/// False if it is no stamp for this map.
bool tryStamp(const Map& stamp, const Shell& shell) {
    const Map& map = shell.workspace->document.map();
    for (Kind kind = 0; kind < kindCount; ++kind) {
        if (!map.rules.towers[kind] && !stamp.rules.towers[kind] && holds(stamp, tower(kind))) {
            warn(shell.window, Text::tr("The rows cannot be pasted."),
                 Text::tr("This map has no tower kind %1. Add it in the Rules panel first.")
                     .arg(QLatin1Char(symbolOf(tower(kind)))));
            return true;
        }
    }
    if (!fitsIn(stamp.size(), map.size()))
        return false;
    shell.view->setFocus();
    shell.workspace->tools.beginStamp(stamp);
    return true;
}

void paste(const Shell& shell) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr)
        return;
    const QString text = data->text();
    if (data->hasFormat(stampMimeType)) {
        const ReadResult own = readMaps(viewOf(data->data(stampMimeType)));
        if (!own.error && tryStamp(*own.file.cases.front(), shell))
            return;
    }
    if (!text.isEmpty())
        pasteText(text, shell);
}

void copyAsJudgeInput(const Shell& shell) {
    const Cases cases = shell.workspace->document.cases();
    const Format own = shell.workspace->file.origin().format;
    const MapPointer& current = cases[shell.workspace->document.currentIndex()];
    QString text;
    QStringList reasons;
    const bool done = runWithProgress(
        shell.window, Text::tr("Copying…"), [&](const std::stop_token& stop, const Progress&) {
            // A judge's file is copied whole; of any other, the case that is shown.
            const Cases chosen = infoOf(own).judge ? cases : Cases{current};
            if (const auto format = judgeFor(chosen, own, stop)) {
                text = QString::fromStdString(writeMaps(chosen, *format));
                return;
            }
            for (const FormatInfo* info : allFormats()) {
                if (info->judge)
                    reasons << info->title() + ": " + findMisfits(chosen, info->format, stop).front().message;
            }
        });
    if (done && reasons.isEmpty())
        QGuiApplication::clipboard()->setText(text);
    else if (done)
        warn(shell.window, Text::tr("Neither judge's format can hold this."), reasons.join('\n'));
}

/// Turns the stamp in hand, or else the selection about its corner.
void transformPiece(const Shell& shell, Transform transform, const QString& name) {
    Workspace& workspace = *shell.workspace;
    const bool isStamp = workspace.tools.active() == ToolId::Stamp;
    const QRect area = workspace.state.selection();
    Map map = workspace.document.map();
    const Map piece = transformed(isStamp ? workspace.tools.stamp() : copyArea(map, area), transform);
    if (!fitsIn(piece.size(), map.size())) {
        warn(shell.window, Text::tr("Turned, the selection would not fit in the map."), {});
    } else if (isStamp) {
        workspace.tools.beginStamp(piece);
    } else {
        const Position corner = keptInside(positionOf(area.topLeft()), piece.size(), map.size());
        clearArea(map, area);
        stampAt(map, corner, piece);
        workspace.document.edit(name, std::move(map));
        workspace.state.setSelection(areaOf(piece.size(), corner));
    }
}

/// With a stroke or a stamp in hand, either action only gives that up.
void addHistoryActions(QMenu* menu, Workspace* workspace) {
    QUndoStack* history = &workspace->document.history();
    Toolbox* tools = &workspace->tools;
    QAction* undo = makeAction(menu, "undo", Text::tr("&Undo"), {QKeySequence::Undo},
                               [=] { tools->holdsDraft() ? tools->escape() : history->undo(); });
    QAction* redo = makeAction(menu, "redo", Text::tr("&Redo"), {QString("Ctrl+Shift+Z"), QString("Ctrl+Y")},
                               [=] { tools->holdsDraft() ? tools->escape() : history->redo(); });
    const auto follow = [=] {
        undo->setEnabled(history->canUndo() || tools->holdsDraft());
        redo->setEnabled(history->canRedo());
        undo->setText((Text::tr("&Undo") + ' ' + history->undoText()).trimmed());
        redo->setText((Text::tr("&Redo") + ' ' + history->redoText()).trimmed());
    };
    QObject::connect(history, &QUndoStack::indexChanged, menu, follow);
    QObject::connect(tools, &Toolbox::gestureChanged, menu, follow);
    QObject::connect(tools, &Toolbox::activeChanged, menu, follow);
    follow();
}

} // namespace

void pasteText(const QString& text, const Shell& shell) {
    std::optional<Map> stamp;
    const bool done =
        runWithProgress(shell.window, Text::tr("Pasting…"), [&](const std::stop_token&, const Progress&) {
            const QByteArray bytes = text.toUtf8().replace('\r', '\n');
            // A lone number is a row of monsters here, though it would be a count in a file.
            if (detectFormat(viewOf(bytes)) != Format::Grid && !isLoneNumber(viewOf(bytes.trimmed())))
                return;
            if (auto rows = readStamp(viewOf(bytes)); std::holds_alternative<Map>(rows))
                stamp = std::get<Map>(std::move(rows));
        });
    if (done && !(stamp && tryStamp(*stamp, shell)))
        shell.files->openText(text);
}

void fillEditMenu(QMenu* menu, const Shell& shell) {
    Workspace* workspace = shell.workspace;
    ToolState* state = &workspace->state;
    addHistoryActions(menu, workspace);
    menu->addSeparator();
    QList<QAction*> needSelection;
    needSelection << makeAction(menu, "cut", Text::tr("Cu&t"), {QKeySequence::Cut}, [=] {
        copy(*workspace, state->selection());
        erase(*workspace, Text::tr("Cut"));
    });
    makeAction(menu, "copy", Text::tr("&Copy"), {QKeySequence::Copy}, [=] {
        copy(*workspace,
             state->selection().isEmpty() ? areaOf(workspace->document.map().size()) : state->selection());
    });
    makeAction(menu, "copy-judge-input", Text::tr("Copy as &Judge Input"), {QString("Ctrl+Shift+C")},
               [=] { copyAsJudgeInput(shell); });
    makeAction(menu, "paste", Text::tr("&Paste"), {QKeySequence::Paste}, [=] { paste(shell); });
    makeAction(menu, "delete", Text::tr("&Delete"), {Qt::Key_Delete},
               [=] { erase(*workspace, Text::tr("Delete")); });
    menu->addSeparator();
    makeAction(menu, "select-all", Text::tr("Select &All"), {QKeySequence::SelectAll}, [=] {
        workspace->tools.activate(ToolId::Select);
        state->setSelection(areaOf(workspace->document.map().size()));
    });
    needSelection << makeAction(menu, "select-none", Text::tr("Select &None"), {QString("Ctrl+Shift+A")},
                                [=] { state->setSelection({}); });
    menu->addSeparator();
    const auto addTransform = [&](const QString& name, const QString& text, const QString& key,
                                  Transform transform) {
        needSelection << makeAction(menu, name, text, {key}, [=] { transformPiece(shell, transform, text); });
    };
    addTransform("flip-selection-x", Text::tr("Flip Selection Horizontally"), "X",
                 Transform::FlipHorizontally);
    addTransform("flip-selection-y", Text::tr("Flip Selection Vertically"), "Y", Transform::FlipVertically);
    addTransform("rotate-selection-right", Text::tr("Rotate Selection Right"), "Z", Transform::RotateRight);
    addTransform("rotate-selection-left", Text::tr("Rotate Selection Left"), "Shift+Z",
                 Transform::RotateLeft);

    const auto enable = [=] {
        for (QAction* action : needSelection)
            action->setEnabled(!state->selection().isEmpty());
    };
    QObject::connect(state, &ToolState::changed, menu, enable);
    enable();
}

} // namespace dunzou::ui
