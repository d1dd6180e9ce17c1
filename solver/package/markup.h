#pragma once

#include <QString>

#include <vector>

namespace dunzou {

/// A piece of a document that several judges want in several notations.
struct Block {
    enum class Type { Heading, Paragraph, Item, Listing, Figure };

    Type type;
    QString text; ///< A figure's caption. A listing is taken as it is; any other may hold `asCode` spans.
};

using Blocks = std::vector<Block>;

[[nodiscard]] QString asCode(const QString& text);

/// `figure` is how the document refers to its picture.
[[nodiscard]] QString asMarkdown(const Blocks& blocks, const QString& figure);
[[nodiscard]] QString asHtml(const Blocks& blocks, const QString& figure);
/// Requires no listing.
[[nodiscard]] QString asLatex(const Blocks& blocks, const QString& figure);
[[nodiscard]] QString escapedForLatex(const QString& text);

} // namespace dunzou
