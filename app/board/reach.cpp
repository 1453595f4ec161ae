#include "app/board/reach.h"

#include <algorithm>

#include "app/render/scene_units.h"

namespace hexfleet {
namespace {

Length rangeInto(const std::vector<Battery>& batteries, Arc arc) {
  Length range;
  for (const Battery& battery : batteries) {
    if (battery.arcs.contains(arc)) range = std::max(range, battery.range);
  }
  return range;
}

/// The farthest place along a ray that passes a test which, once failed, stays failed.
template <class Test>
QPointF farthestAlong(const Board& board, Pose ray, Length most, const Test& passes) {
  Length good;
  Length bad = most;
  if (passes(board.ahead(ray, most))) good = most;
  while (bad - good > millimetres(1) / 2) {
    const Length middle = (good + bad) / 2;
    (passes(board.ahead(ray, middle)) ? good : bad) = middle;
  }
  return toScene(board, board.ahead(ray, good));
}

FireShape fireShapeOnHexes(const Field& field, Pose pose, const std::vector<Battery>& batteries) {
  const Board& board = field.board();
  const Point centre = board.centreOf(pose.at);
  const Length longest = std::ranges::max(batteries, {}, &Battery::range).range;
  std::vector<Place> lit;
  std::vector<Place> shadow;
  for (const Place place :
       board.placesIn(Rectangle{centre, centre}.grownBy(longest + millimetres(1)), {})) {
    if (!board.within(pose.at, place, rangeInto(batteries, board.arcOf(pose, place)))) continue;
    if (field.sees(pose.at, place) && field.isOpen(place)) {
      lit.push_back(place);
    } else if (field.isOpen(place)) {
      shadow.push_back(place);
    }
  }
  return {Patch(board, lit), Patch(board, shadow)};
}

FireShape fireShapeOnTable(const Field& field, Pose pose, const std::vector<Battery>& batteries) {
  const Board& board = field.board();
  const QPointF centre = toScene(board, pose.at);
  const Field::Body* standsOn = field.impassableAt(pose.at);
  const auto onTable = [&](Place place) { return board.contains(place); };
  const auto visible = [&](Place place) {
    const Field::Body* body = field.impassableAt(place);
    return onTable(place) && (body == nullptr || body == standsOn) && field.sees(pose.at, place);
  };
  FireShape shape;
  for (const Arc arc : allArcs) {
    const Length range = rangeInto(batteries, arc);
    if (range == Length{}) continue;
    QPolygonF seen;
    QPolygonF rim;
    for (int degrees = -arcWidth.degrees / 2; degrees <= arcWidth.degrees / 2; ++degrees) {
      const Pose ray{pose.at, pose.heading + middleOf(arc) + Angle{degrees}};
      seen << farthestAlong(board, ray, range, visible);
      rim.prepend(farthestAlong(board, ray, range, onTable));
    }
    shape.lit.add(QPolygonF(seen) << centre);
    shape.shadow.add(seen + rim);
  }
  return shape;
}

}  // namespace

FireShape fireShapeOf(const Battle& battle, const State& state, ShipId ship) {
  const std::vector<Battery> batteries = battle.rules().batteries(state, ship);
  if (batteries.empty()) return {};
  const Field& field = battle.table().field();
  const Pose pose = state.ships[ship].pose;
  return field.board().hasHexes() ? fireShapeOnHexes(field, pose, batteries)
                                  : fireShapeOnTable(field, pose, batteries);
}

Patch moveShapeOf(const Battle& battle, const State& state, ShipId ship) {
  const Board& board = battle.board();
  if (board.hasHexes()) {
    std::vector<Move> moves;
    battle.rules().listMoves(state, ship, moves);
    std::vector<Place> ends;
    ends.reserve(moves.size());
    for (const Move& move : moves) ends.push_back(move.end.at);
    return {board, ends};
  }
  const Helm helm = battle.rules().helm(state, ship);
  if (helm.most == Length{}) return {};
  const Pose pose = state.ships[ship].pose;
  const auto reachable = [&](Place place) {
    return board.contains(place) && !battle.table().field().isObstructed(pose.at, place);
  };
  QPolygonF outer;
  QPolygonF inner;
  for (int degrees = -helm.turn.degrees; degrees <= helm.turn.degrees; ++degrees) {
    const Pose ray{pose.at, pose.heading + Angle{degrees}};
    outer << farthestAlong(board, ray, helm.most, reachable);
    inner.prepend(farthestAlong(board, ray, helm.least, reachable));
  }
  return Patch(outer + inner);
}

}  // namespace hexfleet
