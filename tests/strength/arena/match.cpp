#include "tests/strength/arena/match.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <stdexcept>
#include <thread>
#include <vector>

namespace hexfleet::arena {

Commander commanderOf(const Player& player) {
  return [&player](const Battle& battle, const State& state, std::uint64_t seed) {
    return player.orderFor(battle, state, seed);
  };
}

Outcome playGame(const Battle& battle, const BySide<Commander>& commanders, std::uint64_t seed,
                 const std::function<void(const State&)>& watch) {
  State state = battle.opening();
  Dice dice{Random(seed)};
  for (battle.settle({state, dice}); !state.isOver(); battle.settle({state, dice})) {
    if (watch) watch(state);
    const Order order = commanders[battle.decider(state)](battle, state, seed);
    if (battle.check(state, order)) throw std::logic_error("a player gave an illegal order");
    battle.apply({state, dice}, order);
  }
  return state.outcome;
}

void Record::add(const Outcome& outcome, SideId side) {
  if (!outcome.winner) {
    ++drawn;
  } else {
    ++(outcome.winner == side ? won : lost);
  }
}

void Record::add(const Record& other) {
  won += other.won;
  drawn += other.drawn;
  lost += other.lost;
  luck += other.luck;
}

Record playPair(const Battle& battle, const Commander& first, const Commander& second,
                std::uint64_t seed) {
  Record record;
  record.add(playGame(battle, {{first, second}}, seed), bothSides[0]);
  record.add(playGame(battle, {{second, first}}, seed), bothSides[1]);
  return record;
}

void forEachNumber(int count, int threads, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  std::vector<std::future<void>> workers;
  workers.reserve(threads);
  for (int thread = 0; thread < threads; ++thread) {
    workers.push_back(std::async(std::launch::async, [&] {
      for (int number = next++; number < count; number = next++) work(number);
    }));
  }
  for (std::future<void>& worker : workers) worker.get();
}

int everyCore() { return static_cast<int>(std::max(1U, std::thread::hardware_concurrency())); }

}  // namespace hexfleet::arena
