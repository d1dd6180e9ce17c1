#include "ui/document/document.h"

#include "solver/io/foreign/level_source.h"
#include "ui/document/map_difference.h"

namespace dunzou::ui {

class Document::EditCommand : public History::Step {
public:
    EditCommand(Document& document, const std::map<int, LevelPointer>& changed, std::optional<Ruleset> shared)
        : document_(document), show_(document.current_), otherShared_(std::move(shared)) {
        for (const auto& [index, map] : changed) {
            if (MapDifference difference(document.cases_[index], map); !difference.isEmpty()) {
                bytes_ += difference.bytes();
                differences_.emplace(index, std::move(difference));
                firstResults_[index] = map;
            }
        }
    }

    /// Requires that it has not been done yet.
    [[nodiscard]] bool isEmpty() const { return differences_.empty() && otherShared_ == document_.shared_; }

    void undo() override { redo(); }
    void redo() override {
        std::map<int, LevelPointer> maps = std::exchange(firstResults_, {});
        if (maps.empty()) {
            for (auto& [index, difference] : differences_)
                maps[index] = difference.otherSideOf(document_.cases_[index]);
        }
        std::swap(document_.shared_, otherShared_);
        document_.putCases(std::move(maps), show_);
    }
    [[nodiscard]] std::size_t bytes() const override { return bytes_; }

private:
    Document& document_;
    int show_;
    std::optional<Ruleset> otherShared_;
    std::map<int, MapDifference> differences_;
    /// The very maps that were given, so that a draft's solution stays current.
    std::map<int, LevelPointer> firstResults_;
    std::size_t bytes_ = 0;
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

ImportPointer Document::import() const {
    return importOf(map());
}

bool Document::importFits() const {
    return import() && fitsSource(map());
}

bool Document::isProvisional() const {
    return dunzou::isProvisional(map());
}

void Document::reset(const Cases& cases, int current, std::optional<Ruleset> shared) {
    shared_ = std::move(shared);
    history_.clear();
    history_.setClean(); // Clearing leaves a stack as it is if it is empty.
    const int show = std::min(current, static_cast<int>(cases.size()) - 1);
    splice(0, caseCount(), cases, show);
    emit wasReset();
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
        revise(name, {{current_, draft_}}, shared());
}

void Document::dropDraft() {
    if (draft_)
        publish(std::exchange(draft_, nullptr), false);
}

void Document::edit(const QString& name, Level changed) {
    revise(name, {{current_, std::make_shared<const Level>(std::move(changed))}}, shared());
}

void Document::revise(const QString& name, const std::map<int, LevelPointer>& changed,
                      std::optional<Ruleset> shared) {
    if (auto command = std::make_shared<EditCommand>(*this, changed, std::move(shared)); command->isEmpty())
        dropDraft();
    else
        history_.add(name, std::move(command));
}

void Document::reinterpret(const QString& name, const std::map<int, LevelPointer>& changed) {
    revise(name, changed, caseCount() == 1 && shared_ ? Ruleset::of(*changed.at(0)) : shared_);
}

void Document::replaceCases(const QString& name, int first, int count, Cases inserted, int show) {
    history_.add(name, std::make_shared<SpliceCommand>(*this, first, count, std::move(inserted), show));
}

void Document::putCases(std::map<int, LevelPointer> maps, int show) {
    const LevelPointer before = shown();
    draft_.reset();
    for (auto& [index, map] : maps)
        std::swap(cases_[index], map);
    emit casesEdited(maps);
    publish(before, std::exchange(current_, show) != show);
    emit interrupted();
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
