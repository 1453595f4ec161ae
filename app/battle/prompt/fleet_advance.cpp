#include "app/battle/prompt/fleet_advance.h"

#include <algorithm>
#include <functional>
#include <optional>

#include "engine/core/flow/gun_range.h"

namespace hexfleet {
namespace {

Length distanceToEnemy(const Battle& battle, const State& state, ShipId ship) {
  Length nearest = limits::tableSide * 2;
  for (const ShipId enemy : foesOf(battle.battlefield(), state, ship)) {
    if (state.ships[enemy].isActive())
      nearest = std::min(
          nearest, battle.board().distance(state.ships[ship].pose.at, state.ships[enemy].pose.at));
  }
  return nearest;
}

/// Nothing is in flight for her, and neither her guns nor any enemy's reach the other.
bool isFarFromEnemy(const Battle& battle, const State& state, ShipId ship) {
  return std::ranges::count(state.markers, ship, &Marker::target) == 0 &&
         distanceToEnemy(battle, state, ship) > longestRangeOf(battle, state, ship) &&
         !isUnderEnemyGuns(battle, state, ship);
}

State withShipsMoved(State table, const std::vector<Passage>& passages) {
  for (const Passage& passage : passages) table.ships[passage.ship].pose = passage.track.end();
  return table;
}

/// The acting unit's longest move straight ahead that meets no danger and no ship of `table`, and
/// ends beyond the enemy's guns.
std::optional<Order> clearMoveAhead(const Battle& battle, const State& go, const State& table) {
  Orders moves = battle.legalOrders(go);
  std::erase_if(moves, [](const Order& order) {
    return order.verb != Verb::Move || order.together || order.course.turns() > 0 ||
           order.course.length() == Length{};
  });
  std::ranges::sort(moves, std::greater<>(),
                    [](const Order& move) { return move.course.length(); });
  for (const Order& move : moves) {
    const std::vector<Passage> passages = battle.rules().previewMove(go, go.grant.unit, move);
    const State after = withShipsMoved(table, passages);
    if (std::ranges::all_of(passages, [&](const Passage& passage) {
          return passage.dangers.empty() && !isUnderEnemyGuns(battle, after, passage.ship) &&
                 !battle.battlefield().occupant(after, passage.ship, passage.track.end().at);
        }))
      return move;
  }
  return std::nullopt;
}

/// The go that the order opens if its die succeeds.
State goAtBest(const Battle& battle, State state, const Order& activation) {
  constexpr int bestRoll = 6;
  Dice dice{Random(0)};
  dice.script(std::vector<int>(limits::diceARoll, bestRoll));
  battle.apply({state, dice}, activation);
  return state;
}

}  // namespace

FleetAdvance::FleetAdvance(const Battle& battle, const State& state) {
  // A ship with momentum advances without being told.
  if (state.grant.unit || battle.ruleSet().hasMomentum) return;
  Orders activations = battle.legalOrders(state);
  std::erase_if(activations, [&](const Order& order) {
    return order.verb != Verb::Activate || order.number > 1 ||
           !isFarFromEnemy(battle, state, order.ship);
  });
  // The van goes first, to make room.
  std::ranges::stable_sort(activations, {}, [&](const Order& order) {
    return distanceToEnemy(battle, state, order.ship);
  });
  State table = state;
  for (const Order& activation : activations) {
    const State go =
        goAtBest(battle, battle.activation().isSealing(state) ? state : table, activation);
    if (battle.waitingPart(go) != &battle.rules()) continue;
    const std::optional<Order> move = clearMoveAhead(battle, go, table);
    if (!move) continue;
    const std::vector<Passage> ways = battle.rules().previewMove(go, go.grant.unit, *move);
    const State after = withShipsMoved(table, ways);
    if (distanceToEnemy(battle, after, activation.ship) >=
        distanceToEnemy(battle, table, activation.ship))
      continue;
    table = after;
    strides_.push_back({activation, *move});
    passages_.insert(passages_.end(), ways.begin(), ways.end());
  }
}

void FleetAdvance::carryOut(Session& session) const {
  const SeatView& seen = session.view();
  const SideId side = seen.decider();
  for (const Stride& stride : strides_) {
    const auto isActing = [&] { return seen.state().grant.unit == stride.activation.ship; };
    if (!session.waitsForPerson() || seen.decider() != side) return;
    if (&stride == &strides_.front() ? session.play(stride.activation)
                                     : session.playNext(stride.activation))
      return;
    if (isActing() && session.playNext(stride.move)) return;
    if (!isActing()) continue;
    // A shot is the player's to take or leave.
    if (std::ranges::count(seen.battle().legalOrders(seen.state()), Verb::Fire, &Order::verb) > 0 ||
        session.playNext({.verb = Verb::Done}))
      return;
  }
}

}  // namespace hexfleet
