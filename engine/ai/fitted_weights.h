#pragma once

#include "hexfleet/ai/evaluation.h"

namespace hexfleet {

inline constexpr Weights fittedWeights{
    {-0.260, 0.039, 0.128,  0.397, 0.489, 0.086, -0.011, 0.160, 0.218, -0.110, -0.001, 0.050,
     0.299,  0.374, -0.105, 0.137, 0.295, 0.463, 0.024,  0.010, 0.000, 0.019,  0.342},
    2.5};

}  // namespace hexfleet
