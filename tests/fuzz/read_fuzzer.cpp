#include "solver/formats/bare_grid.h"
#include "solver/formats/format.h"

#include <algorithm>
#include <cstdlib>

using namespace dunzou;

namespace {

void require(bool condition) {
    if (!condition)
        std::abort();
}

/// Input is refused with a cause, or gives maps that survive being written and read again.
void readAs(std::string_view bytes, const ReadOptions& options) {
    const ReadResult result = readMaps(bytes, options);
    if (result.error) {
        require(!result.error->message.isEmpty());
        return;
    }
    const MapFile& file = result.file;
    require(!hasMisfit(findMisfits(file.cases, file.format), Misfit::Severity::Blocking));
    const ReadResult again =
        readMaps(writeMaps(file.cases, file.format, file.layout), {.format = file.format});
    require(!again.error &&
            std::ranges::equal(file.cases, again.file.cases,
                               [](const MapPointer& a, const MapPointer& b) { return *a == *b; }));
    std::ignore = solve(*file.cases.front());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    readAs(bytes, {.salvage = size % 2 == 0});
    readAs(bytes, {.format = allFormats()[size % allFormats().size()]->format});
    std::ignore = readStamp(bytes);
    return 0;
}
