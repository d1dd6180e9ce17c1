#pragma once

#include "solver/text/diagnostic.h"

#include <functional>
#include <stop_token>

/// Tiled's XML and its JSON say the same things, so both are parsed into one tree, with XML's names.
namespace dunzou {

/// All layers of a map together, and all that its objects cover.
inline constexpr std::int64_t maxTiledCells = std::int64_t{4} * 4096 * 4096;

/// Counts what a file asks for, before it is given the memory.
class CellBudget {
public:
    /// Refuses the file once it is used up.
    void spend(std::int64_t cells, Place place);

private:
    std::int64_t left_ = maxTiledCells;
};

/// An XML element or a JSON object. Reading a value of the wrong type throws a Diagnostic.
struct Element {
    /// Null if there is none.
    [[nodiscard]] const Element* child(const char* wanted) const;
    void forEach(const char* wanted, const std::function<void(const Element&)>& visit) const;

    [[nodiscard]] QString string(const char* key) const;
    [[nodiscard]] std::int64_t integer(const char* key, std::int64_t least, std::int64_t most,
                                       std::optional<std::int64_t> fallback) const;
    /// Within a billion of 0.
    [[nodiscard]] double number(const char* key, double fallback = 0) const;
    [[nodiscard]] bool flag(const char* key, bool fallback = false) const;

    QString name;
    Place place;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<Element> children; ///< Without the lists that only wrap them, such as `properties`.
    std::string text;
    std::vector<std::uint32_t> tiles; ///< Numbers that the file lists one by one.
};

/// Parses the XML or JSON that opens at `start`, or throws a Diagnostic. Text may follow it only if text came
/// before it. No entity is expanded, and nothing else is read.
[[nodiscard]] Element parseTiled(std::string_view text, std::size_t start, const std::stop_token& stop);

} // namespace dunzou
