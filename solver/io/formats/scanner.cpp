#include "solver/io/formats/scanner.h"

#include "solver/io/formats/decoding.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace dunzou {
namespace {

using namespace std::string_view_literals;

/// A character as `count` copies of an ASCII one, and the repair that this amounts to.
struct Folded {
    char symbol;
    std::size_t count = 1;
    std::optional<Repair> repair;
};

Folded foldCharacter(char32_t character) {
    constexpr char32_t fullWidthOffset = U'！' - U'!';
    if (character == ',' || character == ';' || character == '\t' || character == U'，' ||
        character == U'；' || character == U'、')
        return {' ', 1, Repair::Separators};
    if (character >= ' ' && character <= '~')
        return {static_cast<char>(character), 1, {}};
    if (character >= U'！' && character <= U'～')
        return {static_cast<char>(character - fullWidthOffset), 1, Repair::WideCharacters};
    switch (character) {
    case U'…':
    case U'⋯': return {'.', 3, Repair::WideCharacters};
    case QChar::ReplacementCharacter: return {unreadableByte, 1, {}};
    case U'。': return {'.', 1, Repair::WideCharacters};
    case U'￥': return {'$', 1, Repair::WideCharacters}; // What the $ key types in a Chinese input method.
    case U'“':
    case U'”':
    case U'‘':
    case U'’': return {'"', 1, {}};
    default: break;
    }
    if (QChar::isSpace(character))
        return {' ', 1, Repair::Spacing};
    if (QChar::category(character) == QChar::Other_Format)
        return {' ', 0, Repair::Spacing};
    return {QChar::isLetter(character) ? foreignLetter : foreignSymbol, 1, {}};
}

/// Most lines are digits, capitals and cell punctuation, which need neither folding nor blanking.
bool isPlain(std::string_view line) {
    unsigned char odd = 0;
    for (const char c : line) {
        const bool plain = (c >= '0' && c <= '9') || (c >= '@' && c <= 'Z') || c == '.' || c == ' ' ||
                           c == '!' || c == '#' || c == '$';
        odd |= plain ? 0 : 1;
    }
    return odd == 0;
}

bool isQuote(char c) {
    return c == '"' || c == '\'' || c == '`' || c == '[' || c == ']' || c == '{' || c == '}';
}

/// The length of the comment or quotation mark that opens the text, or 0.
std::size_t openingMark(std::string_view text, Scanner::Hash hash) {
    const auto runOf = [&](std::string_view marks) {
        return std::min(text.find_first_not_of(marks), text.size());
    };
    if (text.starts_with("```") || text.starts_with("~~~")) {
        const std::string_view language = withoutLeadingSpaces(text.substr(runOf("`~")));
        const bool namesLanguage = !language.empty() && language.front() >= 'a' && language.front() <= 'z' &&
                                   afterFirstField(language).empty() &&
                                   language.find_first_of(".$!") == text.npos;
        return namesLanguage ? text.size() : runOf("`~");
    }
    if (text.starts_with("//") || text.starts_with("/*"))
        return runOf("/*");
    if (text.starts_with('>'))
        return runOf(">");
    if (hash == Scanner::Hash::IsComment && text.starts_with('#'))
        return 1;
    for (const std::string_view mark : {"*"sv, "%"sv, "--"sv}) {
        if (text.starts_with(mark) && (text.size() == mark.size() || text[mark.size()] == ' '))
            return mark.size();
    }
    return 0;
}

/// The length of the code that leads up to a map's first row, as in `char maze[3][4] = {"..#",`; or 0.
/// A statement that ends on its line, such as `start = [0, 0]`, counts only if it plainly holds a row.
std::size_t assignment(std::string_view text) {
    static const QRegularExpression opening(
        R"re(^[A-Za-z_][\w \[\]<>:*&.]*= *(?:new [\w \[\]]*)?(?:R"\(|[\[{ ]*[rb]?["'`]+\\?|[\[{][\[{ ]*))re");
    const std::string_view glance = text.substr(0, 2 * maxMapSide);
    if (glance.find('=') == glance.npos)
        return 0;
    const QString line = QString::fromLatin1(QByteArrayView(glance));
    const auto length = static_cast<std::size_t>(opening.match(line).capturedLength());
    const bool goesOn = line.count('[') + line.count('{') > line.count(']') + line.count('}') ||
                        (line.count('"') + line.count('\'') + line.count('`')) % 2 == 1;
    const std::string_view value = glance.substr(length);
    return goesOn || isPlainlyRow(value.substr(0, value.find_first_of(" \"'`\\"))) ? length : 0;
}

/// The length of a mark that may stand anywhere in a line, or 0.
std::size_t innerMark(std::string_view text) {
    if (text.front() != '<' && text.front() != '*' && text.front() != '\\' && text.front() != '-' &&
        text.front() != ')')
        return 0;
    for (const std::string_view mark : {"*/"sv, R"(\n)"sv, R"(\r)"sv, "<pre>"sv, "</pre>"sv, "<code>"sv,
                                        "</code>"sv, "<br>"sv, "<!--"sv, "-->"sv, ")\""sv}) {
        if (text.starts_with(mark))
            return mark.size();
    }
    return 0;
}

constexpr std::size_t longestLineOfOneMap = std::size_t{8} * maxMapSide * maxMapSide;

/// Judged by a glance, since folding a line of such a length takes seconds.
bool beginsRunOfCases(std::string_view line) {
    const std::string glance = Scanner::show(line.substr(0, maxMapSide));
    return startsWithHeader(std::string_view(glance).substr(isProse(glance) ? endOfProse(glance) : 0));
}

} // namespace

Scanner::Scanner(std::string_view text, Reading& reading, Hash hash, SymbolSet cells)
    : text_(text), reading_(reading), hash_(hash), cells_(std::move(cells)) {}

std::string Scanner::show(std::string_view line) {
    ScratchReading scratch;
    Scanner scanner(line, scratch.reading);
    return scanner.more() ? std::string(scanner.rest()) : std::string();
}

char Scanner::plainFormOf(char32_t character) {
    return foldCharacter(character).symbol;
}

bool Scanner::more() {
    while (rest_.empty() && next_ < text_.size()) {
        if (text_[next_] == '\n') {
            skipPeekedLines(0, 1);
            ++blankLines_;
        } else {
            loadLine();
        }
    }
    return !rest_.empty();
}

bool Scanner::moreData() {
    while (more() && isProse(rest_))
        skipProse();
    return !rest_.empty();
}

void Scanner::skipProse() {
    note(Repair::Prose);
    skip(endOfProse(rest_));
    atLineStart_ = true;
}

void Scanner::skip(std::size_t characters) {
    const std::string_view left = withoutLeadingSpaces(rest_.substr(characters));
    restOffset_ += rest_.size() - left.size();
    rest_ = left;
    atLineStart_ = false;
    reading_.reach(next_ - std::min(next_, rest_.size()), text_.size());
}

void Scanner::skipField() {
    skip(firstField(rest_).size());
}

void Scanner::loadLine() {
    const std::size_t end = std::min(text_.find('\n', next_), text_.size());
    original_ = text_.substr(next_, end - next_);
    next_ = std::min(end + 1, text_.size());
    ++lineNumber_;
    cursor_ = {};
    if (original_.size() > longestLineOfOneMap && !beginsRunOfCases(original_))
        throw Diagnostic{{lineNumber_, 1}, Text::tr("this line is longer than any map")};

    rest_ = original_;
    isPlain_ = isPlain(original_) || cells_.containsAll(original_);
    if (original_.front() == ' ' || original_.back() == ' ')
        noteAt(Repair::Spacing, original_.front() == ' ' ? 0 : original_.find_last_not_of(' ') + 1);
    if (!isPlain_ || hash_ == Hash::IsComment) {
        fold();
        blankOutMarks();
        rest_ = folded_;
    }
    if (end == text_.size()) {
        noteAt(Repair::FinalNewline, rest_.size());
        reading_.file().layout.finalNewline = false;
    }
    rest_ = rest_.substr(0, rest_.find_last_not_of(' ') + 1);
    restOffset_ = 0;
    skip(0);
    atLineStart_ = true;
}

void Scanner::fold() {
    folded_.clear();
    folded_.reserve(original_.size());
    std::map<Repair, std::size_t> firstOffsets;
    for (std::string_view unread = original_; !unread.empty();) {
        if (const char c = unread.front();
            isSymbol(c) ? (c != ',' && c != ';') || cells_.contains(c) : c == ' ') {
            folded_.push_back(c);
            unread.remove_prefix(1);
            continue;
        }
        Folded folded = foldCharacter(takeCharacter(unread));
        if (folded.repair == Repair::Separators && (folded_.empty() || unread.empty()))
            folded.repair = Repair::Spacing;
        if (folded.repair && !reading_.hasNoted(*folded.repair))
            firstOffsets.try_emplace(*folded.repair, folded_.size());
        folded_.append(folded.count, folded.symbol);
    }
    // Prose is skipped whole, so its commas and wide characters are not worth a note.
    if (!firstOffsets.empty() && !isProse(withoutLeadingSpaces(folded_))) {
        for (const auto& [repair, offset] : firstOffsets)
            noteAt(repair, offset);
    }
}

void Scanner::blankOutMarks() {
    const std::string_view line = folded_;
    const auto isCells = [this](std::string_view mark) { return cells_.containsAll(mark); };
    const auto isQuoteMark = [this](char c) { return isQuote(c) && !cells_.contains(c); };
    std::size_t at = 0;
    for (Hash hash = hash_;;) {
        at = line.size() - withoutLeadingSpaces(line.substr(at)).size();
        const std::size_t length = openingMark(line.substr(at), hash);
        if (length == 0 || (line[at] != '#' && isCells(line.substr(at, length))))
            break;
        if (line[at] == '#')
            hash = Hash::IsWall;
        blank(at, length, Repair::Marks);
    }
    if (const std::size_t length = assignment(line.substr(at));
        length > 0 && !isCells(line.substr(at, length)))
        blank(at, length, Repair::Prose);
    while (at < line.size()) {
        const std::string_view ahead = line.substr(at);
        std::size_t length = 1;
        if (ahead.front() == '/' && ahead.starts_with("//") && !isCells("/")) {
            blank(at, length = ahead.size(), Repair::Prose);
        } else if (isQuoteMark(ahead.front())) {
            length = std::ranges::find_if_not(ahead, isQuoteMark) - ahead.begin();
            // Within a row it is an unknown cell.
            if (at == 0 || line[at - 1] == ' ' || length == ahead.size() || ahead[length] == ' ')
                blank(at, length, Repair::Marks);
        } else if (const std::size_t mark = innerMark(ahead); mark > 0 && !isCells(ahead.substr(0, mark))) {
            blank(at, length = mark, Repair::Marks);
        }
        at += length;
    }
}

void Scanner::blank(std::size_t from, std::size_t count, Repair repair) {
    noteAt(repair, from);
    std::fill_n(&folded_[from], count, ' ');
}

const Scanner::Cursor& Scanner::seek(std::size_t foldedOffset) const {
    if (isPlain_) {
        const std::size_t byte = std::min(foldedOffset, original_.size());
        return cursor_ = {byte, byte, static_cast<int>(byte) + 1};
    }
    if (foldedOffset < cursor_.folded)
        cursor_ = {};
    while (cursor_.byte < original_.size()) {
        std::string_view unread = original_.substr(cursor_.byte);
        const std::size_t end = cursor_.folded + foldCharacter(takeCharacter(unread)).count;
        if (end > foldedOffset)
            break;
        cursor_ = {original_.size() - unread.size(), end, cursor_.column + 1};
    }
    return cursor_;
}

Place Scanner::place(std::size_t offset) const {
    return {lineNumber_, seek(restOffset_ + offset).column};
}

char32_t Scanner::characterAt(std::size_t offset) const {
    std::string_view unread = original_.substr(seek(restOffset_ + offset).byte);
    return takeCharacter(unread);
}

void Scanner::note(Repair repair, std::size_t offset) {
    noteAt(repair, restOffset_ + offset);
}

void Scanner::noteAt(Repair repair, std::size_t foldedOffset) {
    if (!reading_.hasNoted(repair))
        reading_.note(repair, {lineNumber_, seek(foldedOffset).column});
}

} // namespace dunzou
