#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/ai/judge.h"
#include "engine/ai/plan.h"
#include "engine/ai/player.h"

namespace hexfleet {

/// Plays plans forward from one position, with the captain deciding for both sides.
class LookAhead {
 public:
  /// `seen` holds none of the other side's secrets. Captains that vary are bolder in one trial and
  /// warier in another.
  LookAhead(const Battle& battle, const State& seen, Judge& judge, std::uint64_t seed,
            bool variesCaptains = false);

  /// What the plan leads to once `horizon` more units have acted, with the luck taken out of the
  /// losses; nothing if it had to stop. Trials of one number have the same dice and the same guess
  /// at the secrets, whatever the plan.
  std::optional<double> trial(const Plan& plan, int number, int horizon,
                              const Interruption& mustStop);
  /// Where the last trial ended, and the luck that was taken out of it.
  const State& end() const { return state_; }
  double luck() const { return luck_; }
  std::int64_t stepsTaken() const { return steps_ + judge_.stepsTaken(); }

 private:
  void begin(int number);
  /// Declares orders for the units of both sides whose own are unknown or not yet given.
  bool guessSealedOrders(int number, const Interruption& mustStop);
  bool guessFor(SideId side, int guess, std::vector<Declaration>& guesses,
                const Interruption& mustStop);
  const Orders& captainsOrders(const State& state, double caution = 1);
  Dice diceFor(std::uint64_t purpose) const;
  void follow(const Orders& orders);
  void settle();
  /// Applies the order, or proceeds if there is none, and notes how the dice favoured the side.
  void step(Dice& dice, const Order* order);
  /// What the step that has just been taken brings on average.
  double usualWorthOf(const Dice& dice, const Order* order);
  void carryOut(State& state, Dice& dice, const Order* order);

  const Battle& battle_;
  const State& seen_;
  Judge& judge_;
  SideId side_;
  std::uint64_t seed_;
  bool variesCaptains_;
  std::int64_t steps_ = 0;
  /// The captain's orders and the judge's verdicts by a digest of the position, since trials share
  /// much of their way.
  std::unordered_map<std::uint64_t, Orders> remembered_;
  std::unordered_map<std::uint64_t, double> judged_;
  std::map<int, std::vector<Declaration>> guesses_;

  // The trial in hand.
  State state_;
  int number_ = 0;
  /// The same for the six trials whose dice make a set.
  std::uint64_t setSeed_ = 0;
  BySide<double> cautions_;
  /// The dice of the steps that no one orders, and the turn that they were seeded for.
  Dice turnDice_{Random(0)};
  int turnSeeded_ = 0;
  /// What the dice brought, beyond what they usually would.
  double luck_ = 0;
  State beforeStep_;
  State otherRoll_;
  int unitsActed_ = 0;
  /// The sealed orders have been guessed, so no more are given until they are shown.
  bool guessing_ = false;
};

}  // namespace hexfleet
