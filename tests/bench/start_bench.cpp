#include <benchmark/benchmark.h>

#include "program_run.h"

namespace hexfleet {
namespace {

/// From starting the program to its exit, with the window painted once in between.
void startTheWindow(benchmark::State& run, const QStringList& battle) {
  double peak = 0;
  while (run.KeepRunning())
    peak = std::max(peak, ProgramRun(run, battle + QStringList{"--quit-when-shown"}).megabytes);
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
