#include "solver/judge/pack.h"
#include "ui/dialogs/generate_dialog.h"
#include "ui/dialogs/new_problem_dialog.h"
#include "ui/dialogs/package_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"
#include "ui/window/user_problems.h"

#include <QFileDialog>

namespace dunzou::ui {
namespace {

void writeTestSet(const Shell& shell, const Problem& problem, Random random) {
    const QString folder =
        QFileDialog::getExistingDirectory(shell.window, Text::tr("Folder for the Test Set"));
    const auto write = [&](const std::stop_token& stop, const Progress&) {
        writePack(buildPack(problem, random, stop), problem, folder, stop);
    };
    if (!folder.isEmpty() && runWithProgress(shell.window, Text::tr("Generating…"), write))
        emit shell.files->noted(
            Text::tr("The test set is in %1. Its README.md says which test catches which mistake.")
                .arg(QDir::toNativeSeparators(folder)));
}

void generateCases(const Shell& shell) {
    GenerateDialog dialog(shell.window, shell.workspace->file.origin().format,
                          Ruleset::of(shell.workspace->document.map()));
    const int use = dialog.exec();
    const Recipe recipe = dialog.recipe();
    Random random = dialog.random();
    if (use == GenerateDialog::TestSet)
        writeTestSet(shell, *recipe.problem, random);
    if (use != GenerateDialog::Open && use != GenerateDialog::Add)
        return;
    Cases cases;
    if (!runWithProgress(
            shell.window, Text::tr("Generating…"),
            [&](const std::stop_token& stop, const Progress&) { cases = generate(recipe, random, stop); }))
        return;
    if (use == GenerateDialog::Add)
        shell.files->addCases(cases);
    else
        shell.files->openUntitled(cases, recipe.problem != nullptr ? recipe.problem : dunzouFormat());
}

/// Null, after saying why, if the file is broken.
const Problem* tryToAdd(const Shell& shell, const QString& path) {
    try {
        return addUserProblem(path);
    } catch (const Diagnostic& error) {
        warn(shell.window, Text::tr("The problem file cannot be loaded."),
             error.located(QDir::toNativeSeparators(path)));
        return nullptr;
    }
}

void makeProblem(const Shell& shell) {
    NewProblemDialog dialog(shell.window);
    if (const Problem* problem =
            dialog.exec() == QDialog::Accepted ? tryToAdd(shell, dialog.savedPath()) : nullptr)
        shell.files->openText(dialog.sample(), problem);
}

void loadProblemFile(const Shell& shell) {
    const QString path = QFileDialog::getOpenFileName(shell.window, Text::tr("Load a Problem File"), {},
                                                      Text::tr("Problem files") + " (*.json)");
    if (const Problem* problem = path.isEmpty() ? nullptr : tryToAdd(shell, path))
        emit shell.files->noted(
            Text::tr("%1 is now among the problems, and its files can be opened.").arg(problem->title()));
}

} // namespace

void fillJudgeMenu(QMenu* menu, const Shell& shell) {
    makeAction(menu, "generate", Text::tr("&Generate…"), {QString("Ctrl+Shift+G")},
               [=] { generateCases(shell); });
    makeAction(menu, "export-package", Text::tr("Export Pac&kage…"), {}, [=] {
        const Workspace& workspace = *shell.workspace;
        PackageDialog(shell.window, workspace.document, workspace.file, workspace.problems.target()).exec();
    });
    menu->addSeparator();
    makeAction(menu, "new-problem", Text::tr("&New Problem…"), {}, [=] { makeProblem(shell); });
    makeAction(menu, "load-problem", Text::tr("&Load Problem File…"), {}, [=] { loadProblemFile(shell); });
}

} // namespace dunzou::ui
