#include "tests/support/textbook_solutions.h"

#include "tests/support/textbook_parts.h"

namespace dunzou::test {

namespace {

using namespace textbook;

constexpr std::array<int, 8> knightDown{1, 2, 2, 1, -1, -2, -2, -1};
constexpr std::array<int, 8> knightAcross{2, 1, -1, -2, -2, -1, 1, 2};

void knightMoves(std::FILE* in, std::ostream& out) {
    for (int cases = readNumber(in); cases > 0; --cases) {
        const int side = readNumber(in);
        const Board board{side, side};
        Search search(board, 1);
        search.offer({readNumber(in), readNumber(in)}, 0);
        const Node goal{readNumber(in), readNumber(in)};
        out << search.run([&](Node node) {
            for (int i = 0; i < 8; ++i) {
                if (const Node next{node.row + knightDown[i], node.column + knightAcross[i]};
                    board.contains(next.row, next.column))
                    search.offer(next, 1);
            }
            return isOn(node, goal);
        }) << '\n';
    }
}

void monkey(std::FILE* in, std::ostream& out) {
    const int jumps = readNumber(in);
    Board board;
    board.columns = readNumber(in);
    board.rows = readNumber(in);
    board.readSpacedRows(in);
    Search search(board, jumps + 1);
    search.offer({}, 0);
    out << search.run([&](Node node) {
        for (int i = 0; i < 4; ++i) {
            if (board.isOpen(node.row + down[i], node.column + across[i], '1'))
                search.offer({node.row + down[i], node.column + across[i], node.layer}, 1);
        }
        for (int i = 0; i < 8 && node.layer < jumps; ++i) {
            if (board.isOpen(node.row + knightDown[i], node.column + knightAcross[i], '1'))
                search.offer({node.row + knightDown[i], node.column + knightAcross[i], node.layer + 1}, 1);
        }
        return isOn(node, {board.rows - 1, board.columns - 1});
    }) << '\n';
}

void wizard(std::FILE* in, std::ostream& out) {
    Board board{readNumber(in), readNumber(in)};
    Search search(board, 1);
    search.offer(readCell(in), 0);
    const Node goal = readCell(in);
    board.readRows(in);
    out << search.run([&](Node node) {
        for (int rows = -2; rows <= 2; ++rows) {
            for (int columns = -2; columns <= 2; ++columns) {
                if (board.isOpen(node.row + rows, node.column + columns, '#'))
                    search.offer({node.row + rows, node.column + columns},
                                 std::abs(rows) + std::abs(columns) == 1 ? 0 : 1);
            }
        }
        return isOn(node, goal);
    }) << '\n';
}

void bishop(std::FILE* in, std::ostream& out) {
    const int side = readNumber(in);
    Board board{side, side};
    const Node start = readCell(in);
    const Node goal = readCell(in);
    board.readRows(in);
    Search search(board, 4);
    for (int way = 0; way < 4; ++way)
        search.offer({start.row, start.column, way}, 1);
    out << search.run([&](Node node) {
        for (int way = 0; way < 4; ++way) {
            if (const Node next{node.row + down[way] + across[way], node.column + down[way] - across[way],
                                way};
                board.isOpen(next.row, next.column, '#'))
                search.offer(next, way == node.layer ? 0 : 1);
        }
        return isOn(node, goal);
    }) << '\n';
}

/// Turning back never helps, so it may cost 1 like any other turn. The search gives up beyond `most` turns.
int fewestTurns(const Board& board, char wall, Node start, Node goal, int most = 1 << 30) {
    Search search(board, 4);
    for (int way = 0; way < 4; ++way)
        search.offer({start.row, start.column, way}, 0);
    return search.run([&](Node node) {
        for (int way = 0; way < 4; ++way) {
            if (board.isOpen(node.row + down[way], node.column + across[way], wall))
                search.offer({node.row + down[way], node.column + across[way], way},
                             way == node.layer ? 0 : 1);
        }
        return isOn(node, goal) || search.distance() > most;
    });
}

void laser(std::FILE* in, std::ostream& out) {
    Board board;
    board.columns = readNumber(in);
    board.rows = readNumber(in);
    board.readRows(in);
    const Node start = board.find('C');
    board.cells[start.row][start.column] = '.';
    out << fewestTurns(board, '*', start, board.find('C')) << '\n';
}

void mazeChallenge(std::FILE* in, std::ostream& out) {
    Board board{readNumber(in), readNumber(in)};
    const Node start = readCell(in);
    const Node goal = readCell(in);
    board.readRows(in);
    out << fewestTurns(board, '#', start, goal) << '\n';
}

void escapeWithFewTurns(std::FILE* in, std::ostream& out) {
    for (int cases = readNumber(in); cases > 0; --cases) {
        Board board{readNumber(in), readNumber(in)};
        board.readRows(in);
        const int most = readNumber(in);
        const Node start = readCell(in);
        const Node goal = readCell(in);
        const int turns = fewestTurns(board, '*', {start.column, start.row}, {goal.column, goal.row}, most);
        out << (turns >= 0 && turns <= most ? "yes\n" : "no\n");
    }
}

void snakyWalk(std::FILE* in, std::ostream& out) {
    Board board{readNumber(in), readNumber(in)};
    board.readRows(in);
    const Node start = board.find('S');
    Search search(board, 2);
    for (int axis = 0; axis < 2; ++axis)
        search.offer({start.row, start.column, axis}, 0);
    out << search.run([&](Node node) {
        for (int way = node.layer; way < 4; way += 2) {
            if (board.isOpen(node.row + down[way], node.column + across[way], '#'))
                search.offer({node.row + down[way], node.column + across[way], 1 - node.layer}, 1);
        }
        return board.cells[node.row][node.column] == 'G';
    }) << '\n';
}

void robot(std::FILE* in, std::ostream& out) {
    constexpr std::array<int, 5> wayOfCode{0, 0, 2, 1, 3};
    Board board{readNumber(in), readNumber(in)};
    board.readSpacedRows(in);
    std::array<Node, 2> ends;
    for (Node& end : ends) {
        end = readCell(in);
        end.layer = wayOfCode[readNumber(in)];
    }
    Search search(board, 4);
    search.offer(ends[0], 0);
    out << search.run([&](Node node) {
        search.offer({node.row, node.column, (node.layer + 1) % 4}, 1);
        search.offer({node.row, node.column, (node.layer + 3) % 4}, 1);
        for (int cells = 1; cells <= 3; ++cells) {
            const Node next{node.row + cells * down[node.layer], node.column + cells * across[node.layer],
                            node.layer};
            if (!board.isOpen(next.row, next.column, '1'))
                break;
            search.offer(next, 1);
        }
        return isOn(node, ends[1]) && node.layer == ends[1].layer;
    }) << '\n';
}

void intersections(std::FILE* in, std::ostream& out) {
    for (int cases = readNumber(in); cases > 0; --cases) {
        Board board{readNumber(in), readNumber(in)};
        board.readRows(in);
        Search search(board, 1);
        search.offer({}, 1);
        out << search.run([&](Node node) {
            for (int way = 0; way < 4; ++way) {
                if (board.at(node) != (way % 2 == 0 ? '|' : '-') &&
                    board.isOpen(node.row + down[way], node.column + across[way], '*'))
                    search.offer({node.row + down[way], node.column + across[way]}, 1);
            }
            return isOn(node, {board.rows - 1, board.columns - 1});
        }) << '\n';
    }
}

/// Layer 0 has no smell, layer 1 smells, and layers 2 to 5 slide.
void dream(std::FILE* in, std::ostream& out) {
    Board board{readNumber(in), readNumber(in)};
    board.readSpacedRows(in);
    Search search(board, 6);
    search.offer({}, 0);
    const auto tryStep = [&](Node node, int way) {
        const int row = node.row + down[way];
        const int column = node.column + across[way];
        if (!board.isOpen(row, column, '0') || (board.cells[row][column] == '3' && node.layer != 1))
            return false;
        const char cell = board.cells[row][column];
        search.offer({row, column, cell == '4' ? 2 + way : cell == '2' || node.layer == 1 ? 1 : 0}, 1);
        return true;
    };
    out << search.run([&](Node node) {
        if (node.layer < 2 || !tryStep(node, node.layer - 2)) {
            for (int way = 0; way < 4; ++way)
                tryStep(node, way);
        }
        return isOn(node, {board.rows - 1, board.columns - 1});
    }) << '\n';
}

/// The search gives up beyond `most` steps.
int stepsInSpace(const Board& board, int floors, char wall, Node start, Node goal, int most = 1 << 30) {
    Search search(board, floors);
    search.offer(start, 0);
    return search.run([&](Node node) {
        for (int way = 0; way < 6; ++way) {
            const Node next = way < 4 ? Node{node.row + down[way], node.column + across[way], node.layer}
                                      : Node{node.row, node.column, node.layer + 2 * way - 9};
            if (next.layer >= 0 && next.layer < floors && board.contains(next.row, next.column) &&
                board.at(next) != wall)
                search.offer(next, 1);
        }
        return (isOn(node, goal) && node.layer == goal.layer) || search.distance() > most;
    });
}

void dungeonMaster(std::FILE* in, std::ostream& out) {
    for (int floors = readNumber(in); floors > 0; floors = readNumber(in)) {
        Board board{readNumber(in), readNumber(in)};
        board.readRows(in, floors);
        if (const int minutes = stepsInSpace(board, floors, '#', board.find('S'), board.find('E'));
            minutes >= 0)
            out << "Escaped in " << minutes << " minute(s).\n";
        else
            out << "Trapped!\n";
    }
}

void victoryEscape(std::FILE* in, std::ostream& out) {
    for (int cases = readNumber(in); cases > 0; --cases) {
        const int floors = readNumber(in);
        Board board{readNumber(in), readNumber(in)};
        const int most = readNumber(in);
        board.readSpacedRows(in, floors);
        const int minutes =
            stepsInSpace(board, floors, '1', {}, {board.rows - 1, board.columns - 1, floors - 1}, most);
        out << (minutes <= most ? minutes : -1) << '\n';
    }
}

void planA(std::FILE* in, std::ostream& out) {
    for (int cases = readNumber(in); cases > 0; --cases) {
        Board board{readNumber(in), readNumber(in)};
        const int most = readNumber(in);
        board.readRows(in, 2);
        Search search(board, 2);
        search.offer({}, 0);
        const int steps = search.run([&](Node node) {
            for (int way = 0; way < 4; ++way) {
                Node next{node.row + down[way], node.column + across[way], node.layer};
                if (!board.contains(next.row, next.column))
                    continue;
                next.layer = board.at(next) == '#' ? 1 - next.layer : next.layer;
                if (board.at(next) != '*' && board.at(next) != '#')
                    search.offer(next, 1);
            }
            return board.at(node) == 'P' || search.distance() > most;
        });
        out << (steps >= 0 && steps <= most ? "YES\n" : "NO\n");
    }
}

} // namespace

std::span<const TextbookSolution> textbookSolutions() {
    static constexpr auto all = std::to_array<TextbookSolution>({
        {"boj7562", knightMoves},
        {"boj1600", monkey},
        {"abc176d", wizard},
        {"abc246e", bishop},
        {"boj6087", laser},
        {"typical90-043", mazeChallenge},
        {"hdu1728", escapeWithFewTurns},
        {"abc387d", snakyWalk},
        {"boj1726", robot},
        {"ccc08s3", intersections},
        {"luogu-p4818", dream},
        {"poj2251", dungeonMaster},
        {"hdu1253", victoryEscape},
        {"hdu2102", planA},
        {"hdu2579", stonesThatVanish},
        {"boj16933", wallsByDay},
        {"abc317e", avoidEyeContact},
        {"abc420d", toggleMaze},
        {"boj4991", cleaningRobot},
        {"boj17244", forgottenThings},
        {"boj1175", deliveries},
    });
    return all;
}

} // namespace dunzou::test
