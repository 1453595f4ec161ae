#pragma once

#include <vector>

#include "hexfleet/core/rules.h"
#include "hexfleet/io/toml_value.h"

namespace hexfleet {

std::vector<ShipClass> builtInClasses(const RuleSet& rules, const Board& board);
/// The ship classes that a scenario can use: its rule set's, and its own, which may change them.
std::vector<ShipClass> readClasses(const TomlValue& root, const RuleSet& rules, const Board& board);

}  // namespace hexfleet
