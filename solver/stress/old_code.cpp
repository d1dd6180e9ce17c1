#include "solver/stress/old_code.h"

#include "solver/text/text.h"

#include <QRegularExpression>

namespace dunzou {
namespace {

/// Old libraries brought these in through other headers.
struct Header {
    const char* name;
    const char* declares;
};

constexpr std::array cHeaders{
    Header{"stdio", "printf|scanf|sprintf|sscanf|puts|getchar|putchar|fgets|freopen|EOF|stdin|stdout"},
    Header{"string", "memset|memcpy|memcmp|strlen|strcmp|strcpy|strchr|strcat"},
    Header{"stdlib", "abs|malloc|calloc|free|exit|atoi|qsort|system|rand"},
    Header{"math", "fabs|sqrt|pow|floor|ceil"},
    Header{"limits", "U?(INT|LONG|LLONG|SHRT)_(MAX|MIN)"},
    Header{"ctype", "is(digit|alpha|lower|upper|space)|to(lower|upper)"},
    Header{"stdint", "u?int(8|16|32|64)_t"},
};

constexpr std::array cppHeaders{
    Header{"algorithm", "sort|reverse|min|max|swap|fill|find|unique|(push|pop|make)_heap|(min|max)_element"},
    Header{"functional", "greater|less"},
};

constexpr const char* ownGets = R"(#include <stdio.h>
static char* gets_shim(char* line) {
    char* end = line;
    int c;
    while ((c = getchar()) != EOF && c != '\n')
        *end++ = (char)c;
    if (c == EOF && end == line)
        return 0;
    *end = 0;
    return line;
}
#define gets gets_shim
)";

/// There is no keyboard on a judge, so every wait for a key ends at once.
constexpr const char* ownConsole = R"(#define getch() 13
#define _getch() 13
#define getche() 13
#define _getche() 13
#define kbhit() 1
#define _kbhit() 1
#define clrscr() ((void)0)
)";

/// Whether GCC or Clang says that it does not know one of the names.
bool lacks(const QString& log, const QString& names) {
    return log.contains(QRegularExpression(
        QString(
            "error: (?:'(?:%1)' (?:was not declared|is not a member|does not name|has not been|undeclared)|"
            ".*(?:undeclared identifier|unknown type name|no member named|no template named|"
            "declaration of function|undeclared(?: library)? function) '(?:%1)')")
            .arg(names)));
}

} // namespace

OldCode::OldCode(QString text, Language language) : text_(std::move(text)), language_(language) {
    if constexpr (!isWindows)
        replace("format:%I64d", R"((%[-0-9]*)I64(?=[diuxX]))", R"(\1ll)");
    replace("main:void main", R"(\bvoid(\s+main\s*\())", R"(int\1)");
}

bool OldCode::mend(const QString& log) {
    static const QRegularExpression missingFile(R"(error: '?([\w.]+)(?:: No such file|' file not found))");
    const qsizetype known = remedies_.size();
    if (lacks(log, "gets") || log.contains("undefined reference to `gets'"))
        prepend("shim:gets", ownGets);
    if (lacks(log, "_?(getche?|kbhit)|clrscr") ||
        log.contains(QRegularExpression("undefined reference to `_?(getche?|kbhit|clrscr)'")))
        prepend("shim:getch", ownConsole);
    if (lacks(log, "Sleep") || log.contains("undefined reference to `Sleep'"))
        prepend("shim:Sleep", "#define Sleep(milliseconds) ((void)0)\n");
    if (log.contains("int64") && text_.contains(QRegularExpression(R"(\b__?int64\b)")))
        prepend("shim:__int64", "#define __int64 long long\n#define _int64 long long\n");
    if (const QString file = missingFile.match(log).captured(1);
        QStringList{"stdafx.h", "conio.h", "windows.h"}.contains(file.toLower()))
        replace("dropped:" + file, R"(#\s*include\s*[<"])" + file + R"([>"])", {});
    addMissingHeaders(log);
    renameClashes(log);
    return remedies_.size() > known;
}

void OldCode::replace(const QString& remedy, const QString& pattern, const QString& replacement) {
    if (const QRegularExpression expression(pattern);
        !remedies_.contains(remedy) && text_.contains(expression)) {
        text_.replace(expression, replacement);
        remedies_ << remedy;
    }
}

void OldCode::prepend(const QString& remedy, const QString& code) {
    if (!remedies_.contains(remedy)) {
        prelude_ += code;
        remedies_ << remedy;
    }
}

void OldCode::addMissingHeaders(const QString& log) {
    const auto add = [this](const QString& file, const QString& includedAs) {
        if (!text_.contains('<' + file + '>') && !text_.contains('<' + includedAs + '>'))
            prepend("header:<" + file + '>', "#include <" + includedAs + ">\n");
    };
    for (const auto [name, declares] : cHeaders) {
        // The C name works under every standard.
        if (const QString inC = name + QString(".h"); lacks(log, declares))
            add(language_ == Language::C ? inC : 'c' + QString(name), inC);
    }
    for (const auto [name, declares] : cppHeaders) {
        if (language_ == Language::Cpp && lacks(log, declares))
            add(name, name);
    }
}

void OldCode::renameClashes(const QString& log) {
    static const QRegularExpression clash(
        R"(error: (?:reference to '(\w+)' is ambiguous|(?:redefinition of )?'[^']*?(\w+)(?:\s*\[[^']*)?' )"
        R"((?:redeclared )?as different kind))");
    // Not the library's own: a header, a member that is called, something of std, or a template.
    const QString ownUse =
        R"re((?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|#\s*include.*|std\s*::\s*\w+|)re"
        R"re((?:\.|->)\s*\w+\s*\(|\b%1\s*<[\w\s:*]+(?:,|<|>\s*\w))(*SKIP)(*FAIL)|\b%1\b)re";
    for (const QRegularExpressionMatch& match : clash.globalMatch(log)) {
        const QString name = match.captured(1) + match.captured(2);
        replace("renamed:" + name, ownUse.arg(name), name + "_renamed");
    }
}

QString describeRemedy(const QString& remedy) {
    const QString kind = remedy.section(':', 0, 0);
    const QString subject = remedy.section(':', 1);
    if (kind == "format")
        return Text::tr("%1 was read as %lld").arg(subject);
    if (kind == "main")
        return Text::tr("%1 was read as int main").arg(subject);
    if (kind == "shim")
        return Text::tr("%1 was supplied").arg(subject);
    if (kind == "header")
        return Text::tr("%1 was included").arg(subject);
    if (kind == "dropped")
        return Text::tr("%1 was left out").arg(subject);
    if (kind == "siblings")
        return Text::tr("the sources beside it were compiled too, which a judge would not have");
    if (kind == "renamed")
        return Text::tr("the global %1 was renamed, since the library has that name too").arg(subject);
    return Text::tr("it was compiled as %1").arg(subject);
}

} // namespace dunzou
