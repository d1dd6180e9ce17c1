// Does what programs do to whoever runs them, the same on every system: `stunt TRICK [ARG...]`.

#include <chrono>
#include <cstdio>
#include <string>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <process.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace {

/// Starts this program again, with another trick.
void startChild(const char* self, const char* trick, bool waits) {
#ifdef _WIN32
    _spawnl(waits ? _P_WAIT : _P_NOWAIT, self, "stunt", trick, nullptr);
#else
    if (fork() == 0)
        execl(self, self, trick, nullptr);
    else if (waits)
        wait(nullptr);
#endif
}

/// The arguments are pairs of a count and a line.
void printErrors(const std::vector<std::string>& pairs) {
    std::string text;
    for (std::size_t i = 0; i + 1 < pairs.size(); i += 2) {
        for (int count = std::stoi(pairs[i]); count > 0; --count)
            text += pairs[i + 1] + '\n';
    }
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace

int main(int argc, char** argv) {
    const std::string trick = argc > 1 ? argv[1] : "";
    if (trick == "nap" || trick == "sleep")
        std::this_thread::sleep_for(std::chrono::seconds(trick == "nap" ? 1 : 600));
    for (volatile bool spins = trick == "spin"; spins;) {
    }
    // It stops by itself, should the limit fail.
    for (std::vector<std::string> hoard; trick == "hoard" && hoard.size() < 2000;)
        hoard.emplace_back(1 << 20, 'x');
    if (trick == "stray") {
        int* volatile nowhere = nullptr;
        *nowhere = 1;
    }
    if (trick == "await" || trick == "leave")
        startChild(argv[0], argv[2], trick == "await");
    if (trick == "errors")
        printErrors({argv + 2, argv + argc});
    if (trick == "say")
        std::puts(argv[2]);
    return trick == "fail" ? 1 : 0;
}
