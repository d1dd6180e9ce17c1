// An outside program that uses the installed library, and no Qt.

#include <solver/dunzou.h>
#include <solver/level.h>

#include <iostream>

int main() {
    using namespace dunzou;
    const auto map = std::make_shared<const Map>(Map::fromRows({"$.2!", "##E#"}));
    const Solution solution = solve(*map);
    if (solution.status != Status::Solved || findFront(*map).routes.size() != 1 ||
        ThreatField(*map).highest() != 5)
        return 1;
    const Legend legend = Legend().with('a', {.key = true}).with('K', {.door = 'a'});
    if (solve(Level::fromRows({"a$K!"}, legend)).route.score.seconds != 4)
        return 1;
    const Score score = Timeline(map, solution.route.path).score();
    std::cout << score.damage << " damage in " << score.seconds << " seconds\n";
}
