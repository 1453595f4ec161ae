#pragma once

#include <cstdint>
#include <vector>

#include "hexfleet/ai/admiral.h"

namespace hexfleet {

/// What games of the admiral against himself have to teach.
class Lessons {
 public:
  /// Plays one game. At some of its decisions, each plan is played on for a long way.
  void learnFrom(const Battle& battle, const Doctrine& doctrine, std::uint64_t seed);
  void add(const Lessons& other);
  /// The weights that best tell how one plan turns out against another, by ridge regression, and
  /// who wins, by logistic regression.
  Weights fit() const;

 private:
  /// How a plan differs from the mean of those for its decision: at once, and in the end.
  struct Comparison {
    Features features{};
    double gain = 0;
  };

  /// A position as the first side saw it, in a game that someone won.
  struct Precedent {
    Features features{};
    /// What `Evaluation::scaledLead` makes of a lead of one ship.
    double leadScale = 0;
    bool won = false;
  };

  void compare(const Battle& battle, const State& seen, const Advice& advice,
               const Weights& weights, Random& random);
  static Features fitGains(const std::vector<Comparison>& comparisons);
  double fitConfidence(const Weights& weights) const;

  std::vector<Comparison> acting_;
  std::vector<Comparison> commanding_;
  std::vector<Precedent> precedents_;
};

}  // namespace hexfleet
