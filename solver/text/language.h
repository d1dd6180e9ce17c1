#pragma once

#include <QStringList>

namespace dunzou {

/// The name of our translation for the first language that we have, such as "zh_CN"; empty for English.
[[nodiscard]] QString translationFor(const QStringList& languages);
[[nodiscard]] QString translationFile(const QString& name);
[[nodiscard]] QString installedTranslation();

/// Translates messages from now on; judge output never is. The language is the first of these that is set:
/// the variable DUNZOU_LANGUAGE, `preferred`, and the system's. Requires a QCoreApplication.
void installLanguage(const QString& preferred = {});

} // namespace dunzou
