#pragma once

#include "hexfleet/ai/evaluation.h"

namespace hexfleet {

inline constexpr std::array<FittedWeights, 1> fittedWeights{};

}  // namespace hexfleet
