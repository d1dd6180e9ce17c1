#pragma once

#include <QByteArray>
#include <QSet>

namespace dunzou {

/// Makes one C++11 file of the portable sources that are built into the program, by following their includes.
/// It leaves out what only the library needs, comments and blank lines, and indents with
/// tabs, since some judges store at most 64 KiB.
class JoinedSource {
public:
    /// Adds a file, named as in an include, unless it is there already.
    void include(const QByteArray& path);

    [[nodiscard]] const QByteArray& text() const { return text_; }

private:
    QByteArray text_;
    QSet<QByteArray> included_;
};

/// The same C++ without its indentation, and without the spaces that part no two tokens and most line ends.
[[nodiscard]] QByteArray withoutSpareBlanks(const QByteArray& code);

/// The same C++ with names of two letters in place of its own, and as macros for its other common words. The
/// names that the code `following` it uses stay valid.
[[nodiscard]] QByteArray withShortNames(const QByteArray& code, const QString& following);

} // namespace dunzou
