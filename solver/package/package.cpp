#include "solver/package/package.h"

#include "solver/package/package_parts.h"
#include "solver/problems/map_files.h"
#include "solver/problems/read_maps.h"
#include "solver/text/text.h"

namespace dunzou {

Blocks PackageParts::samplesFrom(std::size_t first, const Statement& text) const {
    Blocks blocks;
    for (std::size_t i = first; i < tests.samples.size(); ++i) {
        blocks.insert(blocks.end(), {{Block::Type::Heading, text.sampleInputHeading.arg(i + 1)},
                                     {Block::Type::Listing, tests.samples[i].input},
                                     {Block::Type::Heading, text.sampleOutputHeading.arg(i + 1)},
                                     {Block::Type::Listing, tests.samples[i].answer}});
    }
    if (!tests.figure.isEmpty())
        blocks.push_back({Block::Type::Figure, text.figureCaption});
    return blocks;
}

Blocks PackageParts::wholeStatement(const Statement& text, bool withSamples) const {
    Blocks whole;
    for (const Blocks& part : {withSamples ? Blocks{{Block::Type::Heading, text.rulesHeading}} : Blocks(),
                               text.rules,
                               {{Block::Type::Heading, text.inputHeading}},
                               text.input,
                               {{Block::Type::Heading, text.outputHeading}},
                               text.output,
                               samplesFrom(withSamples ? 0 : tests.samples.size(), text)})
        whole.insert(whole.end(), part.begin(), part.end());
    return whole;
}

QString PackageParts::title() const {
    return Text::name(problem.title().toStdString());
}

Package buildPackage(const PackageRequest& request, const std::stop_token& stop) {
    const Problem& problem = *request.problem;

    const PackageParts parts{request, problem, {request, stop}, {problem, request.language}};
    Package package{.catches = catchTable(parts.tests.secretCases, problem, stop)};
    request.judge->layOut(parts, package);
    package.steps << Text::tr(
        "Read the statement, which is a draft, and try the time limit with a solution of your own.");
    return package;
}

void writePackage(const Package& package, const Destination& destination, const std::stop_token& stop) {
    const QString& path = destination.path;
    const QByteArray zip = zipOf(package.files, stop);
    if (package.besides.empty())
        return destination.write(viewOf(zip));
    if (isStream(path))
        throw WriteError{path, Text::tr("this package is several files, so it needs a file's name")};

    destination.requireReplaceable();
    const QString stem = path.endsWith(".zip", Qt::CaseInsensitive) ? path.chopped(4) : path;
    FileBatch batch;
    for (const NamedFile& file : package.besides)
        addUnnamedFile(batch, stem + '-' + file.path, viewOf(file.bytes));
    batch.add(path, viewOf(zip));
    batch.commit();
}

QString describeSteps(const Package& package, const JudgeSystem& judge) {
    QString text = Text::tr("Left to do on %1:").arg(judge.title) + '\n';
    for (int number = 0; const QString& step : package.steps)
        text += QString::number(++number) + ". " + step + '\n';
    return text;
}

} // namespace dunzou
