#include <algorithm>
#include <string>

#include "hexfleet/core/input_error.h"
#include "hexfleet/core/limits.h"
#include "hexfleet/core/table.h"
#include "hexfleet/setup/placement.h"
#include "hexfleet/setup/prepare.h"

namespace hexfleet {
namespace {

void checkShip(const Table& table, const State& placed, ShipId ship) {
  const Scenario& scenario = table.scenario();
  const ShipEntry& entry = scenario.ships[ship];
  const Origin origin{scenario.file, entry.line.number};
  if (table.board().hasHexes() &&
      table.profile(ship).speed / table.board().hexWidth() > limits::hexesAMove) {
    throw InputError(
        origin,
        Text(
            "files",
            "ship \"%1\" moves more than the limit of %2 hexes; lower its speed or use larger hexes"),
        {entry.id, std::to_string(limits::hexesAMove)});
  }
  if (!entry.start) {
    if (entryZone(scenario, ship, false)) return;
    throw InputError(
        origin,
        Text(
            "files",
            "ship \"%1\" has nowhere to start; give it \"at\", or give its side a \"zone\" or an \"edge\""),
        {entry.id});
  }
  if (terrainInTheWay(table.field(), entry.start->at, table.profile(ship).isMobile()) != nullptr) {
    throw InputError(
        origin,
        Text(
            "files",
            "ship \"%1\" starts inside impassable terrain; move one of them (only a base may stand on a moon)"),
        {entry.id});
  }
  if (const ShipId other = table.occupant(placed, ship, entry.start->at); other && !entry.wave) {
    throw InputError(
        origin,
        Text("files", "ship \"%1\" starts on top of \"%2\"; each ship needs room of its own"),
        {entry.id, scenario.ships[other].id});
  }
}

void checkZoneHasRoom(const Table& table, const State& placed, SideId side) {
  const Scenario& scenario = table.scenario();
  std::vector<ShipId> unplaced;
  for (const ShipId ship : table.shipsOf(side)) {
    if (!scenario.ships[ship].start && !scenario.ships[ship].wave) unplaced.push_back(ship);
  }
  if (unplaced.empty()) return;
  const ShipId largest =
      std::ranges::max(unplaced, {}, [&](ShipId ship) { return table.profile(ship).size; });
  const std::optional<Zone> zone = entryZone(scenario, largest, false);
  if (!zone) return;
  std::size_t room = 0;
  for (const Place place : placesInZone(table.board(), *zone, table.profile(largest).size)) {
    if (table.field().isOpen(place) && !table.occupant(placed, largest, place)) ++room;
    if (room == unplaced.size()) return;
  }
  throw InputError(
      {scenario.file, scenario.sides[side].line.number},
      Text("files", "the zone of side \"%1\" has room for %2 of its %3 ships; make it larger"),
      {scenario.sides[side].id, std::to_string(room), std::to_string(unplaced.size())});
}

}  // namespace

void checkScenario(const Scenario& scenario) {
  const Table table(scenario);
  State placed;
  placed.ships.resize(scenario.ships.size());
  for (const ShipId ship : table.ships()) {
    checkShip(table, placed, ship);
    const ShipEntry& entry = scenario.ships[ship];
    if (entry.start && !entry.wave)
      placed.ships[ship] = {.pose = *entry.start, .status = Status::Active};
  }
  for (const SideId side : bothSides) checkZoneHasRoom(table, placed, side);
}

}  // namespace hexfleet
