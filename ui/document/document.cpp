#include "ui/document/document.h"

#include "ui/document/map_difference.h"

namespace dunzou::ui {

class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(const QString& name, Document& document, MapDifference difference, MapPointer changed)
        : QUndoCommand(name), document_(document), index_(document.current_),
          difference_(std::move(difference)), firstResult_(std::move(changed)) {}

    void undo() override { toggle(); }
    void redo() override {
        if (firstResult_)
            document_.putCase(index_, std::exchange(firstResult_, nullptr));
        else
            toggle();
    }

private:
    void toggle() { document_.putCase(index_, difference_.otherSideOf(document_.cases_[index_])); }

    Document& document_;
    int index_;
    MapDifference difference_;
    MapPointer firstResult_; ///< The very map that was drafted, so that its solution stays current.
};

class Document::SpliceCommand : public QUndoCommand {
public:
    SpliceCommand(const QString& name, Document& document, int first, int count, Cases inserted, int show)
        : QUndoCommand(name), document_(document), first_(first), count_(count), held_(std::move(inserted)),
          showBefore_(document.current_), showAfter_(show) {}

    void undo() override { swap(showBefore_); }
    void redo() override { swap(showAfter_); }

private:
    void swap(int show) {
        const int inserted = static_cast<int>(held_.size());
        held_ = document_.splice(first_, std::exchange(count_, inserted), held_, show);
    }

    Document& document_;
    int first_;
    int count_;
    Cases held_; ///< Whichever side of the change is not in the document.
    int showBefore_;
    int showAfter_;
};

Document::Document() : cases_{std::make_shared<const Map>(Map::blank({1, 1}))} {}

void Document::reset(const Cases& cases, int current) {
    history_.clear();
    const int show = std::min(current, static_cast<int>(cases.size()) - 1);
    splice(0, caseCount(), cases, show);
}

void Document::setCurrentIndex(int index) {
    if (index == current_ || index < 0 || index >= caseCount())
        return;
    const MapPointer before = shown();
    draft_.reset();
    current_ = index;
    publish(before, true);
    emit interrupted();
}

void Document::setDraft(Map draft) {
    if (draft == *shown())
        return;
    const MapPointer before = shown();
    draft_ = std::make_shared<const Map>(std::move(draft));
    publish(before, false);
}

void Document::commitDraft(const QString& name) {
    if (draft_)
        push(name, draft_);
}

void Document::dropDraft() {
    if (draft_)
        publish(std::exchange(draft_, nullptr), false);
}

void Document::edit(const QString& name, Map changed) {
    push(name, std::make_shared<const Map>(std::move(changed)));
}

void Document::push(const QString& name, MapPointer changed) {
    MapDifference difference(cases_[current_], changed);
    if (difference.isEmpty())
        dropDraft();
    else
        history_.push(new EditCommand(name, *this, std::move(difference), std::move(changed)));
}

void Document::replaceCases(const QString& name, int first, int count, Cases inserted, int show) {
    history_.push(new SpliceCommand(name, *this, first, count, std::move(inserted), show));
}

void Document::moveCase(const QString& name, int from, int to) {
    if (from == to || to < 0 || to >= caseCount())
        return;
    const int first = std::min(from, to);
    const int count = std::abs(from - to) + 1;
    Cases range(cases_.begin() + first, cases_.begin() + first + count);
    std::ranges::rotate(range, from < to ? range.begin() + 1 : range.end() - 1);
    replaceCases(name, first, count, std::move(range), to);
}

void Document::putCase(int index, MapPointer map) {
    const MapPointer before = shown();
    draft_.reset();
    cases_[index] = std::move(map);
    publish(before, std::exchange(current_, index) != index);
    emit interrupted();
    emit caseEdited(index);
    emit casesChanged();
}

Cases Document::splice(int first, int count, const Cases& inserted, int show) {
    const MapPointer before = shown();
    emit casesAboutToBeSpliced();
    draft_.reset();
    const auto begin = cases_.begin() + first;
    Cases removed(begin, begin + count);
    cases_.insert(cases_.erase(begin, begin + count), inserted.begin(), inserted.end());
    current_ = show;
    emit casesSpliced(first, count, static_cast<int>(inserted.size()));
    publish(before, true);
    emit interrupted();
    emit casesChanged();
    return removed;
}

void Document::publish(const MapPointer& shownBefore, bool isOtherCase) {
    if (!isOtherCase && shown() == shownBefore)
        return;
    ++revision_;
    if (isOtherCase || shown()->size() != shownBefore->size())
        emit frameChanged();
    emit shownChanged();
}

} // namespace dunzou::ui
