#include "hexfleet/setup/victory.h"

#include <algorithm>

namespace hexfleet {
namespace {

bool hasEscaped(const Table& table, const State& state, ShipId ship) {
  return state.ships[ship].status == Status::Withdrawn &&
         std::ranges::any_of(table.scenario().goals, [&](const Goal& goal) {
           return goal.kind == GoalKind::Exit && goal.side == table.sideOf(ship) &&
                  goal.edge == state.ships[ship].exit;
         });
}

bool countsToward(const Table& table, const State& state, const Goal& goal, ShipId id) {
  const Ship& ship = state.ships[id];
  if (goal.kind == GoalKind::Survive) return ship.isActive();
  if (goal.kind == GoalKind::Exit)
    return ship.status == Status::Withdrawn && ship.exit == goal.edge;
  return !ship.isActive() && ship.status != Status::Reserve && !hasEscaped(table, state, id);
}

bool holdsPlace(const Table& table, const State& state, const Goal& goal, Place place) {
  const Length radius = table.board().legalRadius(goal.radius);
  BySide<int> near;
  for (const ShipId id : table.ships()) {
    const Ship& ship = state.ships[id];
    if (ship.isActive() && table.board().within(ship.pose.at, place, radius))
      ++near[table.sideOf(id)];
  }
  return near[goal.side] > near[opponentOf(goal.side)];
}

bool isStillFighting(const Table& table, const State& state, SideId side) {
  const bool recycles = table.scenario().sides[side].recycles;
  return std::ranges::any_of(table.shipsOf(side), [&](ShipId ship) {
    const Status status = state.ships[ship].status;
    return status == Status::Active || status == Status::Reserve ||
           (recycles && status == Status::Destroyed && table.profile(ship).isMobile());
  });
}

Ending endingOf(GoalKind kind) {
  constexpr std::array endings{Ending::Destroy, Ending::Survive, Ending::Hold, Ending::Exit,
                               Ending::Points};
  return endings[static_cast<int>(kind)];
}

bool isDue(const Table& table, const State& state, const Goal& goal, bool turnIsOver,
           bool fleetIsGone) {
  const int turn = judgedOnTurn(table, goal);
  const bool countsShipsGone = goal.kind == GoalKind::Destroy || goal.kind == GoalKind::Exit;
  return turn == 0 || (turnIsOver && state.turn == turn) || (fleetIsGone && countsShipsGone);
}

// The higher grade wins if both sides meet a goal at once, and equal grades draw.
std::optional<Outcome> judgeGoals(const Table& table, const State& state, bool turnIsOver,
                                  bool fleetIsGone) {
  std::optional<Outcome> best;
  for (const Goal& goal : table.scenario().goals) {
    if (!isDue(table, state, goal, turnIsOver, fleetIsGone) ||
        !progressOf(table, state, goal).isMet()) {
      continue;
    }
    if (!best || goal.grade < best->grade) {
      best = Outcome{goal.side, endingOf(goal.kind), goal.grade};
    } else if (goal.grade == best->grade && goal.side != best->winner) {
      best->winner = {};
    }
  }
  return best;
}

}  // namespace

std::vector<ShipId> shipsOfGoal(const Table& table, const Goal& goal) {
  if (!goal.ships.empty()) return goal.ships;
  const auto fleet =
      table.shipsOf(goal.kind == GoalKind::Destroy ? opponentOf(goal.side) : goal.side);
  return {fleet.begin(), fleet.end()};
}

Progress progressOf(const Table& table, const State& state, const Goal& goal) {
  if (goal.kind == GoalKind::Points) {
    return {state.pointsLost[opponentOf(goal.side)], state.pointsLost[goal.side] + 1};
  }
  if (goal.kind == GoalKind::Hold) {
    const auto held = std::ranges::count_if(
        goal.places, [&](Place place) { return holdsPlace(table, state, goal, place); });
    return {static_cast<int>(held),
            goal.count > 0 ? goal.count : static_cast<int>(goal.places.size())};
  }
  const std::vector<ShipId> ships = shipsOfGoal(table, goal);
  const auto counted = std::ranges::count_if(
      ships, [&](ShipId ship) { return countsToward(table, state, goal, ship); });
  const int usual = goal.kind == GoalKind::Destroy ? static_cast<int>(ships.size()) : 1;
  return {static_cast<int>(counted), goal.count > 0 ? goal.count : usual};
}

int judgedOnTurn(const Table& table, const Goal& goal) {
  if (goal.turn == 0 && (goal.kind == GoalKind::Destroy || goal.kind == GoalKind::Exit)) return 0;
  return goal.turn == 0 || goal.turn == table.scenario().turns ? table.lastTurn() : goal.turn;
}

std::optional<Outcome> judgeBattle(const Table& table, const State& state, bool turnIsOver) {
  const auto [first, second] = bothSides;
  const bool firstFights = isStillFighting(table, state, first);
  const bool secondFights = isStillFighting(table, state, second);
  const bool fleetIsGone = !firstFights || !secondFights;
  if (std::optional<Outcome> outcome = judgeGoals(table, state, turnIsOver, fleetIsGone))
    return outcome;
  if (fleetIsGone) {
    const SideId survivor = firstFights ? first : second;
    return Outcome{firstFights || secondFights ? survivor : SideId{}, Ending::LastStanding};
  }
  if (!turnIsOver || state.turn < table.lastTurn()) return std::nullopt;
  const int lead = state.pointsLost[second] - state.pointsLost[first];
  if (lead == 0 || !table.scenario().goals.empty()) return Outcome{{}, Ending::TurnLimit};
  return Outcome{lead > 0 ? first : second, Ending::Points, Grade::Minor};
}

}  // namespace hexfleet
