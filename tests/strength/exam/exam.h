#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hexfleet::arena {

/// Far from the seeds that anything was tuned on.
inline constexpr std::uint64_t firstExamSeed = 9'000'000;

struct Sitting {
  /// Multiplies the number of games in every match.
  double length = 1;
  int threads = 1;
  std::uint64_t seed = firstExamSeed;
  /// The one rule set to examine, or empty for all.
  std::string rules;

  bool covers(std::string_view id) const { return rules.empty() || rules == id; }
};

// Each of these prints a table.

void examineBuiltInBattles(const Sitting& sitting);
void examineGeneratedBattles(const Sitting& sitting);
void examineLadder(const Sitting& sitting);
void examineGrandAdmiral(const Sitting& sitting);
void examineTricks(const Sitting& sitting);
/// How often each side wins between equals, and whether the admiral's chances come true.
void examineFairness(const Sitting& sitting);
/// Looks for a fleet that is too good for its points, and for a class that no fleet wants.
void examinePrices(const Sitting& sitting);
void examineTime(const Sitting& sitting);

}  // namespace hexfleet::arena
