#pragma once

#include <cstdint>

namespace hexfleet {

/// A share seen in a sample, with its 95% confidence interval.
struct Estimate {
  double share = 0;
  double low = 0;
  double high = 1;
};

/// Wilson's score interval, which stays honest for few trials and for shares near 0 or 1.
Estimate estimateShare(std::int64_t successes, std::int64_t trials);

/// A battle is fair if each side wins between this share of the decided games and 1 less it.
inline constexpr double leastFairShare = 0.35;

enum class Balance : std::uint8_t { Unsure, Fair, FavoursFirst, FavoursSecond };

/// What the first side's share of the decided games shows, going by its whole interval.
Balance balanceOf(const Estimate& firstSide);

}  // namespace hexfleet
