#include "solver/judge/drafting/sample_sentences.h"

#include <QRegularExpression>

namespace dunzou {
namespace {

/// The output's lines with placeholders for their numbers. The lines of a timeline become one.
QStringList templatesOf(const QString& output, ProblemDraft& draft) {
    static const QRegularExpression number(R"(\d+)");
    static const QRegularExpression caseNumber(R"(^(\D*[A-Za-z]\D*)\d+(?=\D*[:.]\s*\S|:$))");
    static const QRegularExpression cost(R"((?<![-\d])\d+(?=\D*$))");
    static const QRegularExpression route("^[LRUD]+$");
    QStringList lines;
    for (QString line : output.split('\n')) {
        line = line.trimmed().replace('{', "{{");
        const QStringList between = line.split(number);
        if (between.size() == 4 || between.size() == 6) {
            const QStringList names = between.size() == 4
                                          ? QStringList{"second", "row", "column"}
                                          : QStringList{"second", "from_row", "from_column", "row", "column"};
            QString text = between.first();
            for (qsizetype i = 0; i < names.size(); ++i)
                text += '{' + names[i] + '}' + between[i + 1];
            // A route begins with a move.
            (draft.move.empty() || draft.move == text.toStdString() ? draft.move : draft.fight) =
                text.toStdString();
            if (!lines.endsWith("{timeline}"))
                lines << "{timeline}";
        } else if (!line.isEmpty()) {
            lines << line.replace(caseNumber, "\\1{case}").replace(cost, "{cost}").replace(route, "{moves}");
        }
    }
    return lines;
}

/// The one or two answers of these lengths, in the order of their first use, that the lines are a sequence
/// of.
QStringList answersIn(const QStringList& lines, int cases, int firstLength, int otherLength) {
    QStringList answers{lines.mid(0, firstLength).join('\n')};
    qsizetype at = 0;
    for (; cases > 0 && at < lines.size(); --cases) {
        const int length =
            lines.mid(at, firstLength).join('\n') == answers.first() ? firstLength : otherLength;
        answers << lines.mid(at, length).join('\n');
        at += length;
    }
    answers.removeDuplicates();
    const bool areNumberedAlike = answers.first().count("{case}") == answers.last().count("{case}") &&
                                  answers.first().section('\n', 0, 0).contains("{case}") ==
                                      answers.last().section('\n', 0, 0).contains("{case}");
    return cases == 0 && at == lines.size() && answers.size() <= 2 && areNumberedAlike ? answers
                                                                                       : QStringList();
}

} // namespace

void guessSentences(const QString& output, int cases, ProblemDraft& draft) {
    static const QRegularExpression yes(R"(\byes\b)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression no(R"(^(NO|No|no)$)");
    static const QMap<QString, QString> opposites{{"YES", "NO"}, {"Yes", "No"}, {"yes", "no"}};
    constexpr int longestAnswer = 5;
    const QStringList lines = templatesOf(output, draft);
    QStringList answers;
    for (int lengths = 0; lengths < longestAnswer * longestAnswer && answers.isEmpty(); ++lengths)
        answers = answersIn(lines, cases, lengths / longestAnswer + 1, lengths % longestAnswer + 1);
    for (const QString& answer : answers) {
        const bool hasRoute = answer.contains("{cost}") || answer.contains("{moves}") || answer.contains(yes);
        (hasRoute ? draft.found : draft.none) = answer.toStdString();
    }
    // A question of yes or no has both answers, even if the sample shows only one.
    if (answers.size() == 1 && answers.first().contains(no))
        draft.found = opposites.key(answers.first()).toStdString();
    else if (answers.size() == 1 && draft.none.empty())
        draft.none = opposites.value(answers.first().section('\n', 0, 0)).toStdString();
}

} // namespace dunzou
