#include "solver/package/joined_source.h"

#include "solver/io/files/read_bytes.h"

#include <QRegularExpression>

namespace dunzou {

void JoinedSource::include(const QByteArray& path) {
    if (included_.contains(path))
        return;
    included_.insert(path);
    // The portable sources have no conditionals but those on DUNZOU_STANDALONE, and never nest them.
    bool isWanted = true;
    for (const QByteArray& line : readBytes(":/portable/" + path).split('\n')) {
        const QByteArray code =
            line.left(line.indexOf(" ///<") < 0 ? line.size() : line.indexOf(" ///<")).trimmed();
        if (code.startsWith("#if") || code == "#else" || code == "#endif") {
            isWanted = code == "#else" ? !isWanted : !code.startsWith("#ifndef");
        } else if (!isWanted || code.isEmpty() || code.startsWith("//") || code == "#pragma once") {
            continue;
        } else if (code.startsWith("#include \"")) {
            include(code.split('"')[1]);
        } else if (!code.startsWith("#include") || !text_.contains(code)) {
            constexpr qsizetype tabWidth = 4, deepest = 5;
            text_ += QByteArray(std::min(line.indexOf(code) / tabWidth, deepest), '\t') + code + '\n';
        }
    }
}

QByteArray withoutSpareBlanks(const QByteArray& code) {
    // The first group keeps directives, comments and literals whole. A space must stay between two words, and
    // between two characters that could join into one operator.
    static const QRegularExpression keptOrSpare(
        R"((^#.*\n|//.*\n|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<=[\w"']) (?=[\w"'])|(?<=[-+*/%&|^<>=!?:]) (?=[-+*/%&|^<>=:]))|[ \t]|(?<=[,{(}])\n(?!#)|\n(?=}))",
        QRegularExpression::MultilineOption);
    return QString::fromUtf8(code).replace(keptOrSpare, "\\1").toUtf8();
}

} // namespace dunzou
