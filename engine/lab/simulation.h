#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "hexfleet/ai/player.h"

namespace hexfleet {

struct Simulation {
  /// The battle for a game's seed, which may roll its terrain and fleets. Any thread may call it.
  std::function<SharedBattle(std::uint64_t)> battleFor;
  std::array<const Player*, 2> players{};
  int games = 0;
  /// The players change sides every other game.
  bool swap = false;
  int threads = 1;
  /// Game number n, from 0, is played with this seed plus n.
  std::uint64_t seed = 0;
};

struct Totals {
  std::int64_t games = 0;
  std::int64_t draws = 0;
  BySide<std::int64_t> winsBySide;
  std::array<std::int64_t, 2> winsByPlayer{};
  std::int64_t turns = 0;
  std::int64_t movesAndShots = 0;
  std::map<std::string, std::int64_t> rulesFired;

  void add(const Totals& other);
  friend bool operator==(const Totals&, const Totals&) = default;
};

/// Plays the games. The totals do not depend on the number of threads.
Totals simulate(const Simulation& simulation);

}  // namespace hexfleet
