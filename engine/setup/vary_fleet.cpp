#include "hexfleet/setup/vary_fleet.h"

#include <algorithm>
#include <tuple>

#include "hexfleet/core/common_settings.h"
#include "hexfleet/core/table.h"
#include "hexfleet/setup/edit_scenario.h"
#include "hexfleet/setup/placement.h"

namespace hexfleet {
namespace {

ShipId mostSimilarShip(const Table& table, SideId side, const ShipClass& shipClass) {
  const Scenario& scenario = table.scenario();
  const bool mobile = shipClass.stats.get<Length>(CommonStats().speed) > Length{};
  return std::ranges::max(table.shipsOf(side), {}, [&](ShipId ship) {
    return std::tuple(!scenario.ships[ship].wave, table.profile(ship).isMobile() == mobile,
                      scenario.classOf(ship).id == shipClass.id, ship.index);
  });
}

ClassId classIdFor(Scenario& scenario, const ShipClass& shipClass) {
  for (const ClassId id : scenario.classes.ids()) {
    if (scenario.classes[id].id == shipClass.id) return id;
  }
  return scenario.classes.add(shipClass);
}

int unusedShipNumber(const Table& table, SideId side) {
  const Scenario& scenario = table.scenario();
  int number = table.shipsOf(side).size() + 1;
  while (std::ranges::count(scenario.ships, scenario.sides[side].id + std::to_string(number),
                            &ShipEntry::id) > 0)
    ++number;
  return number;
}

bool isSafeBerth(const Table& table, Place place, Length size) {
  const Field& field = table.field();
  const auto endangers = [&](const Field::Body& body) {
    return body.traits().danger.exists() && field.covers(body, place);
  };
  const auto crowds = [&](ShipId other) {
    const std::optional<Pose>& start = table.scenario().ships[other].start;
    const Length room = std::max({size, table.profile(other).size, table.board().hexWidth()});
    // Hand-placed lines are a hex's width apart only to the nearest millimetre.
    return start && table.board().overlap(place, room - millimetres(1), start->at, room);
  };
  return field.isOpen(place) && std::ranges::none_of(field.bodies(), endangers) &&
         std::ranges::none_of(table.ships(), crowds);
}

}  // namespace

bool addShipLike(Scenario& scenario, SideId side, const ShipClass& shipClass) {
  const Table table(scenario);
  const Board& board = table.board();
  const ShipId model = mostSimilarShip(table, side, shipClass);
  const std::string number = std::to_string(unusedShipNumber(table, side));
  ShipEntry added = scenario.ships[model];
  added.id = scenario.sides[side].id + number;
  added.name = shipClass.name + ' ' + number;
  added.startOnOtherBoard.reset();
  bool joinsLine = false;
  if (added.start) {
    const auto size = shipClass.stats.get<Length>(CommonStats().size);
    const auto suits = [&](Place place) { return isSafeBerth(table, place, size); };
    const Place astern =
        board.ahead({added.start->at, added.start->heading + halfCircle}, board.hexWidth());
    const std::optional<Place> berth = nearestPlace(board, astern, suits);
    if (!berth) return false;
    added.start->at = *berth;
    joinsLine = *berth == astern && scenario.classOf(model).id == shipClass.id;
  }
  added.shipClass = classIdFor(scenario, shipClass);
  const ShipId ship = insertShip(scenario, added);
  if (const SquadronId squadron = table.profile(model).squadron;
      squadron && joinsLine && scenario.squadrons[squadron].ships.back() == model)
    scenario.squadrons[squadron].ships.push_back(ship);
  return true;
}

ShipId mostExpendableShip(const Scenario& scenario, SideId side, std::string_view shipClass) {
  const auto importance = [&](ShipId ship) {
    const auto names = [&](const Goal& goal) { return std::ranges::count(goal.ships, ship) > 0; };
    return std::pair(std::ranges::any_of(scenario.goals, names),
                     std::ranges::count(scenario.leaders, ship, &Leader::ship));
  };
  ShipId found;
  for (const ShipId ship : scenario.ships.ids()) {
    if (scenario.ships[ship].side != side || scenario.classOf(ship).id != shipClass) continue;
    if (!found || importance(ship) <= importance(found)) found = ship;
  }
  return found;
}

}  // namespace hexfleet
