#pragma once

#include <benchmark/benchmark.h>

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <algorithm>

namespace hexfleet {

/// One run of the real program, from its start to its exit.
struct ProgramRun {
  /// Its peak resident memory, where the system tells it; otherwise 0.
  double megabytes = 0;

  ProgramRun(benchmark::State& run, const QStringList& arguments, int status = 0) {
    QProcess process;
    process.start(HEXFLEET_PROGRAM, arguments);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(2))
      megabytes = std::max(megabytes, peakMegabytes(process));
    if (process.error() == QProcess::FailedToStart || process.exitCode() != status)
      run.SkipWithError("the program failed");
  }

 private:
  static double peakMegabytes(const QProcess& process) {
    static const QRegularExpression peak(R"(VmHWM:\s*(\d+))");
    QFile status(QStringLiteral("/proc/%1/status").arg(process.processId()));
    if (!status.open(QIODevice::ReadOnly)) return 0;
    return peak.match(QString::fromLatin1(status.readAll())).captured(1).toDouble() / 1024;
  }
};

}  // namespace hexfleet
