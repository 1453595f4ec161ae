#pragma once

#include <string>
#include <string_view>

#include "hexfleet/core/scenario.h"

namespace hexfleet {

inline constexpr int scenarioFormat = 1;

/// Reads and checks the decoded text of a scenario. Throws `InputError`.
Scenario readScenario(std::string_view text, const std::string& file);

/// TOML that reads back as the same scenario. Every class is written out in full, so the text does
/// not change its meaning when a built-in class does.
std::string writeScenario(const Scenario& scenario);

}  // namespace hexfleet
