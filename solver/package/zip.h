#pragma once

#include <QByteArray>
#include <QString>

#include <stop_token>
#include <vector>

namespace dunzou {

struct NamedFile {
    QString path;
    QByteArray bytes;
};

/// An archive with no time in it, so that the same files give the same bytes. Throws a Diagnostic for a file
/// past 2 GiB.
[[nodiscard]] QByteArray zipOf(const std::vector<NamedFile>& files, const std::stop_token& stop = {});

} // namespace dunzou
