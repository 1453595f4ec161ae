#include "engine/campaign/ship_names.h"

#include <algorithm>
#include <array>
#include <vector>

namespace hexfleet::campaign {

std::string numberedName(const std::string& name, int number) {
  constexpr std::array numerals{"", " II", " III", " IV", " V", " VI", " VII", " VIII", " IX"};
  return name + (number <= std::ssize(numerals) ? std::string(numerals[number - 1])
                                                : ' ' + std::to_string(number));
}

std::string unusedName(const std::string& name, SideId side, std::span<const ShipEntry> ships) {
  for (int number = 1;; ++number) {
    std::string numbered = numberedName(name, number);
    const auto hasIt = [&](const ShipEntry& ship) {
      return ship.side == side && ship.name == numbered;
    };
    if (std::ranges::none_of(ships, hasIt)) return numbered;
  }
}

std::string nameForNewShip(const Situation& war, SideId side) {
  const std::vector<RosterShip>& ships = war.state().sides[side].ships;
  const auto isFree = [&](const std::string& name) {
    return std::ranges::count(ships, name, &RosterShip::name) == 0;
  };
  const std::vector<std::string>& spare = war.campaign().navies[side].names;
  if (const auto found = std::ranges::find_if(spare, isFree); found != spare.end()) return *found;
  RosterIds namesakes = war.roster(side);
  std::erase_if(namesakes, [&](RosterId id) { return war.ship(id).joined > 0; });
  std::ranges::stable_sort(namesakes, {}, [&](RosterId id) { return war.ship(id).isReady(); });
  for (int number = 2; !namesakes.empty(); ++number) {
    for (const RosterId id : namesakes) {
      if (std::string name = numberedName(war.ship(id).name, number); isFree(name)) return name;
    }
  }
  return war.campaign().nameOf(side);
}

}  // namespace hexfleet::campaign
