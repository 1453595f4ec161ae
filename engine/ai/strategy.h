#pragma once

#include <optional>

#include "hexfleet/core/battle.h"

namespace hexfleet {

/// Where a ship ought to be going.
struct Errand {
  /// The place to steer for: the goal, or a corner on the way round something.
  Place waypoint;
  /// It has arrived once it is this near.
  Length nearEnough;
  /// What a full move nearer is worth, in ships.
  double urgency = 0;
  /// The edge it is to leave by.
  std::optional<Edge> exit;
};

/// What the victory conditions mean for one side as things stand. Worth is counted in ships: 1 is
/// the loss of an average one.
class Strategy {
 public:
  Strategy(const Battle& battle, const State& state, SideId side);

  /// What it is worth to its enemy if the ship takes hits with these odds.
  double harm(ShipId ship, const Odds& hits) const;
  double harmPerHit(ShipId ship) const { return worth_[ship] / table_.profile(ship).damage; }
  /// How much harm to this side counts, against the same harm to the enemy.
  double caution() const { return caution_; }
  /// The same for one ship, as its leader's temperament colours it.
  double cautionOf(ShipId ship) const;
  /// For the script of a rule set that has its own.
  Outlook outlookOf(ShipId ship) const { return {worth_, cautionOf(ship)}; }
  Errand errandOf(ShipId ship, Place from) const;
  /// The ship's longest range.
  Length reachOf(ShipId ship) const { return reach_[ship]; }

 private:
  void weighGoals();
  std::optional<Errand> errandForGoal(const Goal& goal, ShipId ship, Place from) const;
  Errand hunt(ShipId ship, Place from) const;

  const Table& table_;
  const State& state_;
  SideId side_;
  IdList<ShipId, double> worth_;
  IdList<ShipId, Length> reach_;
  double caution_ = 0;
  /// The side wins if nothing more happens.
  bool timeIsOnItsSide_ = false;
};

}  // namespace hexfleet
