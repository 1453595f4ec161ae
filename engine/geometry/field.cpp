#include "hexfleet/geometry/field.h"

#include <algorithm>
#include <array>

namespace hexfleet {
namespace {

bool missesBounds(Rectangle bounds, Point from, Point to) {
  return std::max(from.x, to.x) < bounds.topLeft.x ||
         std::min(from.x, to.x) > bounds.bottomRight.x ||
         std::max(from.y, to.y) < bounds.topLeft.y || std::min(from.y, to.y) > bounds.bottomRight.y;
}

}  // namespace

Field::Field(const Board& board, const std::vector<Terrain>& terrain) : board_(board) {
  if (board.hasHexes())
    flags_.resize(static_cast<std::size_t>(board.columns() + 2) * (board.rows() + 2));
  for (const Terrain& piece : terrain) {
    const Length radius = board.legalRadius(piece.radius);
    const Point centre = board.centreOf(piece.at);
    bodies_.push_back(
        {piece, radius,
         piece.isRound() ? Rectangle{centre, centre}.grownBy(radius) : boundsOf(piece.outline)});
    if (board.hasHexes()) markHexes(bodies_.back());
  }
}

void Field::markHexes(const Body& body) {
  const TerrainTraits& traits = body.traits();
  const int own = (traits.impassable ? Impassable : 0) | (traits.blocksSight ? BlocksSight : 0) |
                  (traits.danger.exists() ? Dangerous : 0);
  const Rectangle near = body.bounds.grownBy(traits.coverReach + board_.hexWidth() * 2);
  const Hex first = board_.placeAt(near.topLeft).hex();
  const Hex last = board_.placeAt(near.bottomRight).hex();
  for (int row = std::max(0, first.row()); row <= std::min(board_.rows() + 1, last.row()); ++row) {
    for (int column = std::max(0, first.column());
         column <= std::min(board_.columns() + 1, last.column()); ++column) {
      const Hex hex = Hex::fromLabel(column, row);
      if (covers(body, Place(hex))) flags_[cellOf(hex)] |= own;
      if (coverReaches(body, Place(hex))) flags_[cellOf(hex)] |= Cover;
    }
  }
}

int Field::cellOf(Hex hex) const {
  const int column = hex.column();
  const int row = hex.row();
  if (column < 0 || row < 0 || column > board_.columns() + 1 || row > board_.rows() + 1) return -1;
  return row * (board_.columns() + 2) + column;
}

bool Field::flagged(Hex hex, Flag flag) const {
  const int cell = cellOf(hex);
  return cell >= 0 && (flags_[cell] & flag) != 0;
}

bool Field::flaggedAlong(Place from, Place to, Flag flag) const {
  return hexLineBlocked(from.hex(), to.hex(), [&](Hex hex) { return flagged(hex, flag); });
}

bool Field::covers(const Body& body, Place place) const {
  if (!body.terrain.isRound()) return insidePolygon(board_.centreOf(place), body.terrain.outline);
  if (board_.hasHexes()) return board_.within(body.terrain.at, place, body.radius);
  return squared(place.point() - body.terrain.at.point()) < squared(body.radius);
}

bool Field::crosses(const Body& body, Place from, Place to) const {
  if (board_.hasHexes()) {
    return covers(body, to) ||
           hexLineBlocked(from.hex(), to.hex(), [&](Hex hex) { return covers(body, Place(hex)); });
  }
  if (missesBounds(body.bounds, from.point(), to.point())) return false;
  return body.terrain.isRound()
             ? crossesCircle(from.point(), to.point(), body.terrain.at.point(), body.radius)
             : crossesPolygon(from.point(), to.point(), body.terrain.outline);
}

bool Field::coverReaches(const Body& body, Place place) const {
  const TerrainTraits& traits = body.traits();
  if (!traits.givesCover) return false;
  if (traits.coverReach == Length{}) return covers(body, place);
  return board_.within(body.terrain.at, place, body.radius + board_.legalLength(traits.coverReach));
}

const Field::Body* Field::impassableAt(Place place) const {
  if (board_.hasHexes() && !flagged(place.hex(), Impassable)) return nullptr;
  const auto found = std::ranges::find_if(
      bodies_, [&](const Body& body) { return body.traits().impassable && covers(body, place); });
  return found == bodies_.end() ? nullptr : &*found;
}

bool Field::isOpen(Place place) const {
  return board_.contains(place) && impassableAt(place) == nullptr;
}

bool Field::givesCover(Place place) const {
  if (board_.hasHexes()) return flagged(place.hex(), Cover);
  return std::ranges::any_of(bodies_, [&](const Body& body) { return coverReaches(body, place); });
}

bool Field::sees(Place from, Place to) const {
  const auto inTheWay = [&](const Body& body) {
    return body.traits().blocksSight && !covers(body, from) && !covers(body, to);
  };
  if (!board_.hasHexes()) {
    return std::ranges::none_of(
        bodies_, [&](const Body& body) { return crosses(body, from, to) && inTheWay(body); });
  }
  if (!flagged(from.hex(), BlocksSight) && !flagged(to.hex(), BlocksSight)) {
    return !flaggedAlong(from, to, BlocksSight);
  }
  return !hexLineBlocked(from.hex(), to.hex(), [&](Hex hex) {
    return flagged(hex, BlocksSight) && std::ranges::any_of(bodies_, [&](const Body& body) {
             return covers(body, Place(hex)) && inTheWay(body);
           });
  });
}

bool Field::isObstructed(Place from, Place to) const {
  if (!board_.hasHexes()) return obstacleBetween(from, to) != nullptr;
  return flagged(to.hex(), Impassable) || flaggedAlong(from, to, Impassable);
}

const Field::Body* Field::obstacleBetween(Place from, Place to) const {
  const auto found = std::ranges::find_if(bodies_, [&](const Body& body) {
    return body.traits().impassable && crosses(body, from, to);
  });
  return found == bodies_.end() ? nullptr : &*found;
}

void Field::addDangersEntered(Place from, Place to, std::vector<const Body*>& entered) const {
  if (board_.hasHexes() && !flagged(to.hex(), Dangerous) && !flaggedAlong(from, to, Dangerous)) {
    return;
  }
  for (const Body& body : bodies_) {
    if (body.traits().danger.exists() && crosses(body, from, to) && !covers(body, from) &&
        std::ranges::find(entered, &body) == entered.end()) {
      entered.push_back(&body);
    }
  }
}

}  // namespace hexfleet
