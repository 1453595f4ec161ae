#pragma once

#include <vector>

#include "engine/campaign/engagement.h"

// What leaving a battle would save and cost.
namespace hexfleet::campaign {

struct Retreat {
  struct Pursued {
    ShipId ship;
    /// She is lost on a D6 roll of this or less.
    int caughtOn = 0;
  };

  /// The ships of the task force that are sure to come home, and those that must roll.
  std::vector<ShipId> safe;
  std::vector<Pursued> pursued;
  int pointsSent = 0;
  int pointsLost = 0;
  /// That the side will have lost over half its points, once the pursuit is rolled.
  double heavyLossChance = 0;

  bool isOverHalf() const { return 2 * pointsLost > pointsSent; }
  /// Minor, so long as there is a ship to bring home.
  Grade grade() const { return safe.empty() && pursued.empty() ? Grade::Major : Grade::Minor; }
};

/// The battle's own, except that a fleet which left by the edge has had only a minor defeat.
Grade gradeInWar(const Battlefield& battlefield, const State& state, const Outcome& outcome);

/// If the side were to concede as things stand.
Retreat concessionIn(const Engagement& engagement, const Battle& battle, const State& state,
                     SideId side);

/// The same in a few sentences.
Remarks describeConcession(const Engagement& engagement, const Battle& battle, const State& state,
                           SideId side);
/// The rules of conceding, pursuit and morale with this battle's figures, for a real table.
Remarks describeStakes(const Engagement& engagement, const Battle& battle);
/// What follows if the ship, and any squadron that she leads, leaves by an edge now.
Remarks describeWithdrawal(const Engagement& engagement, const Battle& battle, const State& state,
                           ShipId ship);

}  // namespace hexfleet::campaign
