#include "engine/ai/look_ahead.h"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <utility>

#include "engine/ai/scripts.h"

namespace hexfleet {
namespace {

constexpr int otherRolls = 9;
// However the horizon is counted, a trial ends after this many decisions.
constexpr int longestTrial = 150;
// In a large battle, the sealed orders of units farther off make little difference to one ship.
constexpr std::size_t mostUnitsGuessed = 8;
// The opponent may be bolder or warier than the captain.
constexpr std::array guessedCautions{1.0, 0.5, 1.0, 2.0};
constexpr std::array variedCautions{0.3, 1.0, 1.8, 3.5};

std::uint64_t digestOf(const State& state, double caution) {
  Digest digest;
  digest.add(std::bit_cast<std::uint64_t>(caution), state);
  return digest.value();
}

}  // namespace

LookAhead::LookAhead(const Battle& battle, const State& seen, Judge& judge, std::uint64_t seed,
                     bool variesCaptains)
    : battle_(battle),
      seen_(seen),
      judge_(judge),
      side_(battle.decider(seen)),
      seed_(seed),
      variesCaptains_(variesCaptains) {}

std::optional<double> LookAhead::trial(const Plan& plan, int number, int horizon,
                                       const Interruption& mustStop) {
  if (mustStop()) return std::nullopt;
  begin(number);
  if (guessing_ && !guessSealedOrders(number, mustStop)) return std::nullopt;
  follow(plan.orders);
  // Who goes first shows in the position at once, and a unit's dice would only blur it.
  const int longest = horizon == 0 && plan.orders.front().verb == Verb::First ? 0 : longestTrial;
  for (int decisions = 0; decisions < longest && !state_.isOver(); ++decisions) {
    const bool isBetweenUnits = !state_.grant.unit && state_.declared.empty() && !guessing_;
    if (isBetweenUnits && unitsActed_ > horizon) break;
    if (mustStop()) return std::nullopt;
    const Order pass{.verb = Verb::Pass};
    if (guessing_ && !battle_.check(state_, pass)) {
      follow({pass});
    } else {
      follow(captainsOrders(state_, cautions_[battle_.decider(state_)]));
    }
  }
  const auto [judged, isNew] = judged_.try_emplace(digestOf(state_, 0));
  if (isNew) judged->second = judge_.worthOf(state_);
  return judged->second - luck_;
}

void LookAhead::begin(int number) {
  Random random = Random::stream(seed_, number);
  number_ = number;
  setSeed_ = Random::stream(~seed_, number / Dice::setSize).next();
  for (double& caution : cautions_.values)
    caution = variesCaptains_ ? random.pick(variedCautions) : 1;
  state_ = battle_.seenBy(seen_, side_, random);
  turnSeeded_ = 0;
  luck_ = 0;
  unitsActed_ = 0;
  guessing_ = state_.grant.sealed && battle_.activation().isSealing(state_);
}

bool LookAhead::guessSealedOrders(int number, const Interruption& mustStop) {
  const int guess = number % static_cast<int>(guessedCautions.size());
  if (!guesses_.contains(guess)) {
    std::vector<Declaration> guesses;
    if (guess > 0) {
      std::ranges::copy_if(guesses_[0], std::back_inserter(guesses), [&](const Declaration& each) {
        return holderOf(battle_.battlefield(), state_, each.unit) == side_;
      });
    } else if (!guessFor(side_, guess, guesses, mustStop)) {
      return false;
    }
    if (!guessFor(opponentOf(side_), guess, guesses, mustStop)) return false;
    guesses_[guess] = std::move(guesses);
  }
  const std::vector<Declaration>& guesses = guesses_[guess];
  state_.declared.insert(state_.declared.end(), guesses.begin(), guesses.end());
  for (const Declaration& guessed : guesses) state_.ships[guessed.unit].ordered = true;
  state_.secretOrders[opponentOf(side_)] = 1;
  return true;
}

// Each unit is handed a grant like the one that is open, and the captain spends it.
bool LookAhead::guessFor(SideId side, int guess, std::vector<Declaration>& guesses,
                         const Interruption& mustStop) {
  const Rules& rules = battle_.rules();
  const bool moves = state_.grant.movesOnly;
  const ShipId acting = state_.grant.unit;
  Random random(0);
  State theirs = battle_.seenBy(state_, side, random);
  const auto known = std::ssize(theirs.declared);
  std::vector<ShipId> units;
  for (const ShipId ship : shipsHeldBy(battle_.battlefield(), state_, side)) {
    if (theirs.ships[ship].isActive() && rules.leadOf(theirs, ship) == ship && ship != acting &&
        (side != side_ || !theirs.ships[ship].activated) &&
        (moves ? rules.helm(theirs, ship).most > Length{} : rules.hasTarget(theirs, ship)))
      units.push_back(ship);
  }
  std::ranges::stable_sort(units, {}, [&](ShipId ship) {
    return battle_.board().distance(theirs.ships[ship].pose.at, theirs.ships[acting].pose.at);
  });
  units.resize(std::min(units.size(), mostUnitsGuessed));
  Dice dice{random};
  for (const ShipId ship : units) {
    if (mustStop()) return false;
    theirs.grant = moves ? Grant::oneMove(ship) : Grant::oneShot(ship);
    theirs.grant.sealed = true;
    rules.beginActivation({theirs, dice});
    for (int given = 0; given < longestTrial && battle_.waitingPart(theirs) == &rules; ++given) {
      const Order order = captainsOrders(theirs, guessedCautions[guess]).front();
      battle_.apply({theirs, dice}, order);
    }
  }
  guesses.insert(guesses.end(), theirs.declared.begin() + known, theirs.declared.end());
  return true;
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

Dice LookAhead::diceFor(std::uint64_t purpose) const {
  return Dice::ofSet(Random::stream(setSeed_, purpose), number_);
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
    Dice dice = diceFor(purpose.value());
    step(dice, &order);
    settle();
  }
}

void LookAhead::settle() {
  while (!state_.isOver() && battle_.waitingPart(state_) == nullptr) {
    if (std::exchange(turnSeeded_, state_.turn) != state_.turn) turnDice_ = diceFor(state_.turn);
    if (state_.grant.unit) ++unitsActed_;
    step(turnDice_, nullptr);
    guessing_ = guessing_ && state_.secretOrders[opponentOf(side_)] > 0;
  }
}

void LookAhead::step(Dice& dice, const Order* order) {
  const std::int64_t draws = dice.draws();
  const bool mayHarm = order == nullptr || state_.grant.unit;
  if (mayHarm) beforeStep_ = state_;
  carryOut(state_, dice, order);
  if (!mayHarm || dice.draws() == draws) return;
  luck_ += judge_.worthOfChange(beforeStep_, state_) - usualWorthOf(dice, order);
}

double LookAhead::usualWorthOf(const Dice& dice, const Order* order) {
  const Rules& rules = battle_.rules();
  // Where one ship's shot does nothing but hits, the rules have its exact odds.
  if (order != nullptr && order->verb == Verb::Fire && order->target.ship &&
      rules.squadrons() == nullptr && !battle_.ruleSet().hasPrizes) {
    const ShipId target = order->target.ship;
    if (const Odds* odds = rules.shotOdds(beforeStep_, beforeStep_.grant.unit, order->target)) {
      const int taken = beforeStep_.ships[target].hits;
      double worth = -judge_.worthOfHits(target, taken);
      for (int hits = 0; hits <= odds->most(); ++hits) {
        if (odds->of(hits) > 0) worth += odds->of(hits) * judge_.worthOfHits(target, taken + hits);
      }
      return worth;
    }
  }
  double sum = judge_.worthOfChange(beforeStep_, state_);
  Dice others{Random::stream(dice.generator().state(), 1)};
  for (int roll = 0; roll < otherRolls; ++roll) {
    otherRoll_ = beforeStep_;
    carryOut(otherRoll_, others, order);
    sum += judge_.worthOfChange(beforeStep_, otherRoll_);
  }
  return sum / (otherRolls + 1);
}

void LookAhead::carryOut(State& state, Dice& dice, const Order* order) {
  steps_ += state.ships.size();
  if (order != nullptr) {
    battle_.apply({state, dice}, *order);
  } else {
    battle_.proceed({state, dice});
  }
}

}  // namespace hexfleet
