#include "engine/campaign/situation.h"

#include <algorithm>

#include "engine/campaign/figures.h"
#include "engine/setup/vary_fleet.h"

namespace hexfleet::campaign {
namespace {

Objection notDueNow() { return Remark(Text("campaign", "That is not the decision that is due.")); }

Objection checkOwnShips(const Situation& war, const RosterIds& ships) {
  const SideId side = war.state().decider;
  for (const RosterId id : ships) {
    if (id.side != side || id.index < 0 || id.index >= std::ssize(war.state().sides[side].ships))
      return Remark(Text("campaign", "That ship is not on the roster of %1."),
                    war.campaign().nameOf(side));
    if (!war.ship(id).isReady())
      return Remark(Text("campaign", "%1 has been lost."), war.ship(id).name);
    if (std::ranges::count(ships, id) > 1)
      return Remark(Text("campaign", "%1 is named twice."), war.ship(id).name);
  }
  return {};
}

Objection checkDecision(const Situation& war, const Operation& operation) {
  if (war.state().phase != Phase::Operation) return notDueNow();
  if (std::ranges::count(war.state().offers, operation) > 0) return {};
  return Remark(Text("campaign", "That operation is not on offer."));
}

Objection checkDecision(const Situation& war, const TaskForce& force) {
  if (war.state().phase != Phase::TaskForce) return notDueNow();
  if (force.ships.empty()) return Remark(Text("campaign", "A task force needs at least one ship."));
  if (Objection objection = checkOwnShips(war, force.ships)) return objection;
  const Allowance limit = war.allowance(war.state().decider, war.state().operation);
  const auto ships = static_cast<int>(force.ships.size());
  if (const int points = war.pointsOf(force.ships); ships > 1 && points > limit.points) {
    return Remark(
        Text("campaign", "The task force costs %1 points, which is %2 over the mission's %3."),
        points, points - limit.points, limit.points);
  }
  if (ships <= limit.ships) return {};
  return Remark(Text("campaign", "The task force has %1 ships, and this mission allows %2."), ships,
                limit.ships);
}

Objection checkDecision(const Situation& war, const Decline& /*decline*/) {
  if (war.state().phase != Phase::TaskForce) return notDueNow();
  if (war.state().decider != war.state().attacker) return {};
  return Remark(Text("campaign", "The side that chose the operation cannot decline it."));
}

Objection checkBuilds(const Situation& war, const std::vector<ClassId>& builds) {
  const SideId side = war.state().decider;
  for (const ClassId shipClass : builds) {
    if (std::ranges::count(war.campaign().navies[side].builds, shipClass) == 0)
      return Remark(Text("campaign", "The yards of %1 do not build that class."),
                    war.campaign().nameOf(side));
  }
  if (std::ssize(builds) > figures::buildsARound)
    return Remark(Text("campaign", "At most %1 ships can be built in a round."),
                  figures::buildsARound);
  if (!builds.empty() && std::ssize(war.readyShips(side)) + std::ssize(builds) > most::rosterShips)
    return Remark(Text("campaign", "A roster has room for %1 ships."), most::rosterShips);
  return {};
}

Objection checkDecision(const Situation& war, const Refit& refit) {
  if (war.state().phase != Phase::Refit) return notDueNow();
  if (Objection objection = checkOwnShips(war, refit.repairs)) return objection;
  const SideId side = war.state().decider;
  for (const RosterId id : refit.repairs) {
    if (!war.ship(id).condition.isDamaged())
      return Remark(Text("campaign", "%1 needs no repairs."), war.ship(id).name);
    if (std::ranges::count(war.repairable(side), id) == 0) {
      return Remark(
          Text("campaign", "%1 sailed in this round. Only ships that stayed at home are repaired."),
          war.ship(id).name);
    }
  }
  if (Objection objection = checkBuilds(war, refit.builds)) return objection;
  const int supply = war.state().sides[side].supply;
  if (war.costOf(refit) <= supply) return {};
  return Remark(Text("campaign", "That costs %1 supply, and there is only %2."), war.costOf(refit),
                supply);
}

}  // namespace

RosterIds Situation::roster(SideId side) const {
  RosterIds ships;
  for (int index = 0; index < std::ssize(state_.sides[side].ships); ++index) {
    // A view blanks those that it does not know.
    if (!state_.sides[side].ships[index].id.empty()) ships.push_back({side, index});
  }
  return ships;
}

RosterIds Situation::readyShips(SideId side) const {
  RosterIds ships = roster(side);
  std::erase_if(ships, [&](RosterId id) { return !ship(id).isReady(); });
  return ships;
}

int Situation::pointsOf(const RosterIds& ships) const {
  int points = 0;
  for (const RosterId id : ships) points += hullOf(id).points;
  return points;
}

RosterId Situation::shipOf(LeaderId leader) const {
  const Scenario& fleets = campaign_->fleets;
  const SideId side = fleets.leaders[leader].side;
  const auto first = std::ranges::find(fleets.ships, side, &ShipEntry::side) - fleets.ships.begin();
  return {side, fleets.leaders[leader].ship.index - static_cast<int>(first)};
}

std::vector<LeaderId> Situation::leadersAboard(RosterId id) const {
  std::vector<LeaderId> leaders;
  for (const LeaderId leader : campaign_->fleets.leaders.ids()) {
    if (shipOf(leader) == id && std::ranges::count(state_.lostLeaders, leader) == 0)
      leaders.push_back(leader);
  }
  return leaders;
}

Scenario Situation::parade(const RosterIds& ships) const {
  const Scenario& fleets = campaign_->fleets;
  Scenario scenario = withoutFleets(fleets);
  RosterIds bySide = ships;
  std::ranges::stable_sort(bySide, {}, &RosterId::side);
  for (const RosterId id : bySide) {
    ShipEntry entry{.id = ship(id).id,
                    .name = ship(id).name,
                    .side = id.side,
                    .shipClass = classIdFor(scenario, classOf(id))};
    entry.condition = ship(id).condition;
    const ShipId added = scenario.ships.add(std::move(entry));
    for (const LeaderId leader : leadersAboard(id))
      scenario.leaders[scenario.leaders.add(fleets.leaders[leader])].ship = added;
  }
  return scenario;
}

int Situation::placesHeldBy(SideId side) const {
  return static_cast<int>(std::ranges::count(state_.places, side, &Holding::holder));
}

std::vector<LocationId> Situation::workingAssets(SideId side, Asset asset) const {
  std::vector<LocationId> places;
  for (const LocationId place : state_.places.ids()) {
    if (holderOf(place) == side && campaign_->places[place].asset == asset && isWorking(place))
      places.push_back(place);
  }
  return places;
}

bool Situation::isWarned(SideId side, LocationId place) const {
  if (seesEnemyRoster(side)) return true;
  return std::ranges::any_of(workingAssets(side, Asset::Lookout), [&](LocationId lookout) {
    return lookout == place || std::ranges::count(campaign_->places[place].routes, lookout) > 0;
  });
}

int Situation::moraleSave(SideId side, LocationId place) const {
  return isWarned(side, place) ? campaign().warnedMoraleSave() : campaign().moraleSave;
}

Allowance Situation::allowance(SideId side, const Operation& operation) const {
  const Terms& terms = campaign_->termsOf(operation.mission);
  const bool holds = holderOf(operation.place) == side;
  const int points = supplyFor(holds ? terms.holder : terms.intruder);
  int charges = 0;
  if (holds && operation.mission == Mission::Convoy) charges = figures::freighters;
  if (holds && operation.mission == Mission::Raid) charges = 1;
  return {points + points * campaign_->navies[side].extraPoints / 100,
          figures::unitsABattle - charges};
}

int Situation::supplyFor(int percent) const { return (campaign_->points * percent + 50) / 100; }

RosterIds Situation::repairable(SideId side) const {
  RosterIds ships = readyShips(side);
  std::erase_if(ships, [&](RosterId id) {
    // A prize that was taken in this round was in its battle too.
    return !ship(id).condition.isDamaged() || ship(id).joined == state_.round ||
           std::ranges::count(state_.forces[side], id) > 0;
  });
  return ships;
}

int Situation::repairCost(RosterId id) const {
  const Hull& hull = hullOf(id);
  const int needed = std::min(ship(id).condition.repairsNeeded(), hull.damage);
  const int whole = 100 * hull.damage;
  return (hull.points * needed * figures::repairShare + whole - 1) / whole;
}

int Situation::costOf(const Refit& refit) const {
  int cost = 0;
  for (const RosterId id : refit.repairs) cost += repairCost(id);
  for (const ClassId shipClass : refit.builds) cost += campaign_->hulls[shipClass].points;
  return cost;
}

Objection Situation::check(const Decision& decision) const {
  if (state_.isOver()) return Remark(Text("campaign", "The war is over."));
  return std::visit([this](const auto& each) { return checkDecision(*this, each); }, decision);
}

}  // namespace hexfleet::campaign
