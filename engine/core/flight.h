#pragma once

#include "hexfleet/core/context.h"
#include "hexfleet/core/table.h"

namespace hexfleet {

/// Takes a marker up to `speed` toward its target, round anything impassable.
void flyMarker(const Table& table, const Context& context, Marker& marker, Length speed);

}  // namespace hexfleet
