#include "engine/core/flow/gun_range.h"

#include <algorithm>

namespace hexfleet {

Length longestRangeOf(const Battle& battle, const State& state, ShipId ship) {
  Length range;
  for (const Battery& battery : battle.rules().batteries(state, ship))
    range = std::max(range, battery.range);
  return range;
}

bool isUnderEnemyGuns(const Battle& battle, const State& state, ShipId ship) {
  return std::ranges::any_of(foesOf(battle.battlefield(), state, ship), [&](ShipId enemy) {
    if (!state.ships[enemy].isActive()) return false;
    const Length range = longestRangeOf(battle, state, enemy);
    return range > Length{} &&
           battle.board().within(state.ships[enemy].pose.at, state.ships[ship].pose.at, range);
  });
}

}  // namespace hexfleet
