#include "engine/ai/admiral.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <span>

#include "engine/ai/look_ahead.h"
#include "engine/ai/scripts.h"
#include "engine/ai/stand_off.h"

namespace hexfleet {
namespace {

// The dice of a few trials cannot redeem a plan that the captain finds worse by this many ships.
constexpr double widestDoubt = 1.5;
// A plan that he himself finds worse by this many ships is not worth playing on.
constexpr double widestGap = 0.35;
// Nor is any, if his chance is this far from even.
constexpr double asGoodAsOver = 0.485;
constexpr int usualFleet = 6;
// Once so few units are yet to act in the battle, a trial goes on to its result.
constexpr int unitsInTheEndgame = 6;

// A trial ends when one unit has acted, too soon to show what a bound thrown away costs. So he
// gives one up only where the captain would.
bool givesUpOrders(const Plan& plan) {
  const Verb verb = plan.orders.front().verb;
  return verb == Verb::Pass || verb == Verb::Discard;
}

struct TrialMean {
  double sum = 0;
  int trials = 0;

  double mean() const { return trials > 0 ? sum / trials : 0; }
};

struct Contender {
  Plan plan;
  /// How much less the captain thinks of it than of his own choice.
  double doubt = 0;
  /// Its worth as soon as it is carried out, and after the enemy's reply.
  TrialMean atOnce;
  TrialMean later;

  bool isTried() const { return atOnce.trials + later.trials > 0; }
};

/// For each place of a goal to hold several, the captain's best plans for making for it.
void addPlansForOtherPosts(const Battle& battle, const State& seen, Brief brief, Plans& plans) {
  constexpr std::size_t mostPosts = 4;
  const std::vector<Goal>& goals = battle.scenario().goals;
  const auto goal =
      std::ranges::find_if(goals, [](const Goal& each) { return each.places.size() > 1; });
  if (goal == goals.end() || !seen.grant.unit || seen.grant.moves == 0) return;
  const double best = plans.ranked.front().worth;
  brief.plans = 3;
  for (const Place post : std::span(goal->places).first(std::min(goal->places.size(), mostPosts))) {
    brief.post = post;
    const Plans others = captainsPlans(battle, seen, brief);
    plans.steps += others.steps;
    for (const Plan& plan : others.ranked) {
      if (std::ranges::count(plans.ranked, plan.orders, &Plan::orders) == 0)
        plans.ranked.push_back(
            {plan.orders, best + plan.worth - others.ranked.front().worth - 0.05});
    }
  }
}

class Contest {
 public:
  Contest(const Battle& battle, const State& seen, const Doctrine& doctrine, Random& random,
          const Interruption& interrupted)
      : seen_(seen),
        doctrine_(doctrine),
        interrupted_(interrupted),
        judge_(battle, seen, *doctrine.network, doctrine.caution),
        lookAhead_(battle, seen, judge_, random.next(), doctrine.variesCaptains),
        horizon_(doctrine.horizon) {
    // Setting up is left to the captain, and the order in which sealed orders are given is all one.
    // A whole fleet's sealed orders are one wait for the enemy, so a large fleet shares its steps.
    if (battle.activation().isSealing(seen)) {
      const int ships =
          std::max(usualFleet, battle.battlefield().shipsOf(battle.decider(seen)).size());
      doctrine_.budget = doctrine.budget * usualFleet / ships;
      doctrine_.limit = doctrine.limit * usualFleet / ships;
    }
    const int commands =
        seen.stage != Stage::Acting || battle.activation().isSealing(seen) ? 1 : doctrine.commands;
    const Brief brief{.plans = seen.grant.unit ? doctrine.plans : commands,
                      .caution = doctrine.caution};
    Plans plans = captainsPlans(battle, seen, brief);
    addPlansForOtherPosts(battle, seen, brief, plans);
    // Where all move before any fires, a trial shows little until it has reached the firing.
    if (seen.grant.movesOnly && !seen.grant.sealed) {
      horizon_ = horizon_ * 5 / 2;
      doctrine_.trialsToPersuade /= 2;
    }
    const auto waits = [](const Ship& ship) { return ship.isActive() && !ship.activated; };
    if (seen.turn == battle.battlefield().lastTurn() &&
        std::ranges::count_if(seen.ships, waits) <= unitsInTheEndgame)
      horizon_ = limits::ships;
    // His trials suppose an enemy who will come to him, and some never do.
    if (isStandOff(seen, doctrine.patience)) {
      plans.ranked.resize(1);
      if (shouldPause(battle, seen)) plans = Plans::only({.verb = Verb::Done}, plans.steps);
    }
    if (plans.ranked.front().orders.front().verb == Verb::Activate && !doctrine.triesActivations)
      plans.ranked.resize(1);
    planningSteps_ = plans.steps;
    const double best = plans.ranked.front().worth;
    const bool mayGiveUp = givesUpOrders(plans.ranked.front());
    for (Plan& plan : plans.ranked) {
      if (givesUpOrders(plan) && !mayGiveUp) continue;
      const double doubt = best - plan.worth;
      if (contenders_.empty() || doubt <= widestDoubt)
        contenders_.push_back({std::move(plan), doubt});
    }
  }

