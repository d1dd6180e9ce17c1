#include "solver/formats/json_reader.h"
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
    return QString::fromStdString(jsonString(text.toStdString()));
}

/// Small letters and digits, as Kattis wants a folder's name.
QString shortNameOf(const Problem& problem) {
    static const QRegularExpression other("[^a-z0-9]");
    const QString name = problem.id().toLower().remove(other);
    return name.isEmpty() ? "problem" : name;
}

void addTests(const std::vector<TestFiles>& tests, const QString& stem, const QString& answerSuffix,
              Files& files, std::size_t first = 1) {
    for (const auto& [input, answer] : tests) {
        const QString name = stem + QString::number(first++);
        files.insert(files.end(), {{name + ".in", input}, {name + answerSuffix, answer}});
    }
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
    addTests(parts.tests.samples, "data/sample/sample", ".ans", files);
    addTests(parts.tests.secrets, "data/secret/", ".ans", files);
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

void forHydro(const PackageParts& parts, Package& package) {
    constexpr std::size_t mostFiles = 100;
    constexpr std::int64_t mostBytes = 256 << 20;
    constexpr std::size_t mostMillisecondsInAll = 60'000;
    Files& files = package.files;
    const std::size_t tests = addAllTests(parts.tests, "testdata/", files);
    const std::size_t milliseconds =
        std::min<std::size_t>(1000 * parts.tests.seconds, mostMillisecondsInAll / tests / 100 * 100);
    const QString config =
        QString("type: default\ntime: %1ms\nmemory: %2m\nchecker_type: testlib\nchecker: checker.cpp\n")
            .arg(std::max<std::size_t>(milliseconds, 1000))
            .arg(parts.tests.mebibytes);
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

void forHustoj(const PackageParts& parts, Package& package) {
    const PackageTests& tests = parts.tests;
    const Statement& statement = parts.statement;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto add = [&](const QString& name, const QString& text, const QString& attribute = {},
                         const QString& value = {}) {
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
    add("sample_output", tests.samples.front().answer);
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
        add("test_output", answer, "name", QString::number(number));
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
