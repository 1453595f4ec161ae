#include "hexfleet/ai/admiral.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <span>

#include "hexfleet/ai/fitted_weights.h"
#include "hexfleet/ai/look_ahead.h"
#include "hexfleet/ai/scripts.h"

namespace hexfleet {
namespace {

// The dice of a few trials cannot redeem a plan that the captain finds worse by more than this.
constexpr double widestDoubt = 1.5;
// Beyond this, more trials of one plan in one round hardly sharpen its mean.
constexpr int mostTrialsARound = 16;

struct Tally {
  double sum = 0;
  int trials = 0;

  double mean() const { return trials > 0 ? sum / trials : 0; }
};

struct Contender {
  Plan plan;
  /// What the captain's opinion adds to its score.
  double favour = 0;
  /// Its worth as soon as it is carried out, and after the enemy's reply.
  Tally atOnce;
  Tally later;
};

class Contest {
 public:
  Contest(const Battle& battle, const State& seen, const Doctrine& doctrine, Random& random,
          const Interruption& interrupted)
      : seen_(seen),
        doctrine_(doctrine),
        interrupted_(interrupted),
        lookAhead_(battle, seen, doctrine.caution, random.next()) {
    const bool isActing = static_cast<bool>(seen.grant.unit);
    // Sealed orders are carried out together, so the order of giving them does not matter.
    int commands = battle.activation().isSealing(seen) ? 1 : doctrine.commands;
    horizon_ = doctrine.horizon;
    if (!isActing && doctrine.firstHorizon &&
        !battle.check(seen, {.verb = Verb::First, .side = bothSides[0]})) {
      commands = 2;
      horizon_ = doctrine.firstHorizon;
      first_ = true;
    }
    Plans plans = captainsPlans(
        battle, seen, {.plans = isActing ? doctrine.plans : commands, .caution = doctrine.caution});
    planningSteps_ = plans.steps;
    const double best = plans.ranked.front().worth;
    const double deference = doctrine.weights.at(seen)[slotOf(Feature::Opinion)];
    for (Plan& plan : plans.ranked) {
      const double doubt = best - plan.worth;
      if (doubt <= widestDoubt)
        contenders_.push_back({std::move(plan), first_ ? 0 : -doubt * deference});
    }
  }

  Advice advice() {
    std::span<Contender> left = contenders_;
    while (isOpen(left) && playRound(left)) left = left.first((left.size() + 1) / 2);
    Advice advice{.steps = steps()};
    const Evaluation& evaluation = lookAhead_.evaluation();
    for (Contender& contender : contenders_) {
      const double lead =
          contender.atOnce.trials > 0 ? scoreOf(contender) : evaluation.standing(seen_);
      advice.ranked.push_back({std::move(contender.plan),
                               evaluation.chanceOfWinning(seen_, lead, doctrine_.weights),
                               contender.later.trials});
    }
    return advice;
  }

 private:
  std::int64_t steps() const { return planningSteps_ + lookAhead_.stepsTaken(); }
  bool mustStop() const { return steps() >= doctrine_.limit || (interrupted_ && interrupted_()); }

  /// Plans that all begin alike leave nothing to decide yet.
  static bool isOpen(std::span<const Contender> left) {
    return std::ranges::any_of(left, [&](const Contender& contender) {
      return contender.plan.orders.front() != left.front().plan.orders.front();
    });
  }

  double scoreOf(const Contender& contender) const {
    const double trust =
        first_ ? 1 : contender.later.trials / (contender.later.trials + doctrine_.trialsToPersuade);
    return std::lerp(contender.atOnce.mean() + contender.favour, contender.later.mean(), trust);
  }

  /// Ranks them after some more trials. Returns false if it had to stop.
  bool playRound(std::span<Contender> left) {
    const int glances =
        std::min(16, doctrine_.glances * static_cast<int>(contenders_.size() / left.size()) *
                         (seen_.grant.unit ? 1 : 2));
    for (int glance = 0; glance < glances; ++glance) {
      if (!tryEach(left, &Contender::atOnce, 0)) return false;
    }
    if (std::ssize(left) > doctrine_.finalists) return true;
    const std::int64_t end = steps() + (doctrine_.budget * (first_ ? 6 : 1) - steps()) /
                                           static_cast<int>(std::bit_width(left.size() - 1));
    for (int trial = 0; trial < mostTrialsARound && steps() < end; ++trial) {
      if (!tryEach(left, &Contender::later, horizon_)) return false;
    }
    return true;
  }

  bool tryEach(std::span<Contender> left, Tally Contender::* kind, int horizon) {
    std::vector<double> worths;
    for (const Contender& contender : left) {
      if (mustStop()) return false;
      worths.push_back(worthOf(lookAhead_.trial(contender.plan, (contender.*kind).trials, horizon),
                               doctrine_.weights.at(seen_)));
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
  const Doctrine& doctrine_;
  const Interruption& interrupted_;
  LookAhead lookAhead_;
  int horizon_ = 0;
  bool first_ = false;
  std::int64_t planningSteps_ = 0;
  std::vector<Contender> contenders_;
};

}  // namespace

Doctrine Doctrine::of(Temperament temperament) {
  constexpr std::array cautions{1.5, 1.0, 0.55};
  return {.weights = fittedWeights, .caution = cautions[static_cast<int>(temperament)]};
}

Advice adviseAsAdmiral(const Battle& battle, const State& seen, const Doctrine& doctrine,
                       Random& random, const Interruption& interrupted) {
  return Contest(battle, seen, doctrine, random, interrupted).advice();
}

}  // namespace hexfleet
