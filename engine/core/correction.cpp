#include "hexfleet/core/correction.h"

namespace hexfleet {

Refusal checkCorrection(const Table& table, const State& state, const Order& order,
                        bool mayShareRoom) {
  const Ship& ship = state.ships[order.ship];
  const Place at = order.pose.at;
  if (!ship.isAfloat()) return Text("activation", "%1 is not on the table.").with(order.ship);
  if (!state.declared.empty())
    return Text("setup",
                "Positions cannot be corrected while given orders wait to be carried out.");
  if (!table.board().contains(at)) return Text("setup", "That is off the table.");
  if (table.board().legalHeading(order.pose.heading) != order.pose.heading)
    return Text("movement", "On hexes a ship turns in steps of %1.").with(hexside);
  const Field::Body* body = table.field().impassableAt(at);
  if (body != nullptr && body != table.field().impassableAt(ship.pose.at))
    return Text("terrain", "A ship cannot stand on %1.").with(body->terrain.kind);
  if (const ShipId other = table.occupant(state, order.ship, at); other && !mayShareRoom)
    return Text("setup", "%1 is already there.").with(other);
  return {};
}

void correctPosition(const Context& context, const Order& order) {
  context.state.ships[order.ship].pose = order.pose;
  context.report(events::Placed{order.ship, order.pose.at, order.pose.heading});
}

}  // namespace hexfleet
