#include "ui/document/document.h"

#include "ui/document/map_difference.h"

namespace dunzou::ui {

class Document::EditCommand : public History::Step {
public:
    EditCommand(Document& document, MapDifference difference, LevelPointer changed)
        : document_(document), index_(document.current_), difference_(std::move(difference)),
          firstResult_(std::move(changed)) {}

    void undo() override { toggle(); }
    void redo() override {
        if (firstResult_)
            document_.putCase(index_, std::exchange(firstResult_, nullptr));
        else
            toggle();
    }
    [[nodiscard]] std::size_t bytes() const override { return difference_.bytes(); }

private:
    void toggle() { document_.putCase(index_, difference_.otherSideOf(document_.cases_[index_])); }

    Document& document_;
    int index_;
    MapDifference difference_;
    LevelPointer firstResult_; ///< The very map that was drafted, so that its solution stays current.
};

class Document::SpliceCommand : public History::Step {
public:
    SpliceCommand(Document& document, int first, int count, Cases inserted, int show)
        : document_(document), first_(first), count_(count), held_(std::move(inserted)),
          showBefore_(document.current_), showAfter_(show) {
        const auto removed = std::span(document.cases_).subspan(first, count);
        // Cases that only change places cost their pointers.
        const bool reorders = removed.size() == held_.size() && !held_.empty() &&
                              std::ranges::count(removed, held_.front()) > 0;
        bytes_ = reorders ? held_.size() * sizeof(LevelPointer) : std::max(bytesOf(removed), bytesOf(held_));
    }

    void undo() override { swap(showBefore_); }
    void redo() override { swap(showAfter_); }
    [[nodiscard]] std::size_t bytes() const override { return bytes_; }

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
    std::size_t bytes_;
};

Document::Document() : cases_{std::make_shared<const Level>(Level::blank({1, 1}))} {}

void Document::reset(const Cases& cases, int current) {
    history_.clear();
    history_.setClean(); // Clearing leaves a stack as it is if it is empty.
    const int show = std::min(current, static_cast<int>(cases.size()) - 1);
    splice(0, caseCount(), cases, show);
}

void Document::setCurrentIndex(int index) {
    if (index == current_ || index < 0 || index >= caseCount())
        return;
    const LevelPointer before = shown();
    draft_.reset();
    current_ = index;
    publish(before, true);
    emit interrupted();
}

void Document::setDraft(Level draft) {
    if (draft == *shown())
        return;
    const LevelPointer before = shown();
    draft_ = std::make_shared<const Level>(std::move(draft));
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

void Document::edit(const QString& name, Level changed) {
    push(name, std::make_shared<const Level>(std::move(changed)));
}

void Document::push(const QString& name, LevelPointer changed) {
    MapDifference difference(cases_[current_], changed);
    if (difference.isEmpty())
        dropDraft();
    else
        history_.add(name, std::make_shared<EditCommand>(*this, std::move(difference), std::move(changed)));
}

void Document::replaceCases(const QString& name, int first, int count, Cases inserted, int show) {
    history_.add(name, std::make_shared<SpliceCommand>(*this, first, count, std::move(inserted), show));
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

void Document::putCase(int index, LevelPointer map) {
    const LevelPointer before = shown();
    draft_.reset();
    cases_[index] = std::move(map);
    publish(before, std::exchange(current_, index) != index);
    emit interrupted();
    emit caseEdited(index);
    emit casesChanged();
}

Cases Document::splice(int first, int count, const Cases& inserted, int show) {
    const LevelPointer before = shown();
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

void Document::publish(const LevelPointer& shownBefore, bool isOtherCase) {
    if (!isOtherCase && shown() == shownBefore)
        return;
    ++revision_;
    if (isOtherCase || shown()->size() != shownBefore->size())
        emit frameChanged();
    emit shownChanged();
}

} // namespace dunzou::ui
