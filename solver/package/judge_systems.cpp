#include "solver/io/formats/json_writer.h"
#include "solver/package/package_parts.h"
#include "solver/package/programs.h"
#include "solver/text/text.h"

#include <QRegularExpression>
#include <QUuid>
#include <QXmlStreamWriter>

namespace dunzou {
namespace {

using Files = std::vector<NamedFile>;

/// JSON's strings are YAML's too.
QString yamlString(const QString& text) {
    return QString::fromStdString(JsonWriter::collect([&](JsonWriter& json) { json.value(text); }));
}

/// Small letters and digits, as Kattis wants a folder's name.
QString shortNameOf(const Problem& problem) {
    static const QRegularExpression other("[^a-z0-9]");
    const QString name = problem.id().toLower().remove(other);
    return name.isEmpty() ? "problem" : name;
}

/// With `digits`, the numbers are padded with zeros.
void addTests(const std::vector<TestFiles>& tests, const QString& stem, const QString& answerSuffix,
              Files& files, std::size_t first = 1, qsizetype digits = 0) {
    for (const auto& [input, answer] : tests) {
        const QString name = stem + QString::number(first++).rightJustified(digits, '0');
        files.insert(files.end(), {{name + ".in", input}, {name + answerSuffix, answer}});
    }
}

/// Kattis and DOMjudge run tests in the order of their names as text.
void addKattisTests(const std::vector<TestFiles>& tests, const QString& stem, Files& files) {
    addTests(tests, stem, ".ans", files, 1, QString::number(tests.size()).size());
}

/// For a judge that knows only one kind of test. The samples come last, so that a test has one number
/// everywhere.
std::size_t addAllTests(const PackageTests& tests, const QString& folder, Files& files) {
    addTests(tests.secrets, folder, ".out", files);
    addTests(tests.samples, folder, ".out", files, tests.secrets.size() + 1);
    return tests.secrets.size() + tests.samples.size();
}

void addFigure(const PackageTests& tests, const QString& path, Files& files) {
    if (!tests.figure.isEmpty())
        files.push_back({path, tests.figure});
}

std::int64_t bytesIn(const Files& files) {
    std::int64_t bytes = 0;
    for (const NamedFile& file : files)
        bytes += file.bytes.size();
    return bytes;
}

/// Kattis's format, without the statement.
Files kattisFiles(const PackageParts& parts) {
    const Problem& problem = parts.problem;
    const QUuid uuid =
        QUuid::createUuidV5({}, QByteArray::fromStdString(problem.json + std::to_string(parts.request.seed)));
    const QString facts =
        "name: " + yamlString(parts.title()) + "\nuuid: " + uuid.toString(QUuid::WithoutBraces) +
        "\nvalidation: custom\nlimits:\n  memory: " + QString::number(parts.tests.mebibytes);
    const qsizetype longestAnswer = std::ranges::max(parts.tests.secrets, {}, [](const TestFiles& test) {
                                        return test.answer.size();
                                    }).answer.size();
    // The judge allows 8 MiB unless it is told otherwise.
    const QString outputLimit =
        "\n  output: " + QString::number(std::max<qsizetype>(8, (longestAnswer >> 19) + 1)) + '\n';
    Files files{{"problem.yaml", (facts + outputLimit).toUtf8()},
                // Hydro, which imports this format too, would run a folder named "checker" as testlib's.
                {"output_validators/routes/checker.cpp", checkerSource(problem, CheckerProtocol::Kattis)},
                {"input_validators/validator.cpp", validatorSource(problem)},
                {"submissions/accepted/solution.cpp", solutionSource(problem)}};
    for (const auto& [name, source] : wrongSolutionSources(problem))
        files.push_back({"submissions/wrong_answer/" + name + ".cpp", source});
    addKattisTests(parts.tests.samples, "data/sample/sample", files);
    addKattisTests(parts.tests.secrets, "data/secret/", files);
    return files;
}

void forKattis(const PackageParts& parts, Package& package) {
    package.files = kattisFiles(parts);
    const auto addStatement = [&](const QString& language, const Statement& text) {
        const QString latex = "\\problemname{" + escapedForLatex(parts.title()) +
                              "}\n%% plainproblemname: " + parts.title() + "\n\n" +
                              asLatex(parts.wholeStatement(text, false), "sample.png");
        package.files.push_back({"problem_statement/problem." + language + ".tex", latex.toUtf8()});
    };
    addStatement("en", Statement(parts.problem, {}));
    if (!parts.request.language.isEmpty())
        addStatement("zh", parts.statement);
    addFigure(parts.tests, "problem_statement/sample.png", package.files);
    for (NamedFile& file : package.files)
        file.path.prepend(shortNameOf(parts.problem) + '/');
    package.steps = {
        Text::tr("Unpack the zip, and add license and author to %1/problem.yaml.")
            .arg(shortNameOf(parts.problem)),
        Text::tr("Run verifyproblem on that folder. It derives the time limit from the accepted solution.")};
}

void forDomjudge(const PackageParts& parts, Package& package) {
    const QString title = parts.title().toHtmlEscaped();
    const QString page = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>" + title + "</title>\n<h1>" +
                         title + "</h1>\n" +
                         asHtml(parts.wholeStatement(parts.statement, true),
                                "data:image/png;base64," + parts.tests.figure.toBase64());
    package.files = kattisFiles(parts);
    package.files.push_back({"problem.html", page.toUtf8()});
    package.files.push_back(
        {"domjudge-problem.ini", "timelimit = " + QByteArray::number(parts.tests.seconds) + '\n'});
    package.steps = {
        Text::tr(
            "Give the zip the name that the problem is to have as its id, and import it into a contest under Import / export."),
        Text::tr("The solutions are judged on import only if your account has a team.")};
}

/// Hydro cancels a submission if the time limits of all tests come to more than 60 s. It doubles those of
/// Java and Kotlin first, so the tests share 30 s. Where that is short, the large tests get what the small
/// ones can spare.
QString hydroTimeLimits(const PackageTests& tests, QStringList& steps) {
    constexpr std::int64_t budget = 30'000;
    constexpr std::int64_t shortest = 500;

    std::vector<bool> isLarge;
    for (const auto* group : {&tests.secrets, &tests.samples}) {
        for (const TestFiles& test : *group)
            isLarge.push_back(test.input.size() > 5000);
    }
    const auto shareOf = [&](std::int64_t milliseconds, std::int64_t count) {
        return std::clamp<std::int64_t>(milliseconds / count / 100 * 100, shortest, 1000 * tests.seconds);
    };
    const std::int64_t count = std::ssize(isLarge);
    const std::int64_t largeCount = std::ranges::count(isLarge, true);
    const std::int64_t even = shareOf(budget, count);
    if (even * count > budget)
        steps
            << Text::tr(
                   "Raise the judge's total_time_limit to %1 s and its testcases_max to %2, or leave out some of your own tests.")
                   .arg(2 * even * count / 1000)
                   .arg(std::max<std::int64_t>(count, 100));
    QString config = QString("time: %1ms\n").arg(even);
    if (largeCount == 0 || even == shortest || even == 1000 * tests.seconds)
        return config;

    const std::int64_t large = shareOf(budget - shortest * (count - largeCount), largeCount);
    config += "subtasks:\n  - id: 1\n    type: sum\n    score: 100\n    cases:\n";
    for (std::int64_t test = 0; test < count; ++test)
        config += QString("      - input: %1.in\n        output: %1.out\n        time: %2ms\n")
                      .arg(test + 1)
                      .arg(isLarge[test] ? large : shortest);
    return config;
}

void forHydro(const PackageParts& parts, Package& package) {
    constexpr std::size_t mostFiles = 100;
    constexpr std::int64_t mostBytes = 256 << 20;
    Files& files = package.files;
    addAllTests(parts.tests, "testdata/", files);
    const QString config =
        QString("type: default\nchecker_type: testlib\nchecker: checker.cpp\nmemory: %1m\n")
            .arg(parts.tests.mebibytes) +
        hydroTimeLimits(parts.tests, package.steps);
    files.insert(files.end(),
                 {{"problem.yaml", ("title: " + yamlString(parts.title()) + '\n').toUtf8()},
                  {"problem.md",
                   asMarkdown(parts.wholeStatement(parts.statement, true), "file://sample.png").toUtf8()},
                  {"testdata/config.yaml", config.toUtf8()},
                  {"testdata/checker.cpp", checkerSource(parts.problem, CheckerProtocol::Testlib)},
                  {"std/solution.cc", solutionSource(parts.problem)}});
    addFigure(parts.tests, "additional_file/sample.png", files);
    if (files.size() > mostFiles || bytesIn(files) > mostBytes)
        package.steps << Text::tr("Raise the site's limits, since the package is past 100 files or 256 MiB.");
    package.steps << Text::tr("In the problem list, choose Import From Hydro, and upload the zip.")
                  << Text::tr("See that the solution, which the import submits, is accepted.");
}

void forLuogu(const PackageParts& parts, Package& package) {
    const std::size_t tests = addAllTests(parts.tests, {}, package.files);
    QString config;
    for (std::size_t test = 1; test <= tests; ++test)
        config += QString("%1.in:\n  timeLimit: %2\n  memoryLimit: %3\n")
                      .arg(test)
                      .arg(1000 * parts.tests.seconds)
                      .arg(1024 * parts.tests.mebibytes);
    package.files.push_back({"config.yml", config.toUtf8()});
    package.besides = {
        {"statement.md", asMarkdown(parts.wholeStatement(parts.statement, true), "sample.png").toUtf8()}};
    addFigure(parts.tests, "sample.png", package.besides);
    if (bytesIn(package.files) > 100'000'000)
        package.steps << Text::tr("Leave out the largest tests, since Luogu takes only 100 MB.");
    package.steps
        << Text::tr("Make a problem, and upload the zip as its test data.")
        << Text::tr(
               "Copy its statement from the file beside the zip that ends in -statement.md, and upload the picture.");
    if (parts.problem.output.statesRoute()) {
        package.files.push_back(
            {"checker.cpp", checkerSource(parts.problem, CheckerProtocol::TestlibWithoutFormat)});
        package.steps
            << Text::tr("Add the tag Special Judge, or right outputs will be judged wrong.")
            << Text::tr(
                   "Submit a right and a wrong solution. The checker answers as testlib does, but Luogu documents only testlib's own.");
    }
}

/// XML has no way to write most control characters, and reads a carriage return as a line feed.
void requireFitForXml(const QString& text) {
    const auto unfit = std::ranges::find_if(text, [](QChar character) {
        return (character < u' ' && character != u'\n' && character != u'\t') || character >= u'\uFFFE';
    });
    if (unfit != text.end())
        throw Diagnostic{{},
                         Text::tr("the problem's text has the character %1, which HUSTOJ's XML cannot hold")
                             .arg(QString::asprintf("U+%04X", unfit->unicode()))};
}

void forHustoj(const PackageParts& parts, Package& package) {
    const PackageTests& tests = parts.tests;
    const Statement& statement = parts.statement;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto add = [&](const QString& name, const QString& text, const QString& attribute = {},
                         const QString& value = {}) {
        requireFitForXml(text);
        xml.writeStartElement(name);
        if (!attribute.isEmpty())
            xml.writeAttribute(attribute, value);
        xml.writeCDATA(text);
        xml.writeEndElement();
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("fps");
    xml.writeAttribute("version", "1.2");
    xml.writeStartElement("item");
    add("title", parts.title());
    add("time_limit", QString::number(tests.seconds), "unit", "s");
    add("memory_limit", QString::number(tests.mebibytes), "unit", "mb");
    add("description", asHtml(statement.rules, {}));
    add("input", asHtml(statement.input, {}));
    add("output", asHtml(statement.output, {}));
    add("sample_input", tests.samples.front().input);
    add("sample_output", QString::fromUtf8(QByteArrayView(tests.samples.front().answer)));
    add("hint", asHtml(parts.samplesFrom(1, statement), "sample.png"));
    if (!tests.figure.isEmpty()) {
        xml.writeStartElement("img");
        add("src", "sample.png");
        add("base64", tests.figure.toBase64());
        xml.writeEndElement();
    }
    // The judge makes a test of the first sample by itself.
    std::vector<TestFiles> all = tests.secrets;
    all.insert(all.end(), tests.samples.begin() + 1, tests.samples.end());
    for (int number = 0; const auto& [input, answer] : all) {
        add("test_input", input, "name", QString::number(++number));
        add("test_output", QString::fromUtf8(QByteArrayView(answer)), "name", QString::number(number));
    }
    add("solution", solutionSource(parts.problem), "language", "C++");
    package.steps << Text::tr("In the admin pages, choose Import Problem, and upload the zip.");
    if (parts.problem.output.statesRoute()) {
        add("spj", checkerSource(parts.problem, CheckerProtocol::Hustoj), "language", "C++");
        package.steps
            << Text::tr(
                   "In the problem's data folder, run: g++ -O2 -o spj spj.cc. Until then, right outputs are judged wrong.")
            << Text::tr("Rejudge the solution that the import submitted.");
    }
    xml.writeEndDocument();
    package.files = {{"problem.xml", bytes}};
}

constexpr std::array systems{JudgeSystem{"kattis", "Kattis", forKattis},
                             JudgeSystem{"domjudge", "DOMjudge", forDomjudge},
                             JudgeSystem{"hydro", "Hydro", forHydro}, JudgeSystem{"luogu", "Luogu", forLuogu},
                             JudgeSystem{"hustoj", "HUSTOJ", forHustoj}};

} // namespace

std::span<const JudgeSystem> allJudgeSystems() {
    return systems;
}

} // namespace dunzou
