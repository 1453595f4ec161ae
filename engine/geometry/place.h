#pragma once

#include <array>
#include <cstdint>

#include "hexfleet/geometry/hex.h"
#include "hexfleet/geometry/point.h"

namespace hexfleet {

/// Where something stands: a `Hex` on the hex board, a `Point` on the open table. Rules hand it to
/// the `Board` and never look inside, which is what lets them play on both.
class Place {
 public:
  constexpr Place() = default;
  constexpr explicit Place(Hex hex) : first_(hex.q), second_(hex.r) {}
  constexpr explicit Place(Point point) : first_(point.x.ticks), second_(point.y.ticks) {}

  constexpr Hex hex() const { return {first_, second_}; }
  constexpr Point point() const { return {{first_}, {second_}}; }

  friend constexpr auto operator<=>(Place, Place) = default;

 private:
  std::int32_t first_ = 0;
  std::int32_t second_ = 0;
};

struct Pose {
  Place at;
  Heading heading;

  friend constexpr auto operator<=>(Pose, Pose) = default;
};

enum class Edge : std::uint8_t { North, East, South, West };

inline constexpr std::array allEdges{Edge::North, Edge::East, Edge::South, Edge::West};

/// The heading that leads straight out over an edge.
constexpr Heading outward(Edge edge) { return Heading(90 * static_cast<int>(edge)); }

}  // namespace hexfleet
