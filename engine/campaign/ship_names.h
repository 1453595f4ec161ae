#pragma once

#include <span>
#include <string>

#include "engine/campaign/situation.h"

namespace hexfleet::campaign {

/// "Resolute" for 1, "Resolute II" for 2, and so on.
std::string numberedName(const std::string& name, int number);
/// The name itself, or with the first number that no ship of the side has.
std::string unusedName(const std::string& name, SideId side, std::span<const ShipEntry> ships);
/// The side's next spare name, or else that of a lost ship with a number.
std::string nameForNewShip(const Situation& war, SideId side);

}  // namespace hexfleet::campaign
