#include "solver/problems/catalogue.h"

#include "solver/io/formats/text_sample.h"
#include "solver/text/text.h"

#include <QDir>

#include <deque>
#include <mutex>

namespace dunzou {
namespace {

struct Shelf {
    std::mutex mutex;
    std::map<QString, Problem> shipped; ///< Read when first asked for.
    std::deque<Problem> everAdded;
    std::vector<const Problem*> added;
};

Shelf& shelf() {
    static Shelf instance;
    return instance;
}

const Problem* shippedProblem(const QString& id) {
    const std::scoped_lock lock(shelf().mutex);
    if (const auto known = shelf().shipped.find(id); known != shelf().shipped.end())
        return &known->second;
    QFile file(":/problems/" + id + ".json");
    if (id.contains('/') || !file.open(QIODevice::ReadOnly))
        return nullptr;
    return &shelf().shipped.emplace(id, parseProblem(file.readAll().toStdString())).first->second;
}

} // namespace

std::span<const Format> ownFormats() {
    static const std::array formats{dunzouFormat(),  gridFormat(), movingAiFormat(),
                                    symbolsFormat(), tmxFormat(),  tmjFormat()};
    return formats;
}

Presumption presumeFormat(std::string_view text) {
    const TextSample sample(text);
    Presumption best;
    const auto ask = [&](Format format) {
        if (const Fit fit = format->fitOf(sample); fit > best.fit)
            best = {format, fit};
    };
    std::ranges::for_each(ownFormats(), ask);
    if (best.fit == Fit::None)
        std::ranges::for_each(problemsInDefaultSymbols(), ask);
    return best;
}

Format formatWithSuffix(const QString& suffix) {
    const auto formats = ownFormats();
    return std::ranges::count(formats, suffix, &FileFormat::suffix) == 1
               ? *std::ranges::find(formats, suffix, &FileFormat::suffix)
               : nullptr;
}

std::vector<const Problem*> allProblems() {
    static const QStringList files = QDir(":/problems").entryList(QDir::Files, QDir::Name);
    std::unique_lock lock(shelf().mutex);
    std::vector<const Problem*> problems = shelf().added;
    lock.unlock();
    for (const QString& file : files)
        problems.push_back(shippedProblem(file.section('.', 0, 0)));
    return problems;
}

std::vector<Format> allFormats() {
    std::vector<Format> formats;
    std::ranges::remove_copy_if(ownFormats(), std::back_inserter(formats), &FileFormat::isForeign);
    std::ranges::copy(allProblems(), std::back_inserter(formats));
    return formats;
}

Format formatNamed(const QString& id) {
    for (const Format format : ownFormats()) {
        if (format->id() == id)
            return format;
    }
    if (const Problem* problem = shippedProblem(id))
        return problem;
    for (const Problem* problem : allProblems()) {
        if (problem->path.isEmpty() && problem->otherIds.contains(id))
            return problem;
    }
    return nullptr;
}

const Problem* addProblem(Problem problem) {
    const std::scoped_lock lock(shelf().mutex);
    std::vector<const Problem*>& added = shelf().added;
    const auto earlier = std::ranges::find(added, problem.path, &Problem::path);
    if (earlier != added.end() && (*earlier)->json == problem.json)
        return *earlier;
    const Problem* kept = &shelf().everAdded.emplace_back(std::move(problem));
    return earlier != added.end() ? *earlier = kept : added.emplace_back(kept);
}

QStringList problemFiles() {
    const std::scoped_lock lock(shelf().mutex);
    QStringList files;
    for (const Problem* problem : shelf().added)
        files << problem->path;
    return files;
}

std::array<const Problem*, 2> problemsInDefaultSymbols() {
    return {shippedProblem("hdu3442"), shippedProblem("hdu1026")};
}

const Problem* problemFor(const Cases& cases, Format preferred, const std::stop_token& stop) {
    const auto [towers, monsters] = problemsInDefaultSymbols();
    for (const Problem* problem : {preferred->problem(), towers, monsters}) {
        if (problem != nullptr && canHold(problem, cases, stop))
            return problem;
    }
    return nullptr;
}

QString formatChoices() {
    QStringList ids;
    for (const Format format : ownFormats())
        ids << format->id();
    return Text::tr("%1, an id from 'dunzou-cli problems', or a problem's .json file").arg(ids.join(", "));
}

} // namespace dunzou
