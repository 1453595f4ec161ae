#pragma once

#include <cstdint>
#include <string>

namespace hexfleet {

/// The text of a skirmish scenario whose mission, fleets and terrain are rolled from the seed.
std::string rollRandomBattle(std::uint64_t seed);

}  // namespace hexfleet
