#include "hexfleet/ai/look_ahead.h"

#include <array>
#include <bit>
#include <utility>

#include "hexfleet/ai/scripts.h"

namespace hexfleet {
namespace {

constexpr int otherRolls = 5;
// However the horizon is counted, a trial ends after this many decisions.
constexpr int longestTrial = 150;
// The opponent may be bolder or warier than the captain.
constexpr std::array guessedCautions{1.0, 0.5, 1.0, 2.0};

class Digest {
 public:
  template <class... Numbers>
  void add(Numbers... numbers) {
    ((value_ = std::rotl((value_ ^ static_cast<std::uint64_t>(numbers)) * 0x9e3779b97f4a7c15, 29)),
     ...);
  }
  void add(Place place) { add(place.hex().q, place.hex().r); }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 1;
};

// Positions that it fails to tell apart only share advice, which is checked before it is used.
std::uint64_t digestOf(const State& state, double caution) {
  Digest digest;
  const Grant& grant = state.grant;
  digest.add(std::bit_cast<std::uint64_t>(caution), state.turn, state.ordersPlayed,
             grant.unit.index, grant.actions, grant.moves, grant.mayFire);
  for (const Ship& ship : state.ships) {
    digest.add(ship.pose.at);
    digest.add(ship.pose.heading.degrees(), ship.hits, ship.status, ship.activated, ship.wrecks);
  }
  for (const Marker& marker : state.markers) digest.add(marker.at);
  for (const std::int32_t number : state.ledger.numbers) digest.add(number);
  for (const auto& [unit, order] : state.declared) {
    digest.add(unit.index, order.target.ship.index, order.together);
    for (const Leg leg : order.course.legs()) digest.add(leg.turn.degrees, leg.run.ticks);
  }
  return digest.value();
}

}  // namespace

void Fortune::carryOut(State& state, Dice& dice, const Order* order) {
  steps_ += state.ships.size();
  if (order != nullptr) {
    battle_.apply({state, dice}, *order);
  } else {
    battle_.proceed({state, dice});
  }
}

double Fortune::step(State& state, Dice& dice, const Order* order) {
  const std::int64_t draws = dice.draws();
  const bool mayHarm = order == nullptr || state.grant.unit;
  if (mayHarm) before_ = state;
  carryOut(state, dice, order);
  if (!mayHarm || dice.draws() == draws) return 0;
  const double standing = evaluation_.standing(state, caution_);
  Dice others{Random::stream(dice.generator().state(), 1)};
  double luck = 0;
  for (int roll = 0; roll < otherRolls; ++roll) {
    other_ = before_;
    carryOut(other_, others, order);
    luck += standing - evaluation_.standing(other_, caution_);
  }
  return luck / (otherRolls + 1);
}

LookAhead::LookAhead(const Battle& battle, const State& seen, double caution, std::uint64_t seed)
    : battle_(battle),
      seen_(seen),
      side_(battle.decider(seen)),
      caution_(caution),
      seed_(seed),
      evaluation_(battle, seen, side_),
      fortune_(battle, evaluation_, caution) {}

Features LookAhead::trial(const Plan& plan, int number, int horizon) {
  begin(number);
  follow(plan.orders);
  for (int decisions = 0; decisions < longestTrial && !state_.isOver(); ++decisions) {
    const bool isBetweenUnits = !state_.grant.unit && state_.declared.empty();
    if (isBetweenUnits && unitsActed_ > horizon) break;
    const Order pass{.verb = Verb::Pass};
    if (guessing_ && battle_.decider(state_) != side_ && !battle_.check(state_, pass)) {
      follow({pass});
    } else {
      follow(captainsOrders(state_));
    }
  }
  steps_ += std::int64_t{state_.ships.size()} * state_.ships.size();
  Features features = evaluation_.features(state_);
  features[slotOf(Feature::Standing)] = evaluation_.standing(state_, caution_) - luck_;
  return features;
}

void LookAhead::begin(int number) {
  Random random = Random::stream(seed_, number);
  trialSeed_ = random.next();
  state_ = battle_.seenBy(seen_, side_, random);
  turnSeeded_ = 0;
  luck_ = 0;
  unitsActed_ = 0;
  guessing_ = state_.grant.sealed && battle_.activation().isSealing(state_);
  if (guessing_) guessSealedOrders(guessedCautions[number % guessedCautions.size()]);
}

// Each enemy unit is handed a grant like the one that is open, and the captain spends it.
void LookAhead::guessSealedOrders(double caution) {
  const SideId enemy = opponentOf(side_);
  const Rules& rules = battle_.rules();
  const bool moves = state_.grant.movesOnly;
  Random random(0);
  State theirs = battle_.seenBy(state_, enemy, random);
  Dice dice{random};
  for (const ShipId ship : shipsHeldBy(battle_.table(), state_, enemy)) {
    if (!theirs.ships[ship].isActive() || rules.leadOf(theirs, ship) != ship ||
        (moves ? rules.helm(theirs, ship).most == Length{} : !rules.hasTarget(theirs, ship)))
      continue;
    theirs.grant = moves ? Grant::oneMove(ship) : Grant::oneShot(ship);
    theirs.grant.sealed = true;
    rules.beginActivation({theirs, dice});
    for (int given = 0; given < longestTrial && battle_.waitingPart(theirs) == &rules; ++given) {
      const Order order = captainsOrders(theirs, caution).front();
      battle_.apply({theirs, dice}, order);
    }
  }
  state_.declared.insert(state_.declared.end(), theirs.declared.begin(), theirs.declared.end());
  state_.secretOrders[enemy] = 1;
}

const Orders& LookAhead::captainsOrders(const State& state, double caution) {
  const auto recall = [&](const State& known) -> const Orders& {
    Orders& orders = remembered_[digestOf(known, caution)];
    if (orders.empty() || battle_.check(state, orders.front())) {
      Plans plans = captainsPlans(battle_, known, {.isHasty = true, .caution = caution});
      steps_ += plans.steps;
      orders = std::move(plans.ranked.front().orders);
    }
    return orders;
  };
  if (!battle_.activation().isSealing(state)) return recall(state);
  Random random(0);
  return recall(battle_.seenBy(state, battle_.decider(state), random));
}

// Dice go by who rolls them and for what, so that one roll more does not shift all the others.
void LookAhead::follow(const Orders& orders) {
  const ShipId unit = state_.grant.unit;
  for (const Order& order : orders) {
    if (&order != &orders.front() && (state_.grant.unit != unit || battle_.check(state_, order)))
      return;
    Digest purpose;
    // The orders that are being compared roll alike, even for different ships.
    if (unitsActed_ > 0) purpose.add(state_.turn, (unit ? unit : order.ship).index);
    if (!unit && !order.ship) purpose.add(state_.ordersPlayed);
    purpose.add(order.verb);
    Dice dice{Random::stream(trialSeed_, purpose.value())};
    luck_ += fortune_.step(state_, dice, &order);
    settle();
  }
}

void LookAhead::settle() {
  while (!state_.isOver() && battle_.waitingPart(state_) == nullptr) {
    if (std::exchange(turnSeeded_, state_.turn) != state_.turn)
      turnDice_ = Dice(Random::stream(trialSeed_, state_.turn));
    if (state_.grant.unit) ++unitsActed_;
    luck_ += fortune_.step(state_, turnDice_, nullptr);
    guessing_ = guessing_ && state_.secretOrders[opponentOf(side_)] > 0;
  }
}

}  // namespace hexfleet
