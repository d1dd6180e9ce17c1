#include "solver/package/markup.h"

#include <QRegularExpression>

namespace dunzou {
namespace {

using Type = Block::Type;

/// Stands on both sides of code. No symbol and no name has it.
constexpr QChar codeMark = u'\x1F';

template <class Plain, class Code>
QString withSpans(const QString& text, Plain plain, Code code) {
    QString out;
    for (bool isCode = true; const QString& span : text.split(codeMark))
        out += (isCode = !isCode) ? code(span) : plain(span);
    return out;
}

/// Puts each run of items between `open` and `close`.
template <class Write>
QString joined(const Blocks& blocks, const QString& open, const QString& close, Write write) {
    QString out;
    bool isInList = false;
    for (const Block& block : blocks) {
        if (const bool isItem = block.type == Type::Item; std::exchange(isInList, isItem) != isItem)
            out += isItem ? open : close;
        out += write(block) + (isInList ? "\n" : "\n\n");
    }
    return out + (isInList ? close : "");
}

QString markdownOf(const QString& text) {
    static const QRegularExpression special(R"(([\\`*_\[\]<>$~|#&]))");
    return withSpans(
        text, [](QString plain) { return plain.replace(special, R"(\\1)"); },
        [](const QString& code) { return code.contains('`') ? "`` " + code + " ``" : '`' + code + '`'; });
}

} // namespace

QString asCode(const QString& text) {
    return codeMark + text + codeMark;
}

QString asMarkdown(const Blocks& blocks, const QString& figure) {
    return joined(blocks, "", "\n", [&](const Block& block) -> QString {
        QString text = markdownOf(block.text);
        switch (block.type) {
        case Type::Heading: return "## " + text;
        case Type::Item: return "- " + text;
        case Type::Figure: return "![](" + figure + ")\n\n" + text;
        case Type::Paragraph: return text;
        case Type::Listing: break;
        }
        QString fence = "```";
        while (block.text.contains(fence))
            fence += '`';
        return fence + '\n' + block.text + fence;
    });
}

QString asHtml(const Blocks& blocks, const QString& figure) {
    return joined(blocks, "<ul>\n", "</ul>\n", [&](const Block& block) -> QString {
        const QString text =
            withSpans(block.text, std::mem_fn(&QString::toHtmlEscaped),
                      [](const QString& code) { return "<code>" + code.toHtmlEscaped() + "</code>"; });
        switch (block.type) {
        case Type::Heading: return "<h2>" + text + "</h2>";
        case Type::Item: return "<li>" + text + "</li>";
        case Type::Figure: return "<p><img src=\"" + figure + R"(" alt=""><br>)" + text + "</p>";
        case Type::Listing: return "<pre>" + text + "</pre>";
        case Type::Paragraph: break;
        }
        return "<p>" + text + "</p>";
    });
}

QString escapedForLatex(const QString& text) {
    static const std::map<QChar, QString> commands{{'\\', "textbackslash"}, {'^', "textasciicircum"},
                                                   {'~', "textasciitilde"}, {'<', "textless"},
                                                   {'>', "textgreater"},    {'|', "textbar"},
                                                   {'`', "textasciigrave"}, {u'≤', "ensuremath{\\le}"}};
    QString out;
    for (const QChar character : text) {
        // Braces keep two hyphens from joining, and a bracket from being an item's label.
        out += commands.contains(character)             ? '\\' + commands.at(character) + "{}"
               : QString("#$%&_{}").contains(character) ? '\\' + QString(character)
               : QString("[]").contains(character) || (character == '-' && out.endsWith('-'))
                   ? '{' + QString(character) + '}'
                   : QString(character);
    }
    return out;
}

QString asLatex(const Blocks& blocks, const QString& figure) {
    return joined(blocks, "\\begin{itemize}\n", "\\end{itemize}\n\n", [&](const Block& block) -> QString {
        QString text = withSpans(block.text, escapedForLatex, [](const QString& code) {
            return "\\texttt{" + escapedForLatex(code) + '}';
        });
        if (block.type == Type::Figure)
            return "\\begin{figure}[h]\n\\centering\n\\includegraphics[width=0.3\\textwidth]{" + figure +
                   "}\n\\caption{" + text + "}\n\\end{figure}";
        return block.type == Type::Heading ? "\\section*{" + text + '}'
               : block.type == Type::Item  ? "\\item " + text
                                           : text;
    });
}

} // namespace dunzou
