#pragma once

#include "hexfleet/core/context.h"
#include "hexfleet/core/phrase.h"
#include "hexfleet/core/table.h"

// The `place` order, by which a player with real miniatures says where one of them really is. It
// may be given at any decision, is never listed, and spends nothing.
namespace hexfleet {

Refusal checkCorrection(const Table& table, const State& state, const Order& order);
void correctPosition(const Context& context, const Order& order);

}  // namespace hexfleet
