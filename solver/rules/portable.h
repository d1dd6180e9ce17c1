#pragma once

// A judge's package holds programs that are single C++11 files, and those are joined from the same sources
// that the library is built from. Such a source is marked "portable". It uses the names below for what C++11
// lacks, and keeps whatever only the library needs under `#ifndef DUNZOU_STANDALONE`.

#ifdef DUNZOU_STANDALONE
#include "solver/rules/backports.h"
#else
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>

/// Gives a struct `==` and `!=`.
#define DUNZOU_EQUALITY(Type) friend bool operator==(const Type&, const Type&) = default
/// Gives a struct of two members `==`, `!=` and `Type{first, second}`.
#define DUNZOU_PAIR(Type, first, second) friend constexpr bool operator==(Type, Type) = default

namespace dunzou {

template <class T>
using Optional = std::optional<T>;
inline constexpr std::nullopt_t nothing = std::nullopt;
using StringView = std::string_view;
using StopToken = std::stop_token;

/// Requires a word other than 0.
constexpr int lowestBitOf(std::uint64_t word) {
    return std::countr_zero(word);
}

/// Asks the system to back a large block with huge pages, which are far quicker to touch first and to give
/// back.
void preferHugePages(void* block, std::size_t bytes);

} // namespace dunzou
#endif

namespace dunzou {

/// Marks English text for translation. Whoever shows the text translates it, in the given context.
constexpr const char* translatable(const char* /*context*/, const char* english) {
    return english;
}

} // namespace dunzou