  void play() {
    std::span<Contender> left = contenders_;
    while (isOpen(left) && playRound(left)) left = left.first((left.size() + 1) / 2);
  }

  const Order& choice() const { return contenders_.front().plan.orders.front(); }

  Advice advice() {
    Advice advice{.steps = steps()};
    // Where there was nothing to choose, he has not yet looked at where it leads.
    if (!contenders_.front().isTried()) tryEach(std::span(contenders_).first(1), 0);
    const Contender& best = contenders_.front();
    const double chance = best.isTried() ? worthOf(best) : judge_.worthOf(seen_);
    for (const Contender& contender : contenders_) {
      const double shortfall = std::max(0.0, scoreOf(best) - scoreOf(contender));
      advice.ranked.push_back({contender.plan, std::clamp(chance - shortfall, 0.0, 1.0)});
    }
    return advice;
  }

  std::int64_t steps() const { return planningSteps_ + lookAhead_.stepsTaken(); }

 private:
  /// Plans that all begin alike leave nothing to decide yet.
  static bool isOpen(std::span<const Contender> left) {
    return std::ranges::any_of(left, [&](const Contender& contender) {
      return contender.plan.orders.front() != left.front().plan.orders.front();
    });
  }

  double trustIn(const Contender& contender) const {
    if (contender.atOnce.trials == 0) return 1;
    return contender.later.trials / (contender.later.trials + doctrine_.trialsToPersuade);
  }

  double worthOf(const Contender& contender) const {
    return (1 - trustIn(contender)) * contender.atOnce.mean() +
           trustIn(contender) * contender.later.mean();
  }

  // Where the battle is as good as won or lost, every plan is worth the same and the captain
  // decides.
  double scoreOf(const Contender& contender) const {
    // What a command brings depends on its dice, so until it has had many trials the captain's
    // exact odds say more.
    const double deference =
        seen_.grant.unit ? (1 - trustIn(contender) / 2) * doctrine_.deference
                         : doctrine_.deferenceOnCommands +
                               doctrine_.glancesToOverrule / std::max(1, contender.later.trials);
    return worthOf(contender) - deference * judge_.worthOfAShip() * contender.doubt;
  }

