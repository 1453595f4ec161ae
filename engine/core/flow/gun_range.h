#pragma once

#include "engine/core/battle.h"

namespace hexfleet {

Length longestRangeOf(const Battle& battle, const State& state, ShipId ship);
/// By range alone, whatever the arcs and the sight.
bool isUnderEnemyGuns(const Battle& battle, const State& state, ShipId ship);

}  // namespace hexfleet
