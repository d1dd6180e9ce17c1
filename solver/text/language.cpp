#include "solver/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <QVariant>

namespace dunzou {

constexpr const char* translationProperty = "translation";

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

QString translationFile(const QString& name) {
    return ":/translations/dunzou_" + name;
}

QString installedTranslation() {
    return QCoreApplication::instance()->property(translationProperty).toString();
}

void installLanguage(const QString& preferred) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QString chosen = qEnvironmentVariable("DUNZOU_LANGUAGE", preferred);
    const QString name =
        translationFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
    application->setProperty(translationProperty, name);
    if (name.isEmpty())
        return;
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name, translationFile(name)}) {
        if (auto* translator = new QTranslator(application); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace dunzou
