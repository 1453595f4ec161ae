#pragma once

#include "hexfleet/ai/plan.h"
#include "hexfleet/ai/strategy.h"

namespace hexfleet {

/// Plans the open activation of a unit that moves as a body and fires with one order.
Plans planSquadron(const Battle& battle, const State& state, const Strategy& strategy,
                   const Orders& legal, const Brief& brief);

}  // namespace hexfleet
