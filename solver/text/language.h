#pragma once

#include <QString>

namespace dunzou {

/// Translates messages from now on; judge output never is. The language is the first of these that is set:
/// the variable DUNZOU_LANGUAGE, `preferred`, and the system's. Requires a QCoreApplication.
void installLanguage(const QString& preferred = {});

} // namespace dunzou
