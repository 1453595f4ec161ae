#pragma once

#include "hexfleet/core/event.h"

namespace hexfleet {

/// What the board shows at one instant: a table, and the events that are happening on it.
struct Moment {
  /// As it was before those events.
  State table;
  Events happening;
  /// From 0 to 1.
  double progress = 0;
  /// The ship whose go it is, which is not dimmed yet.
  ShipId acting;
};

}  // namespace hexfleet
