#include "solver/io/foreign/import.h"
#include "solver/io/formats/bare_grid.h"
#include "solver/io/formats/format.h"
#include "solver/judge/check.h"
#include "solver/judge/legality.h"
#include "solver/problems/answers.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/read_maps.h"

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
    // Writing a Tiled map's 16 million cells would take too long here.
    if (file.cases.front()->size().area() > 1 << 16)
        return;
    require(!hasMisfit(findMisfits(file.cases, file.format), Misfit::Severity::Blocking));
    const ReadResult again = readMaps(writeMaps(file.cases, file.format, file.layout),
                                      {.format = file.format, .chooseMeanings = options.chooseMeanings});
    require(!again.error && std::ranges::equal(file.cases, again.file.cases,
                                               [](const LevelPointer& a, const LevelPointer& b) {
                                                   Level reread = *b;
                                                   reread.source = a->source;
                                                   return *a == reread;
                                               }));
    std::ignore = solve(*file.cases.front());
}

Meanings guess(const ForeignMap& map, std::vector<Diagnostic>& /*notes*/) {
    return withGuesses(map, {.legend = map.settings.legend});
}

/// A problem file is refused with a cause, or gives a problem that can be read, written and judged.
void readAsProblem(std::string_view bytes) {
    try {
        const Problem problem = parseProblem(bytes);
        const Cases cases{std::make_shared<const Level>(blankCase(problem, {4, 4}))};
        if (!canHold(&problem, cases))
            return;
        readAs(writeMaps(cases, &problem), {.format = &problem});
        std::ignore = checkOutput(cases, problem, judgeOutput(cases, problem));
    } catch (const Diagnostic& error) {
        require(!error.message.isEmpty());
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    readAs(bytes, {.salvage = size % 2 == 0});
    readAs(bytes, {.format = allFormats()[size % allFormats().size()]});
    readAs(bytes, {.format = bytes.starts_with('<')   ? tmxFormat()
                             : bytes.starts_with('{') ? tmjFormat()
                                                      : symbolsFormat(),
                   .chooseMeanings = guess});
    readAsProblem(bytes);
    std::ignore = readStamp(bytes);
    return 0;
}
