#pragma once

#include "hexfleet/ai/strategy.h"

namespace hexfleet {

/// Plans the open activation of a unit that moves as a body and fires with one order.
Order planSquadron(const Battle& battle, const State& state, const Strategy& strategy,
                   const Orders& legal);

}  // namespace hexfleet
