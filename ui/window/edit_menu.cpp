#include "solver/io/formats/bare_grid.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/fitting.h"
#include "ui/document/level_data.h"
#include "ui/panels/cases_panel.h"
#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace dunzou::ui {
namespace {

/// Beside the plain rows goes a document, which also keeps the pieces and a goal on a monster.
const QString stampMimeType = "application/x-dunzou";

/// The selection, or else the cursor's cell.
QRect areaInHand(const ToolState& state) {
    return state.selection().isEmpty() && state.cursor() ? brushArea(*state.cursor(), 1) : state.selection();
}

void copy(const Workspace& workspace, QRect area) {
    const auto piece = std::make_shared<const Level>(copyArea(workspace.document.map(), area));
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(writeStamp(*piece)));
    data->setData(stampMimeType, QByteArray::fromStdString(writeMaps({piece}, dunzouFormat())));
    QGuiApplication::clipboard()->setMimeData(data);
}

void erase(Workspace& workspace, const QString& name) {
    Level map = workspace.document.map();
    clearArea(map, areaInHand(workspace.state));
    if (workspace.state.selection().isEmpty() && workspace.state.cursor())
        removeGuardOn(map, *workspace.state.cursor());
    workspace.document.edit(name, std::move(map));
}

bool fitsIn(Size piece, Size map) {
    return piece.rows <= map.rowsPerFloor() && piece.columns <= map.columns;
}

/// False if it is no stamp for this map.
bool tryStamp(const Level& stamp, const Shell& shell) {
    const Level& map = shell.workspace->document.map();
    if (!fitsIn(stamp.size(), map.size()))
        return false;
    if (map.guards.size() + stamp.guards.size() > maxGuards) {
        warn(shell.window, Text::tr("The rows cannot be pasted."),
             Text::tr("A map has at most %1 guards.").arg(maxGuards));
        return true;
    }
    try {
        FittedStamp fitted = fittedTo(map, stamp);
        shell.workspace->tools.beginStamp(std::move(fitted.stamp));
        if (!fitted.notes.isEmpty())
            emit shell.files->noted(fitted.notes.join(' '));
        shell.view->setFocus();
    } catch (const std::invalid_argument&) {
        warn(shell.window, Text::tr("The rows cannot be pasted."),
             Text::tr("Their pieces would give this map too many keys, switches or kinds of tower."));
    }
    return true;
}

void paste(const Shell& shell) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr)
        return;
    if (data->hasFormat(LevelData::type)) {
        shell.window->findChild<CasesPanel*>()->insert(Text::tr("Paste"), LevelData::levelsIn(*data));
        return;
    }
    const QString text = data->text();
    if (data->hasFormat(stampMimeType)) {
        // Rows too large for the map open as the document that they came in, since the text has no pieces.
        const QByteArray document = data->data(stampMimeType);
        if (const ReadResult own = readMaps(viewOf(document));
            own.error || !tryStamp(*own.file.cases.front(), shell))
            shell.files->openText(QString::fromUtf8(document));
    } else if (!text.isEmpty()) {
        pasteText(text, shell);
    } else {
        emit shell.files->noted(
            Text::tr("The clipboard holds no text. Copy a judge's input or some rows first."));
    }
}

void copyAsJudgeInput(const Shell& shell) {
    const Cases cases = shell.workspace->document.cases();
    const Format own = shell.workspace->file.origin().format;
    const LevelPointer& current = cases[shell.workspace->document.currentIndex()];
    QString text;
    QStringList reasons;
    const bool done = runWithProgress(
        shell.window, Text::tr("Copying…"), [&](const std::stop_token& stop, const Progress&) {
            // A judge's file is copied whole; of any other, the case that is shown.
            const Cases chosen = own->problem() != nullptr ? cases : Cases{current};
            if (const Problem* problem = problemFor(chosen, own, stop)) {
                text = QString::fromStdString(writeMaps(chosen, problem));
                return;
            }
            const auto addReason = [&](Format format) {
                reasons << format->title() + ": " + findMisfits(chosen, format, stop).front().message;
            };
            if (own->problem() != nullptr)
                addReason(own);
            else
                std::ranges::for_each(problemsInDefaultSymbols(), addReason);
        });
    if (done && reasons.isEmpty())
        QGuiApplication::clipboard()->setText(text);
    else if (done)
        warn(shell.window, Text::tr("The judge's format cannot hold this."), reasons.join('\n'));
}

/// Turns the stamp in hand, or else the selection about its corner.
void transformPiece(const Shell& shell, Transform transform, const QString& name) {
    Workspace& workspace = *shell.workspace;
    const bool isStamp = workspace.tools.active() == ToolId::Stamp;
    const QRect area = workspace.state.selection();
    Level map = workspace.document.map();
    const Level piece =
        transformed(isStamp ? workspace.tools.stamp() : copyArea(map, area), transform, Extent::Part);
    if (!fitsIn(piece.size(), map.size())) {
        warn(shell.window, Text::tr("Turned, the selection would not fit in the map."), {});
    } else if (isStamp) {
        workspace.tools.beginStamp(piece);
    } else {
        const Position corner =
            keptInside(positionOf(area.topLeft()), piece.size(), workspace.state.floorArea());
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
    const Legend own = shell.workspace->document.map().legend;
    std::optional<Level> stamp;
    const bool done =
        runWithProgress(shell.window, Text::tr("Pasting…"), [&](const std::stop_token&, const Progress&) {
            const QByteArray bytes = text.toUtf8().replace('\r', '\n');
            // A lone number is a row of monsters here, though it would be a count in a file.
            if (presumeFormat(viewOf(bytes)).format != gridFormat() && !isLoneNumber(viewOf(bytes.trimmed())))
                return;
            for (const Legend& legend : {own, Legend()}) {
                if (auto rows = readStamp(viewOf(bytes), legend);
                    !stamp && std::holds_alternative<Level>(rows))
                    stamp = std::get<Level>(std::move(rows));
            }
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
        copy(*workspace, state->selection().isEmpty() ? state->floorArea() : state->selection());
    });
    makeAction(menu, "copy-judge-input", Text::tr("Copy as &Judge Input"), {QString("Ctrl+Shift+C")},
               [=] { copyAsJudgeInput(shell); });
    makeAction(menu, "paste", Text::tr("&Paste"), {QKeySequence::Paste}, [=] { paste(shell); });
    makeAction(menu, "delete", Text::tr("&Delete"), {Qt::Key_Delete},
               [=] { erase(*workspace, Text::tr("Delete")); });
    menu->addSeparator();
    makeAction(menu, "select-all", Text::tr("Select &All"), {QKeySequence::SelectAll}, [=] {
        workspace->tools.activate(ToolId::Select);
        state->setSelection(state->floorArea());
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
