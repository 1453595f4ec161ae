#pragma once

#include <vector>

#include "hexfleet/core/rules.h"

namespace hexfleet {

const std::vector<RuleSet>& ruleSets();

}  // namespace hexfleet
