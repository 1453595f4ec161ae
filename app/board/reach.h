#pragma once

#include "app/render/patch.h"
#include "hexfleet/core/battle.h"

// The shapes of where a ship can fire and go. They are traced by asking the engine about each hex
// or ray, so they cannot disagree with it.
namespace hexfleet {

struct FireShape {
  /// In range and arc, and in sight or not.
  Patch lit;
  Patch shadow;
};

FireShape fireShapeOf(const Battle& battle, const State& state, ShipId ship);
Patch moveShapeOf(const Battle& battle, const State& state, ShipId ship);

}  // namespace hexfleet
