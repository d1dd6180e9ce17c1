#include "ui/export/difficulty_csv.h"

#include "solver/io/formats/rule_names.h"
#include "solver/text/text.h"

namespace dunzou::ui {
namespace {

/// A spreadsheet runs `=…` and takes `1-2` for a date, even in quotes. An apostrophe stops both.
QString asText(QString name) {
    if (!name.isEmpty() && (name.front().isDigit() || QString("=+-@.'").contains(name.front())))
        name.prepend('\'');
    return '"' + name.replace('"', "\"\"") + '"';
}

} // namespace

std::string difficultyCsv(std::vector<Answers::Entry> levels, const std::stop_token& stop,
                          const Progress& progress) {
    std::string text = "level,name,status,damage,seconds,steps\n";
    std::int64_t number = 0;
    for (Answers::Entry& level : levels) {
        Answers::fillIn(level, stop);
        const Status status = level.answer->status;
        const Score score = level.answer->score;
        text += std::to_string(++number) + ',' + asText(Text::name(level.level->name)).toStdString() + ',';
        text += status == Status::MissingEnds ? "unfinished" : nameOf(status);
        text += level.isSolved() ? ',' + std::to_string(score.damage) + ',' + std::to_string(score.seconds) +
                                       ',' + std::to_string(level.steps) + '\n'
                                 : ",,,\n";
        progress(number, std::ssize(levels));
    }
    // Excel reads UTF-8 only after a byte order mark.
    const bool isAscii = std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
    return isAscii ? text : "\xEF\xBB\xBF" + text;
}

} // namespace dunzou::ui
