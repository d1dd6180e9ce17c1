#include "solver/text/excerpt.h"

#include "solver/text/text.h"

#include <QStringList>

namespace dunzou {

Excerpt excerptAround(std::string_view text, int line, int mostLines) {
    constexpr std::size_t longestLine = 300;
    const int first = line <= mostLines ? 1 : line - mostLines / 2;
    QStringList lines;
    if (first > 1)
        lines << "…";
    const int lineIndex = line - first + static_cast<int>(lines.size());
    for (int number = 1; number < first + mostLines && !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
        const std::string_view shown = whole.substr(0, whole.find_last_not_of('\r') + 1);
        if (number >= first)
            lines << Text::visible(QString::fromUtf8(QByteArrayView(shown.substr(0, longestLine)))) +
                         (whole.size() > longestLine ? "…" : "");
    }
    if (!text.empty())
        lines << "…";
    return {lines.join('\n'), lineIndex};
}

} // namespace dunzou
