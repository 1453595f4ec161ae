#include "hexfleet/core/activation.h"

#include <algorithm>

namespace hexfleet {

void Activation::grant(const Context& context, Grant grant, const Rolls& roll) const {
  if (!table().profile(grant.unit).isMobile()) grant.owesMove = false;
  Ship& ship = context.state.ships[grant.unit];
  ship.activated = true;
  ship.ordered = ship.ordered || grant.actions > 0;
  context.state.grant = grant;
  const int needed = roll.empty() ? 0 : neededForQuality(table().profile(grant.unit).quality);
  context.report(events::Activation{grant.unit, roll, needed, grant.actions});
  rules_.beginActivation(context);
}

std::vector<ShipId> Activation::readyShips(const State& state, SideId side, ShipId except) const {
  std::vector<ShipId> ready;
  for (const ShipId ship : table().shipsOf(side)) {
    if (ship != except && isReady(state, ship)) ready.push_back(ship);
  }
  return ready;
}

bool Activation::hasReadyShip(const State& state, SideId side) const {
  return std::ranges::any_of(table().shipsOf(side),
                             [&](ShipId ship) { return isReady(state, ship); });
}

Refusal Activation::checkReady(const State& state, SideId side, ShipId ship) const {
  if (table().sideOf(ship) != side) {
    return Text("activation", "%1 is not one of yours: it is for %2 to choose a ship.")
        .with(ship, side);
  }
  if (!state.ships[ship].isActive())
    return Text("activation", "%1 is not on the table.").with(ship);
  if (state.ships[ship].activated) {
    return Text("activation", "%1 has already had its go this turn.").with(ship);
  }
  return {};
}

}  // namespace hexfleet
