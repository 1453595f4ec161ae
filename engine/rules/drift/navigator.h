#pragma once

#include "hexfleet/rules/drift/guns.h"
#include "hexfleet/rules/drift/momentum.h"
#include "hexfleet/rules/drift/ordnance.h"
#include "hexfleet/rules/drift/thrusters.h"

namespace hexfleet::drift {

/// The computer's way with a drifting ship: it keeps the means to stop, and then seeks the range
/// and the arc that suit its guns.
class Navigator final : public Script {
 public:
  Navigator(const Table& table, const Systems& systems, const Momentum& momentum,
            const Thrusters& thrusters, const Guns& guns, const Ordnance& ordnance)
      : table_(table),
        systems_(systems),
        momentum_(momentum),
        thrusters_(thrusters),
        guns_(guns),
        ordnance_(ordnance) {}

  std::vector<double> score(const State& state, const Orders& legal,
                            const Outlook& outlook) const override;

 private:
  class Plan;

  /// How many drifts, up to a horizon, a ship with these points can live through.
  int driftsSurvived(Pose pose, Velocity velocity, int points, int horizon) const;
  /// Scores the manoeuvres. Returns whether the ship should attack before it makes one.
  bool scoreCourses(const State& state, const Orders& legal, const Outlook& outlook, bool canAttack,
                    std::vector<double>& scores) const;
  double attackWorth(const State& state, const Order& order, const Outlook& outlook) const;

  const Table& table_;
  const Systems& systems_;
  const Momentum& momentum_;
  const Thrusters& thrusters_;
  const Guns& guns_;
  const Ordnance& ordnance_;
};

}  // namespace hexfleet::drift
