#include "engine/campaign/aftermath.h"

#include <algorithm>
#include <utility>

#include "engine/campaign/figures.h"
#include "engine/campaign/ship_names.h"

namespace hexfleet::campaign {
namespace {

void noteChange(WarState& state, const Change& change) {
  state.history.back().changes.push_back(change);
}

void changeMorale(WarState& state, const Change& change) {
  int& morale = state.sides[change.side].morale;
  morale = std::max(0, morale + change.amount);
  noteChange(state, change);
}

void changeSupply(WarState& state, const Change& change) {
  state.sides[change.side].supply += change.amount;
  noteChange(state, change);
}

void showToEnemy(RosterShip& ship, int round) {
  ship.seenIn = round;
  ship.asSeen = ship.condition;
}

RosterId enlist(WarState& state, SideId side, const Campaign& written, RosterShip ship) {
  std::vector<RosterShip>& ships = state.sides[side].ships;
  const auto isTaken = [&](const std::string& id) {
    return std::ranges::any_of(state.sides.values, [&](const Standing& standing) {
      return std::ranges::count(standing.ships, id, &RosterShip::id) > 0;
    });
  };
  for (std::size_t number = ships.size() + 1; ship.id.empty() || isTaken(ship.id); ++number)
    ship.id = written.fleets.sides[side].id + '-' + std::to_string(number);
  ship.joined = state.round;
  ships.push_back(std::move(ship));
  return {side, static_cast<int>(ships.size()) - 1};
}

void loseShip(const Situation& war, WarState& state, RosterId id, const ShipResult& result) {
  const bool isTaken = result.fate == Fate::Taken;
  state[id].status = isTaken ? Service::Taken : Service::Lost;
  state[id].left = state.round;
  state.history.back().pointsLost[id.side] += war.hullOf(id).points;
  if (result.pursuitRoll > 0)
    noteChange(state, {Change::Kind::Caught, id.side, id, {}, {}, 0, result.pursuitRoll});
  noteChange(state, {isTaken ? Change::Kind::Taken : Change::Kind::Sunk, id.side, id});
  if (!isTaken) return;
  RosterShip prize{.name = state[id].name,
                   .shipClass = state[id].shipClass,
                   .condition = state[id].condition,
                   .isPrize = true};
  prize.condition.rank = Experience::Green;
  showToEnemy(prize, state.round);
  enlist(state, opponentOf(id.side), war.campaign(), std::move(prize));
}

void bringHome(WarState& state, RosterId id, const ShipResult& result, const Condition& before) {
  RosterShip& ship = state[id];
  if (result.pursuitRoll > 0)
    noteChange(state, {Change::Kind::Outran, id.side, id, {}, {}, 0, result.pursuitRoll});
  if (ship.condition != before)
    noteChange(state, {Change::Kind::Damaged, id.side, id, {}, {}, ship.condition.hits});
  ship.experience += result.kills > 0 ? 2 : 1;
  const auto earned =
      static_cast<int>(std::ranges::count_if(
          figures::experienceForRank, [&](int needed) { return needed <= ship.experience; })) -
      1;
  if (earned <= static_cast<int>(ship.condition.rank)) return;
  ship.condition.rank = static_cast<Experience>(earned);
  noteChange(state, {Change::Kind::Promoted, id.side, id, {}, {}, earned});
}

void grantPrize(const Situation& war, WarState& state) {
  const auto [mission, place] = state.operation;
  const SideId winner = state.history.back().winner;
  const bool intruderWon = winner != state.history.back().holder;
  switch (mission) {
    case Mission::Patrol:
      state.sides[winner].sightUntil = state.round + figures::sightRounds;
      noteChange(state, {Change::Kind::Sight, winner});
      break;
    case Mission::Raid:
      if (!intruderWon) break;
      state.places[place].raidedUntil = state.round + figures::raidRounds;
      noteChange(state, {Change::Kind::PlaceRaided, winner, {}, place});
      break;
    case Mission::Convoy:
      changeSupply(state,
                   {Change::Kind::Cargo, winner, {}, {}, {}, war.supplyFor(figures::convoyPrize)});
      break;
    case Mission::Invasion:
      if (!intruderWon) break;
      state.places[place].holder = winner;
      noteChange(state, {Change::Kind::PlaceTaken, winner, {}, place});
      changeMorale(state, {Change::Kind::Conquest, winner, {}, place, {}, 1});
      break;
  }
}

void makeWhole(RosterShip& ship) { ship.condition.repair(ship.condition.repairsNeeded()); }

}  // namespace

void carryOver(const Situation& war, WarState& state, const BattleResult& result) {
  const Engagement engagement = engagementOf(war);
  for (const ShipId inBattle : engagement.ships.ids()) {
    const RosterId id = engagement.ships[inBattle];
    if (!id) continue;
    const ShipResult& told = result.ships[inBattle];
    const Condition before = state[id].condition;
    if (told.fate != Fate::Sunk) {
      state[id].condition = told.condition;
      state[id].condition.rank = before.rank;
    }
    ++state[id].battles;
    state[id].kills += told.kills;
    state.history.back().pointsSent[id.side] += war.hullOf(id).points;
    if (told.isLost()) {
      loseShip(war, state, id, told);
    } else {
      bringHome(state, id, told, before);
    }
    showToEnemy(state[id], state.round);
    if (!told.isLost() && !told.lostLeader) continue;
    for (const LeaderId leader : war.leadersAboard(id)) {
      state.lostLeaders.push_back(leader);
      noteChange(state, {Change::Kind::LeaderLost, id.side, id, {}, leader});
    }
  }
}

void settleStakes(const Situation& war, WarState& state, int save) {
  RoundReport& report = state.history.back();
  if (report.winner) {
    const SideId loser = opponentOf(report.winner);
    if (report.grade == Grade::Major) {
      changeMorale(state, {Change::Kind::Defeat, loser, {}, {}, {}, -1});
    } else if (save >= war.moraleSave(loser, state.operation.place)) {
      changeMorale(state, {Change::Kind::Saved, loser, {}, {}, {}, 0, save});
    } else {
      changeMorale(state, {Change::Kind::SaveFailed, loser, {}, {}, {}, -1, save});
    }
    const int lost = report.pointsLost[loser];
    if (lost > 0 && 100 * lost >= figures::routShare * report.pointsSent[loser]) {
      const int gain = lost == report.pointsSent[loser] ? 2 : 1;
      changeMorale(state, {Change::Kind::Triumph, report.winner, {}, {}, {}, gain});
    }
    grantPrize(war, state);
  }
  for (const SideId side : bothSides) {
    if (side != report.winner && 2 * report.pointsLost[side] > report.pointsSent[side] &&
        state.sides[side].morale > 0)
      changeMorale(state, {Change::Kind::HeavyLosses, side, {}, {}, {}, -1});
    report.morale[side] = state.sides[side].morale;
  }
}

void payIncome(const Situation& war, WarState& state) {
  for (const SideId side : bothSides) {
    const auto pay = [&](Change::Kind kind, int percent, LocationId place) {
      changeSupply(state, {kind, side, {}, place, {}, war.supplyFor(percent)});
    };
    pay(Change::Kind::Income, figures::income, {});
    for (const LocationId colony : war.workingAssets(side, Asset::Colony))
      pay(Change::Kind::ColonyIncome, figures::colonyIncome, colony);
    if (state.sides[side].morale < state.sides[opponentOf(side)].morale)
      pay(Change::Kind::NearerHome, figures::nearerHomeIncome, {});
    for (const LocationId yard : war.workingAssets(side, Asset::Yard)) {
      const RosterIds waiting = war.repairable(side);
      if (waiting.empty()) break;
      const RosterId worst =
          std::ranges::max(waiting, {}, [&](RosterId id) { return war.repairCost(id); });
      makeWhole(state[worst]);
      noteChange(state, {Change::Kind::YardRepair, side, worst, yard});
    }
  }
}

void applyRefit(const Situation& war, WarState& state, SideId side, const Refit& refit) {
  for (const RosterId id : refit.repairs) {
    changeSupply(state, {Change::Kind::Repaired, side, id, {}, {}, -war.repairCost(id)});
    makeWhole(state[id]);
  }
  const Campaign& written = war.campaign();
  for (const ClassId shipClass : refit.builds) {
    const RosterId id =
        enlist(state, side, written, {.name = nameForNewShip(war, side), .shipClass = shipClass});
    changeSupply(state, {Change::Kind::Built, side, id, {}, {}, -written.hulls[shipClass].points});
  }
}

void takeSightings(const Situation& war, WarState& state) {
  for (const SideId side : bothSides) {
    if (!war.seesEnemyRoster(side)) continue;
    for (const RosterId id : war.readyShips(opponentOf(side))) showToEnemy(state[id], state.round);
  }
}

}  // namespace hexfleet::campaign
