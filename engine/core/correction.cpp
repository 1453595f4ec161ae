#include "hexfleet/core/correction.h"

#include "hexfleet/core/reasons.h"

namespace hexfleet {

Refusal checkCorrection(const Table& table, const State& state, const Order& order) {
  const Ship& ship = state.ships[order.ship];
  const Place at = order.pose.at;
  if (!ship.isAfloat()) return reasons::notOnTheTable(order.ship);
  if (!state.declared.empty())
    return Text("setup",
                "Positions cannot be corrected while given orders wait to be carried out.");
  if (!table.board().contains(at)) return Text("setup", "That is off the table.");
  if (table.board().legalHeading(order.pose.heading) != order.pose.heading)
    return reasons::turnsByHexsides();
  const Field::Body* body = table.field().impassableAt(at);
  if (body != nullptr && body != table.field().impassableAt(ship.pose.at))
    return reasons::cannotStandOn(body->terrain.kind);
  if (const ShipId other = table.occupant(state, order.ship, at); other && !table.hasMomentum())
    return reasons::alreadyThere(other);
  return {};
}

void correctPosition(const Context& context, const Order& order) {
  context.state.ships[order.ship].pose = order.pose;
  context.report(events::Placed{order.ship, order.pose.at, order.pose.heading});
}

}  // namespace hexfleet
