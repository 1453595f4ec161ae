#include "hexfleet/core/flight.h"

#include "hexfleet/geometry/route.h"

namespace hexfleet {

void flyMarker(const Table& table, const Context& context, Marker& marker, Length speed) {
  const Place goal = context.state.ships[marker.target].pose.at;
  // As many of the flight's corners as an event can hold, and always its end.
  Path path{marker.at};
  for (const Place corner :
       followRoute(table.board(), marker.at, findRoute(table.field(), marker.at, goal), speed)) {
    if (path.full()) {
      path.back() = corner;
    } else {
      path.push_back(corner);
    }
  }
  marker.at = path.back();
  context.report(events::MarkerMove{marker.id, marker.at, path});
}

}  // namespace hexfleet
