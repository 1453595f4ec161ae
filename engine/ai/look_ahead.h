#pragma once

#include <cstdint>
#include <unordered_map>

#include "hexfleet/ai/evaluation.h"
#include "hexfleet/ai/plan.h"

namespace hexfleet {

/// Carries out one step of a game, and returns by how much its dice favoured the side that
/// `evaluation` is for: the standing it brought, less the mean of other rolls.
class Fortune {
 public:
  Fortune(const Battle& battle, const Evaluation& evaluation, double caution)
      : battle_(battle), evaluation_(evaluation), caution_(caution) {}

  /// Applies the order, or proceeds if there is none.
  double step(State& state, Dice& dice, const Order* order);
  std::int64_t stepsTaken() const { return steps_; }

 private:
  void carryOut(State& state, Dice& dice, const Order* order);

  const Battle& battle_;
  const Evaluation& evaluation_;
  double caution_;
  State before_;
  State other_;
  std::int64_t steps_ = 0;
};

/// Plays plans forward from one position, with the captain deciding for both sides.
class LookAhead {
 public:
  /// `seen` holds none of the other side's secrets. `caution` multiplies the side's own losses.
  LookAhead(const Battle& battle, const State& seen, double caution, std::uint64_t seed);

  /// Where the plan leads once `horizon` more units have acted, with the luck taken out of the
  /// standing. Trials of one number have the same dice and the same guess at the secrets, whatever
  /// the plan.
  Features trial(const Plan& plan, int number, int horizon);
  std::int64_t stepsTaken() const { return steps_ + fortune_.stepsTaken(); }
  const Evaluation& evaluation() const { return evaluation_; }

 private:
  void begin(int number);
  void guessSealedOrders(double caution);
  const Orders& captainsOrders(const State& state, double caution = 1);
  void follow(const Orders& orders);
  void settle();

  const Battle& battle_;
  const State& seen_;
  SideId side_;
  double caution_;
  std::uint64_t seed_;
  Evaluation evaluation_;
  Fortune fortune_;
  std::int64_t steps_ = 0;
  /// The captain's orders by a digest of the position, since trials share much of their way.
  std::unordered_map<std::uint64_t, Orders> remembered_;

  // The trial in hand.
  State state_;
  std::uint64_t trialSeed_ = 0;
  /// The dice of the steps that no one orders, and the turn that they were seeded for.
  Dice turnDice_{Random(0)};
  int turnSeeded_ = 0;
  double luck_ = 0;
  int unitsActed_ = 0;
  /// The other side's sealed orders have been guessed, so it gives no more until they are shown.
  bool guessing_ = false;
};

}  // namespace hexfleet
