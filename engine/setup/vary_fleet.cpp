#include "hexfleet/setup/vary_fleet.h"

#include <algorithm>
#include <tuple>

#include "hexfleet/core/table.h"
#include "hexfleet/setup/edit_scenario.h"
#include "hexfleet/setup/placement.h"

namespace hexfleet {
namespace {

// What a ship of the class would be like under these rules.
Profile profileOfClass(Scenario scenario, const RuleSet& rules, ClassId shipClass) {
  scenario.terrain.clear();
  scenario.ships[{0}].shipClass = shipClass;
  return Table(std::move(scenario), rules).profile({0});
}

ShipId mostSimilarShip(const Table& table, SideId side, ClassId shipClass, bool mobile) {
  const auto& ships = table.scenario().ships;
  return std::ranges::max(table.shipsOf(side), {}, [&](ShipId ship) {
    return std::tuple(!ships[ship].wave, table.profile(ship).isMobile() == mobile,
                      ships[ship].shipClass == shipClass, ship.index);
  });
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

ClassId classIdFor(Scenario& scenario, const ShipClass& shipClass) {
  for (const ClassId id : scenario.classes.ids()) {
    if (scenario.classes[id].id == shipClass.id) return id;
  }
  return scenario.classes.add(shipClass);
}

ShipEntry sisterOf(const Scenario& scenario, ShipId model) {
  ShipEntry sister = scenario.ships[model];
  sister.startOnOtherBoard.reset();
  auto number = std::ranges::count(scenario.ships, sister.side, &ShipEntry::side);
  while (std::ranges::count(scenario.ships, sister.id, &ShipEntry::id) > 0)
    sister.id = scenario.sides[sister.side].id + std::to_string(++number);
  return sister;
}

void makeRoom(Scenario& scenario, const std::vector<ShipId>& movable) {
  const Table table(scenario);
  State placed;
  placed.ships.resize(scenario.ships.size());
  for (const ShipId ship : table.ships()) {
    const ShipEntry& entry = scenario.ships[ship];
    if (entry.start && !entry.wave && std::ranges::count(movable, ship) == 0)
      placed.ships[ship] = {.pose = *entry.start, .status = Status::Active};
  }
  for (const ShipId ship : movable) {
    std::optional<Pose>& start = scenario.ships[ship].start;
    if (!start) continue;
    const auto isFree = [&](Place at) {
      return table.field().isOpen(at) && !table.occupant(placed, ship, at);
    };
    start->at = nearestPlace(table.board(), start->at, isFree).value_or(start->at);
    placed.ships[ship] = {.pose = *start, .status = Status::Active};
  }
}

bool addShipLike(Scenario& scenario, const RuleSet& rules, SideId side,
                 const ShipClass& shipClass) {
  const ClassId classId = classIdFor(scenario, shipClass);
  const Profile profile = profileOfClass(scenario, rules, classId);
  const Table table(scenario, rules);
  const Board& board = table.board();
  const ShipId model = mostSimilarShip(table, side, classId, profile.isMobile());
  ShipEntry added = sisterOf(scenario, model);
  added.name = shipClass.name + ' ' + added.id.substr(scenario.sides[side].id.size());
  added.shipClass = classId;
  bool joinsLine = false;
  if (added.start) {
    const auto suits = [&](Place place) { return isSafeBerth(table, place, profile.size); };
    const Place astern =
        board.ahead({added.start->at, added.start->heading + halfCircle}, board.hexWidth());
    const std::optional<Place> berth = nearestPlace(board, astern, suits);
    if (!berth) return false;
    added.start->at = *berth;
    joinsLine = *berth == astern && scenario.classOf(model).id == shipClass.id;
  }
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
