#include "solver/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace dunzou {
namespace {

/// The name of our translation for the first language that we have; empty for English.
QString translationFor(const QStringList& languages) {
    for (const QString& language : languages) {
        const QLocale locale(language);
        if (locale.language() == QLocale::Chinese)
            return locale.script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN";
        if (locale.language() == QLocale::English)
            break;
    }
    return {};
}

} // namespace

void installLanguage(const QString& preferred) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QString chosen = qEnvironmentVariable("DUNZOU_LANGUAGE", preferred);
    const QString name =
        translationFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
    if (name.isEmpty())
        return;
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name,
                                ":/translations/dunzou_" + name}) {
        if (auto* translator = new QTranslator(application); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace dunzou
