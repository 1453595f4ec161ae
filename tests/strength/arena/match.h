#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "engine/ai/player.h"

namespace hexfleet::arena {

/// Whoever gives a side's orders.
using Commander = std::function<Order(const Battle&, const State&, std::uint64_t seed)>;

Commander commanderOf(const Player& player);

/// Plays a game out. `watch` is shown each position at which a decision is due.
Outcome playGame(const Battle& battle, const BySide<Commander>& commanders, std::uint64_t seed,
                 const std::function<void(const State&)>& watch = {});

/// Games as one player saw them.
struct Record {
  int won = 0;
  int drawn = 0;
  int lost = 0;
  /// How many wins the dice were worth to him, if that was weighed.
  double luck = 0;

  void add(const Outcome& outcome, SideId side);
  void add(const Record& other);
  int games() const { return won + drawn + lost; }
  /// A draw counts as half.
  double share() const { return (won + drawn / 2.0) / games(); }
  /// It comes to the same over very many games, and is near it in far fewer.
  double shareLessLuck() const { return share() - luck / games(); }
};

/// Two games on one seed, with the sides swapped.
Record playPair(const Battle& battle, const Commander& first, const Commander& second,
                std::uint64_t seed);

/// Calls `work` with each number below `count`, on so many threads.
void forEachNumber(int count, int threads, const std::function<void(int)>& work);
int everyCore();

}  // namespace hexfleet::arena
