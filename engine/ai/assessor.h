#pragma once

#include <vector>

#include "hexfleet/ai/strategy.h"

namespace hexfleet {

/// Judges the places that one ship might go to, on a scratch copy of the table.
class Assessor {
 public:
  struct BestShot {
    Target target;
    double worth = 0;
  };

  struct Position {
    /// The harm that the ship may expect there, as its side weighs it.
    double exposure = 0;
    /// Everything else: its errand, its next shot, and room to move on.
    double promise = 0;

    double worth() const { return promise - exposure; }
  };

  Assessor(const Battle& battle, const State& state, const Strategy& strategy, ShipId ship);

  const Errand& errand() const { return errand_; }
  /// The scratch table, with the ship wherever it was last put.
  const State& table() const { return scratch_; }
  void put(Pose pose) { scratch_.ships[ship_].pose = pose; }

  BestShot bestShot() const;
  Position position() const;
  /// What the dangers on the way of a move from here cost.
  double riskOf(const Course& course) const;

 private:
  struct Enemy {
    ShipId ship;
    /// The share of its fire that would come this way rather than at a friend.
    double attention = 1;
  };

  /// The rough chance that `ship` gets a shot at `target` in its next go.
  double chanceOfShot(ShipId ship, ShipId target, bool inSight) const;
  double roomAhead() const;

  const Rules& rules_;
  const Table& table_;
  const Strategy& strategy_;
  ShipId ship_;
  double caution_;
  State scratch_;
  Errand errand_;
  std::vector<Enemy> enemies_;
};

}  // namespace hexfleet
