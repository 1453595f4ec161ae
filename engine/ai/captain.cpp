#include <algorithm>

#include "hexfleet/ai/scripts.h"
#include "hexfleet/ai/squadron.h"
#include "hexfleet/ai/tactics.h"

namespace hexfleet {
namespace {

// A ship that waits for its go gets about this share of what it would get by going now.
constexpr double laterShare = 0.75;

/// A quick guess at what a ship would make of an activation, without planning one.
class Opportunity {
 public:
  Opportunity() = default;
  Opportunity(const Battle& battle, const State& state, const Strategy& strategy, ShipId ship)
      : mobile_(battle.table().profile(ship).isMobile()) {
    const Pose pose = state.ships[ship].pose;
    const Length speed = battle.table().profile(ship).speed;
    if (mobile_) perMove_ = 0.01 + strategy.errandOf(ship, pose.at).urgency;
    for (const ShipId enemy : battle.table().enemiesOf(ship)) {
      if (!state.ships[enemy].isActive()) continue;
      int moves = 0;
      if (battle.rules().shotOdds(state, ship, {enemy}) == nullptr) {
        if (!mobile_) continue;
        const Length gap =
            battle.board().distance(pose.at, state.ships[enemy].pose.at) - strategy.reachOf(ship);
        moves = std::max(1, (gap + speed - Length{1}) / speed);
      }
      if (moves >= std::ssize(shotAfterMoves_)) continue;
      shotAfterMoves_[moves] =
          std::max(shotAfterMoves_[moves],
                   strategy.harm(enemy, battle.rules().attackOdds(state, ship, enemy)));
    }
  }

  double worth(const Prospect& prospect) const {
    double sum = 0;
    for (int actions = 1; actions <= prospect.actions.most(); ++actions) {
      sum += prospect.actions.of(actions) * worth(actions, prospect.owesMove && mobile_);
    }
    return sum;
  }

  double worth(int actions, bool owesMove) const {
    double shot = 0;
    for (int moves = 0; moves < std::ssize(shotAfterMoves_); ++moves) {
      const int spare = actions - 1 - std::max(moves, owesMove ? 1 : 0);
      if (spare >= 0) shot = std::max(shot, shotAfterMoves_[moves] * (1 + 0.4 * spare));
    }
    return shot + (perMove_ + 0.005) * actions;
  }

  bool isEngaged() const { return shotAfterMoves_[0] + shotAfterMoves_[1] > 0; }

 private:
  bool mobile_ = false;
  double perMove_ = 0;
  std::array<double, 4> shotAfterMoves_{};
};

Order chooseCommand(const Battle& battle, const State& state, const Strategy& strategy,
                    const Orders& legal) {
  const SideId side = battle.decider(state);
  IdList<ShipId, Opportunity> opportunities;
  opportunities.resize(state.ships.size());
  for (const ShipId ship : battle.table().shipsOf(side)) {
    if (state.ships[ship].isActive()) opportunities[ship] = {battle, state, strategy, ship};
  }
  const auto later = [&](ShipId ship) { return laterShare * opportunities[ship].worth(2, false); };
  return bestOf(legal, [&](const Order& order) {
    if (order.verb == Verb::First) {
      // Out of range, it pays to let the enemy close the distance.
      const bool engaged = std::ranges::any_of(opportunities, &Opportunity::isEngaged);
      return (order.side == side) == engaged ? 1.0 : 0.0;
    }
    const Prospect prospect = battle.activation().prospect(state, order);
    double worth = 0;
    for (const ShipId ship : prospect.ships)
      worth += opportunities[ship].worth(prospect) - (prospect.isScarce ? 0 : later(ship));
    for (const ShipId ship : prospect.atRisk) worth -= prospect.risk * later(ship);
    return worth;
  });
}

}  // namespace

Order chooseAsCaptain(const Battle& battle, const State& state, Random& /*random*/) {
  const Orders legal = battle.legalOrders(state);
  if (legal.size() == 1) return legal.front();
  if (legal.front().verb == Verb::Deploy) return planDeployment(battle, state, legal);
  if (legal.front().verb == Verb::Appoint) return planAppointment(battle, state, legal);
  const Strategy strategy(battle, state, battle.decider(state));
  if (const Script* script = battle.rules().script(); script != nullptr && state.grant.unit)
    return chooseByScript(*script, state, legal, strategy.outlookOf(state.grant.unit));
  if (state.grant.unit && battle.ruleSet().movesBySquadron)
    return planSquadron(battle, state, strategy, legal);
  return state.grant.unit ? planActivation(battle, state, strategy, legal)
                          : chooseCommand(battle, state, strategy, legal);
}

}  // namespace hexfleet
