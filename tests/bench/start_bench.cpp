#include <benchmark/benchmark.h>

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

namespace hexfleet {
namespace {

/// The process's peak resident memory so far, where the system tells it; otherwise 0.
double peakMegabytes(const QProcess& process) {
  QFile status(QStringLiteral("/proc/%1/status").arg(process.processId()));
  if (!status.open(QIODevice::ReadOnly)) return 0;
  return QRegularExpression(R"(VmHWM:\s*(\d+))")
             .match(QString::fromLatin1(status.readAll()))
             .captured(1)
             .toDouble() /
         1024;
}

/// From starting the program to its exit, with the window painted once in between.
void startTheWindow(benchmark::State& run, const QStringList& battle) {
  double peak = 0;
  while (run.KeepRunning()) {
    QProcess process;
    process.start(HEXFLEET_PROGRAM, battle + QStringList{"--quit-when-shown"});
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(2))
      peak = std::max(peak, peakMegabytes(process));
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0)
      run.SkipWithError("the program failed");
  }
  run.counters["peak_MB"] = peak;
}

BENCHMARK_CAPTURE(startTheWindow, gallery, QStringList{})
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(startTheWindow, battle, QStringList{"meeting"})
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

}  // namespace
}  // namespace hexfleet
