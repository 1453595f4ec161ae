#pragma once

#include <vector>

#include "hexfleet/core/activation.h"

namespace hexfleet {

const std::vector<ActivationSystem>& activationSystems();

}  // namespace hexfleet
