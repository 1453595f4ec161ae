#pragma once

#include <vector>

#include "hexfleet/core/ids.h"
#include "hexfleet/geometry/course.h"
#include "hexfleet/geometry/field.h"

namespace hexfleet {

/// Dangerous terrain that a ship enters, each piece once.
using Dangers = std::vector<const Field::Body*>;

/// Where a move would take one ship, and the dangers on its way.
struct Passage {
  ShipId ship;
  Track track;
  Dangers dangers;
};

inline Dangers dangersAlong(const Field& field, const Path& path) {
  Dangers dangers;
  for (int corner = 1; corner < path.size(); ++corner)
    field.addDangersEntered(path[corner - 1], path[corner], dangers);
  return dangers;
}

inline Passage passageOf(const Field& field, ShipId ship, const Track& track) {
  return {ship, track, dangersAlong(field, track.path)};
}

inline double meanHitsFrom(const Dangers& dangers) {
  double hits = 0;
  for (const Field::Body* body : dangers) hits += body->traits().danger.chance();
  return hits;
}

}  // namespace hexfleet
