#pragma once

#include <cstdint>
#include <vector>

#include "engine/ai/network.h"
#include "engine/ai/plan.h"
#include "engine/ai/player.h"

namespace hexfleet {

/// How an admiral thinks.
struct Doctrine {
  const Network* network = nullptr;
  /// Multiplies the weight of his own losses.
  double caution = 1;
  /// How many of the captain's plans he weighs: for an acting unit, and for any other decision.
  int plans = 16;
  int commands = 4;
  /// Whether he tries out which unit to activate. That takes very many trials to tell.
  bool triesActivations = false;
  /// How often each plan is tried in the first round, as far as its own end.
  int glances = 1;
  /// How many of the best he plays on through the enemy's reply, and for how many more units' goes.
  int finalists = 4;
  int horizon = 4;
  /// Whether the captains in those trials are now bolder and now warier, so that he does not count
  /// on one reply.
  bool variesCaptains = false;
  /// The most trials of one plan in one round.
  int trials = 8;
  /// How many trials through the enemy's reply count as much as the judgement of a plan's own end.
  double trialsToPersuade = 8;
  /// How far the captain's opinion of a plan counts beside his own judgement.
  double deference = 0.25;
  /// The same for a command, and what is added to that, divided by its trials.
  double deferenceOnCommands = 0.25;
  double glancesToOverrule = 6;
  /// If no shot has been fired by the end of this turn, he lets the captain bring on a fight.
  int patience = limits::turns;
  /// The steps he means to spend on a decision, and those at which he stops whatever is untried.
  std::int64_t budget = 40'000;
  std::int64_t limit = 600'000;

  /// For an admiral or a grand admiral.
  static Doctrine of(const RuleSet& rules, Rung rung = Rung::Admiral,
                     Temperament temperament = Temperament::Steady);
};

/// A plan that the admiral has weighed.
struct WeighedPlan {
  Plan plan;
  /// His estimate, against an equal. A draw counts as half a win.
  double chanceOfWinning = 0;
};

struct Advice {
  /// His choice first, then the others in the order that he would fall back on them.
  std::vector<WeighedPlan> ranked;
  std::int64_t steps = 0;

  const Order& order() const { return ranked.front().plan.orders.front(); }
};

/// Plays the captain's best plans forward on the same dice, and drops the worse half each round.
/// `seen` must hold none of the opponent's secrets.
Order chooseAsAdmiral(const Battle& battle, const State& seen, const Doctrine& doctrine,
                      Random& random, const Interruption& interrupted = {});
/// The same, with his reasons.
Advice adviseAsAdmiral(const Battle& battle, const State& seen, const Doctrine& doctrine,
                       Random& random, const Interruption& interrupted = {});

/// What lies behind the order that the player `admiral` gives for this game's seed.
Advice admiralsAdvice(const Battle& battle, const State& state, std::uint64_t seed,
                      const Interruption& interrupted = {});

}  // namespace hexfleet
