#include "hexfleet/activation/sectors.h"

#include <algorithm>

namespace hexfleet {
namespace {

Point startingCentre(const Table& table, SideId side) {
  const Scenario& scenario = table.scenario();
  std::vector<Point> starts;
  for (const ShipId ship : table.shipsOf(side)) {
    const ShipEntry& entry = scenario.ships[ship];
    if (entry.start && !entry.wave) starts.push_back(table.board().centreOf(entry.start->at));
  }
  if (!starts.empty()) return boundsOf(starts).centre();
  const Side& entry = scenario.sides[side];
  if (entry.zone) return entry.zone->area(table.board()).centre();
  if (entry.edge)
    return Zone::along(*entry.edge, table.board().hexWidth()).area(table.board()).centre();
  return Rectangle{{}, table.board().size()}.centre();
}

Edge edgeToward(Point step) {
  if (squared(step.x) > squared(step.y)) return step.x > Length{} ? Edge::East : Edge::West;
  return step.y > Length{} ? Edge::South : Edge::North;
}

}  // namespace

Sectors::Sectors(const Table& table)
    : board_(table.board()),
      firstFacing_(
          edgeToward(startingCentre(table, bothSides[1]) - startingCentre(table, bothSides[0]))) {}

Sector Sectors::sectorOf(SideId side, Place place) const {
  const Point at = board_.centreOf(place);
  const int third = runNorthToSouth() ? at.x * 3 / board_.size().x : at.y * 3 / board_.size().y;
  return static_cast<Sector>(mirrored(side, std::clamp(third, 0, 2)));
}

Rectangle Sectors::area(SideId side, Sector sector) const {
  const int third = mirrored(side, static_cast<int>(sector));
  const Point size = board_.size();
  if (runNorthToSouth()) return {{size.x * third / 3, {}}, {size.x * (third + 1) / 3, size.y}};
  return {{{}, size.y * third / 3}, {size.x, size.y * (third + 1) / 3}};
}

bool Sectors::isAhead(SideId side, Place place, Place of) const {
  return board_.distanceTo(facing(side), place) < board_.distanceTo(facing(side), of);
}

}  // namespace hexfleet
