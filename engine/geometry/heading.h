#pragma once

#include <compare>
#include <cstdint>

namespace hexfleet {

/// A turn in whole degrees; positive is to the right.
struct Angle {
  std::int32_t degrees = 0;

  constexpr Angle size() const { return {degrees < 0 ? -degrees : degrees}; }

  friend constexpr auto operator<=>(Angle, Angle) = default;
  friend constexpr Angle operator-(Angle a) { return {-a.degrees}; }
  friend constexpr Angle operator+(Angle a, Angle b) { return {a.degrees + b.degrees}; }
  friend constexpr Angle operator*(Angle a, int times) { return {a.degrees * times}; }
};

inline constexpr Angle hexside{60};
inline constexpr Angle halfCircle{180};

/// Whole degrees clockwise from north, from 0 to 359.
class Heading {
 public:
  /// `sine()` and `cosine()` are multiplied by this.
  static constexpr std::int64_t scale = 1 << 24;

  constexpr Heading() = default;
  constexpr explicit Heading(int degrees) : degrees_(degrees) {
    if (degrees < 0 || degrees >= 360) degrees_ = (degrees % 360 + 360) % 360;
  }

  constexpr int degrees() const { return degrees_; }
  std::int64_t sine() const;
  std::int64_t cosine() const { return (*this + Angle{90}).sine(); }

  friend constexpr auto operator<=>(Heading, Heading) = default;
  friend constexpr Heading operator+(Heading heading, Angle turn) {
    return Heading(heading.degrees_ + turn.degrees);
  }
  /// The shorter turn that leads from `from` to `to`; a half circle goes right.
  friend constexpr Angle operator-(Heading to, Heading from) {
    const int right = Heading(to.degrees_ - from.degrees_).degrees_;
    return {right > 180 ? right - 360 : right};
  }

 private:
  std::int32_t degrees_ = 0;
};

}  // namespace hexfleet
