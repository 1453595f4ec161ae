#include "hexfleet/core/losses.h"

#include <algorithm>

namespace hexfleet {
namespace {

void removeMarkersChasing(const Context& context, ShipId ship) {
  const std::vector<Marker>& markers = context.state.markers;
  for (auto found = std::ranges::find(markers, ship, &Marker::target); found != markers.end();
       found = std::ranges::find(markers, ship, &Marker::target)) {
    removeMarker(context, found->id, events::MarkerFate::TargetGone);
  }
}

}  // namespace

void inflictHits(const Table& table, const Context& context, ShipId ship, int hits) {
  Ship& victim = context.state.ships[ship];
  if (hits <= 0 || !victim.isActive()) return;
  const int damage = table.profile(ship).damage;
  victim.hits = std::min(victim.hits + hits, damage);
  victim.record(Deed::Hit);
  context.report(events::Damage{ship, victim.hits});
  if (victim.hits == damage) destroyShip(table, context, ship);
}

void destroyShip(const Table& table, const Context& context, ShipId ship) {
  context.state.ships[ship].status = Status::Destroyed;
  context.state.pointsLost[table.sideOf(ship)] += table.profile(ship).points;
  context.report(events::Destroyed{ship});
  removeMarkersChasing(context, ship);
}

void withdrawShip(const Context& context, ShipId ship, Edge edge) {
  context.state.ships[ship].status = Status::Withdrawn;
  context.state.ships[ship].exit = edge;
  context.report(events::Withdrawn{ship, edge});
  removeMarkersChasing(context, ship);
}

void removeMarker(const Context& context, MarkerId id, events::MarkerFate fate) {
  std::erase_if(context.state.markers, [&](const Marker& marker) { return marker.id == id; });
  context.report(events::MarkerRemoved{id, fate});
}

}  // namespace hexfleet
