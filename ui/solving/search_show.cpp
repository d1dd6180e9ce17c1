#include "ui/solving/search_show.h"

#include "solver/analysis/lecture/textbook.h"
#include "solver/stress/trace.h"

namespace dunzou::ui {

SearchShow::SearchShow(const Document& document, const Problems& problems, const ChosenProgram& program,
                       Overlays& overlays, Playback& playback)
    : document_(document), problems_(problems), program_(program), overlays_(overlays), playback_(playback) {
    connect(&document, &Document::shownChanged, this, [this] {
        mistaken_.reset();
        if (second_ == Method::Mistaken)
            second_.reset();
        restart();
    });
    // Opening a file never runs anything.
    connect(&document, &Document::casesAboutToBeSpliced, this, [this] { mayRunProgram_ = false; });
    connect(&program, &ChosenProgram::changed, this, [this] {
        if (std::exchange(mayRunProgram_, false))
            restart();
    });
}

void SearchShow::setOn(bool isOn) {
    if (std::exchange(isOn_, isOn) == isOn)
        return;
    mayRunProgram_ = false;
    searches_ = {};
    worker_.cancel();
    playback_.seek(0);
    if (isOn)
        restart();
    else
        publish();
}

void SearchShow::setMethods(Method first, std::optional<Method> second) {
    first_ = first;
    mayRunProgram_ = mayRunProgram_ && second == Method::Program;
    second_ = second;
    restart();
}

void SearchShow::showMistaken(SearchPointer mistaken) {
    mistaken_ = std::move(mistaken);
    setMethods(Method::Dijkstra, Method::Mistaken);
    emit wanted();
    connect(this, &SearchShow::arrived, &playback_, &Playback::play, Qt::SingleShotConnection);
}

void SearchShow::setLayer(std::optional<StateLayer> layer) {
    searches_.layer = std::move(layer);
    publish();
}

void SearchShow::runProgram() {
    mayRunProgram_ = true;
    restart();
}

void SearchShow::restart() {
    if (!isOn_)
        return;
    // The old searches stay until the new ones come, so that nothing flickers; at step 0 they show next to
    // nothing.
    const bool wasPlaying = playback_.isPlaying();
    playback_.seek(0);
    searches_.areDue = true;
    programNotes_ = mayRunProgram_ ? QStringList{tr("Running…")} : QStringList();
    publish();
    worker_.start([=, this, map = document_.shown(), first = first_, second = second_, runs = mayRunProgram_,
                   mistaken = mistaken_, path = program_.path(),
                   problem = problems_.target()->problem()](const Job& job) {
        const TerrainPointer terrain = Terrain::shared(map, job.stop());
        const auto watch = [&](Method method) {
            return method == Method::Mistaken
                       ? mistaken
                       : std::make_shared<const SearchLog>(watchSearch(terrain, method, job.stop()));
        };
        job.post([=, this, one = watch(first),
                  other = second && second != Method::Program ? watch(*second) : nullptr] {
            const bool keepsLayer = searches_.layer && one->layers.size() > 1 &&
                                    std::ranges::count(one->layers, *searches_.layer) > 0;
            searches_ = {one, other, keepsLayer ? searches_.layer : std::nullopt, runs};
            publish();
            if (wasPlaying)
                playback_.play();
        });
        if (runs)
            traceProgram(job, map, path, problem);
    });
}

void SearchShow::traceProgram(const Job& job, const LevelPointer& map, const QString& path,
                              const Problem* problem) {
    SearchPointer log;
    QStringList notes;
    try {
        if (path.isEmpty())
            throw CannotRun{tr("Choose a program first."), {}};
        if (problem == nullptr)
            throw CannotRun{tr("Choose your program's problem in the list above the map."), {}};
        const Referee referee{.problem = problem, .stop = job.stop()};
        referee.requireFit({map});
        Trace trace = dunzou::traceProgram(Contestant({path}, job.stop()), referee, map);
        log = std::make_shared<const SearchLog>(std::move(trace.log));
        notes = trace.notes;
    } catch (const CannotRun& error) {
        notes = {error.reason, error.log.section('\n', 0, 3).trimmed()};
    }
    job.post([=, this] {
        searches_.second = log;
        searches_.areDue = false;
        programNotes_ = notes;
        publish();
    });
}

void SearchShow::publish() {
    overlays_.setSearches(isOn_ ? std::optional(searches_) : std::nullopt);
    emit changed();
    if (isOn_ && !searches_.areDue)
        emit arrived();
}

} // namespace dunzou::ui
