#include "ui/document/map_difference.h"

#include "solver/io/foreign/level_source.h"
#include "solver/rules/transform.h"

#include <cstring>

namespace dunzou::ui {
namespace {

LevelPointer withoutCells(const Level& map) {
    return std::make_shared<const Level>(withCells(map, {}));
}

} // namespace

MapDifference::MapDifference(const LevelPointer& before, const LevelPointer& after)
    : before_(before), after_(after) {
    if (before->size() != after->size())
        return;
    before_ = withoutCells(*before);
    after_ = withoutCells(*after);
    for (int row = 0; row < before->cells.rows(); ++row) {
        const auto old = before->cells.row(row);
        const auto now = after->cells.row(row);
        if (std::memcmp(old.data(), now.data(), old.size()) == 0)
            continue;
        const auto first = std::mismatch(old.begin(), old.end(), now.begin()).first;
        const auto last = std::mismatch(old.rbegin(), old.rend(), now.rbegin()).first.base();
        stretches_.push_back({{row, static_cast<int>(first - old.begin())}, {first, last}});
    }
}

std::size_t bytesOf(std::span<const LevelPointer> maps) {
    std::size_t bytes = 0;
    for (const LevelPointer& map : maps) {
        bytes += sizeof(Level) + map->name.size() + map->size().area();
        for (const Guard& guard : map->guards)
            bytes += sizeof(Guard) + guard.path.size() * sizeof(Position);
    }
    return bytes;
}

std::size_t MapDifference::bytes() const {
    std::size_t bytes = bytesOf(std::array{before_, after_});
    if (before_->source && before_->source != after_->source)
        bytes += before_->source->bytes();
    for (const Stretch& stretch : stretches_)
        bytes += sizeof(Stretch) + stretch.cells.size();
    return bytes;
}

LevelPointer MapDifference::otherSideOf(const LevelPointer& map) {
    std::swap(before_, after_);
    if (after_->size().area() > 0)
        return after_;
    Level other = *after_;
    other.cells = map->cells;
    for (Stretch& stretch : stretches_)
        std::swap_ranges(stretch.cells.begin(), stretch.cells.end(), &other.cells[stretch.first]);
    return std::make_shared<const Level>(std::move(other));
}

} // namespace dunzou::ui
