#pragma once

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace wayfront::test {

struct Outcome {
    int status;
    QString output;
    QString errors;
};

/// Runs programs in a folder of its own, with no display and a decimal-comma locale.
class Terminal {
public:
    [[nodiscard]] QString file(const QString& name) const { return folder_.filePath(name); }

    [[nodiscard]] Outcome run(const QString& program, const QStringList& arguments,
                              const QByteArray& input = {}) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        environment.insert("LC_NUMERIC", "de_DE.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    [[nodiscard]] Outcome cli(const QString& arguments, const QByteArray& input = {}) const {
        return run(QCoreApplication::applicationDirPath() + "/wayfront-cli",
                   QProcess::splitCommand(arguments), input);
    }

private:
    QTemporaryDir folder_;
};

} // namespace wayfront::test
