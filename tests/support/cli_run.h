#pragma once

#include <QProcess>

namespace dunzou::test {

struct CliRun {
    int exitCode = -1;
    QByteArray out;
    QString err;
};

inline CliRun runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {},
                         const QString& language = "en") {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DUNZOU_LANGUAGE", language);
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    // A program that never started has a normal exit with the code 0.
    const bool hasExited =
        process.error() != QProcess::FailedToStart && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

/// Runs the real command line, in English unless a language is given.
inline CliRun cli(const QStringList& arguments, const QByteArray& input = {},
                  const QString& language = "en") {
    return runProgram(DUNZOU_CLI, arguments, input, language);
}

} // namespace dunzou::test
