#pragma once

#include "solver/rules/filled.h"
#include "solver/rules/geometry.h"
#include "solver/search/block_list.h"

namespace dunzou {

/// A list of entries for each cell. Entries never move.
template <class Entry>
class CellLists {
public:
    CellLists(Size size, const std::stop_token& stop)
        : size_(size), heads_(zeroed<std::uint32_t>(size.area(), stop)) {}

    const Entry& add(Position at, const Entry& entry) {
        const auto cell = static_cast<std::uint32_t>(size_.numberOf(at));
        links_.add({entry, cell, heads_[cell]});
        heads_[cell] = static_cast<std::uint32_t>(links_.size());
        return links_[links_.size() - 1].entry;
    }

    /// O(entries).
    void clear() {
        for (std::size_t link = 0; link < links_.size(); ++link)
            heads_[links_[link].cell] = 0;
        links_.clear();
    }

    /// Asks from the newest entry on.
    template <class Test>
    [[nodiscard]] bool anyOf(Position at, Test test) const {
        std::uint32_t link = heads_[size_.numberOf(at)];
        while (link != 0 && !test(links_[link - 1].entry))
            link = links_[link - 1].next;
        return link != 0;
    }
    template <class Visit>
    void forEach(Position at, Visit visit) const {
        for (std::uint32_t link = heads_[size_.numberOf(at)]; link != 0; link = links_[link - 1].next)
            visit(links_[link - 1].entry);
    }

    [[nodiscard]] std::size_t size() const { return links_.size(); }
    [[nodiscard]] std::size_t bytes() const { return links_.size() * sizeof(Link); }

private:
    struct Link {
        Entry entry;
        std::uint32_t cell;
        std::uint32_t next; ///< From 1; 0 ends the list.
    };

    Size size_;
    std::vector<std::uint32_t> heads_;
    BlockList<Link> links_;
};

} // namespace dunzou
