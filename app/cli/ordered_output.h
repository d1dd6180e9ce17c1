#pragma once

#include "solver/io/formats/map_file.h"
#include "solver/text/text_sink.h"

namespace dunzou::cli {

/// Calls `write(index, sink)` for every case, on all cores, and prints the text in the cases' order.
/// If a call throws, nothing more is printed, and the exception is thrown again once all threads have ended.
void printInOrder(const Cases& cases, const std::function<void(int index, TextSink& out)>& write);

} // namespace dunzou::cli
