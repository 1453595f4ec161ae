#pragma once

#include "hexfleet/core/context.h"
#include "hexfleet/core/table.h"

// The ways that ships and markers are hurt and leave the table, under any rules.
namespace hexfleet {

/// Destroys the ship if its hits reach its Damage.
void inflictHits(const Table& table, const Context& context, ShipId ship, int hits);
void destroyShip(const Table& table, const Context& context, ShipId ship);
void withdrawShip(const Context& context, ShipId ship, Edge edge);
void removeMarker(const Context& context, MarkerId id, events::MarkerFate fate);

}  // namespace hexfleet
