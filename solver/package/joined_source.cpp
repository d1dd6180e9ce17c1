#include "solver/package/joined_source.h"

#include "solver/io/files/read_bytes.h"

#include <QRegularExpression>

#include <map>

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

QByteArray withShortNames(const QByteArray& code, const QString& following) {
    // A directive, with the lines that continue it, and a literal are matched whole, and left as they are.
    static const QRegularExpression token(
        R"(^#(?:.*\\\n)*.*\n|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\b((?:std::)?[A-Za-z]\w{2,}))",
        QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(code);
    std::map<QString, qsizetype> counts;
    QString untouched = following;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        ++counts[match.captured(1)];
        untouched += match.captured().startsWith('#') ? match.captured() : QString();
    }
    const QStringList keptWords = untouched.split(QRegularExpression(R"(\W+)"));
    // No name of the standard library mixes capitals and small letters.
    static const QRegularExpression ours(R"(\A(?=.*[A-Z])(?=.*[a-z])\w+\z)");
    constexpr int letters = 26;
    QString macros;
    std::map<QString, QString> names;
    for (const auto& [word, count] : counts) {
        const auto number = static_cast<int>(names.size());
        const QString name = QString(QChar('a' + number % letters)) +
                             QChar('A' + number / letters % letters) +
                             QString(number / (letters * letters), '_');
        const QString macro = word.contains(ours) && !keptWords.contains(word)
                                  ? QString()
                                  : "#define " + name + ' ' + word + '\n';
        if (count * (word.size() - name.size()) > macro.size()) {
            names[word] = name;
            macros += macro;
        }
    }
    // The library's headers must be read before the macros are defined.
    QString includes;
    QString body;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        body += text.mid(done, match.capturedStart() - done);
        const auto name = names.find(match.captured(1));
        (match.captured().startsWith("#include") ? includes : body) +=
            name == names.end() ? match.captured() : name->second;
        done = match.capturedEnd();
    }
    return (includes + macros + body + text.mid(done)).toUtf8();
}

} // namespace dunzou
