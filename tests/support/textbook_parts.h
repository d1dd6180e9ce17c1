#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <deque>
#include <ostream>
#include <string>
#include <vector>

namespace dunzou::test::textbook {

// What the textbook solutions are made of.

inline constexpr std::array<int, 4> down{0, 1, 0, -1};
inline constexpr std::array<int, 4> across{1, 0, -1, 0};

struct Node {
    int row = 0;
    int column = 0;
    int layer = 0;
};

/// 0 at the end of the input. A larger number than any answer is cut down to fit.
inline int readNumber(std::FILE* in) {
    long long number = 0;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): scanf is part of the baseline.
    return std::fscanf(in, "%lld", &number) == 1 ? static_cast<int>(std::min(number, 1LL << 30)) : 0;
}

/// A row and a column that count from 1.
inline Node readCell(std::FILE* in) {
    return {readNumber(in) - 1, readNumber(in) - 1};
}

struct Board {
    int rows = 0;
    int columns = 0;
    std::vector<std::string> cells;

    void readRows(std::FILE* in, int floors = 1) {
        cells.resize(static_cast<std::size_t>(rows) * floors);
        std::array<char, 2048> line{};
        for (std::string& row : cells)
            row = std::fscanf(in, "%2047s", line.data()) == 1 ? line.data() : "";
    }
    void readSpacedRows(std::FILE* in, int floors = 1) {
        cells.assign(static_cast<std::size_t>(rows) * floors, std::string(columns, ' '));
        for (std::string& row : cells) {
            for (char& cell : row)
                cell = static_cast<char>('0' + readNumber(in));
        }
    }
    [[nodiscard]] bool contains(int row, int column) const {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }
    [[nodiscard]] bool isOpen(int row, int column, char wall) const {
        return contains(row, column) && cells[row][column] != wall;
    }
    /// The layer is the floor.
    [[nodiscard]] char at(Node node) const { return cells[node.layer * rows + node.row][node.column]; }
    [[nodiscard]] Node find(char symbol) const {
        int row = 0;
        while (cells[row].find(symbol) == std::string::npos)
            ++row;
        return {row % rows, static_cast<int>(cells[row].find(symbol)), row / rows};
    }
};

/// A distance for each node, and a deque for steps of cost 0 and 1.
class Search {
public:
    Search(const Board& board, int layers)
        : columns_(board.columns), layers_(layers),
          distances_(static_cast<std::size_t>(board.rows) * board.columns * layers, unseen) {}

    void offer(Node node, int cost) {
        int& known = distances_[indexOf(node)];
        if (known <= distance_ + cost)
            return;
        known = distance_ + cost;
        cost == 0 ? queue_.emplace_front(node, known) : queue_.emplace_back(node, known);
    }

    /// The distance of the first node for which `expand` returns true, or -1.
    template <class Expand>
    int run(Expand expand) {
        while (!queue_.empty()) {
            const auto [node, distance] = queue_.front();
            queue_.pop_front();
            distance_ = distance;
            if (distance == distances_[indexOf(node)] && expand(node))
                return distance;
        }
        return -1;
    }

    [[nodiscard]] int distance() const { return distance_; }

private:
    static constexpr int unseen = 1 << 30;

    [[nodiscard]] int indexOf(Node node) const {
        return (node.row * columns_ + node.column) * layers_ + node.layer;
    }

    int columns_;
    int layers_;
    int distance_ = 0;
    std::vector<int> distances_;
    std::deque<std::pair<Node, int>> queue_;
};

inline bool isOn(Node node, Node cell) {
    return node.row == cell.row && node.column == cell.column;
}

// Those of the problems whose world changes.
void stonesThatVanish(std::FILE* in, std::ostream& out);
void wallsByDay(std::FILE* in, std::ostream& out);
void avoidEyeContact(std::FILE* in, std::ostream& out);
void toggleMaze(std::FILE* in, std::ostream& out);
void cleaningRobot(std::FILE* in, std::ostream& out);
void forgottenThings(std::FILE* in, std::ostream& out);
void deliveries(std::FILE* in, std::ostream& out);

} // namespace dunzou::test::textbook
