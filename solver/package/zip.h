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

/// An archive with no time in it, so that the same files give the same bytes. Throws a Diagnostic past the
/// format's limits of 2 GiB and 65,535 files.
[[nodiscard]] QByteArray zipOf(const std::vector<NamedFile>& files, const std::stop_token& stop = {});

} // namespace dunzou
