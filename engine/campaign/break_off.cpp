#include "engine/campaign/break_off.h"

#include <algorithm>
#include <array>

#include "engine/ai/evaluation.h"
#include "engine/ai/network.h"
#include "engine/campaign/figures.h"
#include "engine/campaign/retreat.h"

namespace hexfleet::campaign {
namespace {

/// The chance of winning below which a commander gives up: as a rule, and when the loss of one more
/// ship would take him over half.
constexpr double chanceWorthFightingFor = 0.22;
constexpr double chanceWorthRiskingAllFor = 0.33;
/// The same when he is over half already.
constexpr double chanceWorthDyingFor = 0.1;
/// An intruder who has done this much of his task presses on, whatever it costs.
constexpr double nearlyThere = 0.45;
/// Its defender thinks of leaving once this much is done.
constexpr double allButLost = 0.6;
/// What his temperament adds to the first two.
constexpr std::array readinessToLeave{0.03, 0.0, -0.03};
/// He does not think of it while he has this share of the enemy's strength, nor before
/// this share of his task force has been shot away.
constexpr double evenEnough = 0.9;
constexpr double honourSatisfied = 0.17;

/// The points still fighting for the side, less their hits.
double strengthOnTable(const Engagement& engagement, const Battlefield& battlefield,
                       const State& state, SideId side) {
  double strength = 0;
  for (const ShipId id : battlefield.shipsOf(side)) {
    const Ship& ship = state.ships[id];
    const Profile& profile = battlefield.profile(id);
    if (ship.isActive() && !ship.captured && (engagement.ships[id] || !profile.isMobile()))
      strength += profile.points * (1 - 0.6 * ship.hits / profile.damage);
  }
  return strength;
}

/// How far the intruder has got with a raid's target or a convoy's freighters: 1 is far enough.
double progressOfIntruder(const Engagement& engagement, const Battlefield& battlefield,
                          const State& state) {
  double harm = 0;
  for (const ShipId id : battlefield.shipsOf(engagement.holder)) {
    if (engagement.ships[id]) continue;
    const Ship& ship = state.ships[id];
    const bool isLost = ship.isYielded() || ship.status == Status::Destroyed;
    harm += isLost ? 1 : 1.0 * ship.hits / battlefield.profile(id).damage;
  }
  return engagement.mission == Mission::Convoy ? harm / figures::freightersToWin : harm;
}

/// The share of the side's task force that has been shot away in this battle.
double harmSuffered(const Engagement& engagement, const Battlefield& battlefield,
                    const State& state, SideId side) {
  double harm = 0;
  double whole = 0.01;
  for (const ShipId id : battlefield.shipsOf(side)) {
    if (!engagement.ships[id]) continue;
    const Ship& ship = state.ships[id];
    const Profile& profile = battlefield.profile(id);
    const int hits = ship.hits - battlefield.scenario().ships[id].condition.hits;
    const bool isLost = ship.isYielded() || ship.status == Status::Destroyed;
    harm += profile.points * (isLost ? 1 : 1.0 * hits / profile.damage);
    whole += profile.points;
  }
  return harm / whole;
}

/// A quick look, which spares the cost of judging most positions.
bool isGoingBadly(const Engagement& engagement, const Battlefield& battlefield, const State& state,
                  SideId side) {
  const double progress = progressOfIntruder(engagement, battlefield, state);
  if (side != engagement.holder && progress >= nearlyThere) return false;
  if (side == engagement.holder && progress >= allButLost) return true;
  return harmSuffered(engagement, battlefield, state, side) >= honourSatisfied &&
         strengthOnTable(engagement, battlefield, state, side) <
             evenEnough * strengthOnTable(engagement, battlefield, state, opponentOf(side));
}

bool shouldConcede(const Engagement& engagement, const Battle& battle, const State& state,
                   SideId side, Temperament temperament) {
  const Battlefield& battlefield = battle.battlefield();
  if (!isGoingBadly(engagement, battlefield, state, side)) return false;
  const Retreat retreat = concessionIn(engagement, battle, state, side);
  const int sureCost = retreat.isOverHalf() ? 1 : 0;
  // There is nothing to save a fleet for, if the war is lost by saving it.
  if (sureCost >= engagement.morale[side] || retreat.pointsLost == retreat.pointsSent) return false;
  Random dealer(0);
  State seen = battle.hasSecrets() ? battle.seenBy(state, side, dealer) : state;
  seen.grant = {};
  const double chance =
      Network::fittedFor(battle.ruleSet().id).chanceOf(Evaluation(battle).features(seen), side);
  const bool isOnTheBrink =
      !retreat.isOverHalf() && std::ranges::any_of(battlefield.shipsOf(side), [&](ShipId ship) {
        return engagement.ships[ship] && state.ships[ship].isActive() &&
               2 * (retreat.pointsLost + battlefield.profile(ship).points) > retreat.pointsSent;
      });
  double least = isOnTheBrink ? chanceWorthRiskingAllFor : chanceWorthFightingFor;
  least += readinessToLeave[static_cast<std::size_t>(temperament)];
  // What leaving saves is above all the point for heavy losses.
  least = std::max(least * (1 - retreat.heavyLossChance), chanceWorthDyingFor);
  return chance < least;
}

bool shouldLeave(const Engagement& engagement, const Battle& battle, const State& state,
                 SideId side) {
  const Battlefield& battlefield = battle.battlefield();
  const std::vector<ShipId> unit = battle.rules().unitOf(state, state.grant.unit);
  const auto isCrippled = [&](ShipId ship) {
    return engagement.ships[ship].side == side &&
           2 * state.ships[ship].hits >= battlefield.profile(ship).damage;
  };
  const auto fightsOn = [&](ShipId ship) {
    return engagement.ships[ship] && state.ships[ship].isActive() && !isCrippled(ship);
  };
  return std::ranges::all_of(unit, isCrippled) &&
         std::ranges::any_of(battlefield.shipsOf(side), fightsOn);
}

}  // namespace

std::optional<Order> orderToBreakOff(const Engagement& engagement, const Battle& battle,
                                     const State& state, Temperament temperament) {
  if (state.stage != Stage::Acting) return std::nullopt;
  const SideId side = battle.decider(state);
  const ShipId unit = state.grant.unit;
  // A shot in hand is taken first.
  if (unit && state.grant.mayFire && battle.rules().hasTarget(state, unit) && !state.grant.fired)
    return std::nullopt;
  if (shouldConcede(engagement, battle, state, side, temperament))
    return Order{.verb = Verb::Concede};
  if (!unit || state.grant.moves == 0 || holderOf(battle.battlefield(), state, unit) != side ||
      !shouldLeave(engagement, battle, state, side))
    return std::nullopt;
  for (const Edge edge : allEdges) {
    const Order withdraw{.verb = Verb::Withdraw, .edge = edge};
    if (!battle.check(state, withdraw)) return withdraw;
  }
  return std::nullopt;
}

}  // namespace hexfleet::campaign
