#include "solver/rules/beat.h"

#include <algorithm>

namespace dunzou {

namespace {

using Corners = std::vector<Beat::Corner>;

/// One for each cell that the guard comes to.
Corners staysOf(const Path& path) {
    Corners stays;
    for (const Position at : path) {
        if (!stays.empty() && stays.back().at == at)
            ++stays.back().pause;
        else
            stays.push_back({at});
    }
    return stays;
}

bool isThereAndBack(const Corners& stays) {
    const auto isSame = [](Beat::Corner a, Beat::Corner b) { return a.at == b.at && a.pause == b.pause; };
    return stays.size() == 1 ||
           (stays.size() % 2 == 0 && std::equal(stays.begin() + 1, stays.end(), stays.rbegin(), isSame));
}

/// Adds the cells after the last one, as far as `to`.
void walk(Corners& stays, Position to, const Level& map) {
    const Position from = stays.back().at;
    const auto by = [&](Position elbow) {
        Path cells = cellsAlongLine(from, elbow);
        const Path rest = cellsAlongLine(elbow, to);
        cells.insert(cells.end(), rest.begin() + 1, rest.end());
        return cells;
    };
    const auto wallsOn = [&](const Path& cells) {
        return std::ranges::count_if(cells, [&](Position at) { return !map.isWalkable(at); });
    };
    const Path cells = std::ranges::min({by({from.row, to.column}), by({to.row, from.column})}, {}, wallsOn);
    for (const Position at : std::span(cells).subspan(1))
        stays.push_back({at});
}

} // namespace

Beat Beat::of(const Path& path) {
    Corners stays = staysOf(path);
    Beat beat{.isLoop = !isThereAndBack(stays)};
    stays.resize(beat.isLoop ? stays.size() : stays.size() / 2 + 1);
    for (std::size_t i = 0; i < stays.size(); ++i) {
        const bool isEnd = i == 0 || (i + 1 == stays.size() && !beat.isLoop);
        if (isEnd || stays[i].pause > 0 ||
            stays[i].at - stays[i - 1].at != stays[(i + 1) % stays.size()].at - stays[i].at)
            beat.corners.push_back(stays[i]);
    }
    return beat;
}

Path Beat::path(const Level& map) const {
    Corners stays{corners.front()};
    for (const Corner& corner : std::span(corners).subspan(1)) {
        walk(stays, corner.at, map);
        stays.back().pause += corner.pause;
    }
    if (isLoop && stays.back().at != stays.front().at) {
        walk(stays, stays.front().at, map);
        stays.pop_back();
    }
    if (!isLoop)
        stays = thereAndBack(std::move(stays));
    Path cells;
    for (const auto& [at, pause] : stays)
        cells.insert(cells.end(), pause + 1, at);
    return cells;
}

std::size_t Beat::cornerAt(Position at) {
    if (const auto found = std::ranges::find(corners, at, &Corner::at); found != corners.end())
        return found - corners.begin();
    const auto liesOn = [=](Position from, Position to) {
        return distance(from, at) + distance(at, to) == distance(from, to);
    };
    std::size_t next = 1;
    while (next < corners.size() && !liesOn(corners[next - 1].at, corners[next].at))
        ++next;
    corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(next), {at});
    return next;
}

} // namespace dunzou
