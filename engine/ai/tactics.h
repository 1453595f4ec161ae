#pragma once

#include "hexfleet/ai/strategy.h"

namespace hexfleet {

/// Plans the rest of the open activation: its moves, where along them to fire, and what to do with
/// spare actions. Returns the first order of the best plan.
Order planActivation(const Battle& battle, const State& state, const Strategy& strategy,
                     const Orders& legal);

/// The best of the legal `deploy` orders.
Order planDeployment(const Battle& battle, const State& state, const Orders& legal);

/// The best of the legal `appoint` orders: a sound ship in the midst of the others.
Order planAppointment(const Battle& battle, const State& state, const Orders& legal);

/// The `withdraw` order that takes the acting ship out by the edge of its errand, if it can go.
std::optional<Order> escapeOrder(const Battle& battle, const State& state, const Errand& errand);

}  // namespace hexfleet
