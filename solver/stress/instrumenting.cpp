#include "solver/stress/instrumenting.h"

namespace dunzou {
namespace {

/// The functions that the compiler's checks call. They print what the sanitizers' library would.
constexpr const char* ownHandlers = R"(#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#endif
struct Type { unsigned short kind, bits; char name[1]; };
struct Site { const char* file; unsigned line, column; const struct Type* type; };

static void begin(const struct Site* site) {
    fprintf(stderr, "%s:%u:%u: runtime error: ", site->file, site->line, site->column);
}
static void end(const char* what) {
    fprintf(stderr, "%s\n", what);
    fflush(stderr);
    _Exit(1);
}
void __ubsan_handle_out_of_bounds_abort(const struct Site* site, size_t index) {
    begin(site);
    fprintf(stderr, "index %d out of bounds for type ", (int)index);
    end(site->type->name);
}
#define HANDLE(name, what) void __ubsan_handle_##name(const struct Site* site) { begin(site); end(what); }
HANDLE(add_overflow_abort, "signed integer overflow")
HANDLE(sub_overflow_abort, "signed integer overflow")
HANDLE(mul_overflow_abort, "signed integer overflow")
HANDLE(negate_overflow_abort, "signed integer overflow")
HANDLE(divrem_overflow_abort, "division by zero")
HANDLE(type_mismatch_abort, "null pointer")
HANDLE(type_mismatch_v1_abort, "null pointer")
HANDLE(missing_return, "the end of a value-returning function")
#ifdef __cplusplus
}
#endif
)";

constexpr const char* stepCounter = R"(#include <stdio.h>
#ifdef __cplusplus
extern "C" {
#endif
static unsigned long steps;
void __sanitizer_cov_trace_pc(void) { ++steps; }
__attribute__((destructor)) static void report(void) { fprintf(stderr, "\n@steps %lu\n", steps); }
#ifdef __cplusplus
}
#endif
)";

} // namespace

void buildCounting(const Source& source, const Compiled& compiled, const QDir& built, const QDir& folder,
                   const std::stop_token& stop) {
    const QStringList arguments{"-O0", "-w", "-fsanitize-coverage=trace-pc",
                                "-c",  "-o", folder.filePath("counted.o")};
    if (compileAgain(source, compiled, built, arguments, stop).end != ProcessResult::End::Finished)
        return;
    writeInto(folder, "counter.c", stepCounter);
    std::ignore = runNativeCompiler(compiled, {"-w", "counted.o", "counter.c", "-o", executableName, "-lm"},
                                    folder, stop);
}

void buildSanitized(const Source& source, const Compiled& compiled, const QDir& built, const QDir& folder,
                    const std::stop_token& stop) {
    const auto compileWith = [&](const QStringList& arguments) {
        const QStringList common{"-g", "-w", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"};
        return compileAgain(source, compiled, built, arguments + common, stop).end ==
               ProcessResult::End::Finished;
    };
    if (compileWith({"-fsanitize=address,undefined", "-o", folder.filePath(executableName), "-lm"}))
        return;
    // Linked apart, or the compiler would ask for its library again.
    if (!compileWith({"-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,null,return", "-c",
                      "-o", folder.filePath("checked.o")}))
        return;
    writeInto(folder, "handlers.c", ownHandlers);
    std::ignore = runNativeCompiler(compiled, {"-w", "checked.o", "handlers.c", "-o", executableName, "-lm"},
                                    folder, stop);
}

} // namespace dunzou
