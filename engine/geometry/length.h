#pragma once

#include <compare>
#include <cstdint>

namespace hexfleet {

/// A length on the table in hundredths of a millimetre, which hold inches and centimetres exactly.
struct Length {
  std::int32_t ticks = 0;

  constexpr double millimetres() const { return ticks / 100.0; }

  friend constexpr auto operator<=>(Length, Length) = default;
  friend constexpr Length operator+(Length a, Length b) { return {a.ticks + b.ticks}; }
  friend constexpr Length operator-(Length a, Length b) { return {a.ticks - b.ticks}; }
  friend constexpr Length operator*(Length a, int times) { return {a.ticks * times}; }
  friend constexpr Length operator/(Length a, int parts) { return {a.ticks / parts}; }
  /// How many whole `b` fit in `a`.
  friend constexpr int operator/(Length a, Length b) { return a.ticks / b.ticks; }
  constexpr Length& operator+=(Length other) { return *this = *this + other; }
  constexpr Length& operator-=(Length other) { return *this = *this - other; }
};

constexpr Length millimetres(int count) { return {count * 100}; }
constexpr Length centimetres(int count) { return {count * 1000}; }
constexpr Length inches(int count) { return {count * 2540}; }
constexpr Length feet(int count) { return inches(count * 12); }

/// `a` measured in `b`s.
constexpr double ratio(Length a, Length b) { return static_cast<double>(a.ticks) / b.ticks; }

}  // namespace hexfleet
