#include "tests/support/textbook_parts.h"

namespace dunzou::test::textbook {

namespace {

/// Puts the bytes 1, 2, 3 and so on in place of the things, and gives the set of them all.
int numberThings(Board& board, char thing) {
    int count = 0;
    for (std::string& row : board.cells) {
        for (char& cell : row)
            cell = cell == thing ? static_cast<char>(++count) : cell;
    }
    return (1 << count) - 1;
}

int bitOfThing(char cell) {
    return cell < ' ' ? 1 << (cell - 1) : 0;
}

/// The layer is the set of things collected. With a goal of 0, the walk ends on the last of them.
int collectAll(Board board, char start, char wall, char thing, char goal) {
    const int all = numberThings(board, thing);
    Search search(board, all + 1);
    search.offer(board.find(start), 0);
    return search.run([&](Node node) {
        for (int i = 0; i < 4; ++i) {
            if (const int row = node.row + down[i], column = node.column + across[i];
                board.isOpen(row, column, wall))
                search.offer({row, column, node.layer | bitOfThing(board.cells[row][column])}, 1);
        }
        return node.layer == all && (goal == 0 || board.cells[node.row][node.column] == goal);
    });
}

} // namespace

void stonesThatVanish(std::FILE* in, std::ostream& out) {
    for (int cases = readNumber(in); cases > 0; --cases) {
        Board board{readNumber(in), readNumber(in)};
        const int period = readNumber(in);
        board.readRows(in);
        Search search(board, period);
        search.offer(board.find('Y'), 0);
        const int seconds = search.run([&](Node node) {
            for (int i = 0; i < 4; ++i) {
                if (const Node next{node.row + down[i], node.column + across[i], (node.layer + 1) % period};
                    board.isOpen(next.row, next.column, next.layer == 0 ? ' ' : '#'))
                    search.offer(next, 1);
            }
            return board.cells[node.row][node.column] == 'G';
        });
        out << (seconds < 0 ? "Please give me another chance!" : std::to_string(seconds)) << '\n';
    }
}

void wallsByDay(std::FILE* in, std::ostream& out) {
    Board board{readNumber(in), readNumber(in)};
    const int most = readNumber(in);
    board.readRows(in);
    // The layer is twice the walls broken, and 1 more by night.
    Search search(board, 2 * most + 2);
    search.offer({}, 0);
    const int seconds = search.run([&](Node node) {
        for (int i = 0; i < 4; ++i) {
            const Node next{node.row + down[i], node.column + across[i], node.layer ^ 1};
            if (board.isOpen(next.row, next.column, '1'))
                search.offer(next, 1);
            else if (board.contains(next.row, next.column) && node.layer / 2 < most)
                search.offer(node.layer % 2 == 0 ? Node{next.row, next.column, next.layer + 2}
                                                 : Node{node.row, node.column, next.layer},
                             1);
        }
        return isOn(node, {board.rows - 1, board.columns - 1});
    });
    out << (seconds < 0 ? -1 : seconds + 1) << '\n';
}

void avoidEyeContact(std::FILE* in, std::ostream& out) {
    Board board{readNumber(in), readNumber(in)};
    board.readRows(in);
    for (int row = 0; row < board.rows; ++row) {
        for (int column = 0; column < board.columns; ++column) {
            const std::size_t way = std::string_view(">v<^").find(board.cells[row][column]);
            for (Node seen{row, column}; way < 4;) {
                seen = {seen.row + down[way], seen.column + across[way]};
                if (!board.contains(seen.row, seen.column) ||
                    (board.at(seen) != '.' && board.at(seen) != '!'))
                    break;
                board.cells[seen.row][seen.column] = '!';
            }
        }
    }
    Search search(board, 1);
    search.offer(board.find('S'), 0);
    out << search.run([&](Node node) {
        for (int i = 0; i < 4; ++i) {
            if (const Node next{node.row + down[i], node.column + across[i]};
                board.contains(next.row, next.column) && (board.at(next) == '.' || board.at(next) == 'G'))
                search.offer(next, 1);
        }
        return board.at(node) == 'G';
    }) << '\n';
}

void toggleMaze(std::FILE* in, std::ostream& out) {
    Board board{readNumber(in), readNumber(in)};
    board.readRows(in);
    Search search(board, 2);
    search.offer(board.find('S'), 0);
    out << search.run([&](Node node) {
        for (int i = 0; i < 4; ++i) {
            const int row = node.row + down[i];
            const int column = node.column + across[i];
            if (board.isOpen(row, column, '#') && board.cells[row][column] != (node.layer == 0 ? 'x' : 'o'))
                search.offer({row, column, board.cells[row][column] == '?' ? 1 - node.layer : node.layer}, 1);
        }
        return board.cells[node.row][node.column] == 'G';
    }) << '\n';
}

void cleaningRobot(std::FILE* in, std::ostream& out) {
    for (int columns = readNumber(in); columns > 0; columns = readNumber(in)) {
        Board board{readNumber(in), columns};
        board.readRows(in);
        out << collectAll(board, 'o', 'x', '*', 0) << '\n';
    }
}

void forgottenThings(std::FILE* in, std::ostream& out) {
    const int columns = readNumber(in);
    Board board{readNumber(in), columns};
    board.readRows(in);
    out << collectAll(board, 'S', '#', 'X', 'E') << '\n';
}

void deliveries(std::FILE* in, std::ostream& out) {
    Board board{readNumber(in), readNumber(in)};
    board.readRows(in);
    const int all = numberThings(board, 'C');
    // The layer is four times the latest way, or 16 for none, and the set of deliveries made.
    Search search(board, 20);
    const Node start = board.find('S');
    search.offer({start.row, start.column, 16}, 0);
    out << search.run([&](Node node) {
        for (int i = 0; i < 4; ++i) {
            if (const int row = node.row + down[i], column = node.column + across[i];
                i != node.layer / 4 && board.isOpen(row, column, '#'))
                search.offer({row, column, 4 * i + (node.layer % 4 | bitOfThing(board.cells[row][column]))},
                             1);
        }
        return node.layer % 4 == all;
    }) << '\n';
}

} // namespace dunzou::test::textbook
