#include <benchmark/benchmark.h>

#include "hexfleet/io/battle_source.h"
#include "hexfleet/lab/simulation.h"

namespace hexfleet {
namespace {

/// Moves and shots a second on one thread.
void playMeeting(benchmark::State& run, const char* player, int games) {
  SharedBattle battle = BattleSource::builtIn("meeting").battle(1);
  std::int64_t orders = 0;
  while (run.KeepRunning()) {
    orders += simulate({[&](std::uint64_t /*seed*/) { return battle; },
                        {findPlayer(player), findPlayer(player)},
                        games})
                  .movesAndShots;
  }
  run.SetItemsProcessed(orders);
}

BENCHMARK_CAPTURE(playMeeting, random, "random", 200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(playMeeting, captain, "captain", 10)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hexfleet
