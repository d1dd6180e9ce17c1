#include "solver/judge/aiming.h"
#include "ui/dialogs/generate_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/helpers.h"
#include "ui/window/menus.h"

#include <QFileDialog>

namespace dunzou::ui {
namespace {

void writeTestSet(const Shell& shell, Format format, Random random) {
    const QString folder =
        QFileDialog::getExistingDirectory(shell.window, Text::tr("Folder for the Test Set"));
    std::optional<Diagnostic> error;
    const auto write = [&](const std::stop_token& stop, const Progress&) {
        try {
            const auto tests = buildPack(format, random, stop);
            throwIfCancelled(stop);
            writePack(tests, format, folder);
        } catch (const Diagnostic& refusal) {
            error = refusal;
        }
    };
    if (folder.isEmpty() || !runWithProgress(shell.window, Text::tr("Generating…"), write))
        return;
    if (error)
        warn(shell.window, error->located(QDir::toNativeSeparators(folder)), {});
    else
        emit shell.files->noted(
            Text::tr("The test set is in %1. Its README.md says which test catches which mistake.")
                .arg(QDir::toNativeSeparators(folder)));
}

void generateCases(const Shell& shell) {
    GenerateDialog dialog(shell.window, shell.workspace->file.origin().format);
    const int use = dialog.exec();
    const Recipe recipe = dialog.recipe();
    Random random = dialog.random();
    if (use == GenerateDialog::TestSet)
        writeTestSet(shell, recipe.format, random);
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
        shell.files->openUntitled(cases, recipe.format);
}

} // namespace

void fillJudgeMenu(QMenu* menu, const Shell& shell) {
    makeAction(menu, "generate", Text::tr("&Generate…"), {QString("Ctrl+Shift+G")},
               [=] { generateCases(shell); });
}

} // namespace dunzou::ui
