#pragma once

#include <cmath>
#include <cstdint>
#include <utility>

// Exact integer arithmetic, so that a battle replays the same on every machine.
namespace hexfleet {

/// Divides by a positive number, rounding halves away from zero.
constexpr std::int64_t divideRounded(std::int64_t dividend, std::int64_t divisor) {
  return (dividend + (dividend < 0 ? -divisor / 2 : divisor / 2)) / divisor;
}

/// The smallest whole number whose square is at least `value`.
inline std::int64_t squareRootUp(std::int64_t value) {
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
  while (root * root < value) ++root;
  while (root > 0 && (root - 1) * (root - 1) >= value) --root;
  return root;
}

/// The 128-bit product as (high, low), which compares like the number itself.
constexpr std::pair<std::uint64_t, std::uint64_t> wideProduct(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t half = 0xffffffff;
  const std::uint64_t low = (a & half) * (b & half);
  const std::uint64_t first = (a >> 32U) * (b & half) + (low >> 32U);
  const std::uint64_t second = (a & half) * (b >> 32U) + (first & half);
  return {(a >> 32U) * (b >> 32U) + (first >> 32U) + (second >> 32U), a * b};
}

}  // namespace hexfleet
