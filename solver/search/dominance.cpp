#include "solver/search/dominance.h"

#include <utility>

namespace dunzou {

bool Dominance::listBeats(Link head, const Merits& merits) const {
    while (head != none) {
        const Record& record = records_[head];
        if (record.merits.areAsGoodAs(merits))
            return true;
        head = record.next;
    }
    return false;
}

bool Dominance::beats(std::uint32_t place, const Merits& merits) const {
    if (listBeats(heads_[place], merits))
        return true;
    if (!isCrowded_[place])
        return false;
    const auto drawer = drawers_.find({place, merits.paid, merits.keys});
    return drawer != drawers_.end() && listBeats(drawer->second, merits);
}

int Dominance::thinOut(Link& head, const Merits& merits) {
    int left = 0;
    for (Link* link = &head; *link != none;) {
        Record& record = records_[*link];
        if (merits.areAsGoodAs(record.merits)) {
            const Link freed = std::exchange(*link, record.next);
            record.next = std::exchange(firstFree_, freed);
        } else {
            link = &record.next;
            ++left;
        }
    }
    return left;
}

void Dominance::prepend(Link& head, const Merits& merits) {
    if (firstFree_ == none) {
        firstFree_ = static_cast<Link>(records_.size());
        records_.emplace_back();
    }
    const Link taken = std::exchange(firstFree_, records_[firstFree_].next);
    records_[taken] = {merits, std::exchange(head, taken)};
}

void Dominance::add(std::uint32_t place, const Merits& merits) {
    constexpr int shortList = 8;
    if (thinOut(heads_[place], merits) < shortList) {
        prepend(heads_[place], merits);
        return;
    }
    isCrowded_[place] = true;
    Link& drawer = drawers_.try_emplace({place, merits.paid, merits.keys}, none).first->second;
    thinOut(drawer, merits);
    prepend(drawer, merits);
}

std::size_t Dominance::bytes() const {
    constexpr std::size_t bytesPerDrawer = 48;
    return records_.size() * bytesPerRecord + drawers_.size() * bytesPerDrawer;
}

} // namespace dunzou
