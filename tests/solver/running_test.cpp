// Building sources as a judge would, and running them within limits.

#include "tests/support/contestants.h"

using namespace dunzou;
using namespace dunzou::test;

namespace {

using End = ProcessResult::End;

const Limits roomy{.cpu = Duration(120)};

ProcessResult stunt(const QStringList& arguments, const Limits& limits) {
    return runProcess({STUNT, arguments}, {}, limits);
}

CannotRun refusalOf(const QString& path) {
    try {
        const Contestant contestant({path});
    } catch (const CannotRun& refusal) {
        return refusal;
    }
    return {};
}

} // namespace

class RunningTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

    QString write(const QString& name, const QByteArray& text) {
        QDir().mkpath(home_.filePath("我的 作业"));
        return writeFile(home_.filePath("我的 作业/" + name), text);
    }

    QString writeScript(const QString& name, const QByteArray& text) {
        const QString path = write(name, text);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", home_.filePath("缓存").toUtf8()); }

    void cleanup() {
        qunsetenv("CC");
        qunsetenv("CXX");
    }

    void sources_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("remedy");
        const auto row = [](const char* name, const QByteArray& text, const char* remedy = "") {
            QTest::newRow(name) << text << remedy;
        };
        const QByteArray stdio = "#include <stdio.h>\n";
        row("as C.c",
            stdio +
                "#ifdef ONLINE_JUDGE\nint main() { printf(\"%d\", sizeof 'a' == sizeof(int) ? 42 : 0); }\n#endif");
        row("really C++.c", "#include <iostream>\nint main() { std::cout << 42; }", "compiled as C++");
        row("void.c", stdio + "void main() { puts(\"42\"); }", "int main");
        row("gets.cpp", stdio + "char line[9]; int main() { while (gets(line)) puts(line); }",
            "gets was supplied");
        row("int64.cpp",
            stdio + R"(int main() { __int64 n; scanf("%I64d", &n); printf("%I64d", n << 32 >> 32); })",
            isWindows ? "" : "__int64");
        row("format.cc", stdio + R"(int main() { printf("%I64d", 42LL); })", isWindows ? "" : "%lld");
        row("headers.cpp",
            "#include \"stdafx.h\"\nint a[2]; int main() { memset(a, 0, 8); printf(\"%d\", 42 + *a); }",
            "<cstring> was included");
        row("names.cpp",
            "#include <cmath>\n#include <cstdio>\n#include <map>\n#include <vector>\nusing namespace std;\n"
            "char map[2][2]; int next[2], y1 = 40, size; struct Node { int next; } node;\n"
            "int main() { vector<int> two(2); std::map<int, int> own; auto n = two.size() + own[0];\n"
            "printf(\"%d\", y1 + int(n) + size + map[0][0] + next[node.next]); }",
            "the global y1 was renamed");
        row("throws.cpp", stdio + "void f() throw(int) {} int main() { f(); puts(\"42\"); }",
            "compiled as C++14");
        row("new.cpp",
            stdio + "#include <set>\nint main() { printf(\"%d\", 41 + std::set<int>{1}.contains(1)); }",
            "compiled as C++20");
        row("console.cpp", stdio + "#include <conio.h>\nint main() { puts(\"42\"); getch(); }",
            isWindows ? "" : "getch was supplied");
        row("console.c", stdio + "#include <conio.h>\nint main() { puts(\"42\"); _getch(); return 0; }",
            isWindows ? "" : "getch was supplied");
        row("Maze.java",
            "class Cell { public static void main(String[] a) { System.out.print(0); } }\n"
            "public class Maze { public static void main(String[] a) { System.out.print(42); } }");
        row("deep.cpp",
            stdio +
                "int depth(int n) { volatile char pad[1000]; pad[0] = 0; return n ? depth(n - 1) + pad[0] : 42; }\n"
                "int main() { printf(\"%d\", depth(100000)); }");
        // In GBK this character ends in a backslash, which would join the next line to the comment.
        const QByteArray gbk = "\xCA\xE4\xB3\xF6\xD5\x5C";
        row("gbk.cpp", stdio + "int main() { //" + gbk + "\r\nputs(\"42\"); }");
        row("gbk.py", "# coding: gbk\nprint(42) # " + gbk);
        row("gbk.java",
            "class Main { public static void main(String[] a) { // " + gbk + "\nSystem.out.print(42); } }");
        row("named.java",
            "package a.b; // public class Not\npublic class Solution { public static void main(String[] a) {\n"
            "System.out.print(System.getProperty(\"ONLINE_JUDGE\") == null ? 0 : 42); } }");
        row("sized input.py", "import os\nprint(os.read(0, os.fstat(0).st_size).decode())");
    }

    void sources() {
        QFETCH(QByteArray, text);
        QFETCH(QString, remedy);
        REQUIRE_COMPILER_FOR(QTest::currentDataTag());
        const Contestant contestant({write(QTest::currentDataTag(), text)});
        const ProcessResult result = contestant.run("42", roomy, {});
        QVERIFY2(result.end == End::Finished, qPrintable(result.detail + result.errors));
        QCOMPARE(result.output.trimmed(), "42");
        const QString told = contestant.build()->remedies();
        // The compilers found on Windows are often old enough to need no remedy.
        QVERIFY2((told.contains(remedy) && told.isEmpty() == remedy.isEmpty()) ||
                     (isWindows && told.isEmpty()),
                 qPrintable(told));
    }

    void errorsNameTheUsersFileAndLine() {
        for (const auto& [name, place] :
             {std::pair{"a.cpp", ":2:"}, {"a.py", "\", line 2"}, {"a.java", ":2:"}}) {
            REQUIRE_COMPILER_FOR(name);
            const QString path = write(name, "\noops oops;\n");
            const CannotRun refusal = refusalOf(path);
            QCOMPARE(refusal.reason, name + QString(" does not compile"));
            QVERIFY2(refusal.log.contains(path + place), qPrintable(refusal.log));
        }
        QVERIFY(refusalOf(home_.filePath("none.c")).reason.contains("none.c"));
    }

    void anOldCompilerIsAskedForTheRealError() {
        REQUIRE_PROGRAM("g++");
        qputenv("CXX", "g++ -std=gnu++98");
        const QString log =
            refusalOf(write("new.cpp", "int a[2];\nint main() { for (int n : a) oops(n); }")).log;
        QVERIFY2(log.contains("oops") && !log.contains("gnu++11"), qPrintable(log));
    }

    void aMissingCompilerIsNamedWithItsPackage() {
        qputenv("CC", "no-such-cc");
        const QString reason = refusalOf(write("b.c", "")).reason;
        QVERIFY2(reason.startsWith("no-such-cc ") && reason.contains(isWindows ? "Dev-C++" : "package gcc"),
                 qPrintable(reason));
    }

    void compilersAreFoundWhereInstallersPutThem() {
        const QDir root(home_.filePath("Program Files"));
        const QStringList folders{"msys64/ucrt64/bin", "CodeBlocks/MinGW/bin", "Dev-Cpp/MinGW64/bin",
                                  "Java/jdk-21/bin", "Java/jdk-17/bin"};
        for (const QString& folder : folders + QStringList{"Other/bin"})
            root.mkpath(folder);
        QCOMPARE(installedToolFolders({root.path()}).replaceInStrings(root.path() + '/', ""), folders);
    }

    void eachVersionIsCompiledOnce() {
        REQUIRE_PROGRAM("sh");
        const QByteArray count = home_.filePath("count").toUtf8();
        qputenv("CC", '"' +
                          writeScript("counting", "#!/bin/sh\ncase \"$*\" in *program.exe*) printf . >> '" +
                                                      count + "';; esac\nexec gcc \"$@\"\n")
                              .toUtf8() +
                          '"');
        const QString path =
            write("once.c", "#include <stdio.h>\n#include \"own.h\"\nint main() { puts(WORD); }");
        for (const QByteArray word : {"one", "one", "two", "one"}) {
            write("own.h", "#define WORD \"" + word + '"');
            QCOMPARE(Contestant({path}).run({}, roomy, {}).output.trimmed(), word);
        }
        QCOMPARE(readBytes(count), "..");
    }

    void aHeaderIsSeenToChangeWhereverTheCompilerFindsIt() {
        REQUIRE_PROGRAM("sh");
        QDir().mkpath(home_.filePath("我的 作业/in c$"));
        QDir().mkpath(home_.filePath("我的 作业/first"));
        qputenv("CC",
                QString(R"(gcc -I "%1/first" -I "%1/in c$")").arg(home_.filePath("我的 作业")).toUtf8());
        const QString path =
            write("stale.c", "#include <stdio.h>\n#include <conf.h>\nint main() { puts(WORD); }");
        for (const auto& [folder, word] :
             {std::pair{"in c$", "one"}, {"in c$", "two"}, {"first", "hides it"}}) {
            write(folder + QString("/conf.h"), "#define WORD \"" + QByteArray(word) + '"');
            QCOMPARE(Contestant({path}).run({}, roomy, {}).output.trimmed(), word);
        }
    }

    void javaTakesTheSourcesBesideItAsTheyAreNow() {
        REQUIRE_COMPILER_FOR("a.java");
        const QString path = write(
            "Caller.java", "public class Caller { public static void main(String[] a) { Out.print(); } }");
        for (const QByteArray word : {"one", "two"}) {
            write("Out.java", "class Out { static void print() { System.out.print(\"" + word + "\"); } }");
            QCOMPARE(Contestant({path}).run({}, roomy, {}).output, word);
        }
        const QByteArray entry = " { public static void main(String[] a) {} }\n";
        QVERIFY(refusalOf(write("two.java", "class A" + entry + "class B" + entry))
                    .reason.contains("each of A, B"));
    }

    void aJavaMachineThatCannotStartIsNoCrash() {
        REQUIRE_PROGRAM("sh");
        REQUIRE_PROGRAM("java");
        const Contestant starved({"sh", "-c", "ulimit -v 300000; exec java -version"});
        QVERIFY_THROWS_EXCEPTION(CannotRun, std::ignore = starved.run({}, roomy, {}));
    }

    void aSourceThatRunsByItselfIsNotBuilt() {
        if (isWindows)
            QSKIP("no source does on Windows");
        const Contestant contestant({writeScript("script.py", "#!/bin/sh\necho $1\n"), "42"});
        QCOMPARE(contestant.run({}, roomy, {}).output, "42\n");
    }

    void crashesAreGivenAPlaceAndASentence_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* name, const QByteArray& text, const char* sentence) {
            QTest::newRow(name) << text << sentence;
        };
        row("array.c", "int a[3];\nint main(int n, char** words) { a[n + 4] = 1; return 1; }",
            "Index 5 lies outside an array of 3");
        row("sum.c", "\nint main(int n, char** words) { int most = 2147483647; most += n; return most | 1; }",
            "too large for its type");
        row("index.py", "def at(i):\n    return [1][i]\nat(2)", "outside its array");
        row("index.java",
            "class Main { static int[] a = new int[3];\npublic static void main(String[] x) { a[5] = 1; } }",
            "Index 5 lies outside an array of 3");
        // These take the address sanitizer.
        if (isWindows)
            return;
        row("queue.cpp", "#include <queue>\nint main() { std::queue<int> q; return 1 + q.front() * 0; }",
            "empty container");
        row("heap.c",
            "#include <stdlib.h>\nint main() { int* p = malloc(8); return 1 + p[2] * 0 + (p[2] = 1); }",
            "past the end");
        row("endless.c", "\nint f(volatile int n) { return f(n + 1) + n; } int main() { return f(0); }",
            "recursion");
    }

    void crashesAreGivenAPlaceAndASentence() {
        QFETCH(QByteArray, text);
        QFETCH(QString, sentence);
        REQUIRE_COMPILER_FOR(QTest::currentDataTag());
        const QString path = write(QTest::currentDataTag(), text);
        Contestant contestant({path});
        const Report report = retest(contestant, {hdu3442(), Duration(120), 64 * mebibyte},
                                     readMaps("1\n1 2\n$!\n").file.cases);
        QVERIFY2(report.site && report.site->remark.located().startsWith(path + ":2: ") &&
                     report.site->remark.text.contains(sentence),
                 qPrintable(report.summary()));
    }

    void aCompilerWithoutSanitizersStillFindsTheIndex() {
        REQUIRE_PROGRAM("sh");
        const QString plain =
            writeScript("plain", "#!/bin/sh\ncase \"$*\" in *=address*) exit 1;; esac\nexec gcc \"$@\"\n");
        qputenv("CC", '"' + plain.toUtf8() + '"');
        Contestant contestant(
            {write("index.c", "int a[3];\nint main(int n, char** words) { return a[n - 2]; }")});
        QCOMPARE(contestant.runSanitized({}, roomy, {}),
                 "source.c:2:41: runtime error: index -1 out of bounds for type 'int [3]'\n");
    }

    void aCrashIsToldInWords() {
        const ProcessResult result = stunt({"stray"}, roomy);
        QVERIFY(result.end == End::Crashed && result.touchedBadMemory);
        QVERIFY2(result.detail.endsWith("a bad memory access"), qPrintable(result.detail));
    }

    void theLimitIsOnCpuTimeAndTheGuardOnSleep() {
        const ProcessResult slowStart = stunt({"nap"}, {.cpu = Duration(0.5)});
        QVERIFY(slowStart.end == End::Finished && slowStart.usage.cpu < Duration(0.5));
        QCOMPARE(stunt({"sleep"}, {.idle = Duration(0.2)}).end, End::Idled);
        QCOMPARE(stunt({"spin"}, {.cpu = Duration(0.2), .idle = Duration(600)}).end, End::TimedOut);
    }

    void childrenCount() {
        if (!isWindows && !QFile::exists("/proc/self/stat"))
            QSKIP("needs /proc");
        const ProcessResult hoard =
            stunt({"await", "hoard"}, {.cpu = Duration(120), .memory = 50 * mebibyte});
        QVERIFY(hoard.end == End::OutOfMemory && hoard.usage.memory > 50 * mebibyte);
        if (qEnvironmentVariableIsSet("WINEPREFIX"))
            QSKIP("Wine keeps no account of a job's time");
        QCOMPARE(stunt({"await", "spin"}, {.cpu = Duration(0.2), .idle = Duration(600)}).end, End::TimedOut);
    }

    void noChildIsLeftBehind() {
        QFile copy(home_.filePath("stunt.exe"));
        QVERIFY(QFile::copy(STUNT, copy.fileName()));
        QCOMPARE(runProcess({copy.fileName(), {"leave", "sleep"}}, {}, roomy).end, End::Finished);
        // A program cannot be written to while it runs.
        QTRY_VERIFY(copy.isOpen() || copy.open(QIODevice::Append));
    }

    void theEndOfAFloodOfErrorsIsKept() {
        const QString errors = stunt({"errors", "1", "first", "100000", "noise", "1", "last"}, roomy).errors;
        QVERIFY(errors.startsWith("first") && errors.endsWith("last\n") && errors.size() < 40'000);
    }

    void cancellingEndsAHungProgram() {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 std::ignore = runProcess({STUNT, {"sleep"}}, {}, roomy, source.get_token()));
    }
};

QTEST_GUILESS_MAIN(RunningTest)
#include "running_test.moc"
