#pragma once

#include "hexfleet/core/order.h"
#include "hexfleet/core/phrase.h"
#include "hexfleet/core/reasons.h"

namespace hexfleet {

/// Why the order is not an `activate` without dice, where `side` has to give one.
inline Refusal checkPlainActivation(const Order& order, SideId side) {
  if (order.verb != Verb::Activate) {
    return reasons::noneIsActing(side);
  }
  if (order.number != 0) {
    return Text("activation", "No dice are rolled to activate a ship in this battle.");
  }
  return {};
}

}  // namespace hexfleet