  /// Ranks them after some more trials, and drops any that are far behind. Returns false if it had
  /// to stop.
  bool playRound(std::span<Contender>& left) {
    const int rounds = static_cast<int>(std::bit_width(left.size() - 1));
    const int glances = std::min(
        doctrine_.trials, doctrine_.glances * static_cast<int>(contenders_.size() / left.size()));
    // A unit that has acted and one that has not are hard to compare, so commands are played on.
    for (int glance = 0;
         seen_.grant.unit && glance < glances && (glance == 0 || steps() < doctrine_.budget);
         ++glance) {
      if (!tryEach(left, 0)) return false;
    }
    if (seen_.grant.unit) {
      if (std::ssize(left) > doctrine_.finalists) return true;
      left = left.first(std::ranges::count_if(left, [&](const Contender& each) {
        return scoreOf(left.front()) - scoreOf(each) <= widestGap * judge_.worthOfAShip();
      }));
      if (!isOpen(left) || std::abs(worthOf(left.front()) - 0.5) > asGoodAsOver) return true;
    }
    const std::int64_t end = steps() + (doctrine_.budget - steps()) / rounds;
    for (int trial = 0;
         trial < doctrine_.trials && (left.front().later.trials == 0 || steps() < end); ++trial) {
      if (!tryEach(left, horizon_)) return false;
    }
    return true;
  }

  /// Gives all of them one trial more, or none if it has to stop.
  bool tryEach(std::span<Contender> left, int horizon) {
    const auto kind = horizon == 0 ? &Contender::atOnce : &Contender::later;
    const Interruption mustStop = [&] {
      return steps() >= doctrine_.limit || (interrupted_ && interrupted_());
    };
    std::vector<double> worths;
    for (const Contender& contender : left) {
      const std::optional<double> end =
          lookAhead_.trial(contender.plan, (contender.*kind).trials, horizon, mustStop);
      if (!end) return false;
      worths.push_back(*end);
    }
    for (std::size_t each = 0; each < left.size(); ++each) {
      (left[each].*kind).sum += worths[each];
      ++(left[each].*kind).trials;
    }
    std::ranges::stable_sort(left, std::greater<>(),
                             [&](const Contender& each) { return scoreOf(each); });
    return true;
  }

  const State& seen_;
  Doctrine doctrine_;
  const Interruption& interrupted_;
  Judge judge_;
  LookAhead lookAhead_;
  int horizon_;
  std::int64_t planningSteps_ = 0;
  std::vector<Contender> contenders_;
};

}  // namespace

Doctrine Doctrine::of(const RuleSet& rules, Rung rung, Temperament temperament) {
  constexpr std::array cautions{3.0, 1.0, 0.3};
  Doctrine doctrine{&Network::fittedFor(rules.id), cautions[static_cast<int>(temperament)]};
  doctrine.patience = usualPatience;
  doctrine.finalists = 6;
  doctrine.trials = 32;
  doctrine.budget = 600'000;
  doctrine.limit = 1'500'000;
  // Where one roll can make a ship strike, his judgement is rougher, so he plays further on.
  if (rules.hasPrizes) {
    doctrine.horizon = 8;
    doctrine.trialsToPersuade = 3;
    doctrine.deference = 0.35;
    doctrine.budget = 1'500'000;
    doctrine.limit = 3'000'000;
  }
  // A temperament shows mostly in how the captain ranks the plans.
  if (temperament != Temperament::Steady) doctrine.deference += 0.4;
  doctrine.deferenceOnCommands = doctrine.deference;
  if (rung == Rung::GrandAdmiral) {
    doctrine.plans = 32;
    doctrine.commands = 8;
    doctrine.triesActivations = true;
    doctrine.glances = 2;
    doctrine.finalists = 8;
    doctrine.horizon = 9;
    doctrine.variesCaptains = true;
    doctrine.trials = 120;
    doctrine.trialsToPersuade = 3;
    doctrine.deferenceOnCommands = std::max(doctrine.deference, 0.35);
    doctrine.budget = 9'000'000;
    doctrine.limit = 20'000'000;
  }
  return doctrine;
}

Order chooseAsAdmiral(const Battle& battle, const State& seen, const Doctrine& doctrine,
                      Random& random, const Interruption& interrupted) {
  Contest contest(battle, seen, doctrine, random, interrupted);
  contest.play();
  return contest.choice();
}

Advice adviseAsAdmiral(const Battle& battle, const State& seen, const Doctrine& doctrine,
                       Random& random, const Interruption& interrupted) {
  Contest contest(battle, seen, doctrine, random, interrupted);
  contest.play();
  return contest.advice();
}

}  // namespace hexfleet
