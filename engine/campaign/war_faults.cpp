#include "engine/campaign/war_faults.h"

#include <algorithm>
#include <set>
#include <string>

#include "engine/campaign/engagement.h"
#include "engine/campaign/figures.h"

namespace hexfleet::campaign {
namespace {

constexpr bool isFromTo(auto value, int least, int greatest) {
  return value >= least && value <= greatest;
}

bool isSound(const Campaign& written, const Navy& navy) {
  return isFromTo(navy.morale, 1, most::morale) && isFromTo(navy.supply, 0, most::points) &&
         isFromTo(navy.extraPoints, 0, 100) && std::ranges::all_of(navy.builds, [&](ClassId each) {
           return written.hulls[each].isMobile;
         });
}

bool isSound(const Campaign& written, const Location& place) {
  return isFromTo(place.x, 0, mapSize) && isFromTo(place.y, 0, mapSize) &&
         std::ranges::count(written.places, place.id, &Location::id) == 1 &&
         place.table.board == written.fleets.board && place.table.rules == written.fleets.rules &&
         place.table.terrainKinds == written.fleets.terrainKinds && place.table.ships.size() == 0 &&
         std::ssize(place.table.terrain) <= most::terrainPieces;
}

bool isSound(const StoryLine& line) {
  if (line.cue == Cue::Round) return true;
  return line.cue == Cue::Taken ? static_cast<bool>(line.place) : static_cast<bool>(line.side);
}

/// Rosters alone: nothing that only a battle has.
bool holdsOnlyRosters(const Scenario& fleets) {
  const auto isPlain = [](const Side& side) { return !side.recycles && side.budget == 0; };
  return fleets.terrain.empty() && fleets.scatter.empty() && fleets.goals.empty() && !fleets.scan &&
         fleets.waves.size() + fleets.squadrons.size() + fleets.divisions.size() == 0 &&
         std::ranges::all_of(fleets.sides.values, isPlain);
}

/// One that an order could name.
bool isShipId(const std::string& id) {
  constexpr std::size_t longest = 200;
  return !id.empty() && id.size() <= longest && std::ranges::none_of(id, [](char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || letter == '#';
  });
}

bool hasSoundRoster(const Situation& war, SideId side) {
  const Campaign& written = war.campaign();
  const std::vector<RosterShip>& ships = war.state().sides[side].ships;
  const auto isPossible = [&](const RosterShip& ship) {
    return isShipId(ship.id) && written.hulls[ship.shipClass].isMobile &&
           std::min({ship.experience, ship.battles, ship.kills, ship.seenIn}) >= 0 &&
           (ship.isReady() || ship.seenIn > 0);
  };
  return std::ssize(ships) >= std::ranges::count(written.fleets.ships, side, &ShipEntry::side) &&
         std::ranges::all_of(ships, isPossible);
}

bool isSound(const Situation& war, const Change& change) {
  using enum Change::Kind;
  const bool needsShip = (change.kind >= Sunk && change.kind <= LeaderLost) || change.isSecret();
  const bool needsPlace = change.kind == PlaceTaken || change.kind == PlaceRaided ||
                          change.kind == ColonyIncome || change.kind == YardRepair;
  if (needsShip && change.ship.side != change.side) return false;
  // A view leaves out the ships that the enemy has not seen.
  if (needsShip && !change.isSecret() && war.ship(change.ship).seenIn == 0) return false;
  return (!needsPlace || change.place) && (change.kind != LeaderLost || change.leader);
}

bool hasSoundHistory(const Situation& war) {
  const WarState& state = war.state();
  const bool isRoundFought = state.phase == Phase::Refit || state.isOver();
  if (std::ssize(state.history) != state.round - (isRoundFought ? 0 : 1)) return false;
  int round = 0;
  return std::ranges::all_of(state.history, [&](const RoundReport& report) {
    const auto wasSeen = [&](SideId side) {
      return std::ranges::all_of(report.forces[side], [&](RosterId id) {
        return id.side == side && war.ship(id).seenIn > 0;
      });
    };
    return report.round == ++round && report.operation.place &&
           std::ranges::all_of(bothSides, wasSeen) &&
           std::ranges::all_of(report.changes,
                               [&](const Change& each) { return isSound(war, each); });
  });
}

bool hasSoundForce(const Situation& war, SideId side) {
  const WarState& state = war.state();
  const RosterIds& force = state.forces[side];
  if (state.phase == Phase::Refit || state.isOver()) return true;
  const bool hasChosen =
      state.phase == Phase::Battle ||
      (state.phase == Phase::TaskForce && side == state.attacker && side != state.decider);
  if (!hasChosen) return force.empty() && !war.readyShips(side).empty();
  WarState choosing = state;
  choosing.phase = Phase::TaskForce;
  choosing.decider = side;
  return !Situation(war.sharedCampaign(), choosing).check(TaskForce{force});
}

Fault faultInPhase(const Situation& war) {
  const WarState& state = war.state();
  const bool awaitsDecision = state.phase != Phase::Battle && !state.isOver();
  if (awaitsDecision != static_cast<bool>(state.decider)) return "decider";
  if (state.winner && !state.isOver()) return "winner";
  if (state.phase == Phase::Refit && state.round == war.campaign().rounds) return "phase";
  if (state.phase != Phase::Operation) return state.operation.place ? Fault() : "operation";
  if (state.decider != state.attacker) return "decider";
  const auto hasPlace = [](const Operation& offer) { return static_cast<bool>(offer.place); };
  if (!isFromTo(std::ssize(state.offers), 1, figures::offers) ||
      !std::ranges::all_of(state.offers, hasPlace))
    return "offers";
  return {};
}

}  // namespace

Fault faultIn(const Campaign& written) {
  if (!holdsOnlyRosters(written.fleets)) return "fleets";
  if (!isFromTo(written.rounds, 1, most::rounds)) return "rounds";
  if (!isFromTo(written.moraleSave, figures::easiestMoraleSave, 6)) return "morale_save";
  if (!isFromTo(written.points, 1, most::points)) return "points";
  if (!written.hulls[written.freighter].isMobile) return "freighter";
  for (const Mission mission : allMissions) {
    const auto [holder, intruder, turns] = written.termsOf(mission);
    if (!isFromTo(holder, 1, most::share) || !isFromTo(intruder, 1, most::share) ||
        !isFromTo(turns, 1, most::turns))
      return wordsOf(mission)[static_cast<std::size_t>(mission)];
  }
  const auto fits = [&](const auto& each) { return isSound(written, each); };
  if (!std::ranges::all_of(written.navies.values, fits)) return "navies";
  if (written.places.size() == 0 || !std::ranges::all_of(written.places, fits)) return "places";
  if (!std::ranges::all_of(written.story, [](const StoryLine& line) { return isSound(line); }))
    return "story";
  return {};
}

Fault faultIn(const Situation& war) {
  const WarState& state = war.state();
  if (!isFromTo(state.round, 1, war.campaign().rounds)) return "round";
  std::set<std::string> ids;
  for (const SideId side : bothSides) {
    const Standing& standing = state.sides[side];
    if (standing.morale < (state.isOver() ? 0 : 1)) return "morale";
    if (standing.supply < 0) return "supply";
    const auto isNew = [&](const RosterShip& ship) { return ids.insert(ship.id).second; };
    if (!hasSoundRoster(war, side) || !std::ranges::all_of(standing.ships, isNew)) return "ships";
  }
  if (const Fault fault = faultInPhase(war)) return fault;
  if (!hasSoundHistory(war)) return "history";
  if (!std::ranges::all_of(bothSides, [&](SideId side) { return hasSoundForce(war, side); }))
    return "forces";
  return {};
}

bool belongsTo(const Battle& battle, const Situation& war) {
  const Engagement engagement = engagementOf(war);
  const Scenario& scenario = battle.scenario();
  if (scenario.rules != war.campaign().fleets.rules ||
      scenario.ships.size() != engagement.ships.size())
    return false;
  return std::ranges::all_of(scenario.ships.ids(), [&](ShipId ship) {
    const RosterId id = engagement.ships[ship];
    if (!id) return scenario.ships[ship].side == engagement.holder;
    return scenario.ships[ship].side == id.side && scenario.ships[ship].id == war.ship(id).id;
  });
}

}  // namespace hexfleet::campaign
