#include <benchmark/benchmark.h>

#include <QApplication>
#include <QTemporaryDir>

#include "app/text/language.h"

int main(int argc, char** argv) {
  // The programs that are timed start as they would for a new player.
  const QTemporaryDir home;
  for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
    qputenv(variable, home.path().toUtf8());
  benchmark::Initialize(&argc, argv);
  const QApplication application(argc, argv);
  hexfleet::useLanguage();
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
