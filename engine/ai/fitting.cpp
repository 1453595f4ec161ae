#include "hexfleet/ai/fitting.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "hexfleet/ai/look_ahead.h"

namespace hexfleet {
namespace {

constexpr int decisionsALesson = 2;
constexpr std::size_t plansALesson = 6;
// Draws a weight toward nothing unless the lessons insist.
constexpr double ridge = 5;

}  // namespace

void Lessons::learnFrom(const Battle& battle, const Doctrine& doctrine, std::uint64_t seed) {
  State state = battle.opening();
  Dice dice{Random(seed)};
  Random random = Random::stream(seed, 1);
  const Evaluation evaluation(battle, state, bothSides[0]);
  std::vector<Precedent> positions;
  for (battle.settle({state, dice}); !state.isOver(); battle.settle({state, dice})) {
    const State seen = battle.seenBy(state, battle.decider(state), random);
    const Advice advice = adviseAsAdmiral(battle, seen, doctrine, random);
    if (advice.ranked.size() > 1 && random.below(decisionsALesson) == 0) {
      compare(battle, seen, advice, doctrine.weights, random);
      positions.push_back({evaluation.features(state), evaluation.scaledLead(state, 1)});
    }
    battle.apply({state, dice}, advice.order());
  }
  if (!state.outcome.winner) return;
  for (Precedent& position : positions) {
    position.won = state.outcome.winner == bothSides[0];
    precedents_.push_back(position);
  }
}

void Lessons::compare(const Battle& battle, const State& seen, const Advice& advice,
                      const Weights& weights, Random& random) {
  std::vector<Counsel> tried = advice.ranked;
  random.shuffle(tried);
  tried.resize(std::min(tried.size(), plansALesson));
  // Far enough for every unit to have another go, and some of them two.
  int units = 0;
  for (const ShipId ship : seen.ships.ids())
    units += seen.ships[ship].isActive() && battle.rules().leadOf(seen, ship) == ship ? 1 : 0;
  LookAhead lookAhead(battle, seen, 1, random.next());
  const auto count = static_cast<double>(tried.size());
  std::vector<Comparison> group;
  Comparison mean;
  for (const Counsel& counsel : tried) {
    Comparison each{lookAhead.trial(counsel.plan, 0, 0)};
    each.features[slotOf(Feature::Opinion)] = counsel.plan.worth;
    each.gain = worthOf(lookAhead.trial(counsel.plan, 0, units * 5 / 4), weights.commanding) -
                each.features[slotOf(Feature::Standing)];
    mean.gain += each.gain / count;
    for (std::size_t slot = 0; slot < featureNames.size(); ++slot)
      mean.features[slot] += each.features[slot] / count;
    group.push_back(each);
  }
  for (Comparison& each : group) {
    each.gain -= mean.gain;
    std::ranges::transform(each.features, mean.features, each.features.begin(), std::minus<>());
    (seen.grant.unit ? acting_ : commanding_).push_back(each);
  }
}

void Lessons::add(const Lessons& other) {
  acting_.insert(acting_.end(), other.acting_.begin(), other.acting_.end());
  commanding_.insert(commanding_.end(), other.commanding_.begin(), other.commanding_.end());
  precedents_.insert(precedents_.end(), other.precedents_.begin(), other.precedents_.end());
}

Features Lessons::fitGains(const std::vector<Comparison>& comparisons) {
  constexpr std::size_t size = featureNames.size();
  std::array<Features, size> products{};
  Features moments{};
  for (const Comparison& lesson : comparisons) {
    for (std::size_t row = 0; row < size; ++row) {
      moments[row] += lesson.features[row] * lesson.gain;
      for (std::size_t column = 0; column < size; ++column)
        products[row][column] += lesson.features[row] * lesson.features[column];
    }
  }
  for (std::size_t row = 0; row < size; ++row) products[row][row] += ridge;
  // Gauss-Jordan elimination; the matrix is positive definite, so it needs no pivoting.
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t row = 0; row < size; ++row) {
      if (row == pivot) continue;
      const double factor = products[row][pivot] / products[pivot][pivot];
      for (std::size_t column = 0; column < size; ++column)
        products[row][column] -= factor * products[pivot][column];
      moments[row] -= factor * moments[pivot];
    }
  }
  for (std::size_t row = 0; row < size; ++row) moments[row] /= products[row][row];
  return moments;
}

double Lessons::fitConfidence(const Weights& weights) const {
  constexpr int newtonSteps = 12;
  double confidence = 0;
  for (int step = 0; step < newtonSteps; ++step) {
    double slope = -confidence;
    double curvature = 1;
    for (const Precedent& lesson : precedents_) {
      const double lead = lesson.leadScale * worthOf(lesson.features, weights.commanding);
      const double chance = 1 / (1 + std::exp(-confidence * lead));
      slope += lead * ((lesson.won ? 1 : 0) - chance);
      curvature += lead * lead * chance * (1 - chance);
    }
    confidence += slope / curvature;
  }
  return confidence;
}

Weights Lessons::fit() const {
  Weights weights{fitGains(acting_), fitGains(commanding_)};
  weights.confidence = fitConfidence(weights);
  return weights;
}

}  // namespace hexfleet
