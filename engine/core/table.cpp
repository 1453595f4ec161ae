#include "hexfleet/core/table.h"

#include <algorithm>
#include <utility>

#include "hexfleet/core/common_settings.h"

namespace hexfleet {

Table::Table(Scenario scenario)
    : scenario_(std::move(scenario)),
      field_(scenario_.board, scenario_.terrain),
      lastTurn_(scenario_.turns + scenario_.options.get<int>(CommonOptions().extraTurns)) {
  const CommonStats common;
  for (const ShipEntry& entry : scenario_.ships) {
    const Values& stats = scenario_.classes[entry.shipClass].stats;
    profiles_.add({.side = entry.side,
                   .quality = stats.get<int>(common.quality),
                   .damage = stats.get<int>(common.damage),
                   .speed = board().legalLength(stats.get<Length>(common.speed)),
                   .turn = board().legalTurnLimit(stats.get<Angle>(common.turn)),
                   .sensors = stats.get<int>(common.sensors),
                   .points = stats.get<int>(common.points),
                   .size = stats.get<Length>(common.size)});
  }
  const auto firstFleet =
      static_cast<int>(std::ranges::count(profiles_, bothSides[0], &Profile::side));
  fleets_ = {{{{0, firstFleet}, {firstFleet, profiles_.size()}}}};
}

ShipId Table::occupant(const State& state, ShipId ship, Place at) const {
  for (const ShipId other : ships()) {
    const Ship& there = state.ships[other];
    if (other != ship && there.isActive() &&
        board().overlap(at, profile(ship).size, there.pose.at, profile(other).size)) {
      return other;
    }
  }
  return {};
}

}  // namespace hexfleet
