#pragma once

int main() {
    const Problem problem = theProblem();
    const std::string text = readAll(stdin);
    TextSink out;
    try {
        InputReader input(problem, text, false);
        while (const Level* level = input.next()) {
            const Terrain terrain(*level);
            const Optional<Route> route =
                Search(terrain, problem.queue, problem.output.statesRoute()).bestRoute();
            writeRoute(problem.output, &terrain, route ? &*route : nullptr, input.caseNumber(), out);
        }
    } catch (const InputFault& fault) {
        std::fprintf(stderr, "%s\n", fault.message.c_str());
        return 1;
    }
}
