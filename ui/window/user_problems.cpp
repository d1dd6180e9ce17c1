#include "ui/window/user_problems.h"

#include "solver/problems/map_files.h"

#include <QFileInfo>
#include <QSettings>

namespace dunzou::ui {
namespace {

constexpr const char* problemsSetting = "problems/files";
/// Each entry is a problem's handle, a line end, and a path.
constexpr const char* openedSetting = "problems/opened";

} // namespace

const Problem* addUserProblem(const QString& path) {
    const Problem* problem = loadProblem(path);
    QStringList paths = QSettings().value(problemsSetting).toStringList() << problem->path;
    paths.removeDuplicates();
    QSettings().setValue(problemsSetting, paths);
    return problem;
}

QString loadUserProblems() {
    QStringList errors;
    for (const QString& path : QSettings().value(problemsSetting).toStringList()) {
        try {
            if (QFileInfo::exists(path))
                loadProblem(path);
        } catch (const Diagnostic& error) {
            errors << error.located(path);
        }
    }
    return errors.join('\n');
}

Format rememberedProblemOf(const QString& path) {
    for (const QString& entry : QSettings().value(openedSetting).toStringList()) {
        try {
            if (entry.section('\n', 1) == path)
                return formatOrProblemFile(entry.section('\n', 0, 0));
        } catch (const Diagnostic&) {
            break;
        }
    }
    return nullptr;
}

void rememberFormat(const QString& path, Format format) {
    constexpr int mostRemembered = 100;
    QStringList entries = QSettings().value(openedSetting).toStringList();
    entries.removeIf([&](const QString& entry) { return entry.section('\n', 1) == path; });
    if (format->problem() != nullptr)
        entries.prepend(handleOf(format) + '\n' + path);
    QSettings().setValue(openedSetting, entries.mid(0, mostRemembered));
}

} // namespace dunzou::ui
