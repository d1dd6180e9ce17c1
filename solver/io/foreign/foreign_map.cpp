#include "solver/io/foreign/foreign_map.h"

#include "solver/io/formats/decoding.h"
#include "solver/text/text.h"

namespace dunzou {

Token::Index ForeignMap::add(Token token) {
    constexpr std::size_t mostTokens = 50'000;
    if (tokens.size() == mostTokens)
        throw Diagnostic{token.place, Text::tr("more than %1 different symbols").arg(mostTokens)};
    if (token.identity.isEmpty())
        token.identity = token.key;
    tokens.push_back(std::move(token));
    return static_cast<Token::Index>(tokens.size() - 1);
}

void ForeignMap::add(Layer layer) {
    std::vector<std::int64_t> counts(tokens.size());
    for (const Token::Index token : layer.cells.values())
        ++counts[token];
    for (const Run& run : layer.runs)
        counts[run.token] += run.length;
    for (std::size_t token = Token::empty + 1; token < counts.size(); ++token) {
        if (counts[token] > 0)
            layer.counts[static_cast<Token::Index>(token)] = counts[token];
    }
    layers.push_back(std::move(layer));
}

QString quoted(const Token& token, const ForeignMap& map) {
    if (map.kind == ForeignMap::Kind::Characters)
        return quotedCharacter(token.key.toUcs4().front());
    return Text::name(token.key.toStdString());
}

QString nameOf(Token::Index token, const ForeignMap& map) {
    const Token& named = map.tokens[token];
    if (token == Token::empty)
        return map.kind == ForeignMap::Kind::Characters ? Text::tr("padding") : Text::tr("empty");
    if (map.kind == ForeignMap::Kind::Characters && !named.key.front().isSurrogate() &&
        (named.key.front().isSpace() || !named.key.front().isPrint()))
        return quoted(named, map);
    return Text::name((named.key + ' ' + named.label).trimmed().toStdString());
}

} // namespace dunzou
