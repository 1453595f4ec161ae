#include "hexfleet/setup/victory.h"

#include <algorithm>

#include "hexfleet/core/fleets.h"

namespace hexfleet {
namespace {

bool leftUnderOwnColours(const Ship& ship) {
  return ship.status == Status::Withdrawn && !ship.captured;
}

bool isSunkOrTaken(const Ship& ship) {
  return ship.status == Status::Destroyed || ship.isYielded();
}

bool countsToward(const Table& table, const State& state, const Goal& goal, ShipId id) {
  const Ship& ship = state.ships[id];
  switch (goal.kind) {
    case GoalKind::Survive: return ship.isActive() && !ship.captured;
    case GoalKind::Exit: return leftUnderOwnColours(ship) && ship.exit == goal.edge;
    case GoalKind::Escape: return leftUnderOwnColours(ship);
    case GoalKind::Prize:
      return ship.status == Status::Withdrawn && ship.captured && ship.exit == goal.edge;
    default:
      return isSunkOrTaken(ship) ||
             (ship.status == Status::Withdrawn && !hasEscaped(table, state, id));
  }
}

bool holdsPlace(const Table& table, const State& state, const Goal& goal, Place place) {
  const Length radius = table.board().legalRadius(goal.radius);
  BySide<int> near;
  for (const ShipId id : table.ships()) {
    const Ship& ship = state.ships[id];
    if (ship.isActive() && table.board().within(ship.pose.at, place, radius))
      ++near[holderOf(table, state, id)];
  }
  return near[goal.side] > near[opponentOf(goal.side)];
}

bool isStillFighting(const Table& table, const State& state, SideId side) {
  const bool recycles = table.scenario().sides[side].recycles;
  return std::ranges::any_of(table.shipsOf(side), [&](ShipId ship) {
    const Status status = state.ships[ship].status;
    return (status == Status::Active && !state.ships[ship].captured) || status == Status::Reserve ||
           (recycles && status == Status::Destroyed && table.profile(ship).isMobile());
  });
}

Ending endingOf(GoalKind kind) {
  constexpr std::array endings{Ending::Destroy, Ending::Survive, Ending::Hold,   Ending::Exit,
                               Ending::Points,  Ending::Prize,   Ending::Escape, Ending::TurnLimit};
  return endings[static_cast<int>(kind)];
}

bool countsShipsGone(GoalKind kind) {
  return kind == GoalKind::Destroy || kind == GoalKind::Exit || kind == GoalKind::Prize ||
         kind == GoalKind::Escape;
}

bool isDue(const Table& table, const State& state, const Goal& goal, bool turnIsOver,
           bool fleetIsGone) {
  const int turn = judgedOnTurn(table, goal);
  if (goal.kind == GoalKind::Outlast) return false;
  return turn == 0 || (turnIsOver && state.turn == turn) ||
         (fleetIsGone && countsShipsGone(goal.kind));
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

bool seeksPrizes(const Table& table, SideId side) {
  return std::ranges::any_of(table.scenario().goals, [&](const Goal& goal) {
    return goal.side == side && goal.kind == GoalKind::Prize;
  });
}

bool mayYetLandAPrize(const Table& table, const State& state, SideId side) {
  return std::ranges::any_of(table.scenario().goals, [&](const Goal& goal) {
    return goal.side == side && goal.kind == GoalKind::Prize &&
           std::ranges::any_of(shipsOfGoal(table, goal),
                               [&](ShipId ship) { return state.ships[ship].isAfloat(); });
  });
}

Outcome outcomeAtTheLimit(const Table& table, const State& state) {
  const std::vector<Goal>& goals = table.scenario().goals;
  if (std::ranges::count(goals, GoalKind::Outlast, &Goal::kind) == 1) {
    const Goal& goal = *std::ranges::find(goals, GoalKind::Outlast, &Goal::kind);
    return {goal.side, Ending::TurnLimit, goal.grade};
  }
  const auto [first, second] = bothSides;
  const int lead = state.pointsLost[second] - state.pointsLost[first];
  if (lead == 0 || !goals.empty()) return {{}, Ending::TurnLimit};
  return {lead > 0 ? first : second, Ending::Points, Grade::Minor};
}

}  // namespace

bool hasEscaped(const Table& table, const State& state, ShipId ship) {
  return leftUnderOwnColours(state.ships[ship]) &&
         std::ranges::any_of(table.scenario().goals, [&](const Goal& goal) {
           return goal.side == table.sideOf(ship) &&
                  ((goal.kind == GoalKind::Exit && goal.edge == state.ships[ship].exit) ||
                   (goal.kind == GoalKind::Escape && goal.names(ship)));
         });
}

std::vector<ShipId> shipsOfGoal(const Table& table, const Goal& goal) {
  if (!goal.ships.empty()) return goal.ships;
  const auto fleet = table.shipsOf(goal.subject());
  return {fleet.begin(), fleet.end()};
}

Progress progressOf(const Table& table, const State& state, const Goal& goal) {
  if (goal.kind == GoalKind::Points) {
    return {state.pointsLost[opponentOf(goal.side)], state.pointsLost[goal.side] + 1};
  }
  if (goal.kind == GoalKind::Outlast) return {state.turn - 1, table.lastTurn()};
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
  const int needed = goal.count > 0 ? goal.count : usual;
  if (goal.also.empty()) return {static_cast<int>(counted), needed};
  const auto beaten = std::ranges::count_if(
      goal.also, [&](ShipId ship) { return isSunkOrTaken(state.ships[ship]); });
  return {std::min(static_cast<int>(counted), needed) + static_cast<int>(beaten),
          needed + static_cast<int>(goal.also.size())};
}

int judgedOnTurn(const Table& table, const Goal& goal) {
  if (goal.turn == 0 && countsShipsGone(goal.kind)) return 0;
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
    if (!firstFights && !secondFights) return Outcome{{}, Ending::LastStanding};
    const SideId survivor = firstFights ? first : second;
    if (!seeksPrizes(table, survivor)) return Outcome{survivor, Ending::LastStanding};
    // A side that came for a prize has not won until it has her home.
    if (!mayYetLandAPrize(table, state, survivor)) return outcomeAtTheLimit(table, state);
  }
  if (!turnIsOver || state.turn < table.lastTurn()) return std::nullopt;
  return outcomeAtTheLimit(table, state);
}

}  // namespace hexfleet
