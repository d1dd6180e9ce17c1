#include "tests/benchmarks/mutation.h"

#include <QMap>
#include <QRegularExpression>
#include <QStringList>

namespace dunzou::bench {
namespace {

QStringList replacementsFor(const QString& token, bool isArraySize) {
    static const QMap<QString, QStringList> operators{
        {"<", {"<="}},        {"<=", {"<"}},  {">", {">="}},     {">=", {">"}},
        {"==", {"!=", ">="}}, {"!=", {"=="}}, {"&&", {"||"}},    {"||", {"&&"}},
        {"+", {"-"}},         {"-", {"+"}},   {"+=", {"="}},     {"*", {"+"}},
        {"%", {"/"}},         {"&", {"|"}},   {"|", {"^", "+"}}, {"static int", {"static short"}}};
    if (operators.contains(token))
        return operators[token];
    if (token.startsWith('\''))
        return {QString::number(token[1].unicode() + 1), QString::number(token[1].unicode() - 1)};
    const int value = token.toInt();
    if (!isArraySize)
        return {QString::number(value + 1), QString("(%1)").arg(value - 1)};
    QStringList sizes;
    for (const int size : {value - 1, value * 9 / 10, value / 2, value / 10})
        sizes << QString::number(size);
    sizes.removeDuplicates();
    sizes.removeAll("0");
    return sizes;
}

} // namespace

std::vector<Mutant> mutantsOf(const QString& source) {
    // A string is matched only to be skipped.
    static const QRegularExpression token(
        R"("[^"]*"|'.'|\b\d+\b|^static int(?= \w+\[)|(?<= )(?:[<>=!+]=|&&|\|\||[-+*%&|<>])(?= |$))");
    static const QRegularExpression statement(R"(^ +(?!int |char ).*;$)");
    const QStringList lines = source.split('\n');
    std::vector<Mutant> mutants;
    for (int index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        const auto add = [&](const QString& changed) {
            QStringList all = lines;
            all[index] = changed;
            mutants.push_back({index + 1, line.trimmed() + "  →  " + changed.trimmed(), all.join('\n')});
        };
        if (line.startsWith('#') || line.startsWith("//"))
            continue;
        if (line.contains(statement))
            add(";");
        for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
            if (match.captured().startsWith('"'))
                continue;
            const bool isArraySize =
                line.startsWith("static") && line.left(match.capturedStart()).endsWith('[');
            for (const QString& other : replacementsFor(match.captured(), isArraySize))
                add(QString(line).replace(match.capturedStart(), match.capturedLength(), other));
        }
    }
    return mutants;
}

} // namespace dunzou::bench
