#pragma once

#include "hexfleet/core/scenario.h"

// A ship more or fewer, put where a scenario's author would be likely to put it.
namespace hexfleet {

/// Adds a ship beside the most similar one of its side, or with the ships that the side deploys.
/// Astern of a squadron of its own class, it joins the squadron. Returns false if there is no room.
bool addShipLike(Scenario& scenario, SideId side, const ShipClass& shipClass);

/// The side's last ship of the class, sparing flagships and ships that a goal names while it can.
ShipId mostExpendableShip(const Scenario& scenario, SideId side, std::string_view shipClass);

}  // namespace hexfleet
